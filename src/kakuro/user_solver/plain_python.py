"""The solver that checks the kernel's answers, and so imports nothing of ours.

The lab's Run at a time is independent too, but does not finish most puzzles of a magazine's size.
A set of digits is an integer with bit `d` set for the digit `d`.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

_DIGITS = [[digit for digit in range(1, 10) if (bits >> digit) & 1] for bits in range(1024)]
_ANY = 0b1111111110


def _possible(total: int | None, candidates: list[int]) -> list[int]:
    """For each square of a run, the digits that it has in some legal filling of the whole run."""
    # The sets that the first 0, 1, 2 ... squares can use up.
    reachable = [{0}]
    for bits in candidates:
        reachable.append({used | (1 << d) for used in reachable[-1] for d in _DIGITS[bits & ~used]})
    wanted = {used for used in reachable.pop() if total in (None, sum(_DIGITS[used]))}
    possible = []
    for bits in reversed(candidates):
        before = reachable.pop()
        steps = [(used ^ (1 << d), d) for used in wanted for d in _DIGITS[bits & used]]
        possible.append(sum({1 << digit for rest, digit in steps if rest in before}))
        wanted = {rest for rest, _ in steps} & before
    return possible[::-1]


class PlainPython:
    def __init__(self, grid: Sequence[Sequence[object]]) -> None:
        """A white square has `given`; a dark one has `across` and `down`."""
        self._candidates: list[int] = []
        rows: list[list[object]] = [[] for _ in grid]
        for row, line in zip(rows, grid, strict=True):
            for square in line:
                if hasattr(square, "given"):
                    row.append(len(self._candidates))
                    self._candidates.append(1 << square.given if square.given else _ANY)
                else:
                    row.append(square)
        self._runs = [*_runs(rows, "across"), *_runs([*zip(*rows, strict=True)], "down")]
        self._runs_of: list[list[int]] = [[] for _ in self._candidates]
        for number, (_, squares) in enumerate(self._runs):
            for square in squares:
                self._runs_of[square].append(number)
        self._failures = [1] * len(self._candidates)
        self._trail: list[tuple[int, int]] = []

    def solutions(self, on_node: Callable[[], None]) -> Iterator[str]:
        """Each one once. `on_node` ends the search by raising."""
        untried: list[tuple[int, int, int]] = []
        is_alive = self._narrow(set(range(len(self._runs))))
        while True:
            if is_alive and (square := self._choose()) is not None:
                digits = reversed(_DIGITS[self._candidates[square]])
                untried += ((square, digit, len(self._trail)) for digit in digits)
            elif is_alive:
                yield "".join(str(_DIGITS[bits][0]) for bits in self._candidates)
            if not untried:
                return
            on_node()
            square, digit, changes = untried.pop()
            while len(self._trail) > changes:
                changed, before = self._trail.pop()
                self._candidates[changed] = before
            self._keep(square, 1 << digit)
            is_alive = self._narrow(set(self._runs_of[square]))

    def _choose(self) -> int | None:
        """The open square with the lowest ratio of candidates to failures of its runs."""
        sizes = {at: len(_DIGITS[bits]) for at, bits in enumerate(self._candidates)}
        open_squares = (at for at, size in sizes.items() if size > 1)
        return min(open_squares, key=lambda at: sizes[at] / self._failures[at], default=None)

    def _keep(self, square: int, bits: int) -> None:
        self._trail.append((square, self._candidates[square]))
        self._candidates[square] = bits

    def _narrow(self, waiting: set[int]) -> bool:
        """False if some run is left with no filling."""
        while waiting:
            run = waiting.pop()
            total, squares = self._runs[run]
            possible = _possible(total, [self._candidates[square] for square in squares])
            if not all(possible):
                for square in squares:
                    self._failures[square] += 1
                return False
            for square, bits in zip(squares, possible, strict=True):
                if bits != self._candidates[square]:
                    self._keep(square, bits)
                    waiting.update(self._runs_of[square])
            waiting.discard(run)
        return True


def _runs(
    lines: Sequence[Sequence[object]], direction: str
) -> Iterator[tuple[int | None, list[int]]]:
    """Each run's sum and squares. In the lines, a white square is its number."""
    for line in lines:
        total = None
        for is_white, squares in groupby(line, lambda square: isinstance(square, int)):
            if is_white:
                yield total, [square for square in squares if isinstance(square, int)]
            else:
                total = getattr([*squares][-1], direction)
