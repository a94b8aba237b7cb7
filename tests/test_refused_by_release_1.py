"""What is written for a new game or a table stays outside what release 1.0 would open.

Release 1.0 can't change, so its gates are restated here. It takes the first link in a text, and
opens it only if its path is one part. It opens a text with no link only if that has one number.
"""

import re

import pytest

from klondike_qt.desktop.launches import Request
from klondike_qt.engine import Link, Move, read_link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.tables import write_table
from support.typed_tables import MID_GAME

LIMITED = [rules for rules in Rules if rules.passes]
TABLE = read_link(MID_GAME.replace("4: QS", "4:").replace("waste:", "waste: QS"))


def release_1_might_open(text):
    if link := re.search(r"klondike:/*([^\s?]*)", text):
        return re.fullmatch(r"(deal/)?[\d,.]+/*", link[1]) is not None
    text = re.sub(r"draw \d", "", text)
    alone_or_named = r"\W*\d+\W*|\D*(\b(deal|game|klondike|number|no)\W*|#)\d+\D*"
    return re.fullmatch(alone_or_named, text, re.IGNORECASE) is not None


def test_classic_is_still_written_for_release_1():
    assert release_1_might_open(str(Link(617, 3, (Move.parse("D"),), Challenge(99, 99))))
    assert release_1_might_open(Request("deal 617", 3).pack().split("\n", 2)[2])


@pytest.mark.parametrize("rules", Rules)
def test_links_to_tables_and_variants(rules):
    starts = [TABLE._replace(draw=rules.draw, variant=rules.variant)]
    starts += [Link.to_deal(617, rules)] if rules in LIMITED else []
    for link in starts:
        for extra in ({}, {"moves": (Move.parse("D"),)}, {"challenge": Challenge(99, 99)}):
            assert not release_1_might_open(str(link._replace(**extra)))


@pytest.mark.parametrize("rules", Rules)
def test_a_table_as_text_whole_or_line_by_line(rules):
    text = write_table(TABLE._replace(draw=rules.draw, variant=rules.variant).position())
    assert not any(map(release_1_might_open, [text, *text.splitlines()]))


@pytest.mark.parametrize(
    "request_",
    [Request("617", 3, "vegas"), Request("deal 617, Vegas"), Request(None, 3, "three-pass")],
)
def test_a_launch_that_names_a_variant(request_):
    _draw, _token, deal = request_.pack().split("\n", 2)
    assert deal  # With none, it would only switch to the draw mode.
    assert not release_1_might_open(deal)
