import pytest

from klondike_qt.arguments import parse
from klondike_qt.desktop.launches import TOKEN, Request
from support.typed_tables import DIGITS, MID_GAME


@pytest.mark.parametrize("deal", [None, "617", "deal 617, Vegas", f"Classic\n{MID_GAME}"], ids=str)
@pytest.mark.parametrize("draw, variant", [(None, None), (3, "three-pass"), (None, "classic")])
def test_a_request_reaches_the_running_game_whole(monkeypatch, deal, draw, variant):
    monkeypatch.setenv(TOKEN, "abc")
    message = Request(deal, draw, variant).pack()
    assert Request.unpack(message) == Request(deal, draw, variant, "abc")


def test_the_command_line_takes_a_variant_and_a_table(tmp_path):
    arguments = parse([DIGITS, "--variant", "Vegas"])
    assert (arguments.deal, arguments.variant) == (DIGITS, "vegas")
    (tmp_path / "table.txt").write_text(MID_GAME, "utf-16", newline="")
    assert parse(["--table", str(tmp_path / "table.txt")]).deal == MID_GAME


@pytest.mark.parametrize(
    "words, cause",
    [
        (["--variant", "spider"], "three-pass"),
        ([DIGITS[:-3]], "4H is missing"),
        ([f"pass 2\n{MID_GAME}", "--variant", "vegas", "--draw", "1"], "no pass “2”"),
        (["--table", "absent.txt"], "'absent.txt': No such file"),
        (["617", "--table", "a.txt"], "not both"),
    ],
)
def test_a_bad_variant_or_table_is_told_its_cause(capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        parse(words)
    assert cause in capsys.readouterr().err
