import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from klondike_qt.engine import Link, LinkError, deal, read_link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.rules import Rules
from support.cases import rows
from support.typed_tables import wander

REFUSALS = {
    "nothing entered": "Enter a deal number",
    "range": "from 1 to 1,000,000",
    "not a whole number": "not a whole number",
    "two numbers": "two numbers",
    "draw is 1 or 3": "Draw is 1 or 3",
    "not a number": "not a number",
    "move 2 is illegal": "Move 2, KS1, is illegal",
    "move 3 is cut off": "Move 3 is cut off",
    "no deal (shown as plain text)": "no deal number or link in “<b>hello</b>”",
}


@pytest.mark.parametrize("row", rows("typed-deals"), ids=lambda row: ascii(row["text"]))
@pytest.mark.parametrize("current", [1, 3])
def test_typed_deals(row, current):
    if row["deal"].startswith("refused: "):
        with pytest.raises(LinkError, match=REFUSALS[row["deal"].removeprefix("refused: ")]):
            read_link(row["text"], current)
    else:
        draw = current if row["draw"] == "current" else int(row["draw"])
        assert read_link(row["text"], current)[:2] == (int(row["deal"]), draw)


@pytest.mark.parametrize(
    "text, number, draw",
    [
        ("\ufeff617\r\n", 617, 1),
        ("\u200e617\u200b", 617, 1),
        ("123\u00a0456", 123456, 1),
        ("123'456", 123456, 1),
        ("1,23,456", 123456, 1),
        ("٦١٧", 617, 1),
        ("Try deal 617.", 617, 1),
        ("deal-617", 617, 1),
        ("Draw three, deal 617", 617, 3),
        ("Klondike: 617", 617, 1),
        ("klondike://617", 617, 1),
        ("見てklondike://deal/\n617?draw=3です。", 617, 3),
        ("klondike://deal/617?draw=3😀", 617, 3),
        ("klondike://deal/617, draw 3", 617, 3),
        ("617, three-card draw", 617, 3),
        ("Deal # 617", 617, 1),
        ("Have a go at klondike://deal/617?draw=3...", 617, 3),
        ("klondike://deal/617?draw=3\n5\nThanks", 617, 3),
        ("**klondike://deal/617?draw=3**", 617, 3),
        ("[klondike://deal/617?draw=3](klondike://deal/617?draw=3)", 617, 3),
        ("'klondike://deal/617?draw=%33'", 617, 3),
    ],
)
def test_other_ways_to_write_a_deal(text, number, draw):
    assert read_link(text) == Link(number, draw)


