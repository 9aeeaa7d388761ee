"""Going through the puzzles that a command was given, and settling its exit status."""

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn

import typer

from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.sources import entries

UNFINISHED, BAD_INPUT = 1, 2


def complain(message: object) -> None:
    print(f"kakuro: {message}", file=sys.stderr, flush=True)


def warn(name: str, warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"{name}: warning: {warning}")


def for_each(
    sources: Sequence[str], work: Callable[[str, Puzzle], tuple[str, bool]], *, spaced: bool
) -> NoReturn:
    """Print what `work` makes of each named puzzle; it also says whether it finished."""
    status, gap = 0, ""
    for entry in (entry for source in sources for entry in entries(source)):
        try:
            reading = entry.reading()
        except KakuroError as error:
            complain(error)
            status = BAD_INPUT
            continue
        warn(entry.name, reading.warnings)
        text, finished = work(entry.name, reading.puzzle)
        print(gap + text, flush=True)
        gap = "\n" if spaced else ""
        status = max(status, 0 if finished else UNFINISHED)
    raise typer.Exit(status)
