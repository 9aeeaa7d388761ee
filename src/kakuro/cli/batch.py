"""Going through the puzzles that a command was given, and settling its exit status."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple, NoReturn

import typer

from kakuro.cli import output, progress
from kakuro.cli.output import Inputs
from kakuro.files.pictures import PageProgress
from kakuro.files.sources import count, entries
from kakuro.formats.links.site_link import checked_address
from kakuro.formats.programs import document
from kakuro.formats.reading import Reading
from kakuro.puzzle.errors import BudgetError, KakuroError
from kakuro.puzzle.model import Puzzle

UNFINISHED, BAD_INPUT = 1, 2
Sources = Annotated[list[str], typer.Argument(metavar="SOURCE...", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each puzzle.")]
Language = Annotated[str, typer.Option(metavar="TAG", help="Such as de, ja or pt-BR.")]
OutputFile = Annotated[
    Path | None,
    typer.Option("-o", "--output", metavar="FILE", help="Write here, whole or not at all."),
]
Site = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        callback=lambda text: None if text is None else checked_address(text),
        help="Link each puzzle to this site, which `kakuro site` wrote.",
    ),
]


def complain(message: object) -> None:
    progress.clear()
    progress.tell(f"kakuro: {message}\n")


def warn(name: str, warnings: Iterable[object]) -> None:
    for warning in warnings:
        complain(f"{name}: warning: {warning}")


@contextmanager
def refusing() -> Iterator[None]:
    """End the command with one line on an error."""
    try:
        yield
    except KakuroError as error:
        complain(error)
        raise typer.Exit(UNFINISHED if isinstance(error, BudgetError) else BAD_INPUT) from None


def _total(sources: Sequence[str]) -> int | None:
    counts = [count(source) for source in sources]
    return None if None in counts else sum(filter(None, counts))


def _pages_meter(source: str) -> PageProgress:
    whole = 0
    meter = progress.Meter(source, lambda: whole, "pages")

    def reached(done: int, pages: int) -> None:
        nonlocal whole
        whole = pages
        meter(done)

    return reached


def puzzle_id(puzzle: Puzzle) -> str:
    """An id that a puzzle shares with its transpose. It must not change: data sets use it."""
    from hashlib import sha256  # Every command would pay for the import.

    plain = puzzle.presented()
    texts = map(document.write, (plain, plain.transposed()))
    return sha256(min(texts).encode()).hexdigest()[:16]


class InputPuzzle(NamedTuple):
    """A puzzle that a command was given."""

    name: str
    reading: Reading
    source: str
    number: int
    """The puzzle's place in the source, from 1. Unreadable puzzles are counted too."""

    @property
    def puzzle(self) -> Puzzle:
        return self.reading.puzzle

    def record(self, fields: Mapping[str, object]) -> str:
        """A line of JSON, by which a result can be matched to its input."""
        place = {"source": self.source, "number": self.number, "id": puzzle_id(self.puzzle)}
        return json.dumps({**fields, **place})


class Batch:
    def __init__(self, *, spaced: bool, file: Path | None = None, inputs: Inputs = ()) -> None:
        """`spaced` puts an empty line between results. Results for a `file` are kept until `exit`.

        The file must not be one of the `inputs`.
        """
        self._is_spaced = spaced
        is_printed = not file or file == output.STANDARD_OUTPUT or output.descriptor(file) == 1
        self._file = None if is_printed else file
        self._kept: list[str] = []
        if self._file:
            with refusing():
                output.check_apart([self._file], inputs)
                output.check_writable(self._file)
        self._status = 0
        self.has_reported = False

    def puzzles(
        self,
        sources: Sequence[str],
        *,
        is_answering: bool = True,
        takes_entries: bool = False,
        takes_answer: bool = False,
    ) -> Iterator[InputPuzzle]:
        """The puzzles of the sources. One that cannot be read is reported and skipped.

        `is_answering` says that results are printed meanwhile. Standard output must then not be one
        of the sources, or the results would be read back as input.
        """
        if is_answering and not self._file:
            output.check_apart([output.STANDARD_OUTPUT], sources)
        found = (
            (source, number, entry)
            for source in sources
            for number, entry in enumerate(entries(source, _pages_meter(source)), 1)
        )
        reached = progress.Meter("", partial(_total, sources), "puzzles")
        for done, (source, number, entry) in enumerate(found):
            reached(done)
            try:
                reading = entry.reading()
            except KakuroError as error:
                self.refuse(error)
                continue
            try:
                reading = reading.with_answer_entered() if takes_answer else reading
            except KakuroError as error:
                self.refuse(f"{entry.name}: its answer does not fit: {error}")
                continue
            warnings = reading.warnings if takes_entries else reading.warnings_without_entries
            warn(entry.name, warnings)
            yield InputPuzzle(entry.name, reading, source, number)

    def refuse(self, reason: object) -> None:
        """Report one bad puzzle. The command goes on with the others."""
        complain(reason)
        self._status = BAD_INPUT

    def report(self, text: str, *, finished: bool = True) -> None:
        if self._is_spaced and self.has_reported:
            text = "\n" + text
        if self._file:
            self._kept.append(text + "\n")
        elif not output.say(text):
            self.exit()  # The program that reads our output has closed the pipe.
        self.has_reported = True
        self.note(finished=finished)

    def note(self, *, finished: bool) -> None:
        self._status = max(self._status, 0 if finished else UNFINISHED)

    @property
    def has_failed(self) -> bool:
        return self._status != 0

    def exit(self) -> NoReturn:
        if self._file and self.has_failed:
            complain(f"{self._file} was not written")
        elif self._file:
            output.save(self._file, "".join(self._kept).encode())
        raise typer.Exit(self._status)
