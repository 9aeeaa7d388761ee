"""The lab and combos commands."""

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
from kakuro.cli.puzzles import FormatOption
from kakuro.lab.comparison import DEFAULT_BUDGET, Comparison
from kakuro.lab.samples import SAMPLES
from kakuro.lab.solvers import NODE
from kakuro.messages import counted
from kakuro.puzzle.digits import DIGITS, combinations, combinations_with, mask_of, reach
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.user_solver.options import SolverOptions

STRIDE = 500
USUAL = SolverOptions()
MOST_SECONDS, MOST_MEGABYTES = 1_000_000, 1000


def lab(
    sources: Annotated[
        list[str] | None, typer.Argument(metavar="[SOURCE...]", show_default=False)
    ] = None,
    as_json: AsJson = False,
    budget: Annotated[
        int, typer.Option(metavar="NODES", min=0, help="The most nodes for each of ours.")
    ] = DEFAULT_BUDGET,
    commands: Annotated[
        list[str] | None,
        typer.Option("--solver", metavar="COMMAND", help="Test your own. As often as you like."),
    ] = None,
    send: Annotated[
        FormatOption | None,
        typer.Option(case_sensitive=False, help=f"The format it reads.  [default: {USUAL.send}]"),
    ] = None,
    first: Annotated[bool, typer.Option("--first", help="It need find only one solution.")] = False,
    time_limit: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help=f"For each board.  [default: {USUAL.seconds}]"),
    ] = None,
    output_limit: Annotated[
        float | None,
        typer.Option(metavar="MB", help=f"For each board.  [default: {USUAL.megabytes}]"),
    ] = None,
) -> None:
    """Count all solutions with five solvers, or test a solver of your own.

    Your --solver gets one puzzle on standard input. It prints each solution on a line, as the white
    squares' digits in reading order, and nothing if there is none. With no SOURCE it gets boards
    that trap the usual faults.
    """
    if commands:
        from kakuro.cli.user_solvers import try_solvers

        seconds = _limit("--time-limit", time_limit, USUAL.seconds, MOST_SECONDS)
        megabytes = _limit("--output-limit", output_limit, USUAL.megabytes, MOST_MEGABYTES)
        options = SolverOptions(str(send or USUAL.send), first, seconds, megabytes, budget)
        try_solvers(commands, sources or [], options, as_json)
    if send or first or (time_limit, output_limit) != (None, None):
        raise KakuroError("--send, --first, --time-limit and --output-limit need a --solver")
    _compare_ours(sources, as_json, budget)


def _limit(option: str, value: float | None, usual: float, most: int) -> float:
    if value is not None and not 0 < value <= most:
        raise KakuroError(f"{option} must be more than 0, and at most {most:,}")
    return value or usual


def _compare_ours(sources: list[str] | None, as_json: bool, budget: int) -> None:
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
