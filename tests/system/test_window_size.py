import re

import pytest


@pytest.mark.parametrize("used_before", [False, True])
def test_the_window_fits_the_screen_at_a_large_scale(desktop, used_before):
    if used_before:
        game = desktop.launch("1")
        desktop.xdo("key ctrl+q")
        game.wait(30)
    desktop.env["QT_SCALE_FACTOR"] = "3.5"  # The usual smallest size is then 1120 pixels high.
    desktop.launch()
    said = desktop.run("xdotool", "getwindowgeometry", desktop.window)
    width, height = map(int, re.search(r"Geometry: (\d+)x(\d+)", said).groups())
    assert width <= 1400 and height <= 1000 - 30  # With room for a title bar.
