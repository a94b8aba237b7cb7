"""Plays the sounds, on a thread of its own so that a slow audio system never holds up a move."""

import sys
import threading
from array import array
from collections.abc import Generator
from contextlib import closing, suppress
from functools import cache
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from klondike_qt.assets import asset

NAMES = ("deal", "move", "turn", "win")
SAMPLE_RATE = 22050
# Long enough for the last buffer to be heard, and to span the gap between quick moves.
_LINGER_SECONDS = 1.0
# A device that asks for no samples for so long has gone, though miniaudio says that it is running.
_STALL_SECONDS = 1.5
# Holding a key down must not pile sounds up into a roar.
_MAX_VOICES = 4
# JACK is left out because it prints when it has no server, and NULL because it plays to nobody.
_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")


class Sounds:
    """With no audio device it is silent, and it tries again at a later sound."""

    def __init__(self) -> None:
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"there is no sound called {name!r}")
        if self._thread is None:
            self._thread = threading.Thread(
                target=_serve, args=(self._requests,), name="sound", daemon=True
            )
            self._thread.start()
        self._requests.put(name)

    def close(self) -> None:
        """Stops any sound and gives up the device. A later `play` starts afresh."""
        if self._thread is not None:
            self._requests.put(None)
            # An audio system that hangs must not keep the game from quitting.
            self._thread.join(timeout=2)
            self._requests, self._thread = SimpleQueue(), None


class Mixer:
    """Sums the sounds that are playing. One thread adds to it while the device's reads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._voices: list[array[int]] = []
        self.last_read = monotonic()

    @property
    def is_stalled(self) -> bool:
        return monotonic() - self.last_read > _STALL_SECONDS

    @property
    def is_silent(self) -> bool:
        return not self._voices

    def add(self, samples: "array[int]") -> None:
        with self._lock:
            if len(self._voices) < _MAX_VOICES:
                self._voices.append(samples)

    def read(self, count: int) -> "array[int]":
        self.last_read = monotonic()
        with self._lock:
            heads = [voice[:count] for voice in self._voices]
            self._voices = [voice[count:] for voice in self._voices if len(voice) > count]
        for head in heads:
            head.extend([0] * (count - len(head)))
        if not heads:
            return array("h", [0]) * count
        return array("h", [max(-32768, min(32767, sum(s))) for s in zip(*heads, strict=True)])

    def stream(self) -> Generator["array[int]", int, None]:
        count = yield array("h")
        while True:
            count = yield self.read(count)


def _serve(requests: "SimpleQueue[str | None]") -> None:
    """Holds the device only while there is something to hear, so it follows the system's choice."""
    name = requests.get()
    while name is not None:
        try:
            name = _play_on_one_device(name, requests)
        except Empty:
            name = requests.get()


def _play_on_one_device(first: str, requests: "SimpleQueue[str | None]") -> str | None:
    """Returns the request that it could not serve. Raises Empty when there is no more to hear."""
    mixer = Mixer()
    device = _start_device(mixer)
    if device is None:
        raise Empty
    with closing(device):
        mixer.add(_samples(first))
        mixer.last_read = monotonic()  # Opening may have taken a while.
        while (name := _next_request(requests, mixer)) and not mixer.is_stalled:
            mixer.add(_samples(name))
        return name


def _next_request(requests: "SimpleQueue[str | None]", mixer: Mixer) -> str | None:
    while not (mixer.is_silent or mixer.is_stalled):
        with suppress(Empty):
            return requests.get(timeout=_LINGER_SECONDS)
    return requests.get(timeout=_LINGER_SECONDS)


def _start_device(mixer: Mixer) -> Any:
    try:
        import miniaudio
    except ImportError:
        return None
    _hush_alsa()
    stream = mixer.stream()
    next(stream)
    device = None
    try:
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=30,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name="Klondike",
        )
        device.start(stream)
    except miniaudio.MiniaudioError:
        if device is not None:
            device.close()
        return None
    return device


@cache
def _hush_alsa() -> object:
    """Stops ALSA from printing a page of errors when there is no sound card.

    The cache keeps the handler alive for as long as ALSA may call it.
    """
    import ctypes

    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


@cache
def _samples(name: str) -> "array[int]":
    import wave

    with wave.open(str(asset("sounds", f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))
