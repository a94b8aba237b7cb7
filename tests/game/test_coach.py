import pytest

from klondike_qt.analysis import analyst, known_lines
from klondike_qt.engine import Link, read_link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.game.coach import Coach
from klondike_qt.game.entries import Mark
from klondike_qt.game.events import Hinted, Notice, Played, Solved
from klondike_qt.game.pars import with_par
from klondike_qt.solver import Solution, Verdict, solve
from klondike_qt.solver.exact.build import is_compiled
from klondike_qt.solver.exact.shortest import shortest_win
from support.cases import rows
from support.games import case, line, new_game, tally, thrown_away
from support.workers import SlowWorker

WINNABLE, UNWINNABLE = "5", "8"
REQUESTS = ["hint", "auto_move", "peek", "peek_and_play", "can_win", "rewind", "show_how"]


@pytest.fixture
def searches(monkeypatch):
    """The positions searched. `gives_up` says which searches run out of time."""

    class Searches(list):
        gives_up = staticmethod(lambda position: False)

    def search(position, **budget):
        made.append(position)
        return Solution(Verdict.UNKNOWN, (), 0, 0) if made.gives_up(position) else solve(position)

    made = Searches()
    monkeypatch.setattr(known_lines, "solve", search)
    return made


def coached(text):
    game, worker = new_game(str(text)), SlowWorker()
    return game, Coach(game, worker), worker


def told(game, kind):
    return [event for event in game.told if isinstance(event, kind)]


def test_auto_move_gives_a_reason_to_draw_once_and_a_hint_always():
    game, coach, worker = coached("Deal 617, draw 3")
    for _ in range(6):
        for ask in (coach.hint, coach.auto_move):
            ask()
            worker.answer()
    hints, moves = ([each.hint for each in told(game, kind)] for kind in (Hinted, Played))
    assert all(hint.why.claims for hint in hints)
    assert not all(hint.why.claims for hint in moves)


def test_presses_made_during_a_search_are_honoured_in_order(searches):
    game, coach, worker = coached(WINNABLE)
    for ask in (coach.peek_and_play, coach.peek_and_play, coach.peek, coach.peek_and_play):
        ask()
    assert (coach.thinking, line(game)) == (True, "")
    worker.answer()
    assert [event.hint.move for event in told(game, Hinted)] == [game.round.link().moves[2]]
    assert (game.round.cursor, len(searches), coach.thinking) == (3, 1, False)


@pytest.mark.parametrize("ask", REQUESTS)
@pytest.mark.parametrize("change", ["move", "deal", "pause", "stop"])
def test_a_request_that_is_overtaken_is_dropped_and_is_no_help(ask, change):
    game, coach, worker = coached(WINNABLE)
    getattr(coach, ask)()
    {
        "move": lambda: game.play(DRAW),
        "deal": game.new_deal,
        "pause": lambda: game.set_paused(True),
        "stop": coach.stop,
    }[change]()
    game.told.clear()
    worker.answer()
    assert (game.told, coach.thinking, coach.showing) == ([], False, False)
    assert not game.store.was_helped(5)


@pytest.mark.parametrize("ask", REQUESTS)
def test_whatever_the_coach_does_marks_the_round(ask):
    game, coach, worker = coached(WINNABLE)
    round_ = game.round
    getattr(coach, ask)()
    worker.answer()
    assert round_.mark is (Mark.ASSISTED if ask in ("auto_move", "peek_and_play") else Mark.HELPED)


@pytest.mark.parametrize("ask", REQUESTS)
def test_a_listener_may_stop_the_coach(ask):
    game, coach, worker = coached(WINNABLE)
    for _ in range(3):
        getattr(coach, ask)()
    game.events.listen(lambda event: event is not Notice.COACH and coach.stop())
    worker.answer()
    assert not (coach.thinking or coach.showing) and game.round.cursor <= 1


