"""Growing lattices from patch to patch, so that they follow a curved page."""

from heapq import heappop, heappush

import numpy as np

from kakuro.scanning.picture import Array

LatticePoint = tuple[int, int]
"""A column and a row, counted from any square."""
MOST_LATTICES, MOST_FITTED = 40, 250
BEND, BEND_SQUARES, NOISE = 0.25, 4.5, 0.04
"""In squares: how far a page departs from flat, over what distance, and how well a patch sits."""


class Lattice:
    """A smooth map from spots to the picture, through the middles of the squares found."""

    def __init__(self, spots: Array, middles: Array) -> None:
        self.spots, self.middles = spots, middles
        self._origin = spots.mean(axis=0)
        some = np.linspace(0, len(spots) - 1, min(len(spots), MOST_FITTED)).astype(int)
        some = np.lexsort(spots.T)[some]
        for _ in range(2):
            self._known = spots[some] - self._origin
            likeness = self._likeness(self._known) + NOISE**2 * np.eye(len(some))
            self._weights = np.linalg.solve(likeness, middles[some] - middles.mean(axis=0))
            # The second fit leaves out any square whose middle a pen stroke has pulled aside.
            misses = np.hypot(*(self.at(spots[some]) - middles[some]).T)
            some = some[misses <= 4 * np.median(misses) + 0.5]

    def _likeness(self, spots: Array) -> Array:
        along = spots @ self._known.T
        apart = (spots**2).sum(axis=1)[:, None] + (self._known**2).sum(axis=1) - 2 * along
        bend = BEND**2 * np.exp(-apart / (2 * BEND_SQUARES**2))
        total: Array = 100 * (1 + along) + (0.01 * along) ** 2 + bend
        return total

    def at(self, spots: Array) -> Array:
        found: Array = self._likeness(spots - self._origin) @ self._weights
        found += self.middles.mean(axis=0)
        return found

    def corners(self, spots: Array, size: float = 1) -> Array:
        """As `Picture.cut` takes them."""
        out = size * np.array([[(-0.5, -0.5), (0.5, -0.5)], [(-0.5, 0.5), (0.5, 0.5)]])
        return self.at((spots[:, None, None] + out).reshape(-1, 2)).reshape(-1, 2, 2, 2)

    def turned(self, turns: int) -> "Lattice":
        """For a board whose squares are seen with so many quarter turns."""
        spots = self.spots
        for _ in range(turns):
            spots = np.stack([-spots[:, 1], spots[:, 0]], axis=1)
        return Lattice(spots, self.middles)


def lattices(patches: Array) -> list[Lattice]:
    """The lattices that the patches form. Those that cover most of the picture come first."""
    is_free, found = np.ones(len(patches), bool), []
    sizes = np.hypot(patches[:, 1:, 0], patches[:, 1:, 1]).mean(axis=1)
    for seed in np.argsort(-sizes, kind="stable"):
        if is_free[seed] and (axes := _axes(patches, sizes, seed)) is not None:
            was_free = is_free.copy()
            squares = _grown(patches[:, 0], sizes, is_free, seed, axes)
            # The largest patch may be one that a pen has joined to its neighbour, with false axes.
            if (usual := _usual_axes(patches[:, 0], squares)) is not None:
                own = sorted(squares.values(), key=lambda patch: sizes[patch])
                squares = _grown(patches[:, 0], sizes, was_free, own[len(own) // 2], usual)
                is_free &= was_free
            spots = np.array(list(squares))
            if len(spots) >= 3 and np.ptp(spots, axis=0).all():
                found.append((len(spots) * sizes[seed] ** 2, spots, list(squares.values())))
    found.sort(key=lambda each: -each[0])
    return [Lattice(spots, patches[own, 0]) for _, spots, own in found[:MOST_LATTICES]]


def _axes(patches: Array, sizes: Array, seed: int) -> Array | None:
    """The steps to the next column and row, if the seed has a neighbour of its size both ways."""
    offsets = patches[np.abs(sizes / sizes[seed] - 1) < 0.15, 0] - patches[seed, 0]
    steps, axes = offsets @ np.linalg.inv(patches[seed, 1:]), []
    for axis in (0, 1):
        along, aside = steps[:, axis], steps[:, 1 - axis]
        near = np.flatnonzero((np.abs(np.abs(along) - 1.17) < 0.3) & (np.abs(aside) < 0.15))
        if not len(near):
            return None
        axes.append(np.median(offsets[near] * np.sign(along[near])[:, None], axis=0))
    return np.array(axes)


def _usual_axes(middles: Array, squares: dict[LatticePoint, int]) -> Array | None:
    """The median steps between neighbours, if some step is far from them."""
    axes, is_uneven = [], False
    for i, j in ((1, 0), (0, 1)):
        pairs = [
            (at, squares[x + i, y + j])
            for (x, y), at in squares.items()
            if (x + i, y + j) in squares
        ]
        if len(pairs) < 4:
            return None
        steps = np.diff(middles[np.array(pairs)], axis=1)[:, 0]
        axes.append(usual := np.median(steps, axis=0))
        is_uneven |= bool(np.hypot(*(steps - usual).T).max() > 0.45 * np.hypot(*usual))
    return np.array(axes) if is_uneven else None


def _grown(
    middles: Array, sizes: Array, is_free: Array, seed: int, axes: Array
) -> dict[LatticePoint, int]:
    """Grow a lattice from the seed, short steps first. Each step corrects the axes a little."""
    squares: dict[LatticePoint, int] = {}
    waiting = [(0.0, 0, (0, 0), seed, axes)]
    count = 0
    while waiting:
        _, _, spot, patch, axes = heappop(waiting)
        if spot in squares or not is_free[patch]:
            continue
        squares[spot], pitch = patch, np.hypot(*axes.T).mean()
        offsets = middles - middles[patch]
        near = np.flatnonzero(is_free & (np.abs(offsets).max(axis=1) < 3.2 * pitch))
        near = near[np.abs(sizes[near] / pitch - 0.88) < 0.26]
        steps = offsets[near] @ np.linalg.inv(axes)
        whole = steps.round()
        misses, reach = np.hypot(*(steps - whole).T), np.abs(whole).max(axis=1)
        # The same square, found at another size or contrast.
        is_free[near[reach == 0]] = is_free[patch] = False
        for at in np.flatnonzero((reach > 0) & (reach <= 2) & (misses < 0.2)):
            step, length = whole[at], whole[at] @ whole[at]
            next = spot[0] + int(step[0]), spot[1] + int(step[1])
            if next not in squares:
                error, count = offsets[near[at]] - step @ axes, count + 1
                mended = axes + 0.4 * np.outer(step, error) / length
                heappush(waiting, (length + 10 * misses[at], count, next, near[at], mended))
    return squares
