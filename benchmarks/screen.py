"""A private X server whose pixels can be read, for timing programs from launch to cards."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1400, 1000  # The game's first window is then 1280x900.
Process = subprocess.Popen[bytes]


@contextmanager
def running(command: Sequence[str], env: dict[str, str]) -> Iterator[Process]:
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def _first_line(process: Process) -> str:
    assert process.stdout is not None
    return process.stdout.readline().decode().strip()


class Screen(ExitStack):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        unwanted = ("QT_", "XDG_", "WAYLAND_", "KLONDIKE_", "PYTHONDONTWRITEBYTECODE")
        self.env = {
            name: value for name, value in os.environ.items() if not name.startswith(unwanted)
        }
        self.env |= {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "LC_ALL": "C.UTF-8"}
        options = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder), "-noreset"]
        self.env["DISPLAY"] = ":" + _first_line(self._start("Xvfb", "-displayfd", "1", *options))
        bus = self._start("dbus-daemon", "--session", "--print-address")  # KPatience needs one.
        self.env["DBUS_SESSION_BUS_ADDRESS"] = _first_line(bus)
        _first_line(self._start("openbox", "--startup", "echo ready"))
        file = self.enter_context((folder / "Xvfb_screen0").open("rb"))
        self._pixels = self.enter_context(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        header = struct.unpack(">25I", self._pixels[:100])  # An XWD file.
        self._first_pixel = header[0] + 12 * header[19]

    def shows_cards(self) -> bool:
        """Whether the table has green felt, and something paler than any felt on it."""
        felt = pale = 0
        for y in range(200, 800, 30):
            start = self._first_pixel + 4 * y * WIDTH
            row = self._pixels[start + 400 : start + 4 * WIDTH - 400]
            for blue, green, red in zip(row[::68], row[1::68], row[2::68], strict=True):
                felt += green > red + 15 and green > blue + 15
                pale += min(red, green, blue) > 190
        return felt > 150 and pale > 5

    @contextmanager
    def launch(self, command: Sequence[str], **env: str) -> Iterator[tuple[Process, float]]:
        """The process, and the seconds that it took to show cards."""
        while self.shows_cards():
            time.sleep(0.05)
        time.sleep(0.3)
        began = time.perf_counter()
        with running(command, self.env | env) as process:
            while not self.shows_cards():
                if process.poll() is not None or time.perf_counter() - began > 60:
                    raise SystemExit(f"{command[0]} showed no cards")
                time.sleep(0.004)
            yield process, time.perf_counter() - began

    def _start(self, *command: str) -> Process:
        return self.enter_context(running(command, self.env))


def resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
