import json
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from http.client import HTTPException

import pytest

from kakuro.web.server import DEFAULT_PORT
from tests.support.boards import SMALL
from tests.support.player import Player
from tests.support.server import Server, run

OVERVIEW = json.dumps({"action": "overview", "today": "2026-12-25"}).encode()
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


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
    player = Player(server).open("level:1")
    for delay in (0.05, 0.13, 0.21):
        killer = threading.Timer(delay, server.process.kill)
        killer.start()
        with suppress(OSError, HTTPException):
            while True:
                turn = player.game["revision"]
                player.move("note", turn % 13, turn % 9 + 1)
        killer.join()
        confirmed = player.game
        server.restart()
        resumed = player.resume().game
        # The move in flight may have been saved without its answer arriving.
        in_flight = resumed["revision"] - confirmed["revision"]
        differences = sum(map(str.__ne__, resumed["notes"], confirmed["notes"]))
        assert in_flight == differences <= 1
    assert resumed["revision"] > 3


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
def test_ctrl_c_stops_it_quietly(server):
    server.fetch()
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(10) == 0


def test_what_cannot_start_says_why(tmp_path):
    (file := tmp_path / "file").write_text("no puzzle here")
    for arguments, cause in (
        ([file, "--data-dir", tmp_path], "no puzzle found"),
        (["--data-dir", file], "cannot save to"),
    ):
        finished = run("play", *arguments, "--no-browser")
        (line,) = finished.stderr.splitlines()
        assert (finished.returncode, cause in line) == (2, True)
