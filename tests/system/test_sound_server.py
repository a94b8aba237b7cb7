"""Sound on a real PulseAudio of the test's own, which plays to nobody."""

import os
import subprocess

import pytest

from klondike_qt.desktop import sound
from support.desktop import needs, until

pytestmark = needs("pulseaudio", "pactl")
OUTPUT = "module-null-sink"


class Server:
    def __init__(self, folder):
        self.socket = folder / "socket"
        own = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(folder))
        no_bus = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/none"}
        self.env = {"PATH": os.environ["PATH"], "PULSE_SERVER": f"unix:{self.socket}"}
        self.env |= own | no_bus

    def start(self):
        door = f"module-native-protocol-unix auth-anonymous=1 socket={self.socket}"
        plainly = "-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no"
        self.process = subprocess.Popen(
            ["pulseaudio", *plainly, "-L", door, "-L", OUTPUT], env=self.env
        )
        until(lambda: self.ask("list", "short", "sinks"))

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def ask(self, *words):
        return subprocess.run(["pactl", *words], env=self.env, capture_output=True).stdout

    def restart(self):
        self.stop()
        self.start()

    def replug(self):
        self.ask("unload-module", OUTPUT)
        self.ask("load-module", OUTPUT)


@pytest.fixture
def server(tmp_path_factory, monkeypatch):
    server = Server(tmp_path_factory.mktemp("pulse"))
    for name, value in server.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sound, "_BACKENDS", ("PULSEAUDIO",))
    server.start()
    yield server
    server.stop()


@pytest.mark.parametrize("mishap", [Server.restart, Server.replug])
def test_sound_comes_back_after_a_mishap_in_the_middle_of_one(server, mishap):
    sounds = sound.Sounds()

    def is_heard():
        sounds.play("win")
        return b"Klondike" in server.ask("list", "sink-inputs")

    try:
        until(is_heard)
        mishap(server)
        until(is_heard, seconds=20)
    finally:
        sounds.close()
