"""Boards that are part of a larger one, with sums that suit the same digits."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, product

from kakuro.puzzle.errors import PuzzleError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Clue, Square, White

Part = frozenset[int]
"""Some of a board's white squares."""
MARGINS = (0, 1, 3)


def smaller_boards(
    puzzle: Puzzle, fillings: Sequence[str], near: Sequence[int]
) -> Iterator[Puzzle]:
    """Roughly the smallest first, beginning with those around the squares in `near`.

    Each is in one piece. It has a run of one square only if the puzzle has, since a solver that
    has never met one would fail for a new reason.
    """
    has_lone_squares = any(len(run.squares) == 1 for run in puzzle.runs)
    seen = {frozenset(range(len(puzzle.whites)))}
    for cut in _cuts(puzzle, near):
        for part in _pieces(puzzle, cut if has_lone_squares else _without_lone(puzzle, cut)):
            for filling in fillings if part not in seen else ():
                # The digits may give an impossible sum, such as 2 in two squares.
                with suppress(PuzzleError):
                    yield _board(puzzle, part, [*map(int, filling)])
            seen.add(part)


def _cuts(puzzle: Puzzle, near: Sequence[int]) -> Iterator[Part]:
    whites = puzzle.whites
    everything = frozenset(range(len(whites)))

    def inside(top: int, bottom: int, left: int, right: int) -> Part:
        rows, cols = range(top, bottom + 1), range(left, right + 1)
        return frozenset(at for at, (row, col) in enumerate(whites) if row in rows and col in cols)

    if near:
        rows, cols = zip(*(whites[square] for square in near), strict=True)
        for up, down, back, on in sorted(product(MARGINS, repeat=4), key=sum):
            yield inside(min(rows) - up, max(rows) + down, min(cols) - back, max(cols) + on)
    # Take away a band from one side: first half the board, then a quarter, and so on to one line.
    height, width = puzzle.rows, puzzle.cols
    for halvings in range(1, max(height, width).bit_length() + 1):
        tall, wide = max(1, height >> halvings), max(1, width >> halvings)
        yield inside(1, height - tall, 1, width)
        yield inside(2 + tall, height, 1, width)
        yield inside(1, height, 1, width - wide)
        yield inside(1, height, 2 + wide, width)
    yield from (everything - set(run.squares) for run in puzzle.runs)
    yield from (everything - {square} for square in everything)


def _stretches(squares: Sequence[int], part: Part) -> list[list[int]]:
    """The runs that the part leaves of a run."""
    return [[*stretch] for is_kept, stretch in groupby(squares, part.__contains__) if is_kept]


def _without_lone(puzzle: Puzzle, part: Part) -> Part:
    while True:
        stretches = (each for run in puzzle.runs for each in _stretches(run.squares, part))
        lone = {stretch[0] for stretch in stretches if len(stretch) == 1}
        if not lone:
            return part
        part -= lone


def _pieces(puzzle: Puzzle, part: Part) -> list[Part]:
    """The connected pieces of `part`, the smallest first."""
    left = {(puzzle.whites[square].row, puzzle.whites[square].col): square for square in part}
    pieces = []
    while left:
        reached = [left.popitem()]
        for (row, col), _ in reached:
            beside = ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
            reached += ((place, left.pop(place)) for place in beside if place in left)
        pieces.append(frozenset(square for _, square in reached))
    return sorted(pieces, key=len)


def _board(puzzle: Puzzle, part: Part, digits: Sequence[int]) -> Puzzle:
    """The board of `part`, with sums that fit `digits`. If the digits miss a run's sum, they miss
    the sum of that run's first stretch by as much, so the fault is kept.
    """
    rows, cols = zip(*(puzzle.whites[square] for square in part), strict=True)
    top, left = min(rows) - 1, min(cols) - 1
    grid: list[list[Square]] = [
        [Clue()] * (max(cols) - left + 1) for _ in range(top, max(rows) + 1)
    ]
    sums: dict[tuple[int, int], dict[str, int]] = {}
    for run in (each for each in puzzle.runs if each.total):
        gap = (run.total or 0) - sum(digits[square] for square in run.squares)
        for stretch in _stretches(run.squares, part):
            row, col = puzzle.whites[stretch[0]]
            clue = (row, col - 1) if run.direction == "across" else (row - 1, col)
            sums.setdefault(clue, {})[run.direction] = gap + sum(digits[at] for at in stretch)
            gap = 0
    for (row, col), totals in sums.items():
        grid[row - top][col - left] = Clue(**totals)
    for square in part:
        row, col = puzzle.whites[square]
        grid[row - top][col - left] = White(puzzle.givens[square] or None)
    return Puzzle(grid)
