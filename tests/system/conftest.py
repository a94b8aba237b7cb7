from pathlib import Path

import pytest

from support.desktop import Desktop, needs

TOOLS = (*Desktop.TOOLS, "dbus-run-session", "setxkbmap", "weston")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(needs(*TOOLS) if "desktop" in item.fixturenames else needs())


@pytest.fixture
def desktop(tmp_path_factory, data_dir):
    desktop = Desktop(tmp_path_factory.mktemp("x"))
    yield desktop
    desktop.close()
