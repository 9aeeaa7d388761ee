"""Results that cannot be written, and results in a file."""

import errno
import os
import shlex
import signal
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kakuro.cli import application
from tests.support.boards import SMALL
from tests.support.commands import complaints
from tests.support.server import KAKURO, run

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and a shell")
PRINTING = [
    "--version",
    "combos 16 2",
    "solve level:1",
    "explain level:1",
    "grade level:1",
    "convert level:1 --to link",
    "generate --size 6 --count 9 --workers 2",
    "lab level:1 --budget 9",
]
WRITING = ["generate --size 6 --count 2 --seed 1 --to grid", "convert level:1 level:2 --to grid"]


def redirected(command, redirection):
    shell = ["sh", "-c", f'"$@" {redirection}', "sh", *KAKURO, *command.split()]
    return subprocess.run(shell, capture_output=True, text=True, timeout=120)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", [*PRINTING, "--help"])
def test_a_full_disk_gets_one_line(command):
    finished = redirected(command, ">/dev/full")
    (line,) = complaints(finished.stderr)
    assert (finished.returncode, os.strerror(errno.ENOSPC) in line) == (2, True)


@posix
@pytest.mark.parametrize("command", PRINTING[:3])
def test_a_closed_standard_output_gets_one_line(command):
    finished = redirected(command, ">&-")
    assert finished.returncode == 2
    assert finished.stderr == "kakuro: standard output cannot be written: it is closed\n"


@posix
def test_a_closed_standard_error_neither_costs_nor_joins_the_results():
    finished = redirected("convert level:0 level:1 --to link", "2>&-")
    assert finished.returncode == 2
    assert finished.stdout == run("convert", "level:1", "--to", "link").stdout


@pytest.mark.parametrize("command", ["combos 16 2", "solve level:1 level:2"])
def test_a_pipe_closed_as_on_windows_is_no_error(command):
    script = """
import errno, io, sys
from kakuro.cli import main
class Pipe(io.StringIO):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")
sys.stdout = Pipe()
main()
"""
    finished = subprocess.run([sys.executable, "-c", script, *command.split()], capture_output=True)
    assert (finished.returncode, finished.stderr) == (0, b"")


@pytest.mark.parametrize("command", WRITING)
def test_a_file_holds_what_would_have_been_printed(tmp_path, command):
    finished = run(*command.split(), "-o", path := tmp_path / "puzzles.txt")
    assert (finished.returncode, finished.stdout, [*tmp_path.iterdir()]) == (0, "", [path])
    assert path.read_text(encoding="utf-8") == run(*command.split(), "-o", "-").stdout != ""


@pytest.mark.parametrize(
    ("command", "status"), [("generate --budget 0", 1), ("convert level:1 level:0 --to link", 2)]
)
def test_a_command_that_fails_leaves_the_old_file(tmp_path, command, status):
    (path := tmp_path / "puzzles.txt").write_text("old")
    finished = run(*command.split(), "-o", path)
    assert (finished.returncode, path.read_text(), [*tmp_path.iterdir()]) == (status, "old", [path])


