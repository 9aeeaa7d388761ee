"""A progress bar on standard error, when that is a terminal and the job is slow enough to see."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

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
def progress(
    label: str, total: Callable[[], int | None], unit: str
) -> Iterator[Callable[[int], None]]:
    """Yields a function to tell how many are done. `total` is asked once, and only if needed."""
    due = time.monotonic() + FIRST_SECONDS if sys.stderr.isatty() else float("inf")
    total = cache(total)

    def reached(done: int) -> None:
        global _drawn
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + EVERY_SECONDS
            line = f"{done:,} {unit}  {label}"
            if (whole := total()) is not None:
                filled = WIDTH * done // max(whole, done, 1)
                line = f"[{'#' * filled:{WIDTH}}] {done:,} of {whole:,} {unit}  {label}"
            line = line[: shutil.get_terminal_size().columns - 1]
            print("\r" + line.ljust(_drawn), end="", file=sys.stderr, flush=True)
            _drawn = len(line)

    try:
        yield reached
    finally:
        clear()
