"""What is wrong with a solver's answers, in plain words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal

from kakuro.puzzle import rules
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.phrases import called
from kakuro.reasoning.position import Position

SolverStatus = Literal[
    "right", "wrong", "crashed", "did-not-finish", "printed-something-else", "unconfirmed"
]
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True, slots=True)
class Fault:
    status: SolverStatus
    kind: str
    text: str
    digits: str = ""
    """The answer that is wrong, or the solution that was missed."""
    squares: tuple[int, ...] = ()
    """The squares that the text speaks of."""


def broken_rule(puzzle: Puzzle, answer: str) -> Fault | None:
    """The first rule that the answer breaks. `answer` has a digit, 0 to 9, per white square."""
    for kind, deed, squares in _broken_rules(puzzle, [*map(int, answer)]):
        text = f"Your solver {deed}."
        if _is_in_column_order(puzzle, answer):
            text += " Read column by column, its answer is right; print it row by row."
        return Fault("wrong", kind, text, answer, squares)
    return None


def _broken_rules(puzzle: Puzzle, digits: list[int]) -> Iterator[tuple[str, str, tuple[int, ...]]]:
    for square, (given, digit) in enumerate(zip(puzzle.givens, digits, strict=True)):
        if not digit:
            yield "zero", f"put a 0 in {puzzle.whites[square]}, where 1 to 9 belong", (square,)
        elif given not in (0, digit):
            yield (
                "given",
                f"changed the given {given} in {puzzle.whites[square]} to {digit}",
                (square,),
            )
    for broken in rules.violations(puzzle, digits):
        run = called(Position(puzzle), broken.run)
        present = [digits[square] for square in broken.squares]
        if broken.kind == "repeat":
            ((digit, times),) = Counter(present).most_common(1)
            repeats = tuple(square for square in broken.squares if digits[square] == digit)
            yield "repeat", f"put {_NUMBERS[times - 2]} {digit}s in {run}", repeats
        else:
            added = "+".join(map(str, present))
            yield "wrong-total", f"put {added} in {run}, which makes {sum(present)}", broken.squares


def _is_in_column_order(puzzle: Puzzle, answer: str) -> bool:
    return not any(_broken_rules(puzzle.transposed(), [*map(int, answer)]))


def missed(puzzle: Puzzle, solution: str, printed: int, known: str) -> Fault:
    """The solver printed `printed` right solutions, and `known` says how many the board has."""
    if printed:
        text = f"Your solver printed {printed:,} of {known} solutions, and missed the one below."
    else:
        text = "Your solver printed no solution, but the board has the one below."
    if printed == 1:
        text += " If it is meant to stop at its first, give --first."
    return Fault("wrong", "missed", text, solution)


def blamed_on_a_line(puzzle: Puzzle, fault: Fault) -> Fault:
    """For a solver that is known to miss solutions with a digit twice in a row or column."""
    for line, squares in _twice_in_a_line(puzzle, fault.digits):
        told = f" It has two {fault.digits[squares[0]]}s in {line}, but in different runs"
        return replace(fault, text=f"{fault.text}{told}, so the rules allow that.", squares=squares)
    return fault


def _twice_in_a_line(puzzle: Puzzle, solution: str) -> Iterator[tuple[str, tuple[int, int]]]:
    for axis, name in enumerate(("row", "column")):
        alike: dict[tuple[int, str], list[int]] = {}
        for square, place in enumerate(puzzle.whites):
            alike.setdefault((place[axis], solution[square]), []).append(square)
        for (line, _), squares in alike.items():
            yield from ((f"{name} {line}", pair) for pair in combinations(squares, 2))
