"""What things are called."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from klondike_qt.engine import Link, Position
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.rules import CLASSIC, THREE_PASS, VEGAS, Rules
from klondike_qt.game.entries import Mark
from klondike_qt.ui.wording import translate
from klondike_qt.ui.wording.cards import Name, name, suit

card = name


def pile(pile_: Pile) -> str:
    if pile_.is_column:
        return translate("names", "Column {0}").format(pile_.place + 1)
    if pile_.is_foundation:
        #: {0} is a suit, the same word as in a card's name.
        return translate("names", "Foundation of {0}").format(suit(pile_.place))
    return translate("names", "Waste") if pile_ is Pile.WASTE else translate("names", "Stock")


def pile_aloud(position: Position, pile_: Pile, covered_by: int) -> str:
    """A pile, or a face-up card further down in it, as a screen reader says it."""
    cards, parts = position.cards(pile_), [pile(pile_)]
    if not cards:
        parts.append(translate("names", "empty"))
        if pile_ is Pile.STOCK and position.waste:
            spent = translate("names", "spent", "Of a stock with no pass left")
            parts.append(translate("names", "turns the waste over") if position.can_draw else spent)
    elif position.movable(pile_):  # A review leaves a card face down where play would turn it.
        parts.append(card(cards[-1 - covered_by]))
    if covered_by:
        parts.append(translate("names", "under %n card(s)", None, covered_by))
    elif pile_.is_column:
        face_down = position.face_down[pile_.place]
        if len(cards) > face_down + 1:
            #: After a column's top card: the card at the base of its run.
            parts.append(translate("names", "up to {card}").format(card=card(cards[face_down])))
        if face_down:
            parts.append(translate("names", "%n face down", "Cards", face_down))
    elif cards and not pile_.is_foundation:
        if pile_ is Pile.WASTE and (fanned := cards[-position.draw : -1]):
            #: After the waste's top card: the one or two that show beneath it.
            over = translate("names", "over {cards}")
            parts.append(over.format(cards=", ".join(map(card, reversed(fanned)))))
        parts.append(card_count(len(cards)))
    if pile_ is Pile.STOCK and (passes := position.rules.passes):
        which = translate("names", "pass {number} of {passes}")
        parts.append(which.format(number=position.pass_number, passes=passes))
    return ", ".join(parts)


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def qt_date(day_: date) -> QDate:
    return QDate(day_.year, day_.month, day_.day)


def long_day(day_: date) -> str:
    return QLocale().toString(qt_date(day_), QLocale.FormatType.LongFormat)


def day(day_: date, with_year: bool = False) -> str:
    pattern = translate("names", "d MMMM", "A day and its month, as a QDate format")
    if with_year:
        pattern = translate("names", "d MMMM yyyy", "A whole date, as a QDate format")
    return QLocale().toString(qt_date(day_), pattern)


def short_day(day_: date) -> str:
    pattern = translate("names", "d MMM", "A day and its month in brief, as a QDate format")
    return QLocale().toString(qt_date(day_), pattern)


def number(value: int) -> str:
    return QLocale().toString(value)


def percent(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    whole = round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))
    return translate("names", "{0}%", "A percentage").format(whole)


def money(dollars: float) -> str:
    whole = round(dollars)
    text = translate("names", "−${0}") if whole < 0 else translate("names", "${0}")
    return text.format(number(abs(whole)))


def score(value: int, rules: Rules) -> str:
    return money(value) if rules.for_money else number(value)


def card_count(count: int) -> str:
    return translate("names", "%n card(s)", None, count)


def move_count(count: int) -> Name:
    #: Every {moves}. It can have labelled forms as a card does: "%n Züge|dat: %n Zügen".
    return Name(translate("names", "%n move(s)", None, count))


def deal(start: Link) -> str:
    if start.deal is None:
        return translate("names", "Your table")
    return translate("names", "Deal {0}", "A noun, and its number").format(start.deal)


def draw_mode(draw: int) -> str:
    return translate("names", "Draw {0}", "Cards turned at a time: 1 or 3").format(draw)


def variant(key: str) -> str:
    return {
        CLASSIC: translate("names", "Classic"),
        THREE_PASS: translate("names", "Three passes"),
        VEGAS: translate("names", "Vegas"),
    }[key]


def game(rules: Rules) -> str:
    text = translate("names", "{variant}, draw {draw}")
    return text.format(variant=variant(rules.variant), draw=rules.draw)


def mark(mark_: Mark) -> str:
    return {
        Mark.CLEAN: translate("names", "Clean", "A round played with no help"),
        Mark.HELPED: translate("names", "With help", "A round in which the coach gave advice"),
        Mark.ASSISTED: translate("names", "Coach played", "A round in which the coach played"),
    }[mark_]


def deal_kind(kind: str) -> str:
    return {
        "any": translate("names", "Any", "A kind of deal: any at random"),
        "winnable": translate("names", "Winnable"),
        "easy": translate("names", "Easy"),
        "medium": translate("names", "Medium"),
        "hard": translate("names", "Hard"),
    }[kind]
