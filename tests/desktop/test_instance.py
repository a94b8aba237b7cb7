import os
import shutil
import socket
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from PySide6.QtNetwork import QLocalSocket

from klondike_qt.desktop import instance, instance_channel
from klondike_qt.desktop.instance import Instance, InstanceError
from klondike_qt.desktop.instance_channel import MOST_BYTES
from klondike_qt.desktop.launches import Request
from klondike_qt.engine.links import MOST_TEXT
from support.stores import NOBODY, posix_only, program

# Says "ready", claims on a line of input, and as the first reports what it receives.
LAUNCH = """
import ast, pathlib, sys
from PySide6.QtCore import QCoreApplication
from klondike_qt.desktop import instance, instance_channel, launches
instance.PATIENCE_MS = 120_000
app, me = QCoreApplication(), instance.Instance(pathlib.Path(sys.argv[1]))
print("ready")
first = me.claim(launches.Request(ast.literal_eval(input())))
print("first" if first else "handed over")
if first:
    me.received.connect(lambda request: print(ascii(request.deal)))
    me.listen()
    app.exec()
"""


@pytest.fixture
def launch(data_dir):
    with ExitStack() as stack:

        def launch(message=None, directory=data_dir, **options):
            process = stack.enter_context(program(LAUNCH, directory, **options))
            if message is not None:
                assert says(process) == "ready"
                go(process, message)
            return process

        yield launch


@pytest.fixture
def claim(qapp, data_dir):
    with ExitStack() as stack:

        def claim(directory=data_dir, listen=True):
            first = Instance(directory)
            stack.callback(first.release)
            first.inbox = []
            first.received.connect(lambda request: first.inbox.append(request.deal))
            assert first.claim(Request())
            assert not listen or first.listen()
            return first

        yield claim


def go(process, message):
    print(ascii(message), file=process.stdin, flush=True)


def says(process):
    return process.stdout.readline().rstrip()


def is_kept_out(directory):
    with pytest.MonkeyPatch.context() as patch, suppress(InstanceError):
        patch.setattr(instance, "PATIENCE_MS", 50)
        return not Instance(directory).claim(Request())
    return True


def lock_file(game):
    return Path(game._lock.fileName())


def hands_over(qtbot, process):
    qtbot.waitUntil(lambda: process.poll() is not None, timeout=60_000)
    return says(process) == "handed over"


@pytest.mark.parametrize(
    "message",
    ["", "klondike://deal/617?draw=3", "a\nb\0c", "617 \udcff", "\x01" * MOST_TEXT],
    ids=["no link", "a link", "odd characters", "not UTF-8", "the longest"],
)
def test_a_second_launch_hands_over_and_exits(qtbot, claim, launch, message):
    first = claim()
    assert hands_over(qtbot, launch(message))
    qtbot.waitUntil(lambda: first.inbox == [message])


def test_twenty_launches_at_once_make_one_game_even_after_a_kill(launch):
    killed = launch("")
    assert says(killed) == "first"
    killed.kill()
    killed.wait()
    launches = [launch() for _ in range(20)]
    assert [says(process) for process in launches] == ["ready"] * 20
    for number, process in enumerate(launches):
        go(process, str(number))
    answers = [says(process) for process in launches]
    assert sorted(answers) == ["first"] + ["handed over"] * 19
    first = answers.index("first")
    received = {says(launches[first]) for _ in range(19)}
    assert received == {ascii(str(number)) for number in range(20) if number != first}


def test_a_killed_game_leaves_nothing_in_the_way(qtbot, claim, launch):
    killed = launch("")
    assert (says(killed), says(launch("617"))) == ("first", "handed over")
    killed.kill()
    killed.wait()
    claim()
    assert hands_over(qtbot, launch("618"))


def test_a_launch_before_the_first_listens_is_not_lost(qtbot, claim, launch):
    first = claim(listen=False)
    second = launch("617")
    first.listen()
    assert hands_over(qtbot, second)
    qtbot.waitUntil(lambda: first.inbox == ["617"])


def test_a_launch_takes_over_from_a_game_that_quits_before_answering(qapp, claim, launch):
    first = claim()
    second = launch("617")
    while not first.findChildren(QLocalSocket):
        first._listener.waitForNewConnection(100)
    first.release()
    assert says(second) == "first"
    qapp.processEvents()
    assert first.inbox == []


@pytest.mark.parametrize("listen", [False, True])
def test_a_game_that_does_not_answer_is_reported(claim, data_dir, monkeypatch, listen):
    monkeypatch.setattr(instance, "PATIENCE_MS", 50)
    claim(listen=listen)
    with pytest.raises(InstanceError, match="does not answer") as error:
        Instance(data_dir).claim(Request("617"))
    assert str(data_dir) in str(error.value)


def test_a_message_past_the_limit_is_refused_by_the_sender(claim, data_dir):
    claim()
    with pytest.raises(InstanceError, match="too long"):
        Instance(data_dir).claim(Request("x" * MOST_BYTES))


