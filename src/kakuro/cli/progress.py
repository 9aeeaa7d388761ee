"""How far a slow job has got, on standard error: a bar on a terminal, and elsewhere plain lines."""

import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

BAR_SECONDS, LINE_SECONDS = (0.3, 0.1), (2.0, 5.0)
"""The wait before the first report, and between reports."""
WIDTH = 24
_drawn = 0


def clear() -> None:
    """Make way for a line of output. The bar comes back at its next update."""
    global _drawn
    if _drawn:
        tell("\r" + " " * _drawn + "\r")
        _drawn = 0


def tell(text: str) -> None:
    """Write to standard error. A failure is ignored, so that the results are still printed."""
    if sys.stderr:
        with suppress(OSError):
            print(text, end="", file=sys.stderr, flush=True)


class Meter:
    """Call it with how many are done. A `total` that is a function is asked only if needed."""

    def __init__(self, label: str, total: int | Callable[[], int | None], unit: str) -> None:
        self._label, self._unit = label, unit
        self._total: int | Callable[[], int | None] | None = total
        self._is_bar = bool(sys.stderr) and sys.stderr.isatty()
        first, self._every = BAR_SECONDS if self._is_bar else LINE_SECONDS
        self._due = monotonic() + first

    def __call__(self, done: int) -> None:
        global _drawn
        if monotonic() < self._due:
            return
        self._due = monotonic() + self._every
        whole = self._total = self._total() if callable(self._total) else self._total
        count = f"{done:,} {self._unit}" if whole is None else f"{done:,} of {whole:,} {self._unit}"
        if not self._is_bar:
            tell(f"kakuro: working: {count}{f' ({self._label})' if self._label else ''}\n")
            return
        line = f"{count}  {self._label}"
        if whole is not None:
            line = f"[{'#' * (WIDTH * done // max(whole, done, 1)):{WIDTH}}] {line}"
        line = line[: shutil.get_terminal_size().columns - 1]
        tell("\r" + line.ljust(_drawn))
        _drawn = len(line)
