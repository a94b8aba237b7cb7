"""As much of the Windows and macOS packages as can be tried on any system."""

import plistlib
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from PySide6.QtGui import QImage

from klondike_qt.ui.translation import best, shipped
from support.desktop import needs

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def build_scripts(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")


def test_a_mac_is_told_of_every_language_in_its_own_codes():
    told = plistlib.loads(plistlib.dumps(import_module("manifests").INFO_PLIST))
    codes = told["CFBundleLocalizations"]
    assert sorted(best([code], shipped()) for code in codes) == sorted(shipped())
    assert not any("_" in code for code in codes)


@pytest.mark.parametrize(
    "system, release, allowed",
    [("darwin", "23.3.0", False), ("darwin", "23.4.0", True), ("linux", "6.1.0-9-amd64", True)],
)
def test_pip_takes_no_qt_6_12_before_macos_14_4(system, release, allowed):
    ranges = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    pins = (ROOT / "requirements" / "play.txt").read_text().splitlines()
    here = {"sys_platform": system, "platform_release": release}
    for lines in (ranges, pins):
        rules = [Requirement(line) for line in lines if line.startswith("PySide6")]
        in_force = [rule for rule in rules if not rule.marker or rule.marker.evaluate(here)]
        assert all("6.12.1" in rule.specifier for rule in in_force) == allowed


@needs("makensis")
def test_the_installer_compiles_with_no_warning(tmp_path):
    icons, bundle = tmp_path / "icons", tmp_path / "bundle"
    for folder in (icons, bundle):
        folder.mkdir()
    (bundle / "klondike.exe").touch()
    picture = QImage(16, 16, QImage.Format.Format_RGB32)
    picture.fill(0)
    assert picture.save(str(icons / "klondike.ico")) and picture.save(str(icons / "side.bmp"))
    assert import_module("installer").make(bundle, tmp_path, tmp_path).read_bytes()[:2] == b"MZ"
