"""The commands for looking under the bonnet: lab and combos."""

import json
import re
import textwrap
from collections.abc import Callable, Iterator
from typing import Annotated

import typer

from kakuro import formats
from kakuro.cli.batch import UNFINISHED, AsJson, Batch, complain, warn
from kakuro.cli.output import say
from kakuro.cli.progress import Meter
from kakuro.lab.comparison import DEFAULT_BUDGET, Comparison
from kakuro.lab.samples import SAMPLES
from kakuro.lab.solvers import NODE
from kakuro.messages import counted
from kakuro.puzzle.digits import DIGITS, combinations, combinations_with, mask_of, reach
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle

STRIDE = 500


def lab(
    sources: Annotated[
        list[str] | None, typer.Argument(metavar="[SOURCE...]", show_default=False)
    ] = None,
    as_json: AsJson = False,
    budget: Annotated[
        int, typer.Option(metavar="NODES", min=0, help="The most nodes for each solver.")
    ] = DEFAULT_BUDGET,
) -> None:
    """Count all solutions with five solvers, on the built-in boards or on any puzzle."""
    batch = Batch(spaced=not as_json)
    boards: Iterator[tuple[str, Puzzle, Callable[[dict[str, object]], str]]]
    if sources:
        boards = ((each.name, each.puzzle, each.record) for each in batch.puzzles(sources))
    else:
        boards = ((str(each.name), each.puzzle, json.dumps) for each in SAMPLES)
    for name, puzzle, record in boards:
        compared = Comparison(puzzle, budget)
        reached = Meter(name, budget, "nodes")
        while compared.is_running:
            compared.advance(STRIDE)
            reached(max(attempt.nodes for attempt in compared.attempts))
        if as_json:
            warn(name, formats.losses(puzzle, "link"))
            text = record(_as_object(name, puzzle, compared))
        else:
            text = "\n".join(_as_table(name, puzzle, compared))
        batch.report(text, finished=bool(compared.finished) and not compared.disagreement)
        if compared.disagreement:
            complain(f"{name}: {compared.disagreement} This is a fault in Kakuro.")
    if batch.has_reported and not as_json:
        batch.report(textwrap.fill(str(NODE), 96))
    batch.exit()


def _as_object(name: str, puzzle: Puzzle, compared: Comparison) -> dict[str, object]:
    return {
        "name": name,
        "link": formats.write(puzzle, "link"),
        "white": len(puzzle.whites),
        "results": [
            {
                "solver": attempt.solver.id,
                "finished": attempt.finished,
                "nodes": attempt.nodes,
                "solutions": attempt.solutions,
            }
            for attempt in compared.attempts
        ],
        "agreeing": [attempt.solver.id for attempt in compared.agreeing],
    }


def _as_table(name: str, puzzle: Puzzle, compared: Comparison) -> Iterator[str]:
    whites = counted("{count} white square", "{count} white squares", len(puzzle.whites))
    yield f"{name}: {whites}"
    yield f"  {'Solver':17}{'Nodes':>14}{'Solutions':>14}"
    for number, attempt in enumerate(compared.attempts, 1):
        figures = f"{attempt.nodes:14,}{attempt.found:14,}"
        figures = figures if attempt.finished else f"  {attempt.shortfall}"
        yield f"  {number} {attempt.solver.name!s:15}{figures}"
    yield from (f"  {sentence}" for sentence in (compared.verdict, *compared.gains))


def _digits(texts: list[str] | None) -> int:
    digits = re.sub(r"[\s,+]", "", "".join(texts or ()))
    if not re.fullmatch("[1-9]*", digits):
        raise KakuroError("--with and --without take digits from 1 to 9, such as 19 or 1,9")
    return mask_of(map(int, digits))


def combos(
    total: Annotated[int, typer.Argument(metavar="SUM", min=1, max=45)],
    length: Annotated[int, typer.Argument(metavar="LENGTH", min=1, max=9)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    include: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="DIGITS", help="Only those with all these."),
    ] = None,
    exclude: Annotated[
        list[str] | None,
        typer.Option("--without", metavar="DIGITS", help="And with none of these."),
    ] = None,
) -> None:
    """List the sets of LENGTH different digits that add up to SUM."""
    masks = combinations_with(total, length, _digits(include), _digits(exclude))
    ways = [DIGITS[way] for way in masks]
    if as_json:
        say(json.dumps({"sum": total, "length": length, "combinations": ways}))
    elif ways:
        say("\n".join("+".join(map(str, way)) for way in ways))
    if not ways:
        cause = "--with and --without leave none" if combinations(total, length) else reach(length)
        complain(f"no combination makes {total}: {cause}")
        raise typer.Exit(UNFINISHED)