def test_a_disk_that_fills_up_leaves_the_old_file(tmp_path):
    resource = pytest.importorskip("resource")
    (path := tmp_path / "puzzles.txt").write_text("old")
    finished = subprocess.run(
        [*KAKURO, "convert", "level:100", "--to", "json", "-o", path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (finished.returncode, path.read_text(), [*tmp_path.iterdir()]) == (2, "old", [path])
    assert "puzzles.txt cannot be written" in finished.stderr


@posix
@pytest.mark.parametrize("name", ["missing/puzzles.txt", "pipe", "."])
def test_a_bad_path_is_refused_before_the_work(tmp_path, name):
    os.mkfifo(pipe := tmp_path / "pipe")
    finished = run("generate", "--count", 1_000_000, "--workers", 1, "-o", tmp_path / name)
    assert (finished.returncode, "cannot be written" in finished.stderr) == (2, True)
    assert pipe.is_fifo()


@posix
@pytest.mark.parametrize("command", ["print level:1", "convert level:1 --to link"])
def test_others_may_read_a_file_made_as_on_windows(tmp_path, monkeypatch, command):
    def mkdir(path, mode=0o777, make=os.mkdir):
        """There a file takes the rights of the folder that it is made in, and keeps them."""
        make(path, mode)
        os.umask(0o777 & ~mode)

    monkeypatch.setattr(os, "mkdir", mkdir)
    usual, path = os.umask(0o022), tmp_path / "book.pdf"
    try:
        assert CliRunner().invoke(application(), [*command.split(), "-o", str(path)]).exit_code == 0
    finally:
        os.umask(usual)
    assert stat.S_IMODE(path.stat().st_mode) == 0o644


def test_the_recipe_for_a_book_sends_nothing_through_the_shell(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "setters" / "README.md").read_text()
    recipe = manual.split("```sh\n")[2].split("```")[0]
    assert not set(recipe) & set("<>|"), "PowerShell 5.1 would encode that again"
    making, printing = (shlex.split(line)[1:] for line in recipe.splitlines())
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(application(), [*making, "--count", "2"]).exit_code == 0
    assert CliRunner().invoke(application(), printing).exit_code == 0
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")


@posix
@pytest.mark.parametrize(
    "command",
    [
        "convert in.txt --to link -o in.txt",
        "convert in.txt --to link -o ./missing/../in.txt",
        "convert soft.pdf --to link -o hard.pdf",
        "convert - --to link -o in.txt <in.txt",
        "convert in.txt --to link -o /dev/stdout >>in.txt",
        "solve in.txt >>in.txt",
        "generate --layout in.txt -o in.txt",
        "generate --exclude in.txt -o soft.pdf",
        "print in.txt -o hard.pdf",
        "print level:1 --back in.txt -o soft.pdf",
        "print level:1 --options options.pdf -o options.pdf",
        "export in.txt -o . --start 2027-01-04 --replace",
    ],
)
def test_no_command_writes_over_its_input(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("options.pdf").write_text('title = "Mine"')
    (path := Path("in.txt")).write_text(SMALL)
    Path("soft.pdf").symlink_to(path)
    for name in ("hard.pdf", "2027-01-04.pdf"):
        Path(name).hardlink_to(path)
    finished = redirected("", command)
    assert (finished.returncode, "is an input too" in finished.stderr) == (2, True)
    assert (path.read_text(), path.stat().st_nlink) == (SMALL, 3)


@posix
@pytest.mark.parametrize("way", ["/dev/stdout >>", "/dev/fd/3 3>>", "/dev/stdout | cat >>"])
def test_an_open_file_is_added_to(tmp_path, way):
    (path := tmp_path / "all.txt").write_text("old\n")
    assert redirected(WRITING[0], f"-o {way}{path}").returncode == 0
    assert path.read_text() == "old\n" + run(*WRITING[0].split()).stdout


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_file_keeps_its_mode(tmp_path, mode):
    (path := tmp_path / "puzzles.txt").write_text("old")
    path.chmod(mode)
    assert CliRunner().invoke(application(), [*WRITING[1].split(), "-o", str(path)]).exit_code == 0
    assert (stat.S_IMODE(path.stat().st_mode), path.read_text() != "old") == (mode, True)


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_command_that_is_stopped_leaves_no_drafts(tmp_path, name):
    sources = [f"level:{number}" for number in range(1, 101)]
    command = [*KAKURO, "export", *sources, "--format", "png", "--dpi", "1200", "-o", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while len([*tmp_path.iterdir()]) < 2:
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(getattr(signal, name))
    assert (process.returncode, [*tmp_path.iterdir()]) == (-getattr(signal, name), [])


def test_redirected_output_is_utf_8():
    finished = subprocess.run(
        [*KAKURO, "explain", "level:1", "盤.txt", "--language", "ja"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert "マス" in finished.stdout.decode()
    assert "盤.txt: cannot be read" in finished.stderr.decode()
