import threading
from itertools import chain
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.analysis import known_lines
from klondike_qt.engine import Link, read_link
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.tables import fill_unknown
from klondike_qt.engine.views import view_of
from klondike_qt.game.rounds import Kind
from klondike_qt.solver import solve
from klondike_qt.ui.wording import names
from support.cases import rows
from support.games import case, thrown_away

EASY = Link(5, 1)
LOST = str(thrown_away())


def hardest():
    row = max(rows("verdicts"), key=lambda row: int(row["lonelybot_states"]))
    return Link(int(row["deal"]), int(row["draw"]))


def winnable_positions():
    links = [read_link(row["link"]) for row in rows("positions") if row["verdict"] == "winnable"]
    return links[:: len(links) // 6]


def test_a_hint_shows_and_says_the_move_that_auto_move_plays(sit, heard):
    player = sit("617")
    player.keys("H")
    player.wait_for_coach()
    hint = player.table.highlights.hint
    assert player.table.highlights.arrow.isVisible()
    assert heard[-1].startswith(player.status)
    assert player.status.endswith(", so the ace of hearts can go home.")
    player.keys("A")
    player.wait_for_coach()
    assert player.game.round.link().moves == (hint,)
    assert "coach has played" in player.status
    assert not player.table.highlights.arrow.isVisible()
    player.keys("A")
    player.wait_for_coach()
    assert "coach has played" not in player.status


@pytest.mark.parametrize(
    "link", [EASY, Link(102, 3), *winnable_positions()], ids=lambda link: link.deal
)
def test_peeking_again_and_again_wins(sit, link):
    player = sit(link)
    player.keys("Shift+A " * 300)
    player.wait_for_coach()
    assert player.game.position.is_won
    player.wait_for_result()
    assert "not for records" in player.prompt.text
    player.push("Copy challenge")
    assert "Coach played." in QApplication.clipboard().text()
    assert QApplication.clipboard().text().endswith("&helped=1")


@pytest.mark.parametrize("key", ["H", "Shift+H"])
def test_a_hint_never_names_a_card_that_has_not_been_seen(sit, key):
    player = sit(Link(102, 3), speed="off")
    for _ in range(60):
        player.keys(key)
        player.wait_for_coach()
        position = player.game.position
        down = [column[:n] for column, n in zip(position.columns, position.face_down, strict=True)]
        for card in chain(() if player.game.round.now.recycles else position.stock, *down):
            assert f"the {names.card(card)}" not in player.status
        player.keys("A")


@pytest.mark.parametrize(
    "deal, key, answer",
    [
        ("5", "W", "Yes: this round can still be won."),
        ("8", "W", "This deal could never be won. No move of yours lost it."),
        (LOST, "S", "No: this round can no longer be won."),
        ("8", "B", "This deal could never be won. No move of yours lost it."),
    ],
)
def test_verdicts_are_shown_and_announced(sit, heard, deal, key, answer):
    player = sit(deal, size=(320, 480))
    player.keys(f"D {key} {key}")
    player.wait_for_coach()
    assert player.status == answer and heard[-1].startswith(answer)


def test_the_verdict_can_stay_in_the_bar(sit, qtbot):
    player = sit(EASY, show_verdict=True)
    qtbot.waitUntil(lambda: player.figures["Winnable"] == "Yes")


def test_the_verdict_is_there_from_the_start(sit, qtbot):
    sit(EASY, stored=True, show_verdict=True).app.close()
    player = sit("", stored=True)
    qtbot.waitUntil(lambda: player.figures["Winnable"] == "Yes")


def test_the_last_winnable_move_leads_out_of_a_dead_end(sit):
    player = sit(case("dead-ends", dead_end="yes"))
    player.keys("H B B")
    player.wait_for_coach()
    assert player.status.startswith("Winnable again. Move ")
    assert player.prompt is None
    player.settle()


def test_escape_clears_a_hint(sit):
    player = sit()
    player.keys("H")
    player.wait_for_coach()
    player.keys("Esc")
    assert not player.table.highlights.arrow.isVisible()


def test_the_search_is_off_the_interface_thread_and_quitting_cancels_it(sit, qtbot, monkeypatch):
    began, verdicts = threading.Event(), []

    def endless(position, seconds, cancel):
        began.set()
        while (solution := solve(position, cancel=cancel)).verdict != "unknown":
            pass
        verdicts.append((solution.verdict, threading.current_thread() is threading.main_thread()))
        return solution

    monkeypatch.setattr(known_lines, "solve", endless)
    player = sit(hardest())
    player.keys("W")
    assert began.wait(30)
    player.app.close()
    qtbot.waitUntil(lambda: verdicts == [("unknown", False)])


def test_escape_cancels_show_me_how_while_it_thinks(sit, qtbot):
    player = sit(EASY)
    coach = player.controller.coach
    coach.show_how()
    player.keys("Esc W")
    player.wait_for_coach()
    assert (coach.showing, player.game.round.kind is not Kind.DEAL, player.line) == (
        False,
        False,
        "",
    )


def test_a_held_key_queues_nothing_and_its_work_ends_with_its_release(sit):
    player = sit(EASY)

    def send(kind, repeat):
        event = QKeyEvent(kind, Qt.Key.Key_A, Qt.KeyboardModifier.NoModifier, "a", repeat)
        event.ignore()
        QApplication.sendEvent(QApplication.focusWidget(), event)
        if kind == QEvent.Type.ShortcutOverride:
            player.window.commands.auto_move.trigger()

    for repeat in (False, *[True] * 60):
        send(QEvent.Type.ShortcutOverride, repeat)
    player.wait_for_coach()
    assert player.game.round.cursor == 1
    send(QEvent.Type.ShortcutOverride, True)
    assert player.controller.coach.thinking
    send(QEvent.Type.KeyRelease, False)
    assert (player.controller.coach.thinking, player.game.round.cursor) == (False, 1)


@pytest.mark.parametrize("rules", Rules)
def test_shuffling_the_unseen_cards_changes_neither_the_hints_nor_the_chance(sit, rules):
    player, said = sit(Link.to_deal(9, rules), speed="off", show_chance=True), set()
    player.keys("A " * 7)
    player.wait_for_coach()
    unseen = Link.to_table(view_of(player.game.position, recycled=False))
    for seed in range(3):
        player.game.open(fill_unknown(unseen, Random(seed)))
        hints = []
        for _ in range(2):
            player.keys("H")
            player.wait_for_coach()
            hints.append(player.status)
        said.add((*hints, player.controller.coach.prospect))
    assert len(said) == 1


def test_hint_again_shows_the_next_best_and_auto_move_plays_the_one_on_show(sit):
    player, shown = sit("617", speed="off"), []
    for _ in range(2):
        player.keys("H")
        player.wait_for_coach()
        shown.append(player.table.highlights.hint)
    assert shown[0] != shown[1] and player.status.startswith("Next best.")
    player.keys("A")
    assert player.game.round.link().moves == (shown[1],)


def test_a_hint_says_that_a_blocked_round_cannot_be_won_and_then_offers_a_move(sit):
    player = sit(rows("ceilings")[-2]["link"])
    player.keys("H")
    player.wait_for_coach()
    assert player.status.startswith(
        "The cards that you have seen show that this round can’t be won. "
    )
    assert player.table.highlights.hint


def test_the_reason_to_look_through_the_stock_is_given_once(sit):
    player, said = sit("klondike://deal/5?draw=3"), []
    for _ in range(6):
        player.keys("A")
        player.wait_for_coach()
        said.append(player.status)
    assert sum("Drew" in each for each in said) > 3
    assert sum("See what the stock holds first" in each for each in said) == 1


def test_with_damaged_weights_the_game_plays_on_without_a_coach(sit, damaged_weights, qtbot):
    player = sit("617", show_chance=True)
    qtbot.waitUntil(lambda: "missing or damaged" in player.status)
    player.keys("D H")
    player.wait_for_coach()
    assert "missing or damaged" in player.status and len(player.game.position.waste) == 1
    assert not player.game.ledger.was_helped(player.game.round.start)
    player.controller.coach.can_win()
    player.wait_for_coach()
    assert "can still be won" in player.status


def test_a_hint_lights_the_other_cards_that_it_names_until_it_is_withdrawn(sit):
    player = sit("klondike://deal/673237?draw=1&moves=ASF.9C4.8D4.ACF.D.JS6.TH6", speed="off")
    for _ in range(60):
        player.keys("H")
        player.wait_for_coach()
        if player.table.highlights.halo.isVisible():
            break
        player.keys("A")
        player.wait_for_coach()
    lit = player.table.highlights.lit
    assert lit and all(names.card(card) in player.status for card in lit)
    player.keys("Escape")
    assert not player.table.highlights.halo.isVisible()
