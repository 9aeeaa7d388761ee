"""Depth-first search over candidate masks, with a trail and a queue of runs.

It shares no inference with `reasoning`, so each can check the other.
"""

from collections.abc import Iterable, Sequence

from kakuro.puzzle.digits import ALL, BIT, SIZE, SUM, combinations
from kakuro.puzzle.model import Puzzle

FIRST_RESTART = 100
SOLVED, PAUSED, EXHAUSTED = range(3)


class Search:
    """One search. A node is one digit tried in a square that inference left open."""

    def __init__(self, puzzle: Puzzle, digits: Sequence[int]) -> None:
        self.squares = [run.squares for run in puzzle.runs]
        self.combinations = [combinations(run.total, len(run.squares)) for run in puzzle.runs]
        self.runs_of = puzzle.runs_of
        self.candidates = [BIT[digit] or ALL for digit in digits]
        self.failures = [1] * len(puzzle.runs)
        self.trail: list[tuple[int, int]] = []
        self.nodes = 0
        self.found = 0
        self.solutions: list[str] = []
        # An explicit stack, since a large board is deeper than Python's recursion limit.
        self.choices: list[tuple[int, int, int]] = []
        self.alive = self._propagate(range(len(self.squares)))
        self.trail.clear()

    def run(self, budget: int, enough: int | None) -> bool:
        """Search until `enough` solutions are found, and say whether every possibility was seen."""
        # One bad early choice can stall a loose board, so start again with what failed in mind.
        # A count needs the whole tree anyway.
        slice_of_nodes = limit = budget if enough is None else FIRST_RESTART
        while (outcome := self.advance(min(budget, limit))) != EXHAUSTED:
            if outcome == SOLVED:
                self._record()
                if self.found == enough:
                    return not self.choices
            elif self.nodes >= budget:
                return False
            else:
                self._undo(0)
                self.choices.clear()
                self.alive = True
                slice_of_nodes += slice_of_nodes // 4
                limit = self.nodes + slice_of_nodes
        return True

    def advance(self, limit: int) -> int:
        """Go on to the next solution, to the end of the search, or to the node `limit`."""
        while True:
            if self.alive:
                self.alive = False
                square = self._choose()
                if square < 0:
                    return SOLVED
                self.choices.append((square, self.candidates[square], len(self.trail)))
            if not self.choices:
                return EXHAUSTED
            if self.nodes >= limit:
                return PAUSED
            square, untried, mark = self.choices.pop()
            self._undo(mark)
            digit = untried & -untried
            if untried != digit:
                self.choices.append((square, untried ^ digit, mark))
            self.nodes += 1
            self.trail.append((square, self.candidates[square]))
            self.candidates[square] = digit
            self.alive = self._propagate(self.runs_of[square])

    def digits(self) -> bytes:
        """The squares with one candidate, and 0 for the others."""
        return bytes(SUM[mask] if SIZE[mask] == 1 else 0 for mask in self.candidates)

    def _undo(self, mark: int) -> None:
        while len(self.trail) > mark:
            square, mask = self.trail.pop()
            self.candidates[square] = mask

    def _record(self) -> None:
        if len(self.solutions) < 2:
            solution = "".join(str(SUM[mask]) for mask in self.candidates)
            if solution in self.solutions:  # met again after a restart
                return
            self.solutions.append(solution)
        self.found += 1

    def _choose(self) -> int:
        """The open square with the fewest candidates for each failure of its runs, or -1.

        Weighing by failures keeps the search in the corner that is in trouble.
        """
        best, best_size, best_weight = -1, 1, 0
        for square, mask in enumerate(self.candidates):
            if mask & (mask - 1):
                across, down = self.runs_of[square]
                weight = self.failures[across] + self.failures[down]
                if SIZE[mask] * best_weight < best_size * weight:
                    best, best_size, best_weight = square, SIZE[mask], weight
        return best

    def _propagate(self, runs: Iterable[int]) -> bool:
        """Narrow candidates until nothing changes. False if some run cannot be filled."""
        queue = dict.fromkeys(runs)
        while queue:
            run, _ = queue.popitem()
            if not self._narrow(run, queue):
                self.failures[run] += 1
                return False
        return True

    def _narrow(self, run: int, queue: dict[int, None]) -> bool:
        candidates = self.candidates
        fixed = once = twice = 0
        unfixed = []
        for square in self.squares[run]:
            mask = candidates[square]
            if mask & (mask - 1):
                twice |= once & mask
                once |= mask
                unfixed.append(square)
            elif fixed & mask:
                return False
            else:
                fixed |= mask

        allowed, needed = 0, ALL
        first = second = 0
        alive = False
        for combination in self.combinations[run]:
            rest = combination ^ fixed
            if rest & (fixed | ~once):
                continue
            for square in unfixed:
                if not candidates[square] & rest:
                    break
            else:
                if len(unfixed) == 2:
                    # Two open squares are cheap to settle exactly: each digit needs its partner.
                    one, other = candidates[unfixed[0]], candidates[unfixed[1]]
                    low = rest & -rest
                    high = rest ^ low
                    if one & low and other & high:
                        first, second = first | low, second | high
                    if one & high and other & low:
                        first, second = first | high, second | low
                alive = True
                allowed |= rest
                needed &= rest
        if not alive:
            return False

        needed_here = needed & ~twice
        for position, square in enumerate(unfixed):
            before = candidates[square]
            after = before & allowed
            if len(unfixed) == 2:
                after &= second if position else first
            elif after & needed_here:
                after &= needed_here
                if after & (after - 1):
                    return False
            if not after:
                return False
            if after != before:
                self.trail.append((square, before))
                candidates[square] = after
                across, down = self.runs_of[square]
                queue[across] = queue[down] = None
        return True
