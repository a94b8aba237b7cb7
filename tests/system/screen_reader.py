"""Wins a deal as a blind player would: by keys, knowing only what the AT-SPI bus tells.

It runs under the system's Python, which has pyatspi, inside its own D-Bus session.
"""

import json
import re
import subprocess
import sys
import time

RANKS = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
CARD = rf"(?:{'|'.join(RANKS)}) of (?:clubs|diamonds|hearts|spades)"


class Listener:
    def __init__(self):
        import pyatspi
        from gi.repository import GLib

        self.atspi, self.loop, self.heard = pyatspi, GLib.MainContext.default(), []
        self.focus = None
        pyatspi.Registry.registerEventListener(self.on_announcement, "object:announcement")
        pyatspi.Registry.registerEventListener(self.on_focus, "object:state-changed:focused")

    def on_announcement(self, event):
        self.heard.append(event.any_data)

    def on_focus(self, event):
        if event.detail1:
            self.focus = event.source

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not (value := condition()):
            assert time.monotonic() < deadline, f"waited in vain after {self.heard[-3:]}"
            if not self.loop.iteration(False):
                time.sleep(0.002)
        return value

    def table(self):
        for app in self.atspi.Registry.getDesktop(0):
            if found := self.atspi.findDescendant(app, lambda node: node.name == "Card table"):
                return found
        return None

    def names(self, table):
        return [node.name for node in self.atspi.findAllDescendants(table, lambda node: node.name)]

    def key(self, key, answer=None):
        """Presses a key, then waits for an announcement, or else for the focus to move."""
        count, focus = len(self.heard), self.focus
        subprocess.run(["xdotool", "key", "--delay", "0", key], check=True)
        if answer is None:
            return self.until(lambda: self.focus != focus)
        return self.until(lambda: next(filter(re.compile(answer).match, self.heard[count:]), None))

    def focus_on(self, column, wanted):
        """Goes to a column, or along the top row, until the name in focus has this in it."""
        if column and not self.focus.name.startswith(f"Column {column}"):
            self.key(column)
        for _ in range(30):
            if wanted in self.focus.name:
                return
            self.key("Up" if self.focus.name.startswith("Column") else "Right")
        raise AssertionError(f"{wanted} is out of reach")


def win(ear):
    table = ear.until(ear.table)
    opening, frame = ear.names(table), ear.names(table.parent)
    ear.until(lambda: ear.focus or subprocess.run(["xdotool", "key", "Right"]) is None)
    while not any(text.startswith("You won") for text in ear.heard):
        # A peek, since a fair hint may lose.
        hint = ear.key("shift+h", "Peeking").split(". ")[1]
        if not hint.startswith("Move"):
            ear.key("d", "Drew|Turned")
            continue
        card = re.search(CARD, hint)[0]
        [source] = [name for name in ear.names(table) if f", {card}" in name]
        ear.focus_on(source[7] if source.startswith("Column") else None, f", {card}")
        ear.key("Return", "Picked up")
        column = hint[-1] if hint[-1].isdigit() else None
        ear.focus_on(column, f"Column {column}" if column else "Foundation")
        ear.key("Return", "Moved")
        pile = source.partition(",")[0]
        ear.until(lambda pile=pile: ear.focus.name.startswith(pile))
        if all("king" in name for name in ear.names(table) if name.startswith("Foundation")):
            ear.until(lambda: ear.heard[-1].startswith("You won"))
    return {"opening": opening, "frame": frame, "heard": ear.heard}


if __name__ == "__main__":
    listener = Listener()
    with subprocess.Popen(sys.argv[2:]) as game:
        try:
            report = win(listener)
        finally:
            game.terminate()
    with open(sys.argv[1], "w") as file:  # noqa: PTH123
        json.dump(report, file)
