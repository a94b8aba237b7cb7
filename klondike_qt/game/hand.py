"""The player's hand: what a click or a key on a card means."""

from typing import NamedTuple, Protocol

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.moves import DRAW, go_home
from klondike_qt.engine.places import best_places
from klondike_qt.game.events import (
    Event,
    Events,
    Held,
    Notice,
    Opened,
    Played,
    Refusal,
    Refused,
    Selected,
    Undone,
)
from klondike_qt.game.settings import Settings


class Playable(Protocol):
    """What a hand plays on: the game, or a trial."""

    events: Events

    @property
    def position(self) -> Position: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def paused(self) -> bool: ...
    def play(self, move: Move, *, instead: bool = False) -> bool: ...
    def send_safe_cards(self) -> None: ...
    def set_paused(self, paused: bool) -> None: ...


class Cycle(NamedTuple):
    """A clicked card's places from where it first was, the one it is in now first."""

    card: Card
    places: list[Pile]
    moved: bool = False  # Not while the tutor holds up its first move.


class Hand:
    def __init__(self, game: Playable) -> None:
        self._game = game
        self._cycle: Cycle | None = None
        self.selected: Card | None = None
        game.events.listen(self._notice)

    def click(self, pile: Pile, card: Card | None) -> None:
        """A click on a pile, on one of its movable cards or on none."""
        if pile is Pile.STOCK:
            self._game.play(DRAW)
        elif self._game.settings.click == "plays" and self.selected is None:
            if card:
                self.play_best(card)
            else:
                self.end_cycle()
        elif card == self.selected or not self._put_down(pile, refuse=card is None):
            self.select(None if card == self.selected else card)

    def press(self, pile: Pile, card: Card | None) -> None:
        """Enter or Space: picks up, puts down, or plays the card in hand to its best place."""
        held = self.selected
        if self._game.position.is_won:
            self._game.events.tell(Refused(Refusal.WON))
        elif pile is Pile.STOCK:
            self._game.play(DRAW)
        elif held is None or self._game.position.pile_of(held) is pile:
            if held and card == held:
                self.play_best(held)
            else:
                self.select(card)
        else:
            self._put_down(pile, refuse=True)

    def drop(self, card: Card, pile: Pile) -> bool:
        return self._game.play(aim(card, pile))

    def play_best(self, card: Card) -> None:
        game = self._game
        cycle = self._cycle if self._cycle and self._cycle.card == card else None
        places = cycle.places[1:] + cycle.places[:1] if cycle else best_places(game.position, card)
        again = cycle is not None and cycle.moved
        if len(places) <= again:
            self.select(None)
            self._cycle = cycle
            game.events.tell(
                Refused(Refusal.NO_OTHER_MOVE if again else Refusal.NO_MOVE, card=card)
            )
            return
        self._cycle = Cycle(card, places, again)
        if not game.play(Move(card, places[0]), instead=again):
            self._cycle = None

    def send_home(self, card: Card) -> None:
        self.end_cycle()
        if self._game.position.allows(go_home(card)):
            self._game.play(go_home(card))
        else:
            self._game.events.tell(Refused(Refusal.NOT_HOME, card=card))

    def select(self, card: Card | None) -> None:
        if self._cycle and self._cycle.card != card:
            self.end_cycle()
        if card != self.selected:
            self.selected = card
            self._game.events.tell(Selected(card))

    def end_cycle(self) -> None:
        self._cycle = None

    def _put_down(self, pile: Pile, refuse: bool) -> bool:
        """Whether that settled the matter: the held card went there, or the player was told no."""
        if self.selected is None:
            return False
        if refuse or self._game.position.allows(aim(self.selected, pile)):
            self.drop(self.selected, pile)
            return True
        return False

    def _notice(self, event: Event) -> None:
        cycle = self._cycle
        if isinstance(event, Opened | Played | Undone) or event is Notice.PAUSE:
            self.selected = self._cycle = None
        match event:
            case Played(step=step) if cycle and step.moves[0] == Move(cycle.card, cycle.places[0]):
                self._cycle = cycle._replace(moved=True)
            case Held():
                self.selected = None


def aim(card: Card, pile: Pile) -> Move:
    """A drop on any foundation goes to the card's own."""
    return go_home(card) if pile.is_foundation else Move(card, pile)
