"""Any play at all, on a real data file, against a ledger that the test keeps for itself."""

import tempfile
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from klondike_qt.engine import Card, Link, read_link
from klondike_qt.engine.cards import DECK, Pile
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.places import best_places
from klondike_qt.engine.reasons import Reason, Why
from klondike_qt.game.clock import Clock
from klondike_qt.game.events import Arrival, Opened, Played, Undone
from klondike_qt.game.hand import Hand
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Outcome, Step
from klondike_qt.storage.store import SqliteStore
from support.stores import WINS, everything, start, stored, win

lines = st.sampled_from(WINS)
modes = st.sampled_from([1, 3])
picks = st.integers(0, 99)


def most_places(position):
    cards = (card for pile in Pile for card in position.movable(pile))
    return max(((card, best_places(position, card)) for card in cards), key=lambda c: len(c[1]))


class Play(RuleBasedStateMachine):
    def __init__(self, opening):
        super().__init__()
        self.opening = opening
        self.scratch = tempfile.TemporaryDirectory()
        self.directory = Path(self.scratch.name)
        self.now = 0.0
        self.deals = iter(range(1000, 2000))
        self.ledger = {1: [], 3: []}  # For each ended round, whether it was won.
        self.open_round = {1: False, 3: False}  # A move has been made, and no result entered.
        self.settled = {1: False, 3: False}  # The round in that seat has been won.
        self.shelf = {1: None, 3: None}
        self.launch()

    def launch(self):
        clock = Clock(lambda: self.now, lambda: 1_800_000_000 + self.now)
        self.game = Game(SqliteStore(self.directory), clock, lambda kind, draw: next(self.deals))
        self.hand = Hand(self.game)
        self.game.listeners.append(self.keep_ledger)

    def teardown(self):
        self.game.store.close()
        self.scratch.cleanup()

    def keep_ledger(self, event):
        """The rules for results, worked out from what the player is shown."""
        game, mode = self.game, self.game.round.draw
        if game.practising:
            return
        if isinstance(event, Played | Undone):
            self.shelf[mode] = None
            if not self.settled[mode]:
                self.settled[mode] = game.position.is_won
                self.open_round[mode] = not game.position.is_won
                if game.position.is_won:
                    self.ledger[mode].append(True)
        elif event == Opened(Arrival.DEALT):
            if self.open_round[mode]:
                self.ledger[mode].append(False)
                self.shelf[mode] = "counted"
            self.open_round[mode] = self.settled[mode] = False
        elif event == Opened(Arrival.RESTARTED):
            self.settled[mode] = False
        elif event == Opened(Arrival.BROUGHT_BACK):
            if self.shelf[mode] == "counted":
                self.ledger[mode].pop()
            self.open_round[mode], self.settled[mode], self.shelf[mode] = True, False, None

    def movable(self, pick):
        position = self.game.position
        cards = [(pile, card) for pile in Pile for card in position.movable(pile)]
        return cards[pick % len(cards)]

    @initialize(line=lines, left=st.integers(1, 12))
    def begin(self, line, left):
        """Chance alone seldom comes to a win, or to a card with two places."""
        if self.opening == "a fresh deal":
            return
        if self.opening == "a click cycle":
            self.game.open(Link(WINS[0].deal, WINS[0].draw))
            moves = iter(WINS[0].moves)
            while len(most_places(self.game.position)[1]) < 2:
                self.game.play(next(moves))
            self.cycle(times=3)
            return
        self.come_near_a_win(line, left)
        if self.opening == "a win":
            for move in line.moves[-left:]:
                self.game.play(move)
            assert self.ledger[line.draw] == [True]

    @rule(line=lines, left=st.integers(1, 12))
    def come_near_a_win(self, line, left):
        self.game.open(Link(line.deal, line.draw))
        round_ = self.game.round
        if not round_.steps:
            round_.replay(Step((move,)) for move in line.moves[: -left - 1])
            assert self.game.play(line.moves[-left - 1])

    @rule(line=lines, left=st.integers(0, 130))
    def open_a_position(self, line, left):
        link = line._replace(moves=line.moves[: len(line.moves) - left])
        self.game.open(read_link(str(link)))
        assert self.game.practising and self.game.round.link() == link

    @rule(pick=picks, reason=st.sampled_from([None, None, Reason(Why.PREPARES)]))
    def move(self, pick, reason):
        before = self.game.position
        if (moves := before.legal_moves()) and self.game.play(moves[pick % len(moves)], reason):
            assert self.game.position == before.after(self.game.round.steps[-1].moves)

    @rule(times=st.integers(1, 30))
    def draw(self, times):
        for _ in range(times):
            self.game.play(DRAW)

    @rule(pick=picks, pile=st.sampled_from(Pile))
    def drop_anywhere(self, pick, pile):
        before = self.game.position
        assert self.hand.drop(self.movable(pick)[1], pile) == (self.game.position != before)

    @rule(pick=picks, times=st.integers(1, 3), key=st.booleans())
    def click(self, pick, times, key):
        _, card = self.movable(pick)
        for _ in range(times):
            position = self.game.position
            if position.run(card):
                (self.hand.press if key else self.hand.click)(position.pile_of(card), card)

    @precondition(lambda self: not self.game.paused and not self.game.settings.auto_home)
    @rule(times=st.integers(2, 5))
    def cycle(self, times):
        game = self.game
        before, cursor = game.position, game.round.cursor
        card, places = most_places(before)
        self.hand.end_cycle()
        for turn in range(times if places else 0):
            self.hand.play_best(card)
            if game.position.is_won:  # A won table takes no more moves.
                return
            assert game.position.pile_of(card) is places[turn % len(places)]
            assert (game.round.cursor, game.round.standings[cursor].position) == (
                cursor + 1,
                before,
            )

    @precondition(lambda self: not self.game.paused)
    @rule(times=st.integers(1, 4))
    def undo(self, times):
        for _ in range(times):
            round_ = self.game.round
            before, seconds, could = round_.position, round_.seconds, round_.cursor > 0
            self.game.undo()
            assert round_.seconds >= seconds
        if could:
            self.game.redo()
            assert self.game.position == before
            self.game.undo()

    @rule()
    def redo(self):
        self.game.redo()

    @rule()
    def send_safe_cards(self):
        self.game.send_safe_cards()

    @precondition(lambda self: self.game.finish_moves and not self.game.paused)
    @rule()
    def finish(self):
        self.game.finish()
        assert self.game.position.is_won

    @rule()
    def restart(self):
        before = self.game.round
        self.game.restart()
        round_ = self.game.round
        assert (round_.deal, round_.cursor, round_.seconds) == (before.deal, 0, 0)

    @rule()
    def new_deal(self):
        self.game.new_deal()

    @precondition(lambda self: self.game.shelved)
    @rule()
    def bring_back(self):
        shelved = self.game.shelved
        self.game.bring_back()
        assert self.game.round is shelved and not self.game.position.is_won

    @rule(restart=st.booleans(), deals=st.integers(0, 2))
    def change_of_heart(self, restart, deals):
        self.draw(1)
        if restart:
            self.restart()
        for _ in range(deals):
            self.new_deal()
        if self.game.shelved:
            self.bring_back()

    @rule(mode=modes)
    def switch_mode(self, mode):
        self.game.set_draw(mode)
        assert self.game.round.draw == mode

    @rule()
    def switch_practice(self):
        self.game.set_practising(not self.game.practising)

    @rule(auto_home=st.booleans(), click=st.sampled_from(["plays", "selects"]))
    def change_settings(self, auto_home, click):
        self.game.change(auto_home=auto_home, click=click)

    @rule(seconds=st.sampled_from([0.25, 3, 3600]), paused=st.sampled_from([False, False, True]))
    def wait(self, seconds, paused):
        self.game.set_paused(paused)
        before, running = self.game.round.seconds, self.game.clock_running
        self.now += seconds
        self.game.save()
        assert self.game.round.seconds == before + seconds * (running and seconds < 3600)

    @rule()
    def quit_and_start_again(self):
        before = everything(self.game.store)
        self.game.store.close()
        self.launch()
        assert everything(self.game.store) == before

    @invariant()
    def there_are_52_cards_where_the_steps_put_them(self):
        position = self.game.position
        assert sorted(card for pile in Pile for card in position.cards(pile)) == sorted(DECK)
        assert self.game.round.link().position() == position
        assert self.hand.selected is None or position.run(self.hand.selected)

    @invariant()
    def a_kill_would_lose_nothing(self):
        assert stored(self.directory) == everything(self.game.store)

    @invariant()
    def the_statistics_add_up(self):
        for mode, ledger in self.ledger.items():
            figures, history = self.game.statistics(mode), self.game.store.history(mode, 0, 999)
            assert [result.outcome is Outcome.WON for result in reversed(history)] == ledger
            assert (figures.won, figures.ended) == (sum(ledger), len(ledger))
            assert figures.played == len(ledger) + self.open_round[mode]
            streaks = [0, *(sum(run) for _, run in groupby(ledger))]
            assert (figures.streak, figures.best_streak) == (streaks[-1], max(streaks))
            wins = [result for result in history if result.outcome is Outcome.WON]
            assert all(win.link().position().is_won and win.seconds > 0 for win in wins)
            unaided = [win.moves for win in wins if not win.assisted]
            assert figures.fewest_moves == min(unaided, default=None)


@pytest.mark.parametrize("opening", ["a fresh deal", "a click cycle", "near a win", "a win"])
def test_any_play_keeps_the_cards_the_saved_round_and_the_statistics_right(opening):
    budget = settings(
        max_examples=8, stateful_step_count=40, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(seed(opening)(lambda: Play(opening)), settings=budget)


def test_a_card_with_no_other_place_stays_put_however_often_it_is_clicked():
    game = start(None)
    win(game)
    game.undo()
    hand, king = Hand(game), Card.parse("KC")
    for _ in range(3):
        hand.play_best(king)
        assert game.position.pile_of(king) is Pile.COLUMN_1
