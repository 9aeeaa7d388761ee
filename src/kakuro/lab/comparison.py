"""Running solvers on one board, a few nodes at a time, and checking that they agree."""

from collections.abc import Iterable
from hashlib import blake2b
from itertools import pairwise

from kakuro.lab.solvers import CANDIDATE_SETS, RULES_ONLY, RUN_TOTALS, SOLVERS, Solver
from kakuro.messages import Message, Numeral, counted, msg, sentences
from kakuro.puzzle.model import Puzzle

DEFAULT_BUDGET = 2_000_000
KEPT = 1000
"""How many solutions are kept, to name one in a disagreement. Fingerprints cover them all."""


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
    def shortfall(self) -> Message:
        return counted(
            "did not finish in {count} node", "did not finish in {count} nodes", self.budget
        )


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
    def disagreement(self) -> Message | None:
        for one, other in pairwise(self.finished):
            if (one.found, one.fingerprint) != (other.found, other.fingerprint):
                return _difference(one, other)
        return None

    @property
    def verdict(self) -> Message:
        if self.disagreement:
            return self.disagreement
        finished = self.finished
        if not finished:
            return msg("No solver finished, so nothing is known.")
        if not self.agreeing:
            only = finished[0].solver.name
            return msg("Only {solver} finished, so nothing confirms its count.", solver=only)
        if len(finished) < len(self.attempts):
            who = msg("the {number} solvers that finished", number=len(finished))
        elif len(finished) == 2:
            who = msg("both solvers")
        else:
            who = msg("all {number} solvers", number=len(finished))
        if not finished[0].found:
            return msg("{solvers} found no solution.", solvers=who)
        return counted(
            "{solvers} found the same single solution.",
            "{solvers} found the same {count} solutions.",
            finished[0].found,
            solvers=who,
        )

    @property
    def gains(self) -> list[Message]:
        """What each of the two inferences saves on this board."""
        by_solver = {attempt.solver: attempt for attempt in self.attempts}
        return [
            _gain(by_solver[before], by_solver[after]).filled(inference=inference)
            for inference, before, after in (
                (msg("comparing each total as its run fills"), RULES_ONLY, RUN_TOTALS),
                (msg("adding candidate sets"), RUN_TOTALS, CANDIDATE_SETS),
            )
            if before in by_solver and after in by_solver and by_solver[after].finished
        ]


def nodes(count: int) -> Message:
    return counted("{count} node", "{count} nodes", count)


def _gain(before: Attempt, after: Attempt) -> Message:
    if not before.finished:
        return msg(
            "{inference} takes {nodes}; without that, it did not finish in {budget}.",
            nodes=nodes(after.nodes),
            budget=nodes(before.budget),
        )
    if before.nodes == after.nodes:
        return msg("{inference} saves nothing here.")
    if not after.nodes:
        return msg("{inference} cuts {nodes} to 0.", nodes=nodes(before.nodes))
    return msg(
        "{inference} cuts {nodes} to {fewer}, a factor of {factor}.",
        nodes=nodes(before.nodes),
        fewer=Numeral(after.nodes),
        factor=Numeral(before.nodes / after.nodes, decimals=1),
    )


def _difference(one: Attempt, other: Attempt) -> Message:
    counts = counted(
        "The solvers disagree: {one} found {count} solution, and {other} found {number}.",
        "The solvers disagree: {one} found {count} solutions, and {other} found {number}.",
        one.found,
        one=one.solver.name,
        other=other.solver.name,
        number=Numeral(other.found),
    )
    for finder, misser in ((one, other), (other, one)):
        if misser.found <= KEPT and (extra := finder.kept - misser.kept):
            only = msg("Only {solver} has {digits}.", solver=finder.solver.name, digits=min(extra))
            return sentences(counts, only)
    return sentences(counts, msg("The sets differ."))
