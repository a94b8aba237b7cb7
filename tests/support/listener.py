"""A player who has only the keys, and what Orca says."""

import re

CARD = r"(?:ace|\d+|jack|queen|king) of (?:clubs|diamonds|hearts|spades)"
PILE = r"(?:Stock|Waste|Column \d|Foundation of \w+),"
VERDICT = "Right!|There is a better move"


class Listener:
    def __init__(self, orca):
        self._orca, self.focus = orca, "Stock,"

    def press(self, key, answer):
        """For a key that may move the focus, or change the pile that has it."""
        heard = self._orca.press(key, answer)
        if piles := re.findall(rf"{PILE}[^.]*", heard):
            self.focus = piles[-1]
        return heard

    def go_to(self, pile, card=""):
        if pile.startswith("Column") and not self.focus.startswith(pile):
            self.press(pile[-1], pile)
        for _ in range(25):
            if self.focus.startswith(f"{pile}, {card}"):
                return
            self.press("Up" if self.focus.startswith("Column") else "Right", PILE)
        raise AssertionError(f"{pile}, {card} is out of reach")

    def tab_to(self, button):
        assert any(button in self.press("Tab", r"\w") for _ in range(25))

    def find(self, card):
        """The whole table has the ends of each run. A card within one takes a closer look."""
        for words in self._orca.press("l", "oundations").split(". "):
            if card in words:
                home = words.startswith("Foundations")
                return f"Foundation of {card.split()[-1]}" if home else words.split(",")[0]
        for column in range(1, 8):
            self.go_to(f"Column {column}")
            if card in self._orca.press("c", f"Column {column}"):
                return f"Column {column}"
        raise AssertionError(f"the {card} is not on the table")

    def move(self, words):
        """As a hint has it: "the 7 of clubs onto the 8 of hearts in column 3"."""
        card = re.search(CARD, words)[0]
        self.go_to(self.find(card), card)
        self.press("Return", f"Picked up the {card}")
        if words[-1].isdigit():
            self.go_to(f"Column {words[-1]}")
        return self.press("Return", rf"Moved {words}.*{PILE}")

    def win(self):
        """By peeks, since a fair hint may lose. Returns what was said of each move."""
        told = []
        while "Every card can go home" not in "".join(told[-1:]):
            hint = re.search(r"cards\. (.*?)\.", self._orca.press("shift+h", "Peeking"))[1]
            if hint.startswith("Move"):
                told.append(self.move(hint.removeprefix("Move ")))
            else:
                told.append(self.press("d", "Drew|Turned"))
        return [*told, self.press("f", "You won!")]

    def solve(self):
        """Tries a draw, then each pile's card, until it hears "Right!". Whether it did."""
        for pile in (None, "Waste", *(f"Column {n}" for n in range(1, 8))):
            start = len(self._orca.said)
            if pile and not self._play_from(pile):
                continue
            if "Right!" in self._draw_on(start):
                return True
            self.press("Return", rf"What would you play.*{PILE}")  # Try again.
        return False

    def _play_from(self, pile):
        self.go_to(pile)
        if "empty" in self.focus:
            return False
        if base := re.search(rf"up to ({CARD})", self.focus):
            self.go_to(pile, base[1])
        self.press("Return", "Picked up")
        return "no move" not in self.press("Return", f"Moved|no move|{VERDICT}")

    def _draw_on(self, start):
        while not re.search(VERDICT, heard := self._orca.since(start)):
            self.press("d", f"Drew|Turned|{VERDICT}")
        return heard
