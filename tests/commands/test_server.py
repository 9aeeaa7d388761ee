import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import count
from pathlib import Path

import pytest

import kakuro
from kakuro.app import App
from kakuro.server.serving import DEFAULT_PORT
from tests.support.boards import SMALL
from tests.support.player import Player
from tests.support.saves import BACKUP, SAVE, zero_root
from tests.support.server import KAKURO, Server, run

STATIC = Path(kakuro.__file__).parent / "page"
OVERVIEW = json.dumps({"action": "overview", "today": "2026-12-25"}).encode()
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def digits_in_a_copy(path):
    with tempfile.TemporaryDirectory() as elsewhere:
        Path(elsewhere, SAVE).write_bytes(path.read_bytes())
        with closing(App(Path(elsewhere))) as app:
            return Player(app).open(SMALL).game["digits"]


def test_it_serves_the_page_on_loopback_and_creates_its_database(server, folder):
    status, headers, body = server.fetch()
    assert (server.address, status) == (f"http://127.0.0.1:{server.port}/", 200)
    assert b"<title>Kakuro</title>" in body
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert (folder / "kakuro.sqlite3").is_file()


def test_a_busy_default_port_falls_back_but_a_chosen_one_does_not(folder):
    with socket.socket() as squatter:
        with suppress(OSError):  # then something else is keeping it busy
            squatter.bind(("127.0.0.1", DEFAULT_PORT))
            squatter.listen()
        with Server(folder, port=None) as server:
            assert (server.port != DEFAULT_PORT, server.fetch()[0]) == (True, 200)
            finished = run("play", "--port", server.port, "--data-dir", folder, "--no-browser")
    assert finished.returncode == 2
    assert f"cannot listen on 127.0.0.1, port {server.port}" in finished.stderr


@pytest.mark.parametrize(
    "header", [{"Host": "rebound.example"}, {"Origin": "http://other.example"}, {"Origin": "null"}]
)
def test_a_foreign_host_or_origin_is_refused(server, header):
    assert server.fetch("api", OVERVIEW, **header)[0] == server.fetch(**header)[0] == 403
    assert server.fetch("api", OVERVIEW, Origin=server.root.rstrip("/"))[0] == 200


def test_malformed_and_oversized_requests_get_a_message_and_lose_nothing(server):
    player = Player(server).open(SMALL)
    player.enter("12")
    bodies = [b"{", b"\xff", b"[]", b"[" * 99_999, b'{"action": 1}', b'{"action": "\\ud800"}']
    for body, expected in [*((body, 400) for body in bodies), (b" " * 2_000_001, 413)]:
        status, _, answer = server.fetch("api", body)
        assert (status, bool(json.loads(answer)["error"]["message"])) == (expected, True)
    assert player.resume().game["digits"] == [1, 2, 0, 0]


def test_a_request_cannot_name_a_file(server, tmp_path):
    (path := tmp_path / "puzzle.txt").write_text(SMALL)
    assert server.handle({"action": "open", "source": str(path)})["error"]["code"] == "puzzle"


def test_a_named_host_demands_the_token_and_prints_a_qr_code(folder):
    server = Server(folder, "--host", "127.0.0.1")
    try:
        assert server.fetch()[0] == server.fetch("?token=guess")[0] == 403
        assert server.fetch("api", OVERVIEW)[0] == 403
        status, headers, _ = server.fetch(server.address.removeprefix(server.root))
        cookie = headers["Set-Cookie"].split(";")[0]
        assert status == server.fetch("api", OVERVIEW, Cookie=cookie)[0] == 200
    finally:
        printed = server.kill()
    assert "█" in printed


def test_after_kill_9_every_confirmed_move_is_there(server):
    player, turns = Player(server).open("level:1"), count()
    for delay in (0.05, 0.13, 0.21):
        killer = threading.Timer(delay, server.process.kill)
        killer.start()
        with suppress(OSError, HTTPException):
            while True:
                turn = next(turns)
                player.move("note", turn % 13, turn % 9 + 1)
        killer.join()
        confirmed = player.game
        server.restart()
        resumed = player.resume().game
        # The move in flight may have been saved without its answer arriving.
        changed = [
            set(a) ^ set(b) for a, b in zip(resumed["notes"], confirmed["notes"], strict=True)
        ]
        assert changed.pop(turn % 13) <= {str(turn % 9 + 1)}
        assert not any(changed)
    assert turn > 6


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_move_that_the_disk_refuses_is_not_confirmed(server):
    import resource

    player = Player(server).open(SMALL)
    player.enter("1")
    no_limit = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, no_limit[1]))
    assert "the disk is full" in player.attempt("enter", 1, 2)["error"]["message"]
    assert player.resume().game["digits"] == [1, 0, 0, 0]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, no_limit)
    assert player.enter(".2")["digits"] == [1, 2, 0, 0]
    assert player.move("undo")["can_undo"]


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_stops_it_quietly_with_the_save_and_its_backup_whole(server, folder, name):
    Player(server).open(SMALL).enter("12")
    server.process.send_signal(getattr(signal, name))
    assert server.process.wait(10) == 0
    assert digits_in_a_copy(folder / SAVE) == digits_in_a_copy(folder / BACKUP) == [1, 2, 0, 0]


