"""A puzzle's shape and sums as `WIDTH/HEIGHT/BODY`, as puzz.link's links and our own hold them."""

from itertools import groupby

from kakuro.formats.links.body import SUMS, WHITES, lines_of
from kakuro.messages import msg
from kakuro.puzzle.model import Puzzle, check_size
from kakuro.puzzle.squares import BLOCK, Square, White

CHANGED_CASE = msg("the link's letter case was changed, which changes its sums; copy it again")


def read(width: str, height: str, body: str) -> Puzzle:
    """The sizes leave out the border."""
    rows, cols = int(height) + 1, int(width) + 1
    check_size(rows, cols)
    return Puzzle._of_lines(lines_of(body, rows, cols), rows, cols)


def write(puzzle: Puzzle) -> str:
    """Givens are left out, and a border is added where white squares touch the top or left."""
    grid = [list(row) for row in puzzle.grid]
    if any(isinstance(square, White) for square in grid[0]):
        grid.insert(0, [BLOCK] * puzzle.cols)
    if any(isinstance(row[0], White) for row in grid):
        grid = [[BLOCK, *row] for row in grid]
    body = ""
    inner = (square for row in grid[1:] for square in row[1:])
    for is_white, group in groupby(inner, lambda square: isinstance(square, White)):
        squares = list(group)
        if is_white:
            full, rest = divmod(len(squares), len(WHITES))
            body += WHITES[-1] * full + (WHITES[rest - 1] if rest else "")
        else:
            pairs = (_letter(square, "down") + _letter(square, "across") for square in squares)
            body += "".join("." if pair == "--" else pair for pair in pairs)
    for top, first in zip(grid[0][1:], grid[1][1:], strict=True):
        body += _letter(top, "down") if isinstance(first, White) else ""
    for left, first, *_ in grid[1:]:
        body += _letter(left, "across") if isinstance(first, White) else ""
    # Chat programs take a final '.' or '-' for punctuation.
    end = "" if body[-1].isalnum() else "/"
    return f"{len(grid[0]) - 1}/{len(grid) - 1}/{body}{end}"


def _letter(square: Square, direction: str) -> str:
    return SUMS[getattr(square, direction) or 0]
