import os
import subprocess
import sys
import threading
import wave
from array import array
from pathlib import Path

import miniaudio
import pytest

from klondike_qt.assets import asset
from klondike_qt.desktop import sound
from klondike_qt.desktop.sound import NAMES, SAMPLE_RATE, Mixer, Sounds


def samples(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, SAMPLE_RATE)
        return array("h", file.readframes(file.getnframes()))


@pytest.fixture
def devices(monkeypatch):
    """Real miniaudio devices that play to nobody, and keep what they were given."""
    opened = []

    class Device(miniaudio.PlaybackDevice):
        def start(self, stream):
            def tap():
                count = yield b""
                while True:
                    chunk = stream.send(count)
                    self.heard += chunk
                    count = yield chunk

            self.heard, self.thread = array("h"), threading.current_thread()
            tapped = tap()
            next(tapped)
            super().start(tapped)
            opened.append(self)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    monkeypatch.setattr(sound, "_BACKENDS", ("NULL",))
    monkeypatch.setattr(sound, "_LINGER_SECONDS", 0.05)
    return opened


@pytest.fixture
def sounds(devices):
    sounds = Sounds()
    yield sounds
    sounds.close()


def test_a_sound_plays_whole_off_the_callers_thread_then_the_device_stops(qtbot, sounds, devices):
    for count, name in enumerate(("move", "turn"), 1):
        sounds.play(name)
        qtbot.waitUntil(lambda count=count: len(devices) == count and not devices[-1].running)
        assert samples(asset("sounds", f"{name}.wav")).tobytes() in devices[-1].heard.tobytes()
        assert devices[-1].thread is not threading.current_thread()


def test_closing_stops_a_sound_and_its_thread(qtbot, sounds, devices):
    sounds.play("win")
    qtbot.waitUntil(lambda: bool(devices))
    sounds.close()
    assert not devices[0].running
    assert not devices[0].thread.is_alive()
    assert devices[0]._context is None  # Older releases of miniaudio leak it.


def test_a_device_that_stops_asking_is_given_up_with_no_further_sound(
    qtbot, sounds, devices, monkeypatch
):
    sounds.play("win")
    qtbot.waitUntil(lambda: bool(devices))
    devices[0].callback_generator = None  # It still says that it is running.
    monkeypatch.setattr(sound, "_STALL_SECONDS", 0.05)
    qtbot.waitUntil(lambda: not devices[0].running)
    sounds.play("move")
    qtbot.waitUntil(lambda: len(devices) == 2)


def test_an_unknown_sound_is_named(sounds):
    with pytest.raises(ValueError, match="fanfare"):
        sounds.play("fanfare")


def test_overlapping_sounds_are_summed_without_wrapping():
    mixer = Mixer()
    mixer.add(array("h", [1, 2, 30000, 4]))
    assert list(mixer.read(1)) == [1]
    mixer.add(array("h", [10, 30000]))
    assert list(mixer.read(4)) == [12, 32767, 4, 0]
    assert mixer.is_silent
    assert list(mixer.read(2)) == [0, 0]


def test_a_flood_of_sounds_is_no_louder_than_four():
    mixer = Mixer()
    for _ in range(50):
        mixer.add(array("h", [100]))
    assert list(mixer.read(1)) == [400]


@pytest.mark.skipif(sys.platform != "linux", reason="only here can a test take the device away")
def test_no_device_is_no_error_and_prints_nothing(tmp_path):
    (tmp_path / "alsa.conf").touch()
    nothing = {
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
        "PULSE_SERVER": f"unix:{tmp_path}/pulse",
        "XDG_CONFIG_HOME": str(tmp_path),
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    program = """
import sys
from klondike_qt.desktop.sound import Sounds
sounds = Sounds()
assert "miniaudio" not in sys.modules
sounds.play("deal")
sounds.play("move")
sounds.close()
assert "miniaudio" in sys.modules
"""
    result = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | nothing, capture_output=True, text=True
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_the_script_makes_the_quiet_sounds_that_are_shipped(tmp_path):
    script = Path(__file__).parents[2] / "scripts" / "make_sounds.py"
    subprocess.run([sys.executable, script, tmp_path], check=True)
    for name in NAMES:
        made, shipped = samples(tmp_path / f"{name}.wav"), samples(asset("sounds", f"{name}.wav"))
        # Another system's sine may round the other way.
        assert max(abs(a - b) for a, b in zip(made, shipped, strict=True)) <= 1
        assert 1000 < max(map(abs, shipped)) < 32768 / 4
        assert shipped[0] == shipped[-1] == 0
