"""The real Orca on a private desktop: keys go in, and what it would say comes out."""

import contextlib
import os
import re
import subprocess
import threading
import time

from support.desktop import KLONDIKE, until

ORCA = os.environ.get("ORCA", "orca")
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{[^\n]*|None)\n", re.DOTALL)
_CUT = "DEFAULT: Interrupting presentation"
# Its whole log makes Orca many times slower than a player's, so it is cut down to those lines.
_CUSTOMIZATIONS = f"""
from orca import debug
name = "print_message" if hasattr(debug, "print_message") else "println"
write, debug.debugLevel = getattr(debug, name), debug.LEVEL_SEVERE
def speech_only(level, text="", *rest, **options):
    if "SPEECH OUTPUT" in text or {_CUT!r} in text:
        write(debug.LEVEL_SEVERE, text)
setattr(debug, name, speech_only)
"""


class Orca:
    def __init__(self, desktop):
        self._desktop = desktop
        self.said = []  # Each utterance, and None where Orca cuts its speech short.
        self._from = 0
        bus = desktop.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE)
        desktop.env |= {
            "DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().decode().strip(),
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "GSETTINGS_BACKEND": "memory",
            "SPEECHD_CMD": "/bin/false",  # With no sound device, a speech server can stall it.
        }
        log, self._terminal = os.openpty()  # It would buffer a file.
        self._reader = threading.Thread(target=self._read, args=[log], daemon=True)
        self._reader.start()
        (desktop.folder / "orca-customizations.py").write_text(_CUSTOMIZATIONS)
        options = "--user-prefs", desktop.folder, "--debug-file", os.ttyname(self._terminal)
        self._orca = desktop.start(ORCA, "--disable", "braille,key-echo", *options)
        self.hear("Screen reader on")

    def launch(self, *arguments):
        self._from = len(self.said)
        self._desktop.start(KLONDIKE, *arguments)

    def press(self, key, answer, seconds=60):
        """Returns all that is said after the key, once that matches the answer."""
        self._from = len(self.said)
        self._desktop.run("xdotool", "key", key)
        return self.hear(answer, seconds)

    def hear(self, answer, seconds=60):
        deadline = time.monotonic() + seconds
        until(lambda: re.search(answer, self.heard) or time.monotonic() > deadline, 2 * seconds)
        assert re.search(answer, self.heard), f"no {answer!r} in {self.said[-12:]}"
        return self.heard

    @property
    def heard(self):
        """Since the last key, less whatever was cut short."""
        said = self.said[self._from :]
        while None in said:
            said = said[said.index(None) + 1 :]
        return " ".join(said)

    def since(self, count):
        return " ".join(filter(None, self.said[count:]))

    def close(self):
        self._orca.kill()  # Asked to stop, it waits for the next event.
        self._orca.wait()
        os.close(self._terminal)
        self._reader.join()

    def _read(self, log):
        speech = ""
        with open(log, errors="replace") as lines, contextlib.suppress(OSError):  # noqa: PTH123
            for line in lines:
                if _CUT in line:
                    self.said.append(None)
                elif speech or "SPEECH OUTPUT" in line:
                    speech += line
                    if found := _SPEECH.search(speech):
                        self.said.append(" ".join(found[1].split()))
                        speech = ""
