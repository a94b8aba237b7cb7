"""Wraps the Windows bundle in an installer. NSIS can do that on Linux too."""

from pathlib import Path

from product import AUTHORS, PACKAGING, VERSION
from tools import BuildError, run, size_of

TOOLS = {"makensis": "NSIS"}


def make(bundle: Path, work: Path, output: Path) -> Path:
    if not (bundle / "klondike.exe").exists():
        raise BuildError(f"{bundle} is not a Windows bundle")
    package = output / f"klondike-{VERSION}-windows-setup.exe"
    values = {
        "VERSION": VERSION,
        "AUTHORS": AUTHORS,
        "FILES": bundle / "*",
        "KIBIBYTES": size_of(bundle) // 1024,
        "ICON": work / "icons" / "klondike.ico",
        "SIDE_PANEL": work / "icons" / "side.bmp",
        "OUTPUT": package,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = PACKAGING / "windows" / "installer.nsi"
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script)
    return package
