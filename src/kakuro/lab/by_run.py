"""Solver 4: a whole run at a time.

It is the check on the others, so it imports nothing of theirs: it finds the runs in the bare grid
and works out its own combinations.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations

PlainRun = tuple[list[int], int | None]
"""A run's squares and its sum."""


@cache
def _digit_sets(total: int | None, length: int) -> list[set[int]]:
    every = combinations(range(1, 10), length)
    return [set(digits) for digits in every if total is None or sum(digits) == total]


class ByRun:
    def __init__(self, grid: Sequence[Sequence[object]]) -> None:
        """A white square has `given`; a dark one has `across` and `down`."""
        numbers: dict[tuple[int, int], int] = {}
        self._digits = bytearray()
        for row, line in enumerate(grid):
            for col, square in enumerate(line):
                if hasattr(square, "given"):
                    numbers[row, col] = len(self._digits)
                    self._digits.append(square.given or 0)
        self._lines: list[PlainRun] = []
        for row, col in numbers:
            for direction, down, right in (("across", 0, 1), ("down", 1, 0)):
                if (row - down, col - right) not in numbers:
                    squares: list[int] = []
                    while (
                        at := (row + down * len(squares), col + right * len(squares))
                    ) in numbers:
                        squares.append(numbers[at])
                    clue = grid[row - down][col - right] if row >= down and col >= right else None
                    self._lines.append((squares, getattr(clue, direction, None)))

    def digits(self) -> bytes:
        return bytes(self._digits)

    def steps(self) -> Iterator[tuple[int, bool]]:
        placing = [self._place(*self._lines[0])]
        while placing:
            if not next(placing[-1], False):
                placing.pop()
                continue
            is_last = len(placing) == len(self._lines)
            yield 1, is_last
            if not is_last:
                placing.append(self._place(*self._lines[len(placing)]))

    def _place(self, squares: list[int], total: int | None) -> Iterator[bool]:
        """Write each ordering that keeps the digits already in the run, then rub it out."""
        board = self._digits
        empty = [square for square in squares if not board[square]]
        present = {board[square] for square in squares} - {0}
        if len(present) + len(empty) == len(squares):
            for digits in _digit_sets(total, len(squares)):
                for ordering in permutations(sorted(digits - present)) if present <= digits else ():
                    for square, digit in zip(empty, ordering, strict=True):
                        board[square] = digit
                    yield True
        for square in empty:
            board[square] = 0
