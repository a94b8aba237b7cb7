import json
from pathlib import Path

from support.desktop import KLONDIKE

READER = Path(__file__).with_name("screen_reader.py")


def test_a_deal_is_won_with_keys_and_what_the_accessibility_bus_tells(desktop):
    report = desktop.folder / "report.json"
    desktop.env["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
    reader = desktop.start("dbus-run-session", "/usr/bin/python3", READER, report, KLONDIKE, "1")
    assert reader.wait() == 0
    told = json.loads(report.read_text())
    assert told["opening"][:2] == ["Stock, 24 cards", "Waste, empty"]
    assert "Column 3, queen of clubs, 2 face down" in told["opening"]
    assert len(told["opening"]) == 13
    assert {"Game: Classic, Draw 1", "Moves: 0", "Can I still win?"} <= set(told["frame"])
    assert told["heard"][-1].startswith("You won! Time: ")
