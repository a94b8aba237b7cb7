import codecs
import io
import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from klondike_qt import __version__
from klondike_qt.arguments import parse
from klondike_qt.command import report
from klondike_qt.command.cli import main
from klondike_qt.engine import read_link
from klondike_qt.engine.moves import read_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.rating.difficulty import rate
from support.cases import rows
from support.typed_tables import CARDS, DIGITS, JSON, LINES, MID_GAME, UNSEEN

COMMAND = [sys.executable, "-m", "klondike_qt.solver"]
LINK = "klondike://deal/1?draw=1&moves=AHF.D"


def objects(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], text=True, **pipes, **options)


@pytest.mark.parametrize("jobs", ["1", "3"])
def test_json_comes_in_the_order_asked(capsys, jobs):
    assert main(["--json", "5", "--draw", "3", "--jobs", jobs, "2-4", LINK]) == 0
    answers = objects(capsys)
    assert [(a["deal"], a["draw"]) for a in answers] == [(5, 3), (2, 3), (3, 3), (4, 3), (1, 1)]
    assert list(answers[0]) == ["deal", "draw", "verdict", "states", "ms", "moves", "variant"]
    assert (answers[0]["verdict"], answers[0]["moves"]) == ("unwinnable", "")
    assert read_link(LINK).position().after(read_moves(answers[-1]["moves"])).is_won


def test_people_get_the_line_for_one_deal_and_a_summary_for_a_range(capsys):
    main([LINK])
    verdict, line = capsys.readouterr().out.splitlines()
    assert verdict.startswith("Deal 1, draw 1, after 2 moves: winnable in")
    assert read_link(LINK).position().after(read_moves(line.strip())).is_won
    main(["--draw", "3", "3-4"])
    out, err = capsys.readouterr()
    assert out.endswith("1 winnable (50.0%), 1 unwinnable (50.0%), 0 unknown (0.0%)\n")
    assert (len(out.splitlines()), err) == (4, "")


def test_the_variant_serves_for_numbers_and_tables_but_not_links(capsys):
    items = ["617", "3-4", DIGITS, LINK, "deal 5, three passes"]
    assert main(["--json", "--variant", "Vegas", "--draw", "3", *items]) == 0
    answers = objects(capsys)
    assert [(a["deal"], a["variant"]) for a in answers] == [
        *((number, "vegas") for number in (617, 3, 4, None)),
        (1, "classic"),
        (5, "three-pass"),
    ]
    main(["--variant", "vegas", CARDS, "617"])
    lines = [line for line in capsys.readouterr().out.splitlines() if not line.startswith(" ")]
    assert [line.partition(":")[0] for line in lines] == [
        "Table, Vegas, draw 1",
        "Deal 617, Vegas, draw 1",
    ]


def test_every_form_of_a_table_is_solved_as_its_deal_is(capsys, tmp_path):
    (tmp_path / "a.txt").write_text(LINES, "utf-16", newline="\r\n")
    (tmp_path / "b.json").write_text(json.dumps(json.loads(JSON), indent=2), "utf-8-sig")
    files = [f"--table={tmp_path / name}" for name in ("a.txt", "b.json")]
    assert main(["--json", "--rate", *files, CARDS, DIGITS, JSON, LINES, "617"]) == 0
    assert main(["--json", *CARDS.split()]) == 0
    answers = objects(capsys)
    assert [answer["deal"] for answer in answers] == [*[None] * 6, 617, None]
    assert {answer["moves"] for answer in answers} == {answers[6]["moves"]} != {""}


def test_a_table_may_come_through_a_pipe(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(MID_GAME.encode())))
    assert main(["--json", "--table", "-"]) == 0
    assert read_link(MID_GAME).position().after(read_moves(objects(capsys)[0]["moves"])).is_won


