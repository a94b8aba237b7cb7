import os
import socket
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from PySide6.QtNetwork import QLocalSocket

from klondike_qt.desktop import instance, instance_channel
from klondike_qt.desktop.instance import Instance, InstanceError
from klondike_qt.desktop.instance_channel import HEADER, MARK, MOST_BYTES, pack
from klondike_qt.desktop.instance_lock import InstanceLock
from support.stores import NOBODY, posix_only, program, unprivileged

# Says "ready", claims on a line of input, and as the first reports what it receives.
LAUNCH = """
import ast, pathlib, sys
from PySide6.QtCore import QCoreApplication
from klondike_qt.desktop import instance, instance_channel
instance.PATIENCE_MS = 120_000
app, me = QCoreApplication(), instance.Instance(pathlib.Path(sys.argv[1]))
print("ready")
first = me.claim(ast.literal_eval(input()))
print("first" if first else "handed over")
if first:
    me.received.connect(lambda message: print(ascii(message)))
    me.listen()
    app.exec()
"""


@pytest.fixture(autouse=True)
def runtime_dir(monkeypatch):
    """Short enough for a socket, and apart from any game that is really running."""
    with tempfile.TemporaryDirectory(dir="/tmp" if os.name == "posix" else None) as name:
        monkeypatch.setenv("XDG_RUNTIME_DIR", name)
        yield Path(name)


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
            first.received.connect(first.inbox.append)
            assert first.claim("")
            assert not listen or first.listen()
            return first

        yield claim


def go(process, message):
    print(ascii(message), file=process.stdin, flush=True)


def says(process):
    return process.stdout.readline().rstrip()


def hands_over(qtbot, process):
    qtbot.waitUntil(lambda: process.poll() is not None, timeout=60_000)
    return says(process) == "handed over"


@pytest.mark.parametrize(
    "message",
    ["", "klondike://deal/617?draw=3", "a\nb\0c", "🂡" * 70 * 1024],
    ids=["no link", "a link", "odd characters", "the longest"],
)
def test_a_second_launch_hands_over_and_exits(qtbot, claim, launch, message):
    first = claim()
    assert hands_over(qtbot, launch(message))
    qtbot.waitUntil(lambda: first.inbox == [message])


def test_an_argument_that_is_not_utf_8_still_arrives(qtbot, claim, launch):
    first = claim()
    assert hands_over(qtbot, launch("617 \udcff"))
    qtbot.waitUntil(lambda: [message[:3] for message in first.inbox] == ["617"])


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
        Instance(data_dir).claim("617")
    assert str(data_dir) in str(error.value)


def test_a_message_past_the_limit_is_refused_by_the_sender(claim, data_dir):
    claim()
    with pytest.raises(InstanceError, match="too long"):
        Instance(data_dir).claim("x" * (MOST_BYTES + 1))


@pytest.mark.parametrize(
    ("packet", "stalled_after_ms"),
    [
        (HEADER.pack(MARK, MOST_BYTES + 1), 600_000),
        (b"GET / HTTP/1.1\r\n", 600_000),
        (HEADER.pack(MARK, 1) + b"\xff", 600_000),
        (pack("617")[:-1], 10),
        (b"", 10),
    ],
    ids=["oversized", "another protocol", "not text", "stalled", "silent"],
)
def test_a_bad_caller_is_cut_off(qtbot, claim, data_dir, monkeypatch, packet, stalled_after_ms):
    monkeypatch.setattr(instance_channel, "STALLED_AFTER_MS", stalled_after_ms)
    first, caller = claim(), QLocalSocket()
    with qtbot.waitSignal(caller.disconnected, timeout=60_000):
        caller.connectToServer(InstanceLock(data_dir).address)
        caller.write(packet)
    assert (first.inbox, caller.bytesAvailable()) == ([], 0)
    qtbot.waitUntil(lambda: not first.findChildren(QLocalSocket))


def test_a_stalled_caller_holds_up_no_other(qtbot, claim, launch, data_dir, monkeypatch):
    monkeypatch.setattr(instance_channel, "STALLED_AFTER_MS", 600_000)
    first, caller = claim(), QLocalSocket()
    caller.connectToServer(InstanceLock(data_dir).address)
    caller.write(MARK)
    assert hands_over(qtbot, launch("617"))
    qtbot.waitUntil(lambda: first.inbox == ["617"])


def test_each_data_directory_has_its_own_game(claim, data_dir):
    claim(data_dir / "one")
    assert InstanceLock(data_dir / "two" / ".." / "one").take() is False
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
def test_a_launch_with_another_environment_finds_the_game(qtbot, claim, launch, runtime_dir):
    claim()
    (runtime_dir / "other").mkdir()
    assert hands_over(qtbot, launch("617", env={"XDG_RUNTIME_DIR": str(runtime_dir / "other")}))


def test_a_directory_that_cannot_be_made_still_has_one_game(qtbot, claim, launch, tmp_path):
    (tmp_path / "file").write_text("")
    claim(tmp_path / "file" / "data")
    assert hands_over(qtbot, launch("617", tmp_path / "file" / "data"))


@posix_only
def test_a_read_only_directory_has_one_game_even_once_it_is_writable(runtime_dir):
    (directory := runtime_dir / "data").mkdir(0o555)
    with unprivileged(runtime_dir):
        first = InstanceLock(directory)
        assert (first.take(), list(directory.iterdir())) == (True, [])
        directory.chmod(0o755)
        assert not InstanceLock(directory).take()
        first.release()


@posix_only
@pytest.mark.parametrize("fault", ["too long", "open to others"])
def test_an_unfit_runtime_folder_is_passed_over(claim, data_dir, runtime_dir, monkeypatch, fault):
    unfit = runtime_dir / ("x" * 80 if fault == "too long" else "x")
    (unfit / f"klondike-{os.geteuid()}").mkdir(0o700, parents=True)
    if fault == "open to others":
        (unfit / f"klondike-{os.geteuid()}").chmod(0o777)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(unfit))
    monkeypatch.setenv("TMPDIR", str(runtime_dir))
    claim()
    address = Path(InstanceLock(data_dir).address)
    assert address.is_socket()
    assert address.parent.parent == runtime_dir


@posix_only
def test_the_channel_is_closed_to_other_users(claim, data_dir, runtime_dir):
    claim()
    address = Path(InstanceLock(data_dir).address)
    assert [path.stat().st_mode & 0o077 for path in (address, address.parent)] == [0, 0]
    if os.geteuid() == 0:
        runtime_dir.chmod(0o755)
        os.seteuid(NOBODY)
        try:
            with socket.socket(socket.AF_UNIX) as caller, pytest.raises(PermissionError):
                caller.connect(str(address))
        finally:
            os.seteuid(0)
