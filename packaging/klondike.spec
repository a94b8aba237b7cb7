# PyInstaller's recipe, which bundle.py runs. Its one argument is the build's work folder.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import contents
import licences
import manifests
from product import MACOS_IDENTIFIER, NAME, VERSION

work = Path(sys.argv[1])
windows, macos = sys.platform == "win32", sys.platform == "darwin"
icon = work / "icons" / ("klondike.icns" if macos else "klondike.ico")
launchers = {"klondike": "play", "klondike-solve": "solve"}

analysis = Analysis(
    [str(Path(SPECPATH, "commands", f"{script}.py")) for script in launchers.values()],
    pathex=contents.search_path(),
    hiddenimports=contents.HIDDEN_MODULES,
    excludes=contents.UNUSED_MODULES,
    noarchive=True,  # Plain bytecode files load a little faster than a compressed archive.
)
binaries = contents.stripped(contents.needed_binaries(analysis.binaries), work / "pyinstaller")
data = contents.needed_data(analysis.datas, binaries)
licences.gather(work / "licences", [Path(source) for _, source, _ in binaries])

modules = PYZ(analysis.pure)
modules.dependencies = contents.without_ctypes_hook(modules.dependencies, work / "pyinstaller")
programs = [
    EXE(
        modules,
        contents.scripts_for(script, analysis.scripts),
        name=command,
        console=command != "klondike",
        exclude_binaries=True,
        icon=str(icon) if windows else None,
        version=manifests.windows_version(command) if windows else None,
        upx=False,
    )
    for command, script in launchers.items()
]
folder = COLLECT(*programs, binaries, data, name="klondike", upx=False)
if macos:
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(icon),
        bundle_identifier=MACOS_IDENTIFIER,
        version=VERSION,
        info_plist=manifests.INFO_PLIST,
    )
