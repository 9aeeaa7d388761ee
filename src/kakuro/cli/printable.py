"""What `print`, `export` and `site` share: some options, and checking the puzzles."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from kakuro.cli.batch import Batch, complain, puzzle_id
from kakuro.cli.progress import Meter
from kakuro.formats.links import site_link
from kakuro.formats.reading import Reading
from kakuro.puzzle.errors import KakuroError
from kakuro.solver import DEFAULT_BUDGET, SolveResult, solve

if TYPE_CHECKING:
    from kakuro.printing.entries import BookEntry

MOST_PUZZLES = 2000
Force = Annotated[
    bool, typer.Option("--force", help="Take puzzles without exactly one solution too.")
]


class Checked(NamedTuple):
    name: str
    reading: Reading
    result: SolveResult

    def link(self, site: str = "") -> str:
        with self.named():
            return site_link.write(self.reading, site)

    @contextmanager
    def named(self) -> Iterator[None]:
        """An error inside says which puzzle it is about."""
        try:
            yield
        except KakuroError as error:
            raise KakuroError(f"{self.name}: {error}") from None


def checked_puzzles(
    sources: Sequence[str], failure: str, *, force: bool | None = None
) -> Iterator[Checked]:
    """If any puzzle was bad, the command ends after the last one, with the message `failure`.

    `force` is None for a command that has no `--force` option.
    """
    from kakuro.printing.entries import FAULTS

    batch = Batch(spaced=False)
    first_names: dict[str, str] = {}
    verdict = {True: "warning: ", False: "refused, without --force: ", None: ""}[force]
    for name, reading, *_ in batch.puzzles(sources, is_answering=False):
        if all(reading.puzzle.givens):
            complain(f"{name}: warning: every square was filled in, so it was emptied")
            reading = replace(reading, puzzle=reading.puzzle.emptied())
        if (key := puzzle_id(reading.puzzle.emptied())) in first_names:
            complain(f"{name} appears twice: it is the same puzzle as {first_names[key]}")
        first_names.setdefault(key, name)
        result = solve(reading.puzzle, progress=Meter(name, DEFAULT_BUDGET, "nodes"))
        yield Checked(name, reading, result)
        if fault := FAULTS.get(result.status):
            complain(f"{name}: {verdict}it has {fault}")
            batch.note(finished=bool(force))
    if batch.has_failed:
        complain(failure)
        batch.exit()


def checked_entries(
    sources: Sequence[str], output: Path, site: str | None, *, force: bool, most: int = MOST_PUZZLES
) -> list[tuple[str, "BookEntry"]]:
    """Each puzzle's name and entry. With a `site`, the entry has a link and a QR code."""
    from kakuro.printing.codes import Code
    from kakuro.printing.entries import BookEntry

    found: list[tuple[str, BookEntry]] = []
    for checked in checked_puzzles(sources, f"{output} was not written", force=force):
        if len(found) == most:
            raise KakuroError(
                f"an SVG holds one puzzle, and a PDF or an export up to {MOST_PUZZLES:,}"
            )
        reading = checked.reading
        entry = BookEntry.of(reading.puzzle, checked.result, reading.title, reading.author)
        if site:
            link = checked.link(site)
            with checked.named():
                entry = entry._replace(link=link, code=Code.of(link))
        found.append((checked.name, entry))
    return found
