"""Running solvers on one board, a few nodes at a time, and checking that they agree."""

from collections.abc import Iterable
from hashlib import blake2b
from itertools import pairwise

from kakuro.lab.solvers import CANDIDATE_SETS, RULES_ONLY, RUN_TOTALS, SOLVERS, Solver
from kakuro.puzzle.model import Puzzle

DEFAULT_BUDGET = 2_000_000
KEPT = 1000
"""Solutions kept whole, to name one in a disagreement. Beyond these, fingerprints decide."""


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


class Attempt:
    """One solver counting all the solutions under a budget."""

    def __init__(self, solver: Solver, puzzle: Puzzle, budget: int) -> None:
        self.solver, self.budget = solver, budget
        self.nodes = self.found = self.fingerprint = 0
        self.kept: set[str] = set()
        self.is_running, self.finished = True, False
        self._walk = solver.start(puzzle)
        self._steps = self._walk.steps()
        self.digits = self._walk.digits

    def advance(self, nodes: int) -> None:
        """Go on for up to `nodes` more."""
        if not self.is_running:
            return
        pause = self.nodes + nodes
        for taken, is_solution in self._steps:
            if self.nodes + taken > self.budget:
                break
            self.nodes += taken
            if is_solution:
                self._record(self.digits())
            if self.nodes >= pause:
                return
        else:
            self.finished = True
        self.is_running = False

    def _record(self, digits: bytes) -> None:
        self.found += 1
        # A sum, so that the order in which solutions are met does not matter.
        self.fingerprint += int.from_bytes(blake2b(digits, digest_size=16).digest())
        if self.found <= KEPT:
            self.kept.add(digits.hex()[1::2])

    @property
    def solutions(self) -> int | None:
        """The count, which only a finished search has."""
        return self.found if self.finished else None

    @property
    def shortfall(self) -> str:
        return f"did not finish in {counted(self.budget, 'node')}"


class Comparison:
    def __init__(
        self,
        puzzle: Puzzle,
        budget: int = DEFAULT_BUDGET,
        solvers: Iterable[Solver] = SOLVERS.values(),
    ) -> None:
        self.attempts = [Attempt(solver, puzzle, budget) for solver in solvers]

    @property
    def is_running(self) -> bool:
        return any(attempt.is_running for attempt in self.attempts)

    def advance(self, nodes: int) -> None:
        """Take every solver up to `nodes` further."""
        for attempt in self.attempts:
            attempt.advance(nodes)

    def finish(self) -> "Comparison":
        while self.is_running:
            self.advance(DEFAULT_BUDGET)
        return self

    @property
    def finished(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.finished]

    @property
    def agreeing(self) -> list[Attempt]:
        """The finished solvers, if they are several and all found the same set."""
        return self.finished if self.finished[1:] and not self.disagreement else []

    @property
    def disagreement(self) -> str | None:
        for one, other in pairwise(self.finished):
            if (one.found, one.fingerprint) != (other.found, other.fingerprint):
                return _difference(one, other)
        return None

    @property
    def verdict(self) -> str:
        if self.disagreement:
            return self.disagreement
        finished = self.finished
        if not finished:
            return "No solver finished, so nothing is known."
        if not self.agreeing:
            return f"Only {finished[0].solver.name} finished, so nothing confirms its count."
        who = f"The {len(finished)} solvers that finished"
        if len(finished) == len(self.attempts):
            who = f"All {len(finished)} solvers" if finished[2:] else "Both solvers"
        if finished[0].found > 1:
            return f"{who} found the same {finished[0].found:,} solutions."
        return f"{who} found {'the same single' if finished[0].found else 'no'} solution."

    @property
    def gains(self) -> list[str]:
        """What each of the two inferences saves on this board."""
        by_solver = {attempt.solver: attempt for attempt in self.attempts}
        return [
            f"{added} {_gain(by_solver[before], by_solver[after])}."
            for added, before, after in (
                ("Comparing each total as its run fills", RULES_ONLY, RUN_TOTALS),
                ("Adding candidate sets", RUN_TOTALS, CANDIDATE_SETS),
            )
            if before in by_solver and after in by_solver and by_solver[after].finished
        ]


def _gain(before: Attempt, after: Attempt) -> str:
    if not before.finished:
        return f"takes {counted(after.nodes, 'node')}; without that, it {before.shortfall}"
    if before.nodes == after.nodes:
        return "saves nothing here"
    saving = f", a factor of {before.nodes / after.nodes:,.1f}" if after.nodes else ""
    return f"cuts {counted(before.nodes, 'node')} to {after.nodes:,}{saving}"


def _difference(one: Attempt, other: Attempt) -> str:
    text = (
        f"The solvers disagree: {one.solver.name} found {counted(one.found, 'solution')}, "
        f"and {other.solver.name} found {other.found:,}"
    )
    for finder, misser in ((one, other), (other, one)):
        if misser.found <= KEPT and (extra := finder.kept - misser.kept):
            return f"{text}. Only {finder.solver.name} has {min(extra)}."
    return f"{text}. The sets differ."
