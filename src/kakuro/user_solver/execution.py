"""Running the user's command once, within the limits, and leaving nothing of it running."""

import os
import shlex
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from threading import Thread
from time import perf_counter
from typing import IO, Literal

import psutil

from kakuro.puzzle.errors import KakuroError
from kakuro.user_solver.options import SolverOptions
from kakuro.user_solver.reference import Tick

POLL_SECONDS = 0.01
KEPT_ERROR_LINES, KEPT_ERROR_BYTES = 10, 2000
Limit = Literal["time-limit", "output-limit"]
_running: list[psutil.Process] = []


@dataclass(frozen=True, slots=True)
class Execution:
    printed: str
    errors: list[str]
    """The last lines of its standard error."""
    seconds: float
    exit_status: int
    """Minus the signal's number, if one ended it."""
    passed_limit: Limit | None

    @property
    def ended_well(self) -> bool:
        return not self.passed_limit and not self.exit_status


def words_of(command: str) -> list[str]:
    """Split at spaces, but not inside quotes. Raises KakuroError."""
    try:
        words = shlex.split(command, posix=os.name != "nt")
    except ValueError as error:
        raise KakuroError(f"--solver {command}: {str(error).lower()}") from None
    if not words:
        raise KakuroError("--solver needs a command, such as 'python solver.py'")
    return words


def execute(command: str, text: str, options: SolverOptions, tick: Tick) -> Execution:
    """Raises KakuroError if the command cannot be started."""
    # Files, because a pipe would block a solver that does not read, or a child could hold it open.
    with TemporaryFile() as given, TemporaryFile() as printed, TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)
        start, ends = perf_counter(), []
        process = _start(command, given, printed, errors)

        def wait() -> None:
            process.wait()
            ends.append(perf_counter())

        def is_too_long() -> bool:
            return max(_size(printed), _size(errors)) > options.most_bytes

        # A thread sees the end at once, where polling would add its interval to every time.
        waiting = Thread(target=wait, daemon=True)
        try:
            _running.append(psutil.Process(process.pid))
            waiting.start()
            while not (ends or is_too_long() or perf_counter() - start > options.seconds):
                tick()
                waiting.join(POLL_SECONDS)
            limit: Limit | None = None if ends else "time-limit"
        finally:
            end_running()
        waiting.join()
        limit = "output-limit" if is_too_long() else limit
        printed.seek(0)
        errors.seek(max(0, _size(errors) - KEPT_ERROR_BYTES))
        last_errors = errors.read(KEPT_ERROR_BYTES).decode("utf-8", "replace")
        return Execution(
            printed.read(options.most_bytes).decode("utf-8-sig", "replace"),
            last_errors.rstrip().splitlines()[-KEPT_ERROR_LINES:],
            ends[0] - start,
            process.returncode,
            limit,
        )


def _start(
    command: str, given: IO[bytes], printed: IO[bytes], errors: IO[bytes]
) -> "subprocess.Popen[bytes]":
    words = words_of(command)
    try:
        return subprocess.Popen(
            command if os.name == "nt" else words,  # Windows programs split the line.
            stdin=given,
            stdout=printed,
            stderr=errors,
            start_new_session=True,
        )
    except OSError as error:
        told = f"--solver: {words[0]} cannot be started: {error.strerror}"
        if Path(words[0]).is_file():
            told += "; write ./ before a program, or an interpreter such as python before a script"
        raise KakuroError(told) from None


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def end_running() -> None:
    """Kill the command that is running, if any, and all that it started."""
    for command in _running:
        killed: set[psutil.Process] = set()
        # Repeat, since a process may start another before it is killed.
        while family := _family(command) - killed:
            for process in family:
                with suppress(psutil.Error):
                    process.kill()
            killed |= family
    _running.clear()


def _family(command: psutil.Process) -> set[psutil.Process]:
    """The processes in the command's session, and their descendants. Its process group would not
    do: MiniZinc, for one, gives its solver a group of its own.
    """
    members = {command}
    for pid in psutil.pids() if hasattr(os, "getsid") else ():
        with suppress(OSError, psutil.Error):
            if os.getsid(pid) == command.pid:
                members.add(psutil.Process(pid))
    family = set(members)
    for member in members:
        with suppress(psutil.Error):
            family.update(member.children(recursive=True))
    return family