@pytest.mark.parametrize(
    ("packet", "stalled_after_ms"),
    [
        (b"x" * MOST_BYTES, 600_000),
        (b"GET / HTTP/1.1\r\n", 600_000),
        (b"\xff\n", 600_000),
        (Request("617", 2).pack(), 600_000),
        (Request(617).pack(), 600_000),
        (b"[" * 100_000 + b"\n", 600_000),
        (Request("617").pack()[:-1], 10),
        (b"", 10),
    ],
    ids=["oversized", "not JSON", "not text", "draw 2", "mistyped", "deep", "stalled", "silent"],
)
def test_a_bad_caller_is_cut_off(qtbot, claim, data_dir, monkeypatch, packet, stalled_after_ms):
    monkeypatch.setattr(instance_channel, "STALLED_AFTER_MS", stalled_after_ms)
    first, caller = claim(), QLocalSocket()
    with qtbot.waitSignal(caller.disconnected, timeout=60_000):
        caller.connectToServer(first.address)
        caller.write(packet)
    assert (first.inbox, caller.bytesAvailable()) == ([], 0)
    qtbot.waitUntil(lambda: not first.findChildren(QLocalSocket))


def test_a_stalled_caller_holds_up_no_other(qtbot, claim, launch, data_dir, monkeypatch):
    monkeypatch.setattr(instance_channel, "STALLED_AFTER_MS", 600_000)
    first, caller = claim(), QLocalSocket()
    caller.connectToServer(first.address)
    caller.write(b"{")
    assert hands_over(qtbot, launch("617"))
    qtbot.waitUntil(lambda: first.inbox == ["617"])


def test_each_data_directory_has_its_own_game(claim, data_dir):
    claim(data_dir / "one")
    assert is_kept_out(data_dir / "two" / ".." / "one")
    claim(data_dir / "two")


def test_releasing_leaves_the_way_free(claim):
    claim().release()
    assert claim().listen()


@posix_only
def test_long_paths_and_links_to_the_directory_reach_the_same_game(qtbot, claim, launch, tmp_path):
    deep = tmp_path / ("long" * 50) / ("lång" * 40)
    first = claim(deep)
    (tmp_path / "link").symlink_to(deep)
    assert hands_over(qtbot, launch("617", tmp_path / "link"))
    qtbot.waitUntil(lambda: first.inbox == ["617"])


@posix_only
@pytest.mark.parametrize("age", [3600, -3600], ids=["old", "from the future"])
@pytest.mark.parametrize(
    "text",
    ["", "/run/a socket", "1\nklondike\nlaptop\nanother machine\nanother boot\n"],
    ids=["empty", "not Qt's", "another machine's"],
)
def test_whatever_a_lock_file_says_only_a_live_holder_counts(claim, data_dir, text, age):
    def leave(path):
        path.write_text(text)
        os.utime(path, (time.time() - age,) * 2)

    first = claim(listen=False)
    leave(path := lock_file(first))
    assert is_kept_out(data_dir)
    first.release()
    leave(path)
    assert claim().listen()


def test_a_sync_program_can_neither_bring_a_lock_nor_take_one_away(claim, data_dir):
    data_dir.mkdir()
    (data_dir / "instance.lock").write_text("/run/user/1000/a socket on another machine")
    claim(listen=False)
    shutil.rmtree(data_dir)
    assert is_kept_out(data_dir)


@posix_only
def test_a_folder_that_is_not_private_is_not_used_and_play_goes_on(claim, tmp_path, monkeypatch):
    monkeypatch.setattr(instance, "Path", lambda name: tmp_path)
    (tmp_path / f"klondike-{os.geteuid()}").mkdir(0o755)
    assert not claim(listen=False).listen()


def test_launches_meet_whatever_their_environment(qtbot, claim, launch, tmp_path):
    claim()
    elsewhere = str(tmp_path / ("long " * 30))
    assert hands_over(qtbot, launch("617", env={"XDG_RUNTIME_DIR": elsewhere, "TMPDIR": elsewhere}))


def test_a_directory_that_cannot_be_made_still_has_one_game(qtbot, claim, launch, tmp_path):
    (tmp_path / "file").write_text("")
    claim(tmp_path / "file" / "data")
    assert hands_over(qtbot, launch("617", tmp_path / "file" / "data"))


@posix_only
def test_a_read_only_directory_has_one_game(qtbot, claim, launch, data_dir):
    data_dir.mkdir(0o555)
    claim()
    assert hands_over(qtbot, launch("617"))
    assert list(data_dir.iterdir()) == []


@posix_only
def test_the_channel_is_closed_to_other_users(claim, data_dir):
    address = Path(claim().address)
    assert [path.stat().st_mode & 0o077 for path in (address, address.parent)] == [0, 0]
    if os.geteuid() == 0:
        os.seteuid(NOBODY)
        try:
            with socket.socket(socket.AF_UNIX) as caller, pytest.raises(PermissionError):
                caller.connect(str(address))
        finally:
            os.seteuid(0)
