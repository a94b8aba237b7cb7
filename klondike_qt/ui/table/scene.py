"""The table: 52 long-lived cards that travel to wherever a position puts them."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QGraphicsScene

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import DECK
from klondike_qt.game.settings import Settings
from klondike_qt.ui.art.felt import felt_named
from klondike_qt.ui.table.animator import IN_FLIGHT, Animator, Leg, land
from klondike_qt.ui.table.card_item import CardItem
from klondike_qt.ui.table.highlights import Highlights
from klondike_qt.ui.table.layout import Layout, Place
from klondike_qt.ui.table.pile_marks import PileMarks
from klondike_qt.ui.table.sprites import DeckStyle, Sprites

TEMPO = {"normal": 1.0, "fast": 0.5, "off": 0.0}
# In seconds, at normal speed.
GLIDE, SHAKE = 0.22, 0.35
BETWEEN_MOVES, BETWEEN_DRAWS, BETWEEN_DEALT = 0.075, 0.04, 0.018
SHARPEN_MS = 120  # After the last resize.
LOOKS = "felt", "back", "picture_id", "four_colour", "large_print", "left_handed", "side_piles"

EMPTY_TABLE = Position(1, (), (), (0,) * 4, ((),) * 7, (0,) * 7)


class TableScene(QGraphicsScene):
    """It is told what to show, and owns no game state."""

    arranged = Signal()  # The position or the layout changed.
    landed = Signal()  # Follows `arranged`, from the event loop, once no card is moving.
    highlighted = Signal()  # What is pointed out changed. It also comes before `arranged`.
    restyled = Signal()  # The felt needs drawing again.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.settings = Settings()
        self.felt = felt_named(self.settings.felt)
        self.position = EMPTY_TABLE
        self.layout = Layout(0, 0)
        self.places: dict[Card, Place] = {}
        self.concealed = False
        self.with_panel = False  # Whether the foot of the felt is kept for one.
        self._ratio = 1.0
        self._held: tuple[Card, ...] = ()
        self.sprites = Sprites(self._deck_style())
        self.cards = {card: CardItem(card, self.sprites) for card in DECK}
        for item in self.cards.values():
            self.addItem(item)
        self.highlights, self.pile_marks = Highlights(self), PileMarks(self)
        self.animator = Animator(self)
        self.animator.traffic_changed.connect(self._cull)
        self._in_the_air = False
        self._landing_timer = QTimer(self, singleShot=True)
        self._landing_timer.timeout.connect(self._report_landing)
        self.animator.settled.connect(self._landing_timer.start)
        self._sharpen_timer = QTimer(self, singleShot=True, interval=SHARPEN_MS)
        self._sharpen_timer.timeout.connect(self.sharpen)

    @property
    def tempo(self) -> float:
        return TEMPO[self.settings.speed]

    @property
    def is_settled(self) -> bool:
        return not self.animator.journeys and not self._sharpen_timer.isActive()

    # Size and looks

    def fit(self, width: int, height: int, ratio: float, sharp: bool) -> None:
        """Unless `sharp`, the old art is scaled until resizing stops."""
        self._ratio = ratio
        self.setSceneRect(0, 0, width, height)
        chosen = self.settings
        self.layout = Layout(
            width,
            height,
            chosen.left_handed,
            chosen.large_print,
            chosen.side_piles,
            self.with_panel,
        )
        if sharp:
            self.sharpen()
        else:
            self._sharpen_timer.start()
            self._dress()
        self.jump_to(self.position)

    def apply_settings(self, settings: Settings) -> None:
        old, self.settings = self.settings, settings
        if all(getattr(old, name) == getattr(settings, name) for name in LOOKS):
            return
        self.felt = felt_named(settings.felt)
        if self.layout.width:
            self.fit(int(self.layout.width), int(self.layout.height), self._ratio, sharp=True)
            self.restyled.emit()

    def sharpen(self) -> None:
        self._sharpen_timer.stop()
        if self._deck_style() != self.sprites.style:
            self.sprites = Sprites(self._deck_style())
        self._dress()
        self._furnish()

    def conceal(self, concealed: bool) -> None:
        self.concealed = concealed
        self.jump_to(self.position)

    # Showing positions

    def jump_to(self, position: Position) -> None:
        self._arrange(position)
        for card, place in self.places.items():
            if card not in self._held:
                self.animator.halt(self.cards[card])
                land(self.cards[card], place)
        self._cull()

    def glide_to(self, position: Position) -> None:
        self._travel([(0.0, position)])

    def play_out(self, before: Position, moves: Sequence[Move]) -> None:
        """Shows moves one after another, though the game has already made them all."""
        stops, delay = [], 0.0
        for move in moves:
            before = before.apply(move)
            stops.append((delay, before))
            delay += BETWEEN_MOVES if move.card else BETWEEN_DRAWS
        self._travel(stops)

    def deal_out(self, position: Position) -> None:
        self._held = ()
        self.jump_to(position)
        dealt = [card for column in position.columns for card in column]
        if not self.tempo or not position.stock:
            return
        top, now = self.places[position.stock[-1]], self.animator.now()
        dealt.sort(key=lambda card: (self.places[card].level, self.places[card].pile))
        for turn, card in enumerate(dealt):
            land(self.cards[card], top._replace(level=top.level + len(dealt) - turn))
            start = now + turn * BETWEEN_DEALT * self.tempo
            leg = Leg(self.places[card], start, GLIDE * self.tempo, flies=True)
            self.animator.send(self.cards[card], [leg])
        self._cull()

    def shake(self, card: Card) -> None:
        reach, now = self.layout.card_width * 0.07, self.animator.now()
        for shaken in self.position.run(card):
            if self.tempo and shaken not in self._held:
                leg = Leg(self.places[shaken], now, SHAKE * self.tempo, shake=reach)
                self.animator.send(self.cards[shaken], [leg])

    def point_out(self, hint: Move | None = None, lit: Sequence[Card] = ()) -> None:
        """Draws a move as a hint, and lights cards, until another position is shown."""
        self.highlights.hint, self.highlights.lit = hint, lit
        self.redraw_highlights()

    def redraw_highlights(self) -> None:
        if self.concealed:
            self.highlights.hide()
        else:
            self.highlights.draw(self.layout, self.position, self.felt)
        self.highlighted.emit()

    # Cards out of their places

    def hold(self, run: tuple[Card, ...]) -> None:
        """Lifts a run into the player's hand. Whatever was held before glides back."""
        released, self._held = self._held, run
        for card in released:
            leg = Leg(self.places[card], self.animator.now(), GLIDE * self.tempo)
            self.animator.send(self.cards[card], [leg])
        for level, card in enumerate(run):
            self.animator.halt(self.cards[card])
            self.cards[card].pose(1.0, 1.0)
            self.cards[card].setZValue(2 * IN_FLIGHT + level)
        self.highlights.dragged, self.highlights.hovered = run[0] if run else None, None
        self.redraw_highlights()
        self.animator.advance()
        self._cull()

    def carry(self, x: float, y: float) -> None:
        """Puts the held run's first card at a point."""
        for card in self._held:
            self.cards[card].move(x, y + self.places[card].y - self.places[self._held[0]].y)

    def send(self, run: Sequence[Card], position: Position) -> None:
        """To where a position would put them. No other card moves, so none turns up."""
        places, now = self.layout.places(position), self.animator.now()
        for card in run:
            self.animator.send(self.cards[card], [Leg(places[card], now, GLIDE * self.tempo, True)])
        self.animator.advance()
        self._cull()

    def _travel(self, stops: Sequence[tuple[float, Position]]) -> None:
        if not self.tempo:
            self.jump_to(stops[-1][1])
            return
        now, legs = self.animator.now(), dict[Card, list[Leg]]()
        places = self.places
        # Cards that still await their turn in an older sequence go straight to their places.
        late = {item.card for item, way in self.animator.journeys.items() if way.is_queued}
        for delay, position in stops:
            before, places = places, self.layout.places(position)
            for card, place in places.items():
                if card not in self._held and (place != before.get(card) or card in late):
                    flies = card in late or card not in before or place.pile != before[card].pile
                    leg = Leg(place, now + delay * self.tempo, GLIDE * self.tempo, flies)
                    legs.setdefault(card, []).append(leg)
            late = set()
        self._arrange(stops[-1][1], places)
        for card, journey in legs.items():
            self.animator.send(self.cards[card], journey)
        self.animator.advance()

    def _arrange(self, position: Position, places: dict[Card, Place] | None = None) -> None:
        if position != self.position:
            self.highlights.hint, self.highlights.lit = None, ()
        self.position, self._in_the_air = position, True
        self._landing_timer.start()
        self.places = places or self.layout.places(position)
        self._furnish()
        self.redraw_highlights()
        self.arranged.emit()

    def _report_landing(self) -> None:
        if self._in_the_air and not self.animator.journeys:
            self._in_the_air = False
            self.landed.emit()

    def _furnish(self) -> None:
        if self.layout.width:
            self.pile_marks.draw(self.layout, self.position, self.sprites, self.concealed)

    def _cull(self) -> None:
        """Hides the cards that lie squarely under another, whose shadows would pile up."""
        shown = set[Card]()
        tops: dict[tuple[float, float], CardItem] = {}
        for card in self.places if self.layout.width else ():
            item = self.cards[card]
            if card in self._held or self.animator.is_moving(item):
                shown.add(card)
            elif tops.setdefault(at := (item.x(), item.y()), item).zValue() < item.zValue():
                tops[at] = item
        shown.update(item.card for item in tops.values())
        for card, item in self.cards.items():
            item.set_shown(card in shown and not self.concealed)

    def _dress(self) -> None:
        for item in self.cards.values():
            item.dress(self.sprites, self.layout.card_width)

    def _deck_style(self) -> DeckStyle:
        settings, layout = self.settings, self.layout
        return DeckStyle(
            layout.card_width,
            self._ratio,
            settings.back,
            settings.four_colour,
            layout.large_print,
            self.felt.is_picture,
            settings.picture_id,
        )