@pytest.mark.parametrize(
    "text, reason",
    [
        (None, "No such file"),
        ("", "empty"),
        (UNSEEN, "--advise"),
        (MID_GAME.replace("QH", "2H"), "2H is there twice"),
        ("[" * 2_000_000, "64 KiB"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_bad_table_file_is_named_and_the_rest_still_run(
    capsys, tmp_path, monkeypatch, text, reason
):
    monkeypatch.chdir(tmp_path)
    if text is not None:
        (tmp_path / "mine.txt").write_text(text)
    assert main(["--json", "--table", "mine.txt", "3"]) == 2
    out, err = capsys.readouterr()
    assert json.loads(out)["deal"] == 3
    assert err.startswith("klondike-solve: 'mine.txt': ")
    assert reason in err


def test_a_file_is_not_taken_for_the_deal_in_its_name(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("game1", "3"):
        (tmp_path / name).write_text(LINES)
    assert main(["--json", "game1", "game2", "3"]) == 2
    out, err = capsys.readouterr()
    assert [json.loads(line)["deal"] for line in out.splitlines()] == [2, 3]
    assert "'game1': To read a file, use --table FILE" in err


def test_a_tables_game_and_pass_are_said(capsys):
    tables = [f"Vegas, draw 3, last pass\n{MID_GAME}", f"3 passes\n{MID_GAME}", MID_GAME]
    main(["--seconds", "1e-9", *tables])
    lines = [line for line in capsys.readouterr().out.splitlines() if not line.startswith(" ")]
    assert [line.partition(":")[0] for line in lines] == [
        "Table, Vegas, draw 3, pass 3",
        "Table, Three passes, draw 1, pass 1",
        "Table, Classic, draw 1",
    ]
    main(["--json", "--seconds", "1e-9", *tables])
    assert [answer.get("pass") for answer in objects(capsys)] == [3, 1, None]


@pytest.mark.parametrize(
    "place, option",
    [("cli.verdict_on", "--rate"), ("skill.Skills.job_for", "--skill")],
)
def test_no_item_ends_a_list_whatever_it_raises(capsys, monkeypatch, place, option):
    met = []

    def fail(*arguments, **_):
        met.append(arguments[-1].deal)
        raise (OSError, MemoryError, AssertionError)[len(met) - 1]

    monkeypatch.setattr(f"klondike_qt.command.{place}", fail)
    assert main([option, "1", "2-3"]) == 2
    assert met == [1, 2, 3]
    assert capsys.readouterr().err.count("The program failed on this") == 3


def test_a_rating_is_said_to_be_the_deals_and_a_won_position_won(capsys):
    main(["--rate", rows("wins")[0]["link"]])
    assert ": already won, in a deal rated " in capsys.readouterr().out


def test_running_out_of_time_is_unknown(capsys):
    assert main(["--json", "--seconds", "1e-9", "442"]) == 0
    assert objects(capsys)[0]["verdict"] == "unknown"


def test_only_winnable_deals_are_rated(capsys):
    main(["--json", "--rate", "--draw", "3", "3-4"])
    assert [answer.get("difficulty") for answer in objects(capsys)] == [
        rate(3, Rules.CLASSIC_3),
        None,
    ]


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        ("banana", "no deal number"),
        ("game1.txt", "--table FILE"),
        ("0", "there is no 0"),
        ("-5", "there is no -5"),
        ("9-3", "try 3-9"),
        ("5-1000001", "there is no 1000001"),
        ("klondike://deal/1?moves=KSF", "illegal"),
    ],
)
def test_a_bad_item_is_named_and_the_rest_still_run(capsys, item, reason):
    assert main(["--json", "1", item, "3"]) == 2
    out, err = capsys.readouterr()
    assert [json.loads(line)["deal"] for line in out.splitlines()] == [1, 3]
    assert item in err
    assert reason in err


@pytest.mark.parametrize(
    "option",
    [
        "--draw=2",
        "--variant=spider",
        "--seconds=0",
        "--seconds=nan",
        "--seconds=x",
        "--jobs=0",
        "--jobs=1.5",
    ],
)
def test_a_bad_option_is_named(capsys, option):
    with pytest.raises(SystemExit, match="2"):
        main([option, "1"])
    assert f"argument {option.partition('=')[0]}:" in capsys.readouterr().err


def test_standard_input_may_have_blank_lines_and_stray_bytes(capsys, monkeypatch):
    text = b"\xef\xbb\xbf1\r\n\r\n\xff\xfe\n 3-4 \n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(text))))
    assert main(["--json"]) == 2
    assert [answer["deal"] for answer in objects(capsys)] == [1, 3, 4]


def test_the_version_says_which_solver(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out.startswith(f"klondike-solve {__version__} (")


@pytest.mark.parametrize("due", [True, False])
def test_a_long_run_in_a_terminal_gets_a_bar_that_is_wiped_at_the_end(capsys, monkeypatch, due):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(report, "BAR_AFTER", 0 if due else 3600)
    if not due:
        monkeypatch.setitem(sys.modules, "tqdm", None)  # Importing it would fail.
    assert main(["--json", "3-4"]) == 0
    out, err = capsys.readouterr()
    assert ("| 1/2" in err and err.endswith(" \r")) if due else not err
    assert "\r" not in out


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_each_line_is_answered_before_the_next_is_read(end, encoding):
    encode = codecs.getincrementalencoder(encoding)().encode
    with start("--json") as process:
        for number in (1, 3):
            os.write(process.stdin.fileno(), encode(f"{number}{end}"))
            assert json.loads(process.stdout.readline())["deal"] == number
    assert process.returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl+C to a whole console")
@pytest.mark.parametrize("item", ["1", "1-1000000"])
def test_ctrl_c_stops_it_quietly_while_waiting_or_working(item):
    # A test run in the background inherits an ignored SIGINT.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with start("--jobs", "2", preexec_fn=heed) as process:
        print(item, file=process.stdin, flush=True)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        if item == "1":  # Python overlooks a signal that comes just as it begins to wait for input.
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, "")


def test_a_closed_pipe_stops_it_quietly():
    with start("1-1000000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (1, "")


def test_the_game_too_names_the_option_for_a_file(capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(["game1.txt"])
    assert "--table FILE" in capsys.readouterr().err


def test_it_answers_with_standard_error_closed(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["4", "banana"]) == 2
    assert capsys.readouterr().out.count("\n") == 2
