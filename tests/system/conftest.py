import pytest

from support.desktop import Desktop


@pytest.fixture
def desktop(tmp_path_factory, data_dir):
    desktop = Desktop(tmp_path_factory.mktemp("x"))
    yield desktop
    desktop.close()