def test_a_fault_in_the_analysis_surfaces_and_leaves_the_coach_free(searches):
    game, coach, worker = coached(WINNABLE)
    searches.gives_up = lambda position: 1 / 0
    coach.can_win()
    with pytest.raises(ZeroDivisionError):
        worker.answer()
    searches.gives_up = lambda position: False
    coach.can_win()
    worker.answer()
    assert told(game, Solved) == [Solved(Verdict.WINNABLE)]


def test_a_verdict_survives_harmless_draws_and_undo_with_no_new_search(searches):
    game, coach, worker = coached(WINNABLE)
    moves = [lambda: game.play(DRAW)] * 30 + [coach.peek_and_play] * 9 + [game.undo] * 20
    for action in (coach.can_win, *moves):
        action()
        coach.can_win()
        worker.answer()
    assert (set(told(game, Solved)), len(searches)) == ({Solved(Verdict.WINNABLE)}, 1)


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("auto_home", [False, True])
def test_peeking_alone_wins(rules, auto_home):
    starts = (Link.to_deal(number, rules) for number in range(2, 99))
    game, coach, worker = coached(next(s for s in starts if solve(s.position()).moves))
    game.change(auto_home=auto_home)
    for _ in range(300):
        coach.peek_and_play()
    worker.answer()
    assert (game.position.is_won, game.round.mark) == (True, Mark.ASSISTED)


def test_show_me_how_plays_on_a_copy_and_leaves_even_an_untouched_round():
    game, coach, worker = coached(WINNABLE)
    round_ = game.round
    coach.show_how()
    worker.answer()
    while coach.showing:
        coach.show_next()
        worker.answer()
    assert (game.position.is_won, game.round.counts, tally(game)) == (True, False, {})
    assert (game.waiting(), round_.steps, round_.mark) == ([round_.summary], [], Mark.HELPED)


def test_the_coach_does_nothing_until_it_is_asked():
    game, _, worker = coached(WINNABLE)
    game.play(DRAW)
    assert (worker.waiting, game.round.mark) == ([], Mark.CLEAN)


@pytest.mark.parametrize("gives_up, verdict", [(0, Verdict.UNWINNABLE), (1, Verdict.UNKNOWN)])
@pytest.mark.parametrize("ask", ["peek", "peek_and_play", "show_how"])
def test_a_peek_with_no_win_says_so_and_a_hint_still_comes(searches, ask, gives_up, verdict):
    game, coach, worker = coached(thrown_away())
    searches.gives_up = lambda position: gives_up
    game.told.clear()
    getattr(coach, ask)()
    coach.hint()
    worker.answer()
    assert (told(game, Solved), told(game, Played)) == ([Solved(verdict)], [])
    assert game.position.allows(told(game, Hinted)[0].hint.move)


def test_hint_at_a_dead_end_says_no_moves_left_which_is_no_help():
    game, coach, worker = coached(case("dead-ends", dead_end="yes"))
    coach.hint()
    worker.answer()
    assert (game.stuck, told(game, Hinted), game.round.mark) == (True, [], Mark.CLEAN)


def losses(game):
    return [event.loss for event in game.told if getattr(event, "loss", None)]


def test_rewind_names_the_move_that_lost_and_redo_returns():
    link = thrown_away()
    game, coach, worker = coached(link)
    coach.rewind()
    worker.answer()
    [(number, before, move, certain, *_)] = losses(game)
    assert (certain, before, move) == (True, game.position, link.moves[number - 1])
    assert solve(before).verdict is Verdict.WINNABLE
    assert solve(before.apply(move)).verdict is Verdict.UNWINNABLE
    for _ in link.moves[number - 1 :]:
        game.redo()
    assert game.round.link() == link


def test_rewind_is_honest_about_what_it_could_not_decide(searches, monkeypatch):
    link = thrown_away()
    game, coach, worker = coached(link)
    searches.gives_up = lambda position: position not in (link.position(), link.opening())
    monkeypatch.setattr(known_lines, "repair", lambda *_: None)
    coach.rewind()
    worker.answer()
    assert not losses(game)[0].certain


