"""Finding short chains of narrowings that leave a square one candidate.

All techniques are applied to all runs in waves, each wave seeing only what the waves before it
established. When a square is down to one candidate, the narrowings it rests on are traced back.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kakuro.puzzle.digits import ALL, BIT, DIGITS, SIZE
from kakuro.reasoning.position import Position
from kakuro.reasoning.techniques import (
    COMBINATIONS,
    FROM_CANDIDATES,
    NO_REPEATS,
    Gap,
    RunTechnique,
    Tier,
)


@dataclass(frozen=True, slots=True, eq=False)
class Link:
    """One technique on one run, as far as it narrows one square."""

    technique: RunTechnique
    run: int
    square: int
    wave: int
    left: int


class Waves:
    def __init__(self, position: Position, runs: Iterable[int], tier: Tier) -> None:
        self.position = position
        self.techniques = FROM_CANDIDATES[tier]
        self.runs = {run for run in runs if position.empty[run]}
        self.candidates = {s: position.crossing(s) for r in self.runs for s in position.empty[r]}
        self.links: dict[int, list[Link]] = defaultdict(list)
        for square in self.candidates:
            for run in position.puzzle.runs_of[square]:
                for technique, left in (
                    (NO_REPEATS, ALL & ~position.used[run]),
                    (COMBINATIONS, position.options[run]),
                ):
                    if left != ALL:
                        self.links[square].append(Link(technique, run, square, 0, left))

    def __iter__(self) -> Iterator[list[int]]:
        """Run one wave after another, and yield the squares that each leaves one candidate."""
        wave, changed = 0, self.runs
        while changed:
            wave += 1
            fresh = [link for run in sorted(changed) for link in self._narrowings(run, wave)]
            for link in fresh:
                self.links[link.square].append(link)
                self.candidates[link.square] &= link.left
            squares = sorted({link.square for link in fresh})
            if not all(self.candidates[square] for square in squares):
                return
            yield [square for square in squares if SIZE[self.candidates[square]] == 1]
            changed = {r for s in squares for r in self.position.puzzle.runs_of[s]} & self.runs

    def _narrowings(self, run: int, wave: int) -> Iterator[Link]:
        gap = self.position.gap(run, self.candidates)
        for technique in self.techniques:
            narrowed = technique.narrow(gap)
            if narrowed != gap.candidates:
                for square, left in zip(self.position.empty[run], narrowed, strict=True):
                    if left != self.candidates[square]:
                        yield Link(technique, run, square, wave, left)

    def chain_to(self, square: int) -> list[Link]:
        """The links that, with the square's own two runs, leave it one candidate. In order."""
        # For each link in the chain, the digits that it is there to remove.
        duties: dict[Link, int] = {}
        doomed = self.position.crossing(square) & ~self.candidates[square]
        self._assign(duties, [link for link in self.links[square] if link.wave], doomed)
        for wave in range(max(link.wave for link in duties), 0, -1):
            for link in [link for link in duties if link.wave == wave]:
                self._justify(link, duties)
        return sorted(duties, key=lambda link: (link.wave, link.run, link.technique.cost))

    def _justify(self, link: Link, duties: dict[Link, int]) -> None:
        """Add to `duties` the fewest earlier removals from which `link` still does its duty."""
        position = self.position
        squares = position.empty[link.run]
        own = position.options[link.run]
        earlier = [[e for e in self.links[square] if e.wave < link.wave] for square in squares]
        masks = [own] * len(squares)
        removals = []
        for at, links in enumerate(earlier):
            for digit in DIGITS[own]:
                if removers := [e for e in links if not e.left & BIT[digit]]:
                    masks[at] &= ~BIT[digit]
                    price = 0 if any(e in duties for e in removers) else 1 + removers[0].wave
                    removals.append((-price, -SIZE[self.candidates[squares[at]]], at, BIT[digit]))
        target = squares.index(link.square)
        for _, _, at, bit in sorted(removals):
            masks[at] |= bit
            gap = Gap(position.rest[link.run], position.used[link.run], tuple(masks))
            if link.technique.narrow(gap)[target] & duties[link]:
                masks[at] &= ~bit
        for links, mask in zip(earlier, masks, strict=True):
            self._assign(duties, links, own & ~mask)

    @staticmethod
    def _assign(duties: dict[Link, int], links: Sequence[Link], doomed: int) -> None:
        """Share the removal of the `doomed` digits among few, early and simple links."""
        while doomed:
            _, at = min(
                ((e not in duties, e.wave, SIZE[doomed & e.left], e.technique.cost), at)
                for at, e in enumerate(links)
                if doomed & ~e.left
            )
            link = links[at]
            duties[link] = duties.get(link, 0) | doomed & ~link.left
            doomed &= link.left
