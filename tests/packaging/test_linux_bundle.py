"""Builds the real .deb once, unpacks it, and plays what is inside."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from klondike_qt import __version__
from klondike_qt.game.clock import Clock
from klondike_qt.game.model import Game
from klondike_qt.storage.store import SqliteStore
from support.desktop import Desktop, needs, until

BUILD = Path(__file__).parents[2] / "packaging" / "build.py"

pytestmark = needs("dpkg-shlibdeps", "desktop-file-validate", "appstreamcli", *Desktop.TOOLS)


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def first_shown(*command):
    """The first line that it draws on a terminal, where its answers don't go."""
    import termios  # Windows has none.

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = os.read(screen, 1000)
        process.kill()
    os.close(screen)
    return shown


# One test, since each of pytest's workers would build a fixture of its own.
@pytest.mark.timeout(900)
def test_the_deb_is_whole_and_plays(tmp_path, tmp_path_factory, data_dir, monkeypatch):
    monkeypatch.setenv("DPKG_DEB_COMPRESSOR_LEVEL", "0")
    folders = ("--work", tmp_path / "work", "--output", tmp_path)
    output(sys.executable, BUILD, "--no-setup", "--only", "deb", *folders)
    [deb] = tmp_path.glob("*.deb")
    output("dpkg-deb", "--extract", deb, tmp_path / "a root")
    usr = tmp_path / "a root" / "usr"

    names_what_it_needs(deb)
    describes_itself_to_desktops(usr / "share")
    carries_its_licences(usr / "lib" / "klondike")
    has_both_commands(usr / "bin")
    turn_sound_on(data_dir)
    desktop = Desktop(tmp_path_factory.mktemp("x"))
    try:
        plays(desktop, usr)
        names_a_missing_library(desktop, usr)
    finally:
        desktop.close()
    assert not (data_dir / "errors.log").exists()


def names_what_it_needs(deb):
    depends = output("dpkg-deb", "--field", deb, "Depends")
    for needed in ("libc6 (>= 2.", "libxcb-cursor0", "libwayland-client0", "libgssapi", "fonts-"):
        assert needed in depends
    for unwanted in ("python", "gtk", "qt"):
        assert unwanted not in depends


def describes_itself_to_desktops(share):
    entry = share / "applications" / "klondike.desktop"
    assert output("desktop-file-validate", entry) == ""
    assert "StartupNotify=true" in entry.read_text(encoding="utf-8").splitlines()
    [metainfo] = share.glob("metainfo/*")
    assert f'version="{__version__}"' in metainfo.read_text(encoding="utf-8")
    validate = ("appstreamcli", "validate", "--no-net", "--no-color", metainfo)
    done = subprocess.run(validate, capture_output=True, text=True)
    faults = re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.MULTILINE)
    # AppStream 1.0 asks for a homepage, and the game has none.
    assert done.returncode == 0 or faults == ["url-homepage-missing"], done.stdout
    assert (share / "icons/hicolor/48x48/apps/klondike.png").read_bytes().startswith(b"\x89PNG")


def carries_its_licences(home):
    texts = {file.stem: file.read_text(encoding="utf-8") for file in home.glob("licences/*")}
    assert {"Klondike", "Python", "GPL-3", "ICU", "miniaudio", "cffi", "platformdirs"} < set(texts)
    assert "Mozilla" in texts["tqdm"]
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["LGPL-3"]


def has_both_commands(commands):
    assert output(commands / "klondike", "--version").endswith("(compiled solver)\n")
    assert "winnable" in output(commands / "klondike-solve", "617").lower()
    assert b"/1000000 [" in first_shown(commands / "klondike-solve", "1-1000000")
    assert '"chance"' in output(commands / "klondike-solve", "--advise", "--json", "617")


def turn_sound_on(data_dir):
    store = SqliteStore(data_dir)
    Game(store, Clock()).change(sound=True)
    store.close()


def plays(desktop, usr):
    klondike = usr / "bin" / "klondike"
    game = desktop.launch("klondike://deal/617?draw=3", command=[klondike])
    assert "deal 617 " in desktop.title().lower()
    entry = (usr / "share/applications/klondike.desktop").read_text(encoding="utf-8")
    window_class = entry.partition("StartupWMClass=")[2].split()[0]
    assert desktop.run("xdotool", "search", "--onlyvisible", "--class", f"^{window_class}$")

    desktop.wait_for_position("klondike://deal/617?draw=3")
    desktop.xdo("key d")  # Its sound loads miniaudio, which nothing else would miss.
    until(lambda: "_miniaudio" in Path(f"/proc/{game.pid}/maps").read_text())
    until(lambda: "_cffi_backend" in Path(f"/proc/{game.pid}/maps").read_text())
    desktop.run(klondike, "klondike://deal/5?draw=1")
    until(lambda: "deal 5 " in desktop.title().lower())
    desktop.xdo("key ctrl+q")
    assert game.wait(60) == 0


def names_a_missing_library(desktop, usr):
    (usr / "lib/klondike/_internal/libQt6XcbQpa.so.6").resolve().unlink()
    game = desktop.start(usr / "bin" / "klondike", stderr=subprocess.PIPE, text=True)
    assert game.stderr.read() == "klondike: the system library libQt6XcbQpa.so.6 is missing\n"
    assert game.wait(60) == 1