@pytest.mark.parametrize(
    "text, why",
    [
        ("6l7", "not a number"),
        ("l23", "no deal"),
        ("$25", "no deal"),
        ("See you at 5 tomorrow", "no deal"),
        ("klondike://deal/1?draw=1&moves=AHF.D.D…", "Move 4 is cut off"),
        ("1,0000", "not a whole number"),
        ("9" * 5000, "from 1 to 1,000,000"),
        ("https://example.org/617", "no deal"),
        ("game1.txt", "no deal"),
        ("deal 61 x7", "no deal"),
        ("saves/game1", "no deal"),
        ("deal 617, Vegas, draw 3, pass 2", "“pass 2” is unclear"),
        ("klondike://deal/617?draw=1, Vegas", "“Vegas” does not go with this link"),
        ("Try klondike://deal/617?draw=1 in Vegas", "“Vegas” does not go with this link"),
        ("klondike://deal/617?draw=1 but turn three", "“turn three” does not go with this link"),
        ("FreeCell game 617", "“FreeCell game 617” is unclear"),
        ("PySol game 617", "“PySol game 617” is unclear"),
        ("draw 3: klondike://deal/617?draw=1", "“draw 3” does not go with this link"),
        ("klondike://deal/1?moves=D&moves=AHF", "moves= is there twice"),
        ("klondike://deal/", "looks like"),
        ("klondike://deal/617/spider", "classic, three-pass or vegas, not “spider”"),
        ("klondike://deal/1/vegas?draw=1&moves=" + "D." * 25, "Move 25, D, is illegal"),
        ("deal 617, classic or Vegas", "two variants, “classic” and “Vegas”"),
        ("klondike://deal/1 klondike://deal/2", "two different links"),
        ("klondike://deal/1?draw=1&draw=3", "both"),
        ("klondike://deal/1?moves=XYZ.D", "Move 1, “XYZ”, is not a move"),
        ("klondike://deal/1?moves=" + "D." * 10_001, "more than 10,000 moves"),
        ("617" + " " * 65_536, "64 KiB"),
        ("é" * 40_000, "64 KiB"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_refusals_name_their_cause_briefly(text, why):
    with pytest.raises(LinkError, match=why) as refusal:
        read_link(text)
    assert len(str(refusal.value)) < 120


@pytest.mark.parametrize("joint", ["\n", "\r\n", "\n> ", " "])
def test_a_link_wrapped_by_mail_is_put_together_again(joint):
    link = rows("wins")[0]["link"]
    for width in range(17, 100):
        lines = [link[start : start + width] for start in range(0, len(link), width)]
        text = f"Look:\n{joint.join(lines)}\n\nA good one. See you at 5"
        assert str(read_link(text, draw=3)) == link, width


@pytest.mark.parametrize("variant, helped", [("", ""), ("/three-pass", "&helped=1")])
def test_a_challenge_may_be_wrapped_anywhere_in_its_parameters(variant, helped):
    link = f"klondike://deal/738303{variant}?draw=3&beat=120&time=185{helped}"
    for cut in range(17, len(link)):
        assert str(read_link(f"{link[:cut]}\n{link[cut:]}\nGood luck")) == link, cut


def test_a_link_may_hold_ten_thousand_moves():
    assert len(read_link("klondike://deal/1?moves=" + "D." * 10_000).moves) == 10_000


@pytest.mark.parametrize(
    "figures",
    ["beat=120", "beat=x&time=9", "beat=51&time=90", "beat=120&time=0", "beat=-99&time=9"],
)
def test_invalid_figures_to_beat_are_ignored(figures):
    assert read_link(f"klondike://deal/5?draw=3&{figures}") == Link(5, 3)


@pytest.mark.parametrize(
    "text, game",
    [
        ("617", "three-pass-3"),
        ("617 classic", "classic-3"),
        ("deal 617, Vegas, draw 1", "vegas-1"),
        ("Las Vegas 617", "vegas-3"),
        ("Three passes, draw one, #617", "three-pass-1"),
        ("deal 617 (3-pass, turn 1)", "three-pass-1"),
        ("klondike://deal/617", "classic-3"),
        ("Vegas! klondike://deal/617?draw=1&variant=vegas", "classic-1"),
        ("klondike://deal/617/classic", "classic-3"),
        ("KLONDIKE://617/Vegas/?draw=1", "vegas-1"),
    ],
)
def test_the_game_given_serves_only_where_the_text_is_no_link_and_names_none(text, game):
    assert read_link(text, 3, "three-pass") == Link.to_deal(617, Rules(game))


@pytest.mark.parametrize(
    "arguments, error, why",
    [
        (("617", 2), ValueError, "draw is the number 1 or 3, not 2"),
        (("617", "3"), ValueError, "draw is the number 1 or 3, not '3'"),
        (("617", 1, "Spider"), ValueError, "classic, three-pass or vegas, not 'Spider'"),
        ((617,), TypeError, "a str, not int"),
        ((b"617",), TypeError, "a str, not bytes"),
    ],
)
def test_a_wrong_argument_is_named_and_not_blamed_on_the_text(arguments, error, why):
    with pytest.raises(error, match=why) as raised:
        read_link(*arguments)
    assert not isinstance(raised.value, LinkError)


@given(
    st.integers(1, 1_000_000),
    st.sampled_from(Rules),
    st.randoms(use_true_random=True),
    st.none()
    | st.builds(Challenge, st.integers(52, 9999), st.integers(1, 99_999), helped=st.booleans()),
)
def test_links_round_trip(number, rules, rng, challenge):
    _, moves = wander(deal(number, rules.draw, rules.variant), rng, 60)
    link = Link(number, rules.draw, moves, challenge, variant=rules.variant)
    assert read_link(f"Look: {link}!", 4 - rules.draw, "vegas") == link


@given(st.sampled_from(["", "klondike://deal/", "klondike://deal/1?moves="]), st.text())
def test_any_text_gives_a_playable_link_or_a_refusal(start, rest):
    with contextlib.suppress(LinkError):
        assert read_link(start + rest).position().draw in (1, 3)
