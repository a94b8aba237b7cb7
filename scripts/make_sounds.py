"""Writes the four sounds. Usage: python scripts/make_sounds.py [FOLDER]"""

import argparse
import math
import random
import wave
from array import array
from pathlib import Path

from klondike_qt.desktop.sound import SAMPLE_RATE

Signal = list[float]


def times(seconds: float) -> Signal:
    return [index / SAMPLE_RATE for index in range(round(seconds * SAMPLE_RATE))]


def low_pass(signal: Signal, hertz: float) -> Signal:
    share = 1 - math.exp(-math.tau * hertz / SAMPLE_RATE)
    level, smooth = 0.0, []
    for sample in signal:
        level += share * (sample - level)
        smooth.append(level)
    return smooth


def rustle(seed: int, low: float, high: float, attack: float, decay: float) -> Signal:
    """Card on card: a band of noise that swells and dies away."""
    dice = random.Random(seed)
    clock = times(attack + 6 * decay)
    noise = low_pass(low_pass([dice.random() * 2 - 1 for _ in clock], high), high)
    return [
        (sample - rumble) * ((t / attack) ** 2 if t < attack else math.exp((attack - t) / decay))
        for t, sample, rumble in zip(clock, noise, low_pass(noise, low), strict=True)
    ]


def tone(hertz: float, decay: float) -> Signal:
    return [
        math.sin(math.tau * hertz * t) * min(1, t / 0.003) * math.exp(-t / decay)
        for t in times(6 * decay)
    ]


def chime(hertz: float, decay: float) -> Signal:
    """A struck bar, whose overtones fade first."""
    return mix(
        (0, 1, tone(hertz, decay)),
        (0, 0.2, tone(2 * hertz, decay / 2)),
        (0, 0.08, tone(4 * hertz, decay / 5)),
    )


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Sums signals, each given with its start in seconds and its gain."""
    total: Signal = []
    for start, gain, signal in parts:
        first = round(start * SAMPLE_RATE)
        total += [0.0] * (first + len(signal) - len(total))
        for index, sample in enumerate(signal, first):
            total[index] += gain * sample
    return total


def sounds() -> dict[str, tuple[float, Signal]]:
    """Each sound, with its peak as a share of full scale."""
    move = mix((0, 1, rustle(1, 300, 1900, 0.012, 0.014)), (0.01, 0.2, tone(170, 0.016)))
    turn = mix(
        (0, 0.45, rustle(2, 1200, 3800, 0.035, 0.008)),
        (0.045, 1, rustle(3, 600, 2800, 0.003, 0.01)),
    )
    flicks = [
        (0.052 * n, 0.5 + 0.5 * math.sin(n / 4), rustle(n, 500, 2200 + n % 3 * 350, 0.012, 0.012))
        for n in range(12)
    ]
    # A rising major chord, whose last note rings on.
    notes = [(0.11 * n, 0.7, chime(f, 0.16)) for n, f in enumerate((392, 523.25, 659.26, 783.99))]
    win = mix(*notes, (0.48, 0.8, chime(1046.5, 0.22)), (0.48, 0.45, chime(523.25, 0.24)))
    return {
        "deal": (0.14, mix(*flicks)),
        "move": (0.18, move),
        "turn": (0.14, turn),
        "win": (0.2, win),
    }


def write(path: Path, peak: float, signal: Signal) -> None:
    gain = 32767 * peak / max(map(abs, signal))
    # Fading the last few samples to nothing avoids a click.
    samples = [round(s * gain * min(1, (len(signal) - 1 - n) / 200)) for n, s in enumerate(signal)]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(array("h", samples).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes the four sounds.")
    default = Path(__file__).parent.parent / "resources" / "sounds"
    parser.add_argument("folder", nargs="?", type=Path, default=default)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, signal) in sounds().items():
        write(folder / f"{name}.wav", peak, signal)


if __name__ == "__main__":
    main()
