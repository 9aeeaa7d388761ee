"""A partly filled board: checking it, a Hint for it, and its drawing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from kakuro.drawing.notebook import as_svg
from kakuro.game import hints
from kakuro.game.board import Board
from kakuro.library.languages import catalogue
from kakuro.messages import Message, every, msg, sentences
from kakuro.puzzle import rules
from kakuro.puzzle.arguments import Entries, digits_of
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Direction
from kakuro.reasoning.dead_ends import MOST_DIGITS_NAMED, MOST_RUNS_NAMED, broken_rule
from kakuro.reasoning.established import Established
from kakuro.reasoning.explanation import STATUS_BUDGET, ExplainedStep, explained, run_starts
from kakuro.reasoning.phrases import called
from kakuro.reasoning.position import Position
from kakuro.reasoning.transcript import listed, transcript
from kakuro.solver import solve


@dataclass(frozen=True, slots=True)
class Violation:
    kind: rules.Breach
    run: tuple[int, int, Direction]
    """The row and column of its first square, and its direction."""
    squares: tuple[tuple[int, int], ...]
    """The repeats, or all the run's filled squares."""
    text: str


@dataclass(frozen=True, slots=True)
class Check:
    solved: bool
    violations: tuple[Violation, ...]


@dataclass(frozen=True, slots=True)
class Hint:
    kind: Literal["digit", "violation", "dead-end", "solved", "nothing"]
    text: str
    """The text can be read without a board, so a proof from candidates takes several lines."""
    placed: tuple[int, int, int] | None = None
    """The row, the column and the digit that goes there."""
    steps: tuple[ExplainedStep, ...] = ()
    """The proof of that digit. The last step places it."""
    blamed: tuple[tuple[int, int], ...] = ()
    """Entries that cannot all be right."""

    def __str__(self) -> str:
        return self.text


def check(puzzle: Puzzle, entries: Entries, *, language: str = "en") -> Check:
    """The rules broken so far. It does not look at the solution: a wrong digit may break none."""
    digits, words = digits_of(puzzle, entries), catalogue(language)
    untouched, starts = Position(puzzle), run_starts(puzzle)
    broken = tuple(
        Violation(
            each.kind,
            starts[each.run],
            _places(puzzle, each.squares),
            broken_rule(untouched, digits, each).text.worded(words),
        )
        for each in rules.violations(puzzle, digits)
    )
    return Check(all(digits) and not broken, broken)


def hint(puzzle: Puzzle, entries: Entries = None, *, language: str = "en") -> Hint:
    """What the game's Hint says: the next digit with its proof, or which entries are at fault."""
    digits, words = digits_of(puzzle, entries), catalogue(language)
    if rules.is_solved(puzzle, digits):
        return Hint("solved", msg("Solved").worded(words))
    status = solve(puzzle, budget=STATUS_BUDGET).status
    board = replace(Board.untouched(puzzle), digits=digits)
    presses = hints.hints_for(board, None, status, Established(digits))
    last = presses[-1]
    if last.kind in ("violation", "dead-end", "nothing"):
        said = (press.text for press in presses)
        text = sentences(*said, *_pointed_at(puzzle, presses[0]))
        return Hint(last.kind, text.worded(words), blamed=_places(puzzle, last.blamed))
    position, starts = Position(puzzle, digits), run_starts(puzzle)
    told = [press for press in presses if press.kind in ("narrow", "digit")]
    steps = tuple(explained(position, press.step, starts, words) for press in told if press.step)
    # An easy digit's one sentence names its runs, and the square is where they cross.
    is_plain = len(steps) == 1 and not steps[0].candidates
    lines = [steps[0].text] if is_plain else transcript(position, steps, words)
    return Hint("digit", "\n".join(lines), steps[-1].placed[0], steps)


def _pointed_at(puzzle: Puzzle, press: hints.ShownHint) -> Iterator[Message]:
    """Sentences that name the squares and runs which the page would mark on the board."""
    if press.squares:
        yield msg("The square is {square}.", square=listed(_places(puzzle, press.squares)))
    if len(press.blamed) > MOST_DIGITS_NAMED and press.kind == "dead-end":
        yield msg("The digits are in {squares}.", squares=listed(_places(puzzle, press.blamed)))
    if len(press.via) > MOST_RUNS_NAMED:
        position = Position(puzzle)
        runs = every(called(position, run) for run in press.via)
        yield msg("The shaded runs are {runs}.", runs=runs)


def svg(puzzle: Puzzle, entries: Entries = None) -> str:
    """The board as an SVG document. Entries that break a rule are red."""
    return as_svg(puzzle, digits_of(puzzle, entries))


def _places(puzzle: Puzzle, squares: tuple[int, ...]) -> tuple[tuple[int, int], ...]:
    return tuple((puzzle.whites[square].row, puzzle.whites[square].col) for square in squares)
