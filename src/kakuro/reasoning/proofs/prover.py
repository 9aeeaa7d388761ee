"""The steps that prove the next digit, or a chosen one: the lightest proof that was found."""

from kakuro.puzzle.tables import zeros
from kakuro.reasoning.position import Position
from kakuro.reasoning.proofs.chains import Chains
from kakuro.reasoning.proofs.chosen import MOST_STEPS, Chosen
from kakuro.reasoning.proofs.waves import Link, Waves
from kakuro.reasoning.step import Step, direct_step
from kakuro.reasoning.techniques.finders import SEVERAL_RUNS
from kakuro.reasoning.techniques.trial import Trials

NEIGHBOURHOOD = 64
"""How many runs are searched first. That covers a level, and keeps Hint nearby on a big board."""
RINGS = (10, 24, NEIGHBOURHOOD)
"""How many runs round a chosen square are searched, in turn. Fewer mostly give a shorter proof."""
TARGETS = 8
"""How many of a wave's squares get a proof worked out, nearest first."""
SHORT, FURTHER_WAVES = 4, 3
"""If a proof has more than SHORT steps, the squares of FURTHER_WAVES more waves are tried too."""
TRIALS = 2 + len(SEVERAL_RUNS)
"""The rung of the trials. It follows the medium tier, the hard tier and each other finder."""


class Prover:
    def __init__(self, position: Position) -> None:
        self.position, self.waves = position, Waves(position)
        self.chains = Chains(self.waves)

    def next_proof(self, near: int) -> list[Step]:
        """Steps that end in a digit, near the square `near`. Empty when no technique gets one.

        Raises BudgetError if the trials, or the position's budget, ran out first.
        """
        square = self.position.nearest_ready(near)
        if square >= 0:
            return [direct_step(self.position, square)]
        limit = NEIGHBOURHOOD
        while limit < self.position.run_count:
            self.waves.begin(self._around(near, limit), [])
            if proof := self._chained(near):
                return proof
            limit *= 4
        self.waves.begin(list(range(self.position.run_count)), [*SEVERAL_RUNS, Trials()])
        return self._chained(near)

    def proof_of(self, square: int, wrong_digit: int = 0) -> list[Step]:
        """Steps that fill this empty square. Empty when none was found within `MOST_STEPS`.

        Unlike those of `next_proof` they may fill other squares on the way. With a `wrong_digit`,
        which must still be a candidate, they end as soon as that is out. Raises BudgetError as
        `next_proof` does.
        """
        if self.position.is_ready(square):
            return [direct_step(self.position, square)]
        chosen, own = Chosen(self.chains, square, wrong_digit), [*self.position.runs_of(square)]
        nearby = [own] + [self._around(square, limit) for limit in RINGS]
        for rungs in (1, 2):
            for runs in nearby:
                chosen.search(runs, rungs, [])
                if 0 < len(chosen.best) <= (2 if runs is own and rungs == 1 else SHORT):
                    return chosen.steps()
        everywhere = list(range(self.position.run_count))
        for rungs in range(3, TRIALS + 2):
            if chosen.best or chosen.search(everywhere, rungs, [*SEVERAL_RUNS, Trials()]):
                break
        return chosen.steps()

    def open_proofs(self, may_try: bool) -> list[list[Step]]:
        """Independent proofs of all the digits that can be found first, anywhere on the board.

        Empty when no technique gets one. Raises BudgetError as `next_proof` does.
        """
        if ready := self.position.ready_squares:
            return [[direct_step(self.position, square)] for square in ready]
        finders = list(SEVERAL_RUNS)
        if may_try:
            finders.append(Trials())
        self.waves.begin(list(range(self.position.run_count)), finders)
        decided = self._decided()
        proofs = [self.chains.steps(self.chains.chain_to(square)) for square in decided]
        if not proofs or min([len(proof) for proof in proofs]) <= SHORT:
            return proofs
        self.waves.begin(self.waves.runs, finders)
        return [*proofs, self._chained(decided[0])]

    def take(self, proof: list[Step]) -> int:
        """Enter the proof's digit and keep what its steps establish. Returns the filled square."""
        square = -1
        for step in proof:
            if step.argument is not None:
                self.position.areas.extend(step.argument.added_up)
            if step.placed:
                square, digit = step.placed
                self.position.place(square, digit)
            else:
                for narrowed, left in step.result.items():
                    self.position.establish(narrowed, left)
        return square

    def _chained(self, near: int) -> list[Step]:
        """The lightest proof found near `near`, for when no square can be filled directly."""
        best = self._lightest(near, [])
        # Low rungs can make a long proof. Using all the needed rungs in each wave may shorten it.
        if len(best) > SHORT and self.waves.highest < TRIALS:
            self.waves.begin_eagerly()
            for _ in range(FURTHER_WAVES):
                best = self._lightest(near, best) if len(best) > SHORT else best
        # If the proof is still too long to follow, try rungs that were not strictly needed.
        for rungs in range(self.waves.highest + 2, TRIALS + 1):
            if len(best) > MOST_STEPS and self.waves.finders:
                self.waves.begin(self.waves.runs, self.waves.finders)
                self.waves.use_at_once(rungs)
                for _ in range(FURTHER_WAVES):
                    best = self._lightest(near, best)
        return self.chains.steps(best)

    def _lightest(self, near: int, best: list[Link]) -> list[Link]:
        """The lightest among `best` and the chains to the squares that the next waves decide."""
        nearest = []
        for square in self._decided():
            nearest.append((self.position.distance(square, near), square))
        for _, square in sorted(nearest)[:TARGETS]:
            chain = self.chains.chain_to(square)
            if not best or self.chains.burden(chain) < self.chains.burden(best):
                best = chain
            if len(chain) == 1:
                break
        return best

    def _decided(self) -> list[int]:
        """The next squares that the waves narrow to one candidate. Empty if the waves are stuck."""
        while (decided := self.waves.advance()) is not None:
            if decided:
                return decided
        return []

    def _around(self, near: int, limit: int) -> list[int]:
        """The square's runs, then those that cross them, and so on."""
        position, seen = self.position, zeros(self.position.run_count)
        found, head = [position.run_of[2 * near]], 0
        seen[position.run_of[2 * near]] = 1
        while head < len(found) < limit:
            run = found[head]
            head += 1
            for at in range(position.start[run], position.start[run + 1]):
                square = position.members[at]
                other = position.run_of[2 * square] + position.run_of[2 * square + 1] - run
                if not seen[other]:
                    seen[other] = 1
                    found.append(other)
        return found