@posix_only
def test_under_nohup_it_outlives_the_terminal(folder):
    with Server(folder, command=("nohup", *KAKURO)) as server:
        server.process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(0.6)
        assert server.fetch()[0] == 200


def test_the_one_file_is_the_save_while_running_and_after_kill_9(server, folder):
    player = Player(server).open(SMALL)
    player.enter("1")
    earlier = (folder / SAVE).read_bytes()
    player.enter(".2")
    assert digits_in_a_copy(folder / SAVE) == [1, 2, 0, 0]
    server.kill()
    assert digits_in_a_copy(folder / SAVE) == [1, 2, 0, 0]
    (folder / SAVE).write_bytes(earlier)
    server.restart()
    assert player.resume().game["digits"] == [1, 0, 0, 0]


def test_two_servers_that_meet_damage_at_once_rescue_once_and_lose_no_move(server, folder):
    def play(player):
        for digit in range(1, 10):
            player.overview()
            player.move("note", 0, digit)

    with Server(folder) as other, ThreadPoolExecutor() as pool:
        players = [Player(server).open(SMALL), Player(other).open("level:1")]
        zero_root(folder, "settings")
        list(pool.map(play, players))
    server.restart()
    notes = [Player(server).resume(each.key).game["notes"][0] for each in players]
    assert notes == ["123456789"] * 2
    assert [path.name for path in folder.glob("damaged-*.sqlite3")] == [f"damaged-1-{SAVE}"]


def test_a_progress_file_may_be_as_large_as_its_limit_and_no_larger(folder):
    # At the real limit each request would take a gigabyte.
    program = "from kakuro.app import transfer; transfer.MAX_MB = 3; import kakuro.__main__"
    with Server(folder, command=(sys.executable, "-c", program)) as server:
        text = server.handle({"action": "export"})["text"]
        # Each line break doubles in the request, and each é is two bytes in the file.
        texts = {text.ljust(3_000_000, "\n"): 200, text.ljust(3_000_001): 413}
        texts |= {"é" * 1_500_001: 413, "\n" * 3_007_500: 413}
        for text, expected in texts.items():
            body = json.dumps({"action": "import", "text": text}, ensure_ascii=False).encode()
            status, _, answer = server.fetch("api/import", body)
            assert (status, b"the limit is 3 MB" in answer) == (expected, expected == 413)


def test_a_progress_file_of_many_years_is_taken(server):
    text = server.handle({"action": "export"})["text"].ljust(30_000_000)
    body = json.dumps({"action": "import", "text": text}).encode()
    assert server.fetch("api/import", body)[0] == 200


def test_the_pages_files_have_their_types_whatever_the_system_says(folder):
    files = {path.suffix: path for path in STATIC.rglob("*") if path.is_file()}
    # Reading the registry does just this on Windows.
    program = f"""
import mimetypes, kakuro.cli
for suffix in {[*files]}:
    mimetypes.add_type("text/plain", suffix)
kakuro.cli.main()"""
    with Server(folder, command=(sys.executable, "-c", program)) as server:
        served = {
            suffix: server.fetch(path.relative_to(STATIC).as_posix())[1].get_content_type()
            for suffix, path in files.items()
        }
    assert served == {
        ".html": "text/html",
        ".css": "text/css",
        ".js": "text/javascript",
        ".json": "application/json",
        ".svg": "image/svg+xml",
    }


def test_what_cannot_start_says_why(tmp_path):
    (file := tmp_path / "file").write_text("no puzzle here")
    for arguments, cause in (
        ([file, "--data-dir", tmp_path], "no puzzle found"),
        (["--data-dir", file], "cannot save to"),
    ):
        finished = run("play", *arguments, "--no-browser")
        (line,) = finished.stderr.splitlines()
        assert (finished.returncode, cause in line) == (2, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_an_address_that_cannot_be_printed_stops_it_with_one_line(folder):
    command = [*KAKURO, "play", "--no-browser", "--port", "0", "--data-dir", folder]
    with Path("/dev/full").open("w") as full:
        finished = subprocess.run(
            command, stdout=full, stderr=subprocess.PIPE, text=True, timeout=60
        )
    (line,) = finished.stderr.splitlines()
    assert (finished.returncode, "standard output cannot be written" in line) == (2, True)
