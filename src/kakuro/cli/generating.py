"""The generate command."""

import json
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from enum import StrEnum
from typing import Annotated, Any

import typer

import kakuro
from kakuro import formats
from kakuro.cli.batch import AsJson, Batch, OutputFile, puzzle_id, refusing, warn
from kakuro.cli.progress import Meter
from kakuro.cli.puzzles import FormatOption
from kakuro.cli.workers import pool
from kakuro.files import sources
from kakuro.formats.checks import about_missing_sums
from kakuro.formats.outlines import OUTLINES
from kakuro.formats.programs import document
from kakuro.formats.reading import Reading
from kakuro.formats.writers import WRITTEN
from kakuro.generator.aims import USUAL_SHARE
from kakuro.generator.making import UnfinishedError
from kakuro.generator.recipe import GRADES, SYMMETRIES
from kakuro.puzzle.errors import BudgetError, KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.solver.progress import Progress

GradeOption = StrEnum("GradeOption", list(GRADES))  # type: ignore[misc]
SymmetryOption = StrEnum("SymmetryOption", list(SYMMETRIES))  # type: ignore[misc]
USUAL_SIZE = "12x12"
SHAPES = ", ".join(OUTLINES)


def generate(
    size: Annotated[
        str | None,
        typer.Option(metavar="ROWSxCOLS", help=f"With the clue border.  [default: {USUAL_SIZE}]"),
    ] = None,
    grade: Annotated[
        GradeOption | None,
        typer.Option(case_sensitive=False, help="[default: medium; with --keep, any]"),
    ] = None,
    difficulty: Annotated[
        str | None,
        typer.Option(metavar="N", help="1 to 10, in place of a grade. 3-7 spreads them evenly."),
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many, all different.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same puzzles.")] = None,
    to: Annotated[
        FormatOption | None,
        typer.Option(case_sensitive=False, help="The format.  [default: one that holds all]"),
    ] = None,
    white: Annotated[
        int | None,
        typer.Option(metavar="PERCENT", help=f"Inside the border.  [default: {USUAL_SHARE}]"),
    ] = None,
    symmetry: Annotated[
        SymmetryOption | None,
        typer.Option(case_sensitive=False, help=f"[default: {SYMMETRIES[0]}]"),
    ] = None,
    layout: Annotated[
        str | None,
        typer.Option(metavar="SOURCE", help=f"A puzzle, a drawing in . # and ~, or {SHAPES}."),
    ] = None,
    keep: Annotated[
        str | None,
        typer.Option(metavar="SOURCE", help="Keep its shape, sums and givens, and fill the rest."),
    ] = None,
    hide_sums: Annotated[int, typer.Option(metavar="N", help="Runs to leave without a sum.")] = 0,
    max_digit: Annotated[int, typer.Option(metavar="N", help="In the solution.")] = 9,
    max_sum: Annotated[int, typer.Option(metavar="N", help="Of any run.")] = 45,
    givens: Annotated[int, typer.Option(metavar="N", help="Digits to fill in.")] = 0,
    exclude: Annotated[
        list[str] | None,
        typer.Option(metavar="SOURCE", help="Make none of its puzzles. As often as you like."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=60, help="By default, every core.")
    ] = None,
    budget: Annotated[
        int | None, typer.Option(metavar="ROUNDS", min=0, help="Give up on a puzzle after these.")
    ] = None,
    output: OutputFile = None,
    as_json: AsJson = False,
    steps: Annotated[
        bool, typer.Option("--steps", help="Add each puzzle's explanation to its --json.")
    ] = False,
) -> None:
    """Make new puzzles of an exact grade or difficulty."""
    if as_json and to:
        raise KakuroError("--json is a format of its own, so leave out --to")
    if steps and not as_json:
        raise KakuroError("--steps adds to the records of --json, so give that too")
    with refusing(), ExitStack() as stack:
        if layout and keep:
            raise KakuroError("--keep gives the shape, so leave out --layout")
        if (layout or keep) and (symmetry or white is not None):
            option = "--keep" if keep else "--layout"
            raise KakuroError(f"{option} gives the shape, so leave out --white and --symmetry")
        shape = sources.shape(layout).reading().puzzle if layout else None
        kept = _kept(keep) if keep else None
        drawn = kept.puzzle if kept else shape
        has_givens = bool(givens or (kept and any(kept.puzzle.givens)))
        credit = (kept.title, kept.author) if kept else ("", "")
        needs_json = bool(as_json or hide_sums or any(credit) or (drawn and drawn.outside))
        to = to or FormatOption("json" if needs_json else "grid" if has_givens else "link")
        inputs = [layout, keep, *(exclude or ())]
        batch = Batch(spaced=not WRITTEN[to].is_one_line, file=output, inputs=inputs)
        if has_givens and to == "link":
            raise KakuroError("a link cannot hold given digits, so use --to grid, csv or json")
        if count > 1 and not WRITTEN[to].holds_several:
            raise KakuroError(f"a {to} file holds one puzzle, so leave out --count")
        published = _published(batch, exclude or [])
        executor = None
        progress: Progress = Meter("", count, "puzzles")
        if count > 1 and workers != 1:
            executor, progress = stack.enter_context(pool(workers, progress))
        rows, cols = (None, None) if drawn and not size else _sides(size or USUAL_SIZE)
        named: dict[str, Any] = {
            "grade": grade and str(grade),
            "symmetry": str(symmetry or SYMMETRIES[0]),
        }
        puzzles = kakuro.generate_many(
            count,
            rows,
            cols,
            seed=seed,
            exclude=published,
            executor=executor,
            progress=progress,
            difficulty=None if difficulty is None else _difficulties(difficulty),
            white=white,
            layout=shape,
            keep=kept.puzzle if kept else None,
            hide_sums=hide_sums,
            max_digit=max_digit,
            max_sum=max_sum,
            givens=givens,
            budget=budget,
            **named,
        )
        with _showing_where_stuck(drawn):
            for puzzle in puzzles:
                if not batch.has_reported:
                    warn(f"--to {to}", formats.losses(puzzle, to))
                if as_json:
                    batch.report(_record(puzzle, *credit, has_steps=steps))
                else:
                    batch.report(formats.write(puzzle, to, *credit))
    batch.exit()


def _kept(source: str) -> Reading:
    entry = sources.shape(source)
    reading = entry.reading()
    expected = about_missing_sums(reading.puzzle)
    warn(entry.name, (each for each in reading.warnings_without_entries if each not in expected))
    return reading


@contextmanager
def _showing_where_stuck(shape: Puzzle | None) -> Iterator[None]:
    try:
        yield
    except UnfinishedError as error:
        if not (shape and error.unsettled):
            raise
        marks = ("?" * (place in error.unsettled) for place in shape.whites)
        digits = [mark or given for mark, given in zip(marks, shape.givens, strict=True)]
        raise BudgetError(f"{error}, marked ? here:\n{shape.as_text(digits)}") from None


def _record(puzzle: Puzzle, title: str, author: str, *, has_steps: bool) -> str:
    """A line of JSON. If a link cannot hold the puzzle, the line is in our JSON format too."""
    graded, has_givens = kakuro.grade(puzzle), any(puzzle.givens)
    record = {
        "id": puzzle_id(puzzle),
        "link": None if has_givens else formats.write(puzzle, "link"),
        "solution": kakuro.solve(puzzle).solutions[0],
        "grade": graded.grade,
        "difficulty": graded.difficulty,
    }
    is_link_enough = not (formats.losses(puzzle, "link") or title or author)
    whole = {} if is_link_enough else json.loads(document.write(puzzle, title, author))
    steps = {"steps": [*map(asdict, kakuro.explain(puzzle).steps)]} if has_steps else {}
    return json.dumps(record | whole | steps)


def _published(batch: Batch, names: list[str]) -> list[Puzzle]:
    """The puzzles to exclude. An unreadable one ends the command, as it might be made again."""
    # A list that grows by `>> all.txt` starts empty.
    names = [each for each in names if not sources.is_empty(each)]
    puzzles = [each.puzzle for each in batch.puzzles(names, is_answering=False)]
    if batch.has_failed:
        batch.exit()
    return puzzles


def _difficulties(text: str) -> range:
    match = re.fullmatch(r"\s*([0-9]{1,6})\s*(?:(?:[-–]|\.\.)\s*([0-9]{1,6})\s*)?", text)
    if not match:
        raise KakuroError("--difficulty must be from 1 to 10, or a range such as 3-7")
    first, last = int(match[1]), int(match[2] or match[1])
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _sides(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,6})(?:\s*[x×*]\s*(\d{1,6}))?\s*", size.lower())
    if not match:
        raise KakuroError("--size must be rows and columns, such as 12x16")
    return int(match[1]), int(match[2] or match[1])
