"""A whole MiniZinc model of one puzzle, for outside solvers. It is only written."""

from kakuro.formats.lines import Lines
from kakuro.formats.reading import Found, block_at
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle

OPENING = "% A Kakuro model"
_STATEMENTS = ("include", "array", "predicate", "  forall", "constraint", "solve", "output")


def take(lines: Lines, line: str) -> tuple[int, list[Found]] | None:
    if not line.startswith(OPENING):
        return None
    count = lines.end_of(1, lambda text: text.startswith(_STATEMENTS))
    reason = "this is a model for MiniZinc to solve, and holds no grid"
    return count, [block_at(lines, FormatError(reason))]


def write(puzzle: Puzzle) -> str:
    lines = [
        f"{OPENING}, {puzzle.rows}x{puzzle.cols}. `minizinc --all-solutions` prints each solution:",
        "% the white squares' digits in reading order.",
        'include "alldifferent.mzn";',
        "",
        f"array[1..{len(puzzle.whites)}] of var 1..9: digit;",
        "",
        "predicate run(array[int] of int: squares) = alldifferent(s in squares)(digit[s]);",
        "predicate run(array[int] of int: squares, int: total) =",
        "  forall([run(squares), sum(s in squares)(digit[s]) = total]);",
        "",
    ]
    for run in puzzle.runs:
        total = f", {run.total}" if run.total else ""
        row, col = puzzle.whites[run.squares[0]]
        squares = [square + 1 for square in run.squares]
        lines.append(f"constraint run({squares}{total});  % {run.direction} from r{row}c{col}")
    givens = enumerate(puzzle.givens, 1)
    lines += (f"constraint digit[{square}] = {digit};" for square, digit in givens if digit)
    return "\n".join([*lines, "", "solve satisfy;", "output [show(each) | each in digit];"])
