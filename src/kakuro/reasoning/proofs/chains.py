"""Tracing back from a square with one candidate to the few links that it rests on."""

from operator import attrgetter

from kakuro.puzzle import digits
from kakuro.puzzle.tables import zeros
from kakuro.reasoning import ladder
from kakuro.reasoning.ladder import Technique
from kakuro.reasoning.proofs import waves as kinds
from kakuro.reasoning.proofs.waves import Link, Waves
from kakuro.reasoning.step import Step
from kakuro.reasoning.techniques.finders import pattern

SIZE = digits.SIZE
NEEDED, BOUNDS, STRUCK, PAIR, ORDERINGS = kinds.KINDS[:5]
TECHNIQUES = (ladder.NEEDED, ladder.BOUNDS, ladder.STRUCK, ladder.NEEDED, ladder.ORDERINGS)
COSTS = [*(technique.cost for technique in TECHNIQUES), 0, ladder.NO_REPEATS.cost]
"""The cost of each kind of link. An argument costs what its technique does."""
FOLDED = 4
"""The effort of finding the candidates that a step starts from."""
IN_ORDER = attrgetter("wave", "run", "kind")


class Chains:
    def __init__(self, waves: Waves) -> None:
        self.waves, self.position = waves, waves.position
        self.view = zeros(self.position.square_count)
        """Candidates to try a link on."""

    def chain_to(self, square: int) -> list[Link]:
        """A chain with no spare link that decides this square, or another one on the way."""
        chain = self.traced(
            square, self.position.candidates[square] & ~self.waves.candidates[square]
        )
        chain = self._replayed(chain) or chain if len(chain) > 1 else chain
        for spare in reversed(chain[: len(chain) - 1]):
            chain = self._replayed([each for each in chain if each is not spare]) or chain
        return chain

    def traced(self, square: int, doomed: int) -> list[Link]:
        """The links, in order, behind the waves' removal of these digits from the square."""
        chain: list[Link] = []
        self.view[:] = self.position.candidates
        self._assign(square, doomed, self.waves.wave + 1, chain)
        # The latest first, since justifying a link adds to the duties of earlier ones.
        at = 0
        while at < len(chain):
            if len(chain) > at + 1:
                chain[at:] = sorted(chain[at:], key=IN_ORDER, reverse=True)
            self._justify(chain[at], chain)
            at += 1
        # Return copies and clear the duties, because the next chain reuses the waves' links.
        copies: list[Link] = []
        for link in reversed(chain):
            other = copies[len(copies) - 1] if copies else None
            is_same = other is not None and IN_ORDER(other) == IN_ORDER(link)
            if other is None or link.kind != STRUCK or not is_same:
                other = link.copy()
                copies.append(other)
            other.duty |= link.duty
            link.duty = 0
        return copies

    def burden(self, chain: list[Link]) -> int:
        total = 4 * len(chain) * len(chain)
        for link in chain:
            total += self._cost(link)
        return total

    def steps(self, chain: list[Link]) -> list[Step]:
        """The chain as steps. Each rests only on the position and on the steps before it."""
        steps = []
        self.view[:] = self.position.candidates
        for link in chain:
            if not (result := self.result(link)):
                continue
            step = self.step(link, result, True)
            steps.append(step)
            if step.placed:
                break
            for square in result:
                self.view[square] = result[square]
        return steps

    def step(self, link: Link, result: dict[int, int], is_whole: bool) -> Step:
        """The link's step on `view`. With `is_whole`, `result` gains all that a pattern removes."""
        premises = {square: self.view[square] for square in self._squares(link)}
        argument, lost = link.argument, self.view[link.square] & ~result.get(link.square, 0)
        if link.kind == ORDERINGS:
            argument = pattern(self.position, link.run, premises, link.square, lost)
            if argument and is_whole:
                narrowed = argument.narrow(premises).items()
                result |= {square: left for square, left in narrowed if left != premises[square]}
        if argument:
            step = Step(argument.technique, argument.runs, premises, result, argument)
        else:
            step = Step(self._technique(link, lost), (link.run,), premises, result)
        step.effort = step.technique.cost + FOLDED + self.position.weighing(step.runs)
        return step

    def _squares(self, link: Link) -> tuple[int, ...]:
        return link.argument.squares if link.argument else self.position.gap(link.run).squares

    def _cost(self, link: Link) -> int:
        return link.argument.technique.cost if link.argument else COSTS[link.kind]

    def result(self, link: Link) -> dict[int, int]:
        """What the link leaves of `view`: in its square, or in all that one sentence covers."""
        result = {}
        if link.argument:
            known = {square: self.view[square] for square in link.argument.squares}
            for square, left in link.argument.narrow(known).items():
                is_its_own = square == link.square or link.argument.is_one_sentence
                if is_its_own and left != known[square]:
                    result[square] = left
            return result
        self.waves.apply(link.kind, link.run, self.view)
        first = self.position.start[link.run]
        for at in range(self.waves.one.length):
            square, left = self.position.members[first + at], self.waves.one.kept[at]
            # A step is easier to check if it does no more than its duty.
            if link.kind == STRUCK or (link.kind == ORDERINGS and self.position.left[link.run] > 2):
                left |= self.view[square] & ~link.duty
            if (square == link.square or link.kind == STRUCK) and left != self.view[square]:
                result[square] = left
        return result

    def _justify(self, link: Link, chain: list[Link]) -> None:
        """Add to the chain the fewest earlier removals from which `link` still does its duty."""
        removals = []
        for square in self._squares(link):
            self.view[square], free = self.position.candidates[square], 0
            for other in self.waves.links.get(square, ()):
                free |= other.duty if other.wave < link.wave else 0
            for other in self.waves.links.get(square, ()):
                bits = self.view[square] & other.lost & ~free if other.wave < link.wave else 0
                self.view[square] &= ~bits
                while bits:
                    bit = bits & -bits
                    bits ^= bit
                    removals.append((0 if other.duty else other.wave, square, bit))
            self.view[square] &= ~free
        if not removals:
            return
        self.position.spend(len(removals))
        for _, square, bit in sorted(removals, reverse=True):
            self.view[square] |= bit
            if self.result(link).get(link.square, 511) & link.duty:
                self.view[square] &= ~bit
        for square in self._squares(link):
            doomed = self.position.candidates[square] & ~self.view[square]
            self._assign(square, doomed, link.wave, chain)

    def _assign(self, square: int, doomed: int, wave: int, chain: list[Link]) -> None:
        """Share the removal of the `doomed` digits among few, early and simple links."""
        while doomed:
            links = self.waves.links[square]
            best, least = links[0], 1 << 60
            for link in links:
                if link.wave < wave and link.lost & doomed:
                    # It sorts by: already in the chain, earliest, leaves least, cheapest.
                    burden = ((link.duty == 0) << 30) | link.wave
                    burden = (burden << 12) | (SIZE[doomed & ~link.lost] << 8) | self._cost(link)
                    if burden < least:
                        best, least = link, burden
            if not best.duty:
                chain.append(best)
            best.duty |= doomed & best.lost
            doomed &= ~best.lost

    def _replayed(self, chain: list[Link]) -> list[Link] | None:
        """Replay the chain until it decides a square. Returns the links used, or else None."""
        taken = []
        self.position.spend(2 * len(chain))
        self.view[:] = self.position.candidates
        for link in chain:
            result = self.result(link)
            taken += [link] if result else []
            for square, left in result.items():
                if SIZE[left] == 1:
                    return taken
                self.view[square] = left
        return None

    def _technique(self, link: Link, lost: int) -> Technique:
        """The link's technique. For a pair, it is the simplest that removes `lost` by itself."""
        if link.kind != PAIR:
            return TECHNIQUES[link.kind]
        first = self.position.start[link.run]
        for kind in range(STRUCK):
            self.waves.apply(kind, link.run, self.view)
            for at in range(self.waves.one.length):
                is_its_own = self.position.members[first + at] == link.square
                if is_its_own and not self.waves.one.kept[at] & lost:
                    return TECHNIQUES[kind]
        return ladder.STRUCK
