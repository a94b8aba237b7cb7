import runpy
import shutil
import sys
from pathlib import Path
from random import Random

import pytest

from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair import weights
from klondike_qt.solver.fair.odds import Odds

SCRIPTS = Path(__file__).parents[2] / "scripts"
RULES = Rules.VEGAS_1


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    """A copy, so that nothing here can reach the real files."""
    folder, real = tmp_path / "shipped", weights.shipped
    shutil.copytree(real(RULES).parent, folder)
    monkeypatch.setattr(weights, "shipped", lambda rules: folder / real(rules).name)
    monkeypatch.syspath_prepend(SCRIPTS)
    return weights.shipped(RULES)


@pytest.fixture
def make(tmp_path, monkeypatch, capsys):
    def run(*more, folder=tmp_path):
        monkeypatch.setattr(sys, "argv", ["", RULES.value, str(folder), "--games", "4", *more])
        runpy.run_path(str(SCRIPTS / "make_player.py"))["main"]()
        return weights.read(folder / "vegas-1.weights", RULES), capsys.readouterr().out

    return run


def test_the_odds_are_refitted_and_the_shipped_file_is_replaced_only_when_asked(make, shipped):
    old = weights.read(shipped, RULES)
    new, _ = make("--rounds", "0")
    assert new.numbers == old.numbers and new.odds != old.odds
    with pytest.raises(SystemExit):
        make("--rounds", "0", folder=shipped.parent)
    assert weights.read(shipped, RULES) == old
    make("--rounds", "0", "--install")
    assert weights.read(shipped, RULES) == new


def test_the_fit_finds_the_odds_that_made_the_results():
    from fair_training.fitting import fit

    rng, truth = Random(1), Odds(1.3, 0.03)
    tables = [(rng.random(), rng.randrange(22)) for _ in range(8000)]
    slope, edge = fit([(*each, rng.random() < truth.corrected(*each)) for each in tables])
    assert (slope, edge) == (pytest.approx(1.3, abs=0.1), pytest.approx(0.03, abs=0.01))


def test_training_runs_to_a_match_and_carries_on_after_a_stop(make, shipped, monkeypatch):
    pytest.importorskip("numba")
    from fair_training import self_play

    def stopped(*arguments):
        yield next(rounds(*arguments))
        raise KeyboardInterrupt

    old, rounds = weights.read(shipped, RULES), self_play._rounds
    monkeypatch.setattr(self_play, "ROUNDS_A_CHECKPOINT", 1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(self_play, "_rounds", stopped)
        make("--start", "shipped", "--rounds", "2")
    new, said = make("--start", "shipped", "--rounds", "2")
    assert "Carrying on after round 1 " in said and "dollars in 4 games" in said
    assert new.numbers != old.numbers and weights.read(shipped, RULES) == old
    with pytest.raises(SystemExit, match="other training"):
        make("--rounds", "2")
