import pytest

from klondike_qt.engine import read_link
from klondike_qt.engine.moves import DRAW
from klondike_qt.game.coach import Coach
from klondike_qt.game.events import Hinted, Judged, Notice, Outlook, Rewound
from klondike_qt.game.notebook import Answer
from klondike_qt.solver import Verdict, solve
from support.cases import rows
from support.games import case, line, new_game

WINNABLE, UNWINNABLE = "5", "8"


class SlowSearcher:
    """The real solver, which answers only when the test says."""

    def __init__(self):
        self.waiting, self.searches, self.gives_up = [], 0, lambda position: False

    def start(self, position, seconds, done):
        self.searches += 1
        self.waiting.append((position, done))

    def cancel(self):
        """Too late, as a cancel may be: the answer still comes."""

    def answer(self):
        while self.waiting:
            position, done = self.waiting.pop(0)
            if self.gives_up(position):
                done(Answer(Outlook.UNKNOWN))
            else:
                solution = solve(position)
                won = solution.verdict is Verdict.WINNABLE
                done(Answer(Outlook.WINNABLE if won else Outlook.LOST, solution.moves))


def coached(text):
    game, searcher = new_game(str(text)), SlowSearcher()
    return game, Coach(game, searcher), searcher


def told(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


def thrown_away():
    """A lost position in a deal that was winnable."""
    good = {(r["deal"], r["draw"]) for r in rows("verdicts") if r["verdict"] == "winnable"}
    lost = (read_link(r["link"]) for r in rows("positions") if r["verdict"] == "unwinnable")
    return next(link for link in lost if (str(link.deal), str(link.draw)) in good)


def test_presses_made_during_a_search_are_honoured_in_order():
    game, coach, searcher = coached(WINNABLE)
    coach.auto_move()
    coach.auto_move()
    coach.hint()
    coach.auto_move()
    assert coach.thinking
    assert line(game) == ""
    searcher.answer()
    assert [hint.move for hint in told(game, Hinted)] == [game.round.link().moves[2]]
    assert (game.round.cursor, searcher.searches, coach.thinking) == (3, 1, False)


@pytest.mark.parametrize("ask", ["auto_move", "hint", "judge", "rewind", "show_how"])
@pytest.mark.parametrize("change", ["move", "deal", "pause"])
def test_an_answer_for_a_position_since_changed_is_dropped(ask, change):
    game, coach, searcher = coached(WINNABLE)
    getattr(coach, ask)()
    {
        "move": lambda: game.play(DRAW),
        "deal": game.new_deal,
        "pause": lambda: game.set_paused(True),
    }[change]()
    game.events.clear()
    searcher.answer()
    assert (game.events, coach.thinking, coach.showing) == ([], False, False)


def test_a_verdict_survives_harmless_draws_and_undo_with_no_new_search():
    game, coach, searcher = coached(WINNABLE)
    coach.judge()
    searcher.answer()
    for action in [lambda: game.play(DRAW)] * 30 + [coach.auto_move] * 9 + [game.undo] * 20:
        action()
        coach.judge()
    assert set(told(game, Judged)) == {Judged(Outlook.WINNABLE)}
    assert searcher.searches == 1


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("auto_home", [False, True])
def test_auto_move_alone_wins(draw, auto_home):
    game, coach, searcher = coached(case("wins", draw)._replace(moves=()))
    game.change(auto_home=auto_home)
    for _ in range(300):
        coach.auto_move()
        searcher.answer()
    assert game.position.is_won
    assert game.round.assisted


def test_hints_and_verdicts_are_not_assistance_and_come_only_when_asked():
    game, coach, searcher = coached(WINNABLE)
    game.play(DRAW)
    assert searcher.searches == 0
    for ask in (coach.hint, coach.judge, coach.rewind):
        ask()
        searcher.answer()
    assert not game.round.assisted


def test_plain_hints_need_no_solver():
    game, coach, searcher = coached(WINNABLE)
    game.change(plain_hints=True)
    coach.hint()
    assert (len(told(game, Hinted)), searcher.searches) == (1, 0)


@pytest.mark.parametrize("gives_up, outlook", [(False, Outlook.LOST), (True, Outlook.UNKNOWN)])
def test_the_plain_hint_serves_when_lost_or_unknown(gives_up, outlook):
    game, coach, searcher = coached(UNWINNABLE)
    searcher.gives_up = lambda position: gives_up
    coach.judge()
    coach.hint()
    searcher.answer()
    assert told(game, Judged) == [Judged(outlook)]
    assert game.position.allows(told(game, Hinted)[0].move)


def test_hint_at_a_dead_end_says_no_moves_left():
    game, coach, searcher = coached(case("dead-ends", dead_end="yes"))
    coach.hint()
    searcher.answer()
    assert game.stuck
    assert not told(game, Hinted)


def test_rewind_names_the_move_that_lost_and_redo_returns():
    link = thrown_away()
    game, coach, searcher = coached(link)
    coach.rewind()
    searcher.answer()
    [(number, before, move, certain)] = told(game, Rewound)
    assert (certain, before, move) == (True, game.position, link.moves[number - 1])
    assert solve(before).verdict is Verdict.WINNABLE
    assert solve(before.apply(move)).verdict is Verdict.UNWINNABLE
    for _ in link.moves[number - 1 :]:
        game.redo()
    assert game.round.link() == link


def test_rewind_is_honest_about_what_it_could_not_decide():
    link = thrown_away()
    game, coach, searcher = coached(link)
    ends = (link.position(), link._replace(moves=()).position())
    searcher.gives_up = lambda position: position not in ends
    coach.rewind()
    searcher.answer()
    assert not told(game, Rewound)[0].certain


def test_rewind_says_when_the_deal_never_was_winnable():
    game, coach, searcher = coached(f"klondike://deal/{UNWINNABLE}?moves=D.D")
    coach.rewind()
    searcher.answer()
    assert Notice.NEVER_WINNABLE in game.events
    assert line(game) == "D.D"


def test_the_setting_keeps_the_verdict_current():
    link = thrown_away()
    game, coach, searcher = coached(link)
    game.change(show_verdict=True)
    assert (coach.outlook, coach.thinking) == (None, False)
    searcher.answer()
    assert coach.outlook is Outlook.LOST
    game.restart()
    searcher.answer()
    assert coach.outlook is Outlook.WINNABLE
    assert not told(game, Judged)
