"""The commands that take puzzles and print text: solve, explain and convert."""

import json
from dataclasses import asdict
from enum import StrEnum
from typing import Annotated

import typer

import kakuro
from kakuro import formats
from kakuro.cli.batch import AsJson, Batch, Sources, warn
from kakuro.formats import grid
from kakuro.solver import DEFAULT_BUDGET

Format = StrEnum("Format", list(formats.WRITERS))  # type: ignore[misc]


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
    for name, puzzle in batch.puzzles(sources):
        result = kakuro.solve(puzzle, budget=budget, count=count)
        if as_json:
            fields = {"status": result.status, "rows": puzzle.rows, "cols": puzzle.cols}
            text = json.dumps({**fields, **asdict(result)})
        else:
            grids = (grid.write(puzzle, [int(d) for d in digits]) for digits in result.solutions)
            text = f"# {name}: {_verdict(result, count)}\n" + "\n\n".join(grids)
        batch.report(text.rstrip(), finished=result.status == "unique")
    batch.exit()


def _verdict(result: kakuro.SolveResult, count: bool) -> str:
    ran_out = f"the budget of {result.nodes:,} nodes ran out"
    if result.status == "undecided":
        return f"undecided: {ran_out}" + (" after one solution" if result.solutions else "")
    if result.status != "multiple":
        return "one solution" if result.solutions else "no solution"
    if result.count:
        return f"{result.count:,} solutions"
    return "more than one solution" + (f"; {ran_out} before all were counted" if count else "")


def explain(sources: Sources, as_json: AsJson = False) -> None:
    """Show the steps that Hint would give, from the empty board to the last digit."""
    batch = Batch(spaced=not as_json)
    for name, puzzle in batch.puzzles(sources):
        told = kakuro.explain(puzzle)
        text = json.dumps(asdict(told)) if as_json else _story(name, puzzle, told)
        batch.report(text, finished=told.solved)
    batch.exit()


def _story(name: str, puzzle: kakuro.Puzzle, told: kakuro.Explanation) -> str:
    lines = [f"# {name}: {told.grade or 'not finished'}"]
    lines += [f"{n:3}. {step.text} [{_outcome(step)}]" for n, step in enumerate(told.steps, 1)]
    if not told.solved:
        lines.append(f"Reasoning stops here. Search: {_verdict(kakuro.solve(puzzle), False)}.")
    return "\n".join(lines)


def _outcome(step: kakuro.ExplainedStep) -> str:
    placed = [f"r{row}c{col} = {digit}" for row, col, digit in step.placed]
    removed = [f"r{row}c{col} not {''.join(map(str, digits))}" for row, col, digits in step.removed]
    return ", ".join(placed + removed)


def convert(
    sources: Sources,
    to: Annotated[Format, typer.Option(case_sensitive=False, help="The format to write.")],
) -> None:
    """Write puzzles in another format."""
    batch = Batch(spaced=to in ("grid", "csv"))
    for name, puzzle in batch.puzzles(sources):
        warn(name, formats.losses(puzzle, to))
        batch.report(formats.write(puzzle, to))
    batch.exit()
