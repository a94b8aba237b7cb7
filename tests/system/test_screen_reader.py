"""What the real Orca says. `ORCA` names another Orca, and `LONG_LISTEN=1` adds the long run."""

import os
import re

import pytest

from support.desktop import needs
from support.listener import PILE, Listener
from support.orca import ORCA, Orca

pytestmark = needs(ORCA)


@pytest.fixture
def orca(desktop):
    if desktop.run("pgrep", "-u", os.getuid(), "-x", "orca"):
        pytest.skip("Orca allows a user only one Orca, and one is running")
    orca = Orca(desktop)
    yield orca
    orca.close()


def test_the_table_the_help_and_statistics_are_heard(orca):
    def says(key, words):
        """Those words and no others, but for the kind of control."""
        heard = orca.press(key, re.escape(words))
        assert re.sub(r"( push)? button\.$| label\.$", "", heard) == words

    orca.launch("Deal 1, draw 3")
    orca.hear("L reads the table")
    drew = "Drew the 4 of diamonds, over the ace of clubs and the 4 of hearts."
    says("d", f"{drew} Stock, 21 cards")
    says("Right", "Waste, 4 of diamonds, over ace of clubs, 4 of hearts, 3 cards")
    says("Return", "Picked up the 4 of diamonds.")
    says("5", "Column 5, ace of hearts, 4 face down")
    for _ in range(2):  # The same news again is said again.
        says("Return", "The 4 of diamonds can’t go on the ace of hearts.")
    says("6", "Column 6, 5 of clubs, 5 face down")
    moved = "Moved the 4 of diamonds onto the 5 of clubs in column 6, uncovering the ace of clubs."
    says("Return", f"{moved} Waste, ace of clubs, over 4 of hearts, 2 cards")
    says("6", "Column 6, 4 of diamonds, up to 5 of clubs, 5 face down")
    says("c", "Column 6, 5 face down, 5 of clubs, 4 of diamonds.")
    says("m", moved)
    assert orca.press("h", "Move the ace").count("Move the ace") == 1

    orca.press("F1", "The rules.*text")
    orca.press("Down", "Move all 52 cards")
    says("Tab", "Link: Three passes and Vegas.")
    orca.press("Escape", PILE)
    orca.press("ctrl+i", "Summary page tab")
    for stop in ("Classic", "Draw 3", "Summary"):
        orca.press("Tab", stop)
    says("Tab", "Win rate: none")
    orca.press("Escape", PILE)

    orca.launch("klondike://table/-KS.-.-.-.-.-.-?draw=1&home=KCKDKHQS")
    orca.hear("Every card can go home")
    assert orca.press("f", "You won!").startswith("Finished in 1 more move. You won!")
    assert orca.since(0).count(moved) == 2  # The move, and M. Not even cut short and begun again.


@pytest.mark.skipif(not os.environ.get("LONG_LISTEN"), reason="takes minutes")
@pytest.mark.timeout(1200)
def test_a_round_is_won_and_reviewed_and_a_puzzle_solved(orca):
    orca.launch("Deal 1, draw 3")
    orca.hear("L reads the table")
    player = Listener(orca)
    for told in player.win():
        assert len(re.findall(r"\b(?:Moved|Drew|Turned the waste|Finished)\b", told)) == 1, told

    orca.press("r", "Won in .*[Ll]uck", seconds=300)
    assert re.search(r"\d+ cards home, 0 face down", orca.press("i", "face down"))
    orca.press("Next", r"Move \d+")
    orca.press("l", "Column 1.*Column 7.*Waste")
    orca.press("Escape", PILE)

    orca.press("t", "Solve five puzzles")
    for _ in range(5):
        player.press("Return", rf"What would you play.*{PILE}")
        if player.solve():
            return
        player.tab_to("Show me")
        player.press("Return", "Next puzzle|Finish")
    pytest.fail("no puzzle was solved")
