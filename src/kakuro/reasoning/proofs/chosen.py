"""The proof for a square that the caller chooses, which may have to fill other squares first.

`chosen.pxd` gives the C types. The waves run on, past the squares that they decide, until they
reach the chosen one. Its chain is then tried on the position itself, with a step for each square
that it fills, and the position is put back.
"""

from kakuro.puzzle import digits
from kakuro.reasoning.argument import Argument, Finder
from kakuro.reasoning.proofs import waves as kinds
from kakuro.reasoning.proofs.chains import Chains
from kakuro.reasoning.proofs.waves import Link
from kakuro.reasoning.step import Step, direct_step

SIZE, FILL = digits.SIZE, kinds.KINDS[6]
MOST_STEPS = 14
MOST_LINKS = 60
"""A longer chain is not worth trimming, as it never comes down to `MOST_STEPS`."""


class Chosen:
    """With a `digit`, the proof only rules that one out of the square. With 0, it fills it."""

    def __init__(self, chains: Chains, square: int, digit: int) -> None:
        self.chains = chains
        self.waves, self.position = self.chains.waves, self.chains.position
        self.square, self.bit = square, digits.BIT[digit]
        self.best: list[Link] = []
        self.changed: list[tuple[int, int]] = []
        """Each square that a step has changed, and what was established of it before."""
        self.read: dict[Argument, tuple[int, ...]] = {}
        """The empty squares of each argument when it was found. Filling one voids the argument."""

    def search(self, runs: list[int], rungs: int, finders: list[Finder]) -> bool:
        """Search these runs, and keep the proof if it is the lightest yet. False if stuck."""
        self.waves.begin(runs, finders)
        self.waves.use_at_once(rungs)
        for _ in range(MOST_STEPS):
            if self.waves.advance() is None:
                return False
            left = self.waves.candidates[self.square]
            if SIZE[left] == 1 or (self.bit and not left & self.bit):
                self._weigh(self.bit or self.position.candidates[self.square] & ~left)
                break
        return True

    def steps(self) -> list[Step]:
        """The steps of the best proof. Word each only after entering the digits before it."""
        steps: list[Step] = []
        try:
            for link in self.best:
                if link.kind == FILL:
                    steps.append(direct_step(self.position, link.square))
                else:
                    steps.append(self.chains.step(link, self._result(link), False))
                self._take(link)
        finally:
            self._put_back()
        return steps

    def _weigh(self, doomed: int) -> None:
        traced = self.chains.traced(self.square, doomed)
        if len(traced) > MOST_LINKS:
            return
        for link in traced:
            if link.argument:
                self.read[link.argument] = link.argument.squares
        chain = self._replayed(traced, True)
        for spare in reversed(chain[: len(chain) - 1]):
            chain = self._replayed([each for each in chain if each is not spare], False) or chain
        is_lighter = not self.best or self.chains.burden(chain) < self.chains.burden(self.best)
        if 0 < len(chain) <= MOST_STEPS and is_lighter:
            self.best = chain

    def _replayed(self, chain: list[Link], is_traced: bool) -> list[Link]:
        """The links needed to reach the goal, one for each step. Empty if the chain falls short.

        A freshly traced chain treats a square with one candidate as filled. So with `is_traced`,
        links that fill such squares are added.
        """
        taken: list[Link] = []
        self.position.spend(2 * len(chain))
        for link in chain:
            while not self._is_near():
                ready = self._ready_in(link.run) if is_traced and not link.argument else -1
                step = link if ready < 0 else _filling(ready)
                if not self._take(step):
                    break
                # A link that fills a square narrows no other, so it may be needed twice.
                taken.append(step.copy() if is_traced else step)
                if not is_traced:
                    break
        if not self._is_there() and self._take(_filling(self.square)):
            taken.append(_filling(self.square))
        is_there = self._is_there()
        self._put_back()
        return taken if is_there else []

    def _is_there(self) -> bool:
        if self.bit:
            return not self.position.candidates[self.square] & self.bit
        return self.position.digit[self.square] != 0

    def _is_near(self) -> bool:
        """Whether at most the filling of the square itself is left to do."""
        return self._is_there() or SIZE[self.position.candidates[self.square]] == 1

    def _ready_in(self, run: int) -> int:
        for at in range(self.position.start[run], self.position.start[run + 1]):
            if self.position.ready_at[self.position.members[at]]:
                return self.position.members[at]
        return -1

    def _take(self, link: Link) -> bool:
        """Apply the link to the position. False if it changes nothing."""
        position = self.position
        if link.kind != FILL:
            result = self._result(link)
        elif position.ready_at[link.square]:
            result = {link.square: position.candidates[link.square]}
        else:
            return False
        for square, left in result.items():
            self.changed.append((square, position.known[square]))
            if SIZE[left] == 1:
                position.place(square, left.bit_length())
            else:
                position.establish(square, left)
        return len(result) > 0

    def _result(self, link: Link) -> dict[int, int]:
        """The candidates that the link leaves. If it fills a square, it narrows no other."""
        position, view = self.position, self.chains.view
        if link.argument:
            for square in self.read[link.argument]:
                if position.digit[square]:
                    return {}
                view[square] = position.candidates[square]
        elif position.left[link.run] < 2:
            return {}
        else:
            for at in range(position.start[link.run], position.start[link.run + 1]):
                square = position.members[at]
                # A square that is ready says nothing until a step of its own has filled it.
                is_ready = position.ready_at[square] != 0
                view[square] = (
                    position.options[link.run] if is_ready else position.candidates[square]
                )
        result, filled = {}, -1
        for square, left in self.chains.result(link).items():
            if not position.ready_at[square]:
                result[square] = left
                if SIZE[left] == 1 and (filled < 0 or square == self.square):
                    filled = square
                # In a run of two, a sentence speaks of one square.
                if not link.argument and position.left[link.run] == 2:
                    break
        return result if filled < 0 else {filled: result[filled]}

    def _put_back(self) -> None:
        while self.changed:
            square, known = self.changed.pop()
            self.position.put_back(square, known)


def _filling(square: int) -> Link:
    return Link(FILL, -1, square, 0, 0, None)
