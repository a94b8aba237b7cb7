"""Chooses what goes in the bundle. Left to itself, PyInstaller takes 170 MiB, GTK included."""

import py_compile
import sys
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from product import PACKAGING
from PyInstaller.depend.bindepend import get_imports  # type: ignore[import-untyped]
from tools import BuildError, files_in, run

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, and the kind.

KERNELS = ["klondike_qt.solver.exact.kernel.compiled", "klondike_qt.solver.fair.kernel.compiled"]
HIDDEN_MODULES = [*KERNELS, "_cffi_backend"]
# The game opens no connection and no archive. The modules that import these can do without.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "readline", "_curses", "_uuid"),
    *("_decimal", "tkinter", "unittest", "pydoc", "xml", "asyncio", "multiprocessing"),
    *("cffi", "pycparser", "numpy", "setuptools", "Cython", "cython"),
    *("colorama", "tqdm.notebook", "pandas", "matplotlib"),  # For bars of other kinds.
    "klondike_qt.resources",  # It is copied whole, as data.
    # With no source to fall back on, a kernel that won't load fails the build's try-out.
    *(kernel.replace(".compiled", ".source") for kernel in KERNELS),
]
PLUGINS = (
    *(f"platforms/*q{name}.*" for name in ("xcb", "wayland", "offscreen", "windows", "cocoa")),
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell*",
    "styles/*",
    "iconengines/*svg*",  # These two draw the desktop's own icons in dialogs.
    "imageformats/*svg*",
    *(f"imageformats/*q{kind}.*" for kind in ("jpeg", "webp", "gif")),  # The player's pictures.
)
# Linux supplies its own libraries, save these small ones that many desktops lack.
CARRIED = tuple(
    f"libxcb-{name}.so" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
)


def search_path() -> list[str]:
    """PyInstaller can't follow an editable install by itself."""
    if not all(map(find_spec, KERNELS)):
        raise BuildError("the solver is not compiled: install a C compiler and Python's headers")
    folder = str(_folder_of("klondike_qt").parent)
    return [] if folder in sys.path else [folder]


def needed_binaries(found: list[Entry]) -> list[Entry]:
    """Python, its extensions, the chosen plugins, and the libraries that those link to."""
    wanted = [entry for entry in found if not _is_unused_plugin(entry)]
    if sys.platform == "darwin":  # Frameworks are laced with links, and are left as they are.
        return wanted
    waiting = [entry for entry in wanted if _is_loaded_by_name(entry)]
    libraries = [entry for entry in wanted if entry not in waiting and not _is_the_systems(entry)]
    kept = []
    while waiting:
        kept.append(waiting.pop())
        linked = {Path(name).name.lower() for name, _ in get_imports(kept[-1][1])}
        waiting += [entry for entry in libraries if Path(entry[0]).name.lower() in linked]
        libraries = [entry for entry in libraries if entry not in waiting]
    return kept


def stripped(binaries: list[Entry], scratch: Path) -> list[Entry]:
    """Drops debugging symbols, but not from Qt: it has none, and `strip` can damage it."""
    if sys.platform != "linux":
        return binaries
    result = []
    for name, source, kind in binaries:
        if Path(name).name.startswith(("libpython", "_miniaudio")) or "lib-dynload" in name:
            lean = scratch / Path(name).name
            run("strip", "--strip-debug", "-o", lean, source)
            result.append((name, str(lean), kind))
        else:
            result.append((name, source, kind))
    return result


def needed_data(found: list[Entry], binaries: list[Entry]) -> list[Entry]:
    resources = _folder_of("klondike_qt.resources")
    languages = {file.stem.partition("_")[2] for file in resources.glob("translations/*.qm")}
    names = {name for name, _, _ in binaries}

    def is_needed(name: str, source: str, kind: str) -> bool:
        if kind == "SYMLINK":
            return sys.platform == "darwin" or source in names
        return not name.endswith(".qm") or Path(name).stem.removeprefix("qtbase_") in languages

    return [entry for entry in found if is_needed(*entry)] + [
        (str(Path("klondike_qt", "resources", file.relative_to(resources))), str(file), "DATA")
        for file in files_in(resources)
        if file.suffix not in (".pyc", ".ts")
    ]


def scripts_for(launcher: str, found: list[Entry]) -> list[Entry]:
    """PyInstaller's run-time hooks slow the start, and only macOS needs one to find Qt."""
    needs_hook = sys.platform == "darwin" and launcher == "play"
    names = {launcher, "pyi_rth_pyside6"} if needs_hook else {launcher}
    return [entry for entry in found if entry[0] in names]


def without_ctypes_hook(bootstrap: list[Entry], scratch: Path) -> list[Entry]:
    source, compiled = PACKAGING / "commands" / "no_ctypes_hook.py", scratch / "no_ctypes_hook.pyc"
    py_compile.compile(str(source), str(compiled), doraise=True)
    return [
        (name, str(compiled) if name == "pyimod03_ctypes" else file, kind)
        for name, file, kind in bootstrap
    ]


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise BuildError(f"{package} is not installed for {sys.executable}")
    return Path(spec.origin).parent


def _plugin(entry: Entry) -> str:
    return Path(entry[0]).as_posix().partition("/plugins/")[2]


def _is_unused_plugin(entry: Entry) -> bool:
    return bool(_plugin(entry)) and not any(fnmatch(_plugin(entry), kept) for kept in PLUGINS)


def _is_loaded_by_name(entry: Entry) -> bool:
    name, _, kind = entry
    return kind == "EXTENSION" or bool(_plugin(entry)) or name.startswith(("libpython", "python3"))


def _is_the_systems(entry: Entry) -> bool:
    name, source, _ = entry
    is_systems = source.startswith(("/lib", "/usr/lib")) and "-packages/" not in source
    return is_systems and not name.startswith(CARRIED)
