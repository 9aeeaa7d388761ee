"""What `print` and `export` share: some options, and checking the puzzles."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kakuro.cli.batch import Batch, complain, puzzle_id
from kakuro.cli.progress import Meter
from kakuro.puzzle.errors import KakuroError
from kakuro.solver import DEFAULT_BUDGET

if TYPE_CHECKING:
    from kakuro.printing.entries import Entry

MOST_PUZZLES = 2000
OwnFont = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A TrueType file for all the text.")
]
SaveInk = Annotated[bool, typer.Option("--save-ink/--no-save-ink", help="Pale clue squares.")]
Force = Annotated[
    bool, typer.Option("--force", help="Take puzzles without exactly one solution too.")
]


def checked_entries(
    sources: Sequence[str], output: Path, *, force: bool, most: int = MOST_PUZZLES
) -> list[tuple[str, "Entry"]]:
    """Each with its name. Ends the command if any is bad."""
    from kakuro.printing.entries import FAULTS, Entry

    batch, found = Batch(spaced=False), []
    first_names: dict[str, str] = {}
    for number, (name, reading, *_) in enumerate(batch.puzzles(sources, is_answering=False)):
        if number == most:
            raise KakuroError(
                f"an SVG holds one puzzle, and a PDF or an export up to {MOST_PUZZLES:,}"
            )
        puzzle = reading.puzzle
        if all(puzzle.givens):
            complain(f"{name}: warning: every square was filled in, so it was emptied")
            puzzle = puzzle.emptied()
        if (key := puzzle_id(puzzle.emptied())) in first_names:
            complain(f"{name} appears twice: it is the same puzzle as {first_names[key]}")
        first_names.setdefault(key, name)
        entry = Entry.of(puzzle, reading.title, Meter(name, DEFAULT_BUDGET, "nodes"))
        found.append((name, entry))
        if fault := FAULTS.get(entry.status):
            verdict = "warning: it has" if force else "refused, without --force: it has"
            complain(f"{name}: {verdict} {fault}")
            batch.note(finished=force)
    if batch.has_failed:
        complain(f"{output} was not written")
        batch.exit()
    return found
