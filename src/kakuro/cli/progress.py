"""A progress bar on standard error, when that is a terminal and the job is slow enough to see."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

FIRST_SECONDS, EVERY_SECONDS = 0.3, 0.1
WIDTH = 24
_drawn = 0


def clear() -> None:
    """Make way for a line of output. The bar comes back at its next update."""
    global _drawn
    if _drawn:
        print("\r" + " " * _drawn, end="\r", file=sys.stderr, flush=True)
        _drawn = 0


@contextmanager
def progress(label: str, total: int, unit: str) -> Iterator[Callable[[int], None]]:
    """Yields a function to tell how many of the `total` are done."""
    due = time.monotonic() + FIRST_SECONDS if sys.stderr.isatty() else float("inf")

    def reached(done: int) -> None:
        global _drawn
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + EVERY_SECONDS
            filled = WIDTH * done // max(total, done, 1)
            line = f"[{'#' * filled:{WIDTH}}] {done:,} of {total:,} {unit}  {label}"
            line = line[: shutil.get_terminal_size().columns - 1]
            print("\r" + line.ljust(_drawn), end="", file=sys.stderr, flush=True)
            _drawn = len(line)

    try:
        yield reached
    finally:
        clear()
