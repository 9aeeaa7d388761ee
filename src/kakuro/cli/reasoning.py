"""The explain and grade commands."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from gettext import NullTranslations
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

import kakuro
from kakuro.checking.givens import wrong_givens
from kakuro.cli import output
from kakuro.cli.batch import AsJson, Batch, InputPuzzle, Language, Sources
from kakuro.cli.progress import Meter
from kakuro.formats.titles import credited
from kakuro.library.languages import catalogue
from kakuro.messages import msg, msg_in
from kakuro.messages.message import ENGLISH
from kakuro.puzzle.errors import KakuroError
from kakuro.reasoning import explanation
from kakuro.reasoning.explanation import STATUS_BUDGET
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.position import Position
from kakuro.reasoning.transcript import transcript
from kakuro.solver import Status


def explain(
    sources: Sources,
    as_json: AsJson = False,
    language: Language = "en",
    map_file: Annotated[
        Path | None,
        typer.Option("--map", metavar="FILE.svg", help="Also draw one puzzle's solve map."),
    ] = None,
) -> None:
    """Show the steps that Hint would give, from the empty board to the last digit."""
    batch, words = Batch(spaced=not as_json), catalogue(language)
    puzzles = batch.puzzles(sources)
    for given in _one_to_map(puzzles, map_file, sources) if map_file else puzzles:
        name, puzzle = given.name, given.puzzle
        status = _status(name, puzzle)
        if map_file:
            from kakuro.printing.solve_map import map_svg

            reading = given.reading
            heading = credited(reading.title, reading.author, lambda text: text.worded(words))
            output.save(map_file, map_svg(puzzle, status, heading, words).encode())
        told = explanation.explain(
            puzzle, status, wrong_givens(puzzle, status), _squares(name, puzzle), words
        )
        text = given.record(asdict(told)) if as_json else _story(name, puzzle, status, told, words)
        batch.report(text, finished=told.solved)
    batch.exit()


def _one_to_map(
    puzzles: Iterable[InputPuzzle], file: Path, sources: Sequence[str]
) -> list[InputPuzzle]:
    if file.suffix.lower() != ".svg":
        raise KakuroError("--map writes SVG, so its file's name must end in .svg")
    output.check_apart([file], sources)
    output.check_writable(file)
    found = list(islice(puzzles, 2))
    if found[1:]:
        raise KakuroError("a map is of one puzzle, so give one at a time")
    return found


def _status(name: str, puzzle: kakuro.Puzzle) -> Status:
    reached = Meter(name, STATUS_BUDGET, "nodes")
    return kakuro.solve(puzzle, budget=STATUS_BUDGET, progress=reached).status


def _squares(name: str, puzzle: kakuro.Puzzle) -> Meter:
    return Meter(name, puzzle.givens.count(0), "squares")


def _story(
    name: str, puzzle: kakuro.Puzzle, status: str, told: kakuro.Explanation, words: NullTranslations
) -> str:
    graded = Tier[told.grade.upper()].word if told.grade else msg("not finished")
    lines = [f"# {name}: {graded.worded(words)}", *transcript(Position(puzzle), told.steps, words)]
    if told.stopped:
        lines.append(_why_unfinished(status, told.stopped, words))
    return "\n".join(lines)


def _why_unfinished(status: str, stopped: str, words: NullTranslations = ENGLISH) -> str:
    """Adds that the solution is unique, if it is. `stopped` already states any other status."""
    both = msg_in("two sentences", "{one} {other}", one=stopped, other=msg("Search: one solution."))
    return both.worded(words) if status == "unique" else stopped


def grade(sources: Sources, as_json: AsJson = False) -> None:
    """Say how hard puzzles are: the tier, effort and techniques, and a difficulty from 1 to 10."""
    batch = Batch(spaced=False)
    for given in batch.puzzles(sources):
        name, puzzle = given.name, given.puzzle
        status = _status(name, puzzle)
        graded = explanation.grade(
            puzzle, status, wrong_givens(puzzle, status), _squares(name, puzzle)
        )
        if as_json:
            text = given.record(asdict(graded) | {"techniques": dict(graded.techniques)})
        elif graded.stopped:
            text = f"{name}: no grade. {_why_unfinished(status, graded.stopped)}"
        else:
            used = ", ".join(f"{technique} {steps}" for technique, steps in graded.techniques)
            text = f"{name}: {graded.grade}, effort {graded.effort} ({used or 'nothing to fill'})"
            text += f", difficulty {graded.difficulty}"
        batch.report(text, finished=not graded.stopped)
    batch.exit()
