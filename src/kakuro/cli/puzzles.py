"""The solve and convert commands."""

import textwrap
from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

import kakuro
from kakuro import formats
from kakuro.cli.batch import AsJson, Batch, OutputFile, Site, Sources, warn
from kakuro.cli.progress import Meter
from kakuro.formats.grids import writing
from kakuro.formats.links import site_link
from kakuro.formats.reading import Reading
from kakuro.formats.writers import WRITTEN
from kakuro.puzzle.errors import FormatError, KakuroError
from kakuro.solver import DEFAULT_BUDGET
from kakuro.solver.result import both_solutions, verdict

if TYPE_CHECKING:
    from kakuro.checking.diagnosis import Diagnosis

FormatOption = StrEnum("FormatOption", list(WRITTEN))  # type: ignore[misc]
DIAGNOSIS_BUDGET = 100_000
"""A diagnosis gets this or a tenth of `--budget` if that is more, but never over `--budget`."""


def solve(
    sources: Sources,
    as_json: AsJson = False,
    count: Annotated[bool, typer.Option("--count", help="Count all the solutions.")] = False,
    budget: Annotated[
        int, typer.Option(metavar="NODES", min=0, help="Give up after trying this many digits.")
    ] = DEFAULT_BUDGET,
) -> None:
    """Solve puzzles, and say whether each has exactly one solution."""
    batch = Batch(spaced=not as_json)
    for given in batch.puzzles(sources):
        name, puzzle = given.name, given.puzzle
        result = kakuro.solve(
            puzzle, budget=budget, count=count, progress=Meter(name, budget, "nodes")
        )
        found = _diagnosis(name, puzzle, result, budget)
        if as_json:
            text = given.record(_as_object(puzzle, result, found))
        else:
            text = "\n".join(
                [f"# {name}: {_verdict(result, count)}", *_shown(puzzle, result, found)]
            )
        batch.report(text, finished=result.status == "unique")
    batch.exit()


def _diagnosis(
    name: str, puzzle: kakuro.Puzzle, result: kakuro.SolveResult, budget: int
) -> "Diagnosis | None":
    if result.status not in ("multiple", "none"):
        return None
    from kakuro.checking.diagnosis import Diagnosis, diagnosing

    share = min(budget, max(DIAGNOSIS_BUDGET, budget // 10))
    reached = Meter(f"{name}, looking for the cause", 2 * share, "nodes")
    for stage in diagnosing(puzzle, result, share):
        if isinstance(stage, Diagnosis):
            return stage
        reached(stage)
    return None


def _as_object(
    puzzle: kakuro.Puzzle, result: kakuro.SolveResult, found: "Diagnosis | None"
) -> dict[str, object]:
    fields: dict[str, object] = {"status": result.status, "rows": puzzle.rows, "cols": puzzle.cols}
    fields |= {"solutions": result.solutions, "nodes": result.nodes, "count": result.count}
    if found:
        fields["diagnosis"] = {
            "text": " ".join(found.account),
            "squares": [puzzle.whites[square] for square in found.squares],
            "runs": [_run_as_object(puzzle, run) for run in found.runs],
            "suspects": [
                _run_as_object(puzzle, run) | {"suggested": suggested}
                for run, suggested in found.suspects
            ],
        }
    return fields


def _run_as_object(puzzle: kakuro.Puzzle, number: int) -> dict[str, object]:
    run = puzzle.runs[number]
    return {"direction": run.direction, "sum": run.total, "start": puzzle.whites[run.squares[0]]}


def _shown(
    puzzle: kakuro.Puzzle, result: kakuro.SolveResult, found: "Diagnosis | None"
) -> Iterator[str]:
    """Comments and one grid, so that a solution reads back as a puzzle."""
    for sentence in found.account if found else ():
        yield from textwrap.wrap(sentence, 96, initial_indent="# ", subsequent_indent="# ")
    if result.solutions:
        yield writing.write(puzzle, both_solutions(result))


def _verdict(result: kakuro.SolveResult, count: bool) -> str:
    if count and result.count is None and result.status == "multiple":
        ran_out = f"the budget of {result.nodes:,} nodes ran out before all were counted"
        return f"{verdict(result)}; {ran_out}"
    return verdict(result)


def convert(
    sources: Sources,
    to: Annotated[FormatOption, typer.Option(case_sensitive=False, help="The format to write.")],
    output: OutputFile = None,
    site: Site = None,
) -> None:
    """Write puzzles in another format."""
    if site and to != "link":
        raise KakuroError("--site is the address that a link leads to, so it needs --to link")
    batch = Batch(spaced=not WRITTEN[to].is_one_line, file=output, inputs=sources)
    for name, reading, *_ in batch.puzzles(sources):
        if batch.has_reported and not WRITTEN[to].holds_several:
            raise KakuroError(f"{name}: a {to} file holds one puzzle, so give one at a time")
        try:
            text = site_link.write(reading, site) if site else _written(name, reading, to)
        except FormatError as error:
            batch.refuse(f"{name}: {error}")
        else:
            batch.report(text)
    batch.exit()


def _written(name: str, reading: Reading, to: str) -> str:
    from kakuro.checking.givens import needs_givens

    puzzle = reading.puzzle
    if to == "link" and needs_givens(puzzle, Meter(name, DEFAULT_BUDGET, "nodes")):
        raise FormatError(
            "a link cannot hold given digits, and this puzzle needs them; "
            "use --to grid, csv, json or penpa, or link to a --site"
        )
    warn(name, formats.losses(puzzle, to))
    return formats.write(puzzle, to, reading.title, reading.author)