@pytest.mark.parametrize("ask", ["rewind", "can_win", "peek", "show_how"])
def test_any_peek_says_when_the_deal_never_was_winnable(ask):
    game, coach, worker = coached(f"klondike://deal/{UNWINNABLE}?moves=D.D")
    getattr(coach, ask)()
    worker.answer()
    assert Notice.NEVER_WINNABLE in game.told
    assert line(game) == "D.D"


def test_the_settings_keep_the_verdict_and_the_chance_current_and_help_every_round():
    game, coach, worker = coached(thrown_away())
    game.change(show_verdict=True, show_chance=True)
    assert (coach.verdict, coach.prospect, coach.thinking) == (None, None, False)
    worker.answer()
    assert coach.verdict is Verdict.UNWINNABLE
    game.open(Link(5, 1))
    worker.answer()
    assert (coach.verdict, game.round.mark) == (Verdict.WINNABLE, Mark.HELPED)
    assert 0 < coach.prospect.chance < 1
    assert not told(game, Solved | Hinted)


def test_show_me_how_leaves_a_practice_round_as_it_was_too():
    game, coach, worker = coached("klondike://deal/1?moves=D")
    game.open(Link(5, 1, (DRAW,)))
    practice = game.round
    for ask in (coach.show_how, coach.show_next, coach.stop, coach.show_how, coach.show_next):
        ask()
        worker.answer()
    assert (game.round.cursor, game.previous, practice.cursor) == (3, practice.summary, 1)
    game.resume(practice.id)
    assert ([round_.start.deal for round_ in game.waiting()], game.replaced) == ([1], None)


def demonstration(game, coach, worker):
    coach.show_how()
    worker.answer()
    while coach.showing:
        coach.show_next()
        worker.answer()
    return game.round.link().moves


@pytest.mark.parametrize("auto_home", [False, True])
def test_show_me_how_plays_pars_line_from_the_deal_even_after_a_verdict(auto_home):
    game, coach, worker = coached("klondike://deal/1?draw=3")
    game.change(auto_home=auto_home)
    opening = game.position
    coach.can_win()
    worker.answer()
    shown = demonstration(game, coach, worker)
    assert shown == shortest_win(opening) and len(shown) < len(solve(opening).moves)


def test_only_show_me_how_at_the_deal_searches_for_par(monkeypatch):
    monkeypatch.setattr(analyst, "shortest_win", None)
    game, coach, worker = coached(WINNABLE)
    for ask in (coach.can_win, coach.peek, coach.hint, coach.peek_and_play):
        ask()
        worker.answer()
    assert game.round.start.opening().after(demonstration(game, coach, worker)).is_won


@pytest.mark.skipif(not is_compiled(), reason="the uncompiled solver's par is not kept")
@pytest.mark.parametrize("demonstrated", [False, True])
def test_par_is_searched_for_once_and_is_no_help(demonstrated, monkeypatch):
    game, coach, worker = coached("klondike://deal/1?draw=3")
    start, answers = game.round.start, []
    if demonstrated:
        answers.append(len(demonstration(game, coach, worker)))
    else:
        with_par(game.store, worker, start, answers.append)
        worker.answer()
        assert (game.round.mark, game.store.was_helped(1)) == (Mark.CLEAN, False)
    with_par(game.store, worker, start, answers.append)
    assert (worker.waiting, answers[1:]) == ([], answers[:1])
    monkeypatch.setattr(analyst, "shortest_win", None)
    game.open(start)
    assert len(demonstration(game, Coach(game, worker), worker)) == answers[0]


def test_a_table_has_a_par_and_a_lost_deal_has_none():
    game, _, worker = coached(UNWINNABLE)
    table, answers = rows("shortest")[50], []
    for start in (read_link(table["link"]), game.round.start):
        with_par(game.store, worker, start, answers.append)
    worker.answer()
    assert answers == [pytest.approx(int(table["moves"]), abs=0 if is_compiled() else 40), None]
