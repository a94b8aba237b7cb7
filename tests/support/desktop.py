"""A private X desktop, with the installed game running on it as its own process."""

import os
import shutil
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest

KLONDIKE = str(Path(sysconfig.get_path("scripts"), "klondike"))


def needs(*programs):
    """A mark that skips a test anywhere but on a Linux that has these."""
    missing = [name for name in programs if not shutil.which(name)]
    if sys.platform != "linux":
        missing = ["Linux"]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)}")


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def bare_environment():
    """This process's, with no display in it."""
    displays = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS")
    kept = {name: value for name, value in os.environ.items() if name not in displays}
    return {**kept, "LC_ALL": "C.UTF-8"}


class Desktop:
    TOOLS = ("Xvfb", "openbox", "xdotool", "xclip")

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        runtime = folder / "run"
        runtime.mkdir(mode=0o700)
        self.env = {**bare_environment(), "XDG_RUNTIME_DIR": str(runtime), "HOME": str(folder)}
        screen = ["-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"]
        screen.append("-r")  # Or on a busy machine a key that is sent once may repeat.
        server = self.start("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE)
        self.env["DISPLAY"] = f":{server.stdout.readline().decode().strip()}"
        self.start("openbox", "--startup", "touch managed")
        until((folder / "managed").exists)

    def start(self, *command, **options):
        self.processes.append(subprocess.Popen(command, env=self.env, cwd=self.folder, **options))
        return self.processes[-1]

    def run(self, *command):
        words = list(map(str, command))
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, timeout=60)
        return done.stdout.strip()

    def launch(self, *arguments, command=(KLONDIKE,)):
        game = self.start(*command, *arguments)
        until(lambda: [self.active_window()] == self.windows(game))
        self.window = self.active_window()
        until(self.copy_position)  # Qt hears of the focus a moment after the window manager.
        return game

    def active_window(self):
        # Openbox can sit on an event that it has read until the next one comes, so send one.
        return self.run("xdotool", "set_desktop", "0", "getactivewindow")

    def windows(self, process=None):
        owner = ["--all", "--pid", process.pid] if process else []
        return self.run("xdotool", "search", "--onlyvisible", *owner, "--name", "deal ").split()

    def title(self):
        return self.run("xdotool", "getwindowname", self.window)

    def xdo(self, words):
        self.run("xdotool", *words.replace("WINDOW", self.window).split())

    def clipboard(self):
        return self.run("xclip", "-o", "-selection", "clipboard")

    def copy_position(self):
        self.xdo("key ctrl+shift+c")
        return self.clipboard()

    def wait_for_position(self, link):
        until(lambda: self.copy_position() == link)

    def close(self):
        for process in reversed(self.processes):
            process.terminate()
            process.communicate()
