"""Where results go: standard output, or a file that is written whole or not at all."""

import errno
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kakuro.cli import progress
from kakuro.cli.signals import on_signals
from kakuro.puzzle.errors import KakuroError

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)
"""Windows reports a closed pipe as EINVAL."""
STANDARD_OUTPUT = Path("-")
Inputs = Iterable[str | Path | None]


def say(text: str) -> bool:
    """Print a result. False if the reader has gone; raises KakuroError for any other failure."""
    if sys.stdout is None:
        raise KakuroError("standard output cannot be written: it is closed")
    if sys.stdout.isatty():
        progress.clear()
    try:
        print(text, flush=True)
    except OSError as error:
        abandon_stdout()
        if error.errno in CLOSED_PIPE:
            return False
        raise KakuroError(f"standard output cannot be written: {error.strerror}") from None
    return True


def abandon_stdout() -> None:
    """Discard standard output. Otherwise Python flushes it at exit, and reports a second error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def check_apart(outputs: Iterable[Path], inputs: Inputs) -> None:
    """Raises KakuroError if an output is one of the inputs, by any path or link to it."""
    read = {_identity(0 if each == "-" else each) for each in inputs if each} - {None}
    for path in outputs:
        if _identity(1 if path == STANDARD_OUTPUT else os.path.realpath(path)) in read:
            name = "standard output" if path == STANDARD_OUTPUT else path
            raise KakuroError(f"{name} is an input too, and would be overwritten; choose another")


def _identity(file: str | Path | int) -> tuple[int, int] | None:
    """None unless it is an ordinary file, since a terminal may be both input and output."""
    with suppress(OSError, ValueError):
        status = os.stat(file)  # noqa: PTH116
        return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
    return None


def descriptor(path: Path) -> int | None:
    """The open file that a name such as /dev/stdout stands for.

    Whoever opened it may be adding to it, so the file behind it must not be replaced.
    """
    with suppress(OSError):
        for _ in range(40):
            path = Path(os.path.realpath(path.parent), path.name)
            if number := re.fullmatch(rf"/(?:dev|proc/{os.getpid()}.*)/fd/(\d+)", str(path)):
                return int(number[1])
            path = path.parent / path.readlink()
    return None


def check_writable(path: Path) -> None:
    """Raises KakuroError if the path cannot be written, so that no work is done in vain."""
    with _unfinished_files() as unfinished, _writing(path):
        if (number := descriptor(path)) is None:
            _new_unfinished(path, unfinished)
        else:
            os.fstat(number)


def save(path: Path, content: bytes) -> None:
    """Whole or not at all, so that a full disk does not cost the last good book."""
    save_all([(path, content)])


def save_all(files: Iterable[tuple[Path, bytes]]) -> None:
    """No old file is replaced until all the new ones have been written."""
    with _unfinished_files() as unfinished:
        for path, content in files:
            with _writing(path):
                number = descriptor(path)
                target = _new_unfinished(path, unfinished) if number is None else os.dup(number)
                with open(target, "wb") as file:  # noqa: PTH123
                    file.write(content)
        # Stopping now would leave some files new and others old.
        with on_signals(lambda: None, is_deferred=True):
            for partial, path in unfinished.items():
                with _writing(path):
                    partial.replace(os.path.realpath(path))


def _new_unfinished(path: Path, unfinished: dict[Path, Path]) -> Path:
    real = Path(os.path.realpath(path))
    old = real.stat() if real.exists() else None
    if old and not real.is_file():
        raise KakuroError(f"{path} cannot be written: it is not an ordinary file")
    if old and not os.access(real, os.W_OK):
        raise KakuroError(f"{path} cannot be written: it is read-only")
    # Not from `tempfile`: its files are for their owner alone, and on Windows so is any file that
    # was made in one of its folders, even after it has been moved out.
    partial = real.parent / f".kakuro-{os.urandom(8).hex()}.part"
    unfinished[partial] = path
    partial.touch(0o600 if old else 0o666, exist_ok=False)
    if old:
        # Not every system has owners, or lets us choose one.
        for owner in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError, AttributeError):
                os.chown(partial, *owner)
        with suppress(PermissionError):
            partial.chmod(stat.S_IMODE(old.st_mode))
    return partial


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise KakuroError(f"{path} cannot be written: {error.strerror}") from None


@contextmanager
def _unfinished_files() -> Iterator[dict[Path, Path]]:
    """Maps temporary files to their targets. They are removed unless the process is killed."""
    unfinished: dict[Path, Path] = {}

    def remove() -> None:
        for partial in unfinished:
            with suppress(OSError):
                partial.unlink()

    with on_signals(remove):
        try:
            yield unfinished
        finally:
            remove()
