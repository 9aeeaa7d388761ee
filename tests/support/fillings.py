"""A board as a reader sees it, and a plain search of a few of its runs. No engine code is used."""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

ANY = frozenset(range(1, 10))


class Run(NamedTuple):
    way: str
    total: int | None
    squares: tuple


@cache
def ways(rest, count, used):
    every = map(frozenset, combinations(ANY - used, count))
    return [way for way in every if rest in (None, sum(way))]


class Board:
    def __init__(self, puzzle):
        grid = {(r, c): s for r, row in enumerate(puzzle.grid, 1) for c, s in enumerate(row, 1)}
        self.digits = {place: s.given or 0 for place, s in grid.items() if hasattr(s, "given")}
        self.removed = {square: set() for square in self.digits}
        self.runs, self.through, self.areas = [], {square: [] for square in self.digits}, []
        for (row, col), (way, down, right) in product(
            self.digits, (("across", 0, 1), ("down", 1, 0))
        ):
            if (before := (row - down, col - right)) not in self.digits:
                squares = [(row, col)]
                while (after := (squares[-1][0] + down, squares[-1][1] + right)) in self.digits:
                    squares.append(after)
                self.runs.append(Run(way, getattr(grid.get(before), way, None), tuple(squares)))
                for square in squares:
                    self.through[square].append(self.runs[-1])

    def run_from(self, row, col, way):
        return next(run for run in self.through[row, col] if run.way == way)

    def empty(self, run):
        return [square for square in run.squares if not self.digits[square]]

    def used(self, run):
        return frozenset(self.digits[square] for square in run.squares) - {0}

    def rest(self, run):
        return run.total and run.total - sum(self.used(run))

    def allowed(self, run):
        return frozenset().union(*ways(self.rest(run), len(self.empty(run)), self.used(run)))

    def candidates(self, square):
        """What both runs' combinations allow, less what earlier steps have removed."""
        if self.digits[square]:
            return {self.digits[square]}
        left = ANY - self.removed[square]
        for run in self.through[square]:
            left &= self.allowed(run)
        return left

    def take(self, step):
        for row, col, digit in step.placed:
            self.digits[row, col] = digit
        for row, col, digits in step.removed:
            self.removed[row, col].update(digits)


@cache
def can_fill(rest, used, domains):
    if not domains:
        return not rest
    return any(
        can_fill(None if rest is None else rest - digit, used | {digit}, domains[1:])
        for digit in domains[0] - used
        if rest is None or digit <= rest
    )


def has_filling(board, runs, domains, used=None):
    """Whether these runs can be met with digits from the domains.

    `used` gives, by run, the only entered digits that may not come again. Without it, none may.
    """
    used = {run: board.used(run) for run in runs} if used is None else used
    runs = [(board.rest(run), used.get(run, frozenset()), board.empty(run)) for run in set(runs)]
    squares = [square for *_, empty in runs for square in empty]
    shared = {square for square in squares if squares.count(square) > 1}
    return search(runs, shared, dict.fromkeys(squares, ANY) | domains)


def search(runs, shared, domains):
    def fits(run, supposed):
        return can_fill(*run[:2], tuple(supposed.get(s, domains[s]) for s in run[2]))

    before = None
    while before != domains:
        before = dict(domains)
        for run in runs:
            for square in shared.intersection(run[2]):
                kept = (d for d in domains[square] if fits(run, {square: frozenset([d])}))
                domains[square] = frozenset(kept)
    if not all(domains.values()) or not all(fits(run, {}) for run in runs):
        return False
    undecided = [square for square in shared if len(domains[square]) > 1]
    if not undecided:
        return True
    square = min(undecided, key=lambda square: len(domains[square]))
    return any(search(runs, shared, domains | {square: frozenset([d])}) for d in domains[square])


def meets_sum(board, signs, total, domains, not_twice):
    """Only the digits `not_twice` are kept from repeating in a run."""
    options = [[board.digits[s]] if board.digits[s] else domains.get(s, ANY) for s in signs]
    for digits in product(*options):
        pairs = combinations(zip(signs, digits, strict=True), 2)
        repeats = any(
            x == y and x in not_twice and {*board.through[a]} & {*board.through[b]}
            for (a, x), (b, y) in pairs
        )
        if not repeats and sum(map(int.__mul__, digits, signs.values())) == total:
            return True
    return False
