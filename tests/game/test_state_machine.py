"""Any play at all, on a real data file, against a ledger that the test keeps for itself."""

import os
import tempfile
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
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
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.places import best_places
from klondike_qt.engine.rules import Rules
from klondike_qt.game.clock import Clock
from klondike_qt.game.entries import Mark, Outcome
from klondike_qt.game.events import Played, Undone
from klondike_qt.game.hand import Hand
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Kind
from klondike_qt.storage.store import SqliteStore
from support.games import auto_move, hurry
from support.stores import WINS, everything, start, stored, win

lines = st.sampled_from(WINS)
games = st.sampled_from(Rules)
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
        self.ledger = defaultdict(list)  # By game: each ended round's deal, and how it ended.
        self.unfinished = []  # The deals with a move made and no result, the latest last.
        self.won = set()
        self.launch()

    def launch(self):
        clock = Clock(lambda: self.now, lambda: 1_800_000_000 + self.now)
        self.game = Game(SqliteStore(self.directory), clock, lambda kind, rules: next(self.deals))
        self.hand = Hand(self.game)
        self.game.events.listen(self.keep_ledger)

    def teardown(self):
        self.game.store.close()
        self.scratch.cleanup()

    def keep_ledger(self, event):
        """Only a win and `end_the_round` below take a round out of `unfinished`."""
        round_ = self.game.round
        ours = round_.kind is Kind.DEAL and round_.id not in self.won
        if ours and (round_.start in self.unfinished or isinstance(event, Played | Undone)):
            self.unfinished = [*(s for s in self.unfinished if s != round_.start), round_.start]
            if round_.position.is_won:
                self.won.add(round_.id)
                self.enter(round_.start, "won")

    def enter(self, start, how):
        self.unfinished.remove(start)
        self.ledger[start.rules].append((start, how))

    def end_the_round(self, round_):
        if round_.counts and round_.start in self.unfinished:
            self.enter(round_.start, "won" if finish_line(round_.position) else "ended")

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
            assert self.ledger[line.rules] == [(line.start, "won")]

    @rule(line=lines, left=st.integers(1, 12))
    def come_near_a_win(self, line, left):
        self.game.open(Link(line.deal, line.draw))
        round_ = self.game.round
        if not round_.steps:
            hurry(self.game, line.moves[: -left - 1])
            assert self.game.play(line.moves[-left - 1])

    @rule(line=lines, left=st.integers(0, 130))
    def open_a_position(self, line, left):
        link = line._replace(moves=line.moves[: len(line.moves) - left])
        self.game.open(read_link(str(link)))
        round_ = self.game.round
        assert round_.kind is Kind.PRACTICE and (round_.link() == link or round_.played)

    @rule(pick=picks, auto=st.sampled_from([False, False, True]))
    def move(self, pick, auto):
        before, play = self.game.position, auto_move if auto else Game.play
        if (moves := before.legal_moves()) and play(self.game, moves[pick % len(moves)]):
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
            assert (game.round.cursor, game.round.snapshots[cursor].position) == (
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
        if before.rules.for_money:
            self.end_the_round(self.game.round)
        self.game.restart()
        round_ = self.game.round
        assert (round_.start, round_.cursor, round_.seconds) == (before.start, 0, 0)

    @rule()
    def new_deal(self):
        self.end_the_round(self.game.round)
        self.game.new_deal()

    @precondition(lambda self: self.game.replaced)
    @rule()
    def bring_back(self):
        old = self.game.replaced
        if old.kind is Kind.DEAL and old.id not in self.won and old.id not in self.under_way():
            entries = self.ledger[old.start.rules]
            del entries[max(n for n, (start, _) in enumerate(entries) if start == old.start)]
            self.unfinished.append(old.start)
        self.game.bring_back()
        assert self.game.round.id == old.id

    def under_way(self):
        waiting = (self.game.store.read_round(each.id) for each in reversed(self.game.waiting()))
        return {r.id: r.start for r in (*waiting, self.game.round) if r.counts and r.played}

    @rule(restart=st.booleans(), deals=st.integers(0, 2))
    def change_of_heart(self, restart, deals):
        self.draw(1)
        if restart:
            self.restart()
        for _ in range(deals):
            self.new_deal()
        if self.game.replaced:
            self.bring_back()

    @rule(rules=games)
    def switch_game(self, rules):
        self.game.switch(rules)
        assert (self.game.round.rules, self.game.round.kind) == (rules, Kind.DEAL)

    @rule(numbers=st.lists(st.integers(1, 4), max_size=4), rules=games)
    def dip_into_deals(self, numbers, rules):
        for number in numbers:
            self.game.open(Link.to_deal(number, rules))
            self.draw(1)

    @rule(rules=games)
    def open_the_daily_deal(self, rules):
        self.game.open_daily(self.game.clock.today(), rules)

    @precondition(lambda self: self.game.previous)
    @rule(pick=picks, end=st.booleans())
    def go_to_a_waiting_round_or_end_it(self, pick, end):
        waiting = self.game.waiting()
        round_ = self.game.store.read_round(waiting[pick % len(waiting)].id)
        if end:
            self.end_the_round(round_)
            self.game.end(round_.id)
        else:
            self.game.resume(round_.id)
            assert self.game.round.link() == round_.link()
            assert self.game.round.seconds == round_.seconds

    @rule()
    def take_help(self):
        self.game.note_advice()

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
    def every_unfinished_round_is_there(self):
        assert list(self.under_way().values()) == self.unfinished

    @invariant()
    def the_statistics_add_up(self):
        for rules in Rules:
            ledger, figures = self.ledger[rules], self.game.ledger.statistics(rules)
            history = self.game.store.history(rules, 0, 999)[::-1]
            wins = [result for result in history if result.ending.outcome is Outcome.WON]
            told = [(r.start, "won" if r in wins else "ended") for r in history]
            assert (Counter(told), figures.won) == (Counter(ledger), len(wins))
            unfinished = sum(start.rules is rules for start in self.unfinished)
            assert (figures.results, figures.played) == (len(ledger), len(ledger) + unfinished)
            if not figures.lost:  # A loss takes its place as it comes to the dead end.
                streaks = [0, *(sum(run) for _, run in groupby(how == "won" for _, how in ledger))]
                assert (figures.streak, figures.best_streak) == (streaks[-1], max(streaks))
            assert all(win.link().position().is_won and win.ending.seconds > 0 for win in wins)
            clean = [win.ending.moves for win in wins if win.ending.mark is Mark.CLEAN]
            assert figures.fewest_moves == min(clean, default=None)


@pytest.mark.parametrize("opening", ["a fresh deal", "a click cycle", "near a win", "a win"])
def test_any_play_keeps_the_cards_the_rounds_and_the_statistics_right(opening):
    budget = settings(
        max_examples=int(os.environ.get("STATE_MACHINE_RUNS", 8)),
        stateful_step_count=40,
        phases=[Phase.generate],  # Shrinking a failure here takes many minutes.
        suppress_health_check=list(HealthCheck),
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
