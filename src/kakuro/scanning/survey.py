"""Looking at a lattice: whether it is a Kakuro's, which way up it is, and how far it goes."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any, NamedTuple

import numpy as np

from kakuro.scanning.lattice import Lattice, LatticePoint
from kakuro.scanning.layers import CUT, MARGIN
from kakuro.scanning.network import BLANK, DARK, MIDDLE, OUTSIDE, WRITTEN, look
from kakuro.scanning.picture import Array, Picture

SAMPLED = 18
"""How many squares are sampled just inside a lattice's edge, and again just outside it."""
MOST_GROWTH = 8
SIDES = [MARGIN + 5, MARGIN + 7, -MARGIN - 8, -MARGIN - 6]
CLEAR = 0.995
SECOND_LOOKS = ((-0.04, -0.04, 0.95), (0.04, 0.04, 0.95), (0.04, -0.04, 1.02), (-0.04, 0.04, 1.02))
"""Shifts and sizes, in squares, for a number that is not clear."""


class Squares(NamedTuple):
    """A rectangle of squares. Each array is by row and column."""

    spots: Array
    kinds: Array
    numbers: Array
    tones: Array
    is_cut: Array
    """Whether a good part of the square is outside the picture."""
    is_last: Array
    """Across and down: whether the picture ends before the next square does."""
    next_tones: Array
    """Across and down."""

    def part(self, rows: slice, cols: slice) -> "Squares":
        return Squares(*(each[rows, cols] for each in self))


class SumsSeen(NamedTuple):
    """How many of the squares near a lattice's edge seem to hold sums."""

    upright: float
    turned: int
    """The number that look like clue squares in any rotation."""


class Survey:
    def __init__(self, picture: Picture, lattice: Lattice) -> None:
        self.picture, self.lattice = picture, lattice
        self.found = {(int(x), int(y)) for x, y in lattice.spots}
        self._seen: dict[LatticePoint, tuple[Array, Array, Array, float]] = {}

    def sums_seen(self) -> SumsSeen:
        beside = _neighbours(self.found) - self.found
        spots = _some(beside) + _some(_neighbours(beside) & self.found)
        kinds, turns, numbers, _ = self._of(spots)
        has_number = 1 - numbers[:, :, 0].min(axis=1)
        # A number in a turned square may be seen anywhere, or not at all.
        is_clue = (kinds[:, DARK] > 0.6) & ((has_number > 0.5) | (turns[:, 0] < 0.2))
        return SumsSeen(float((has_number * turns[:, 0])[is_clue].sum()), int(is_clue.sum()))

    def squares(self) -> Squares:
        """The lattice's squares, extended on each side until a line lies outside the board."""
        low, high = self.lattice.spots.min(axis=0) - 1, self.lattice.spots.max(axis=0) + 1
        for growth in range(MOST_GROWTH + 1):
            cols, rows = (range(a, b + 1) for a, b in zip(low, high, strict=True))
            spots = [(x, y) for y, x in product(rows, cols)]
            kinds, _, numbers, tones = (
                each.reshape(len(rows), len(cols), *each.shape[1:]) for each in self._of(spots)
            )
            is_inside = kinds[..., OUTSIDE] < 0.3
            has_sum = (numbers[:, :, :MIDDLE, 0].min(axis=2) < 0.3) & (kinds[..., DARK] > 0.5)
            sides: list[Any] = [(..., 0), (0, ...), (..., -1), (-1, ...)]
            goes_on = [is_inside[side].mean() > 0.25 or has_sum[side].any() for side in sides]
            if growth == MOST_GROWTH or not any(goes_on):
                break
            low, high = low - goes_on[:2], high + goes_on[2:]
        _drop_labels(kinds, numbers)
        _fill_rectangle(kinds)
        placed = np.array(spots).reshape(len(rows), len(cols), 2)
        unclear = (kinds[..., DARK] > 0.3) & (numbers.max(axis=3).min(axis=2) < CLEAR)
        if unclear.any():
            numbers[unclear] = self._looked_again(placed[unclear], numbers[unclear])
        is_last = np.stack([self._is_cut(placed + step, 1) for step in ((1, 0), (0, 1))], axis=-1)
        next_tones = np.stack([np.roll(tones, -1, axis) for axis in (1, 0)], axis=-1)
        return Squares(
            placed, kinds, numbers, tones, self._is_cut(placed, 0.75), is_last, next_tones
        )

    def _is_cut(self, spots: Array, size: float) -> Array:
        """Whether the middle `size` of each square reaches past the picture's edge."""
        corners = self.lattice.corners(spots.reshape(-1, 2), size)
        is_off: Array = (corners < 0) | (corners > (self.picture.width, self.picture.height))
        return np.asarray(is_off.reshape(*spots.shape[:2], -1).any(axis=2))

    def _looked_again(self, spots: Array, first: Array) -> Array:
        logarithms = [np.log(first + 1e-6)]
        for x, y, size in SECOND_LOOKS:
            corners = self.lattice.corners(spots + np.array([x, y]), size)
            logarithms.append(np.log(look(self.picture.cut(corners, CUT, MARGIN)).numbers + 1e-6))
        agreed: Array = np.exp(np.mean(logarithms, axis=0))
        agreed /= agreed.sum(axis=2, keepdims=True)
        return agreed

    def _of(self, spots: list[LatticePoint]) -> list[Array]:
        new = [spot for spot in spots if spot not in self._seen]
        if new:
            corners, inner = self.lattice.corners(np.array(new)), slice(MARGIN + 6, -MARGIN - 6, 2)
            cuts = self.picture.cut(corners, CUT, MARGIN)
            kinds, turns, numbers = look(cuts)
            kinds[[spot in self.found for spot in new], OUTSIDE] *= 0.05
            kinds /= kinds.sum(axis=1, keepdims=True)
            # A half-width border may have its middles just off the picture.
            last, size = corners.mean(axis=(1, 2)), (self.picture.width, self.picture.height)
            is_off = ((last < -np.ptp(corners, axis=(1, 2)) / 5) | (last > size)).any(axis=1)
            kinds[is_off], numbers[is_off] = np.eye(4)[OUTSIDE], np.eye(50)[0]
            # A heavy digit may cover most of its square, but not the sides.
            middles, sides = (np.median(cuts[:, inner, at], axis=(1, 2)) for at in (inner, SIDES))
            tones = np.where(kinds[:, WRITTEN] > 0.5, sides, middles)
            self._seen |= zip(new, zip(kinds, turns, numbers, tones, strict=True), strict=True)
        return [np.array(each) for each in zip(*(self._seen[spot] for spot in spots), strict=True)]


def _drop_labels(kinds: Array, numbers: Array) -> None:
    """Numbers that count the columns or the rows, just before the board, are no sums."""
    for its_kinds, its_numbers in (
        (kinds, numbers),
        (kinds.swapaxes(0, 1), numbers.swapaxes(0, 1)),
    ):
        for line, chances in enumerate(its_numbers[:2]):
            likeliest = chances[..., 1:].max(axis=1)
            places = np.flatnonzero(likeliest.max(axis=1) > 0.5)
            behind = places - likeliest[places].argmax(axis=1) - 1
            count = max(int((behind == each).sum()) for each in range(4))
            # Sums may count up by chance, but then white squares follow them.
            if (
                count >= max(3, 0.6 * len(places))
                and (its_kinds[line + 1, places, DARK] > 0.5).any()
            ):
                its_kinds[line], its_numbers[line] = np.eye(4)[OUTSIDE], np.eye(50)[0]


def _fill_rectangle(kinds: Array) -> None:
    """Within a whole clue border nothing is outside, though glare may have hidden its lines."""
    is_inside = kinds[..., OUTSIDE] < 0.5
    rows, cols = (is_inside.mean(axis) > 0.25 for axis in (1, 0))
    if not rows.any() or not cols.any():
        return
    within = is_inside[np.ix_(rows, cols)]
    if within[0].all() and within[:, 0].all():
        is_hidden = np.outer(rows, cols) & ~is_inside
        kinds[is_hidden, BLANK] += 0.9 * kinds[is_hidden, OUTSIDE]
        kinds[is_hidden, OUTSIDE] *= 0.1


def ways_up(picture: Picture, lattice: Lattice, is_known: bool) -> Iterator[Survey]:
    """A survey for each rotation in which some sums can be read, the likeliest first.

    If the board `is_known` to be there, the picture's own way up is always among them.
    """
    upright = Survey(picture, lattice)
    seen = upright.sums_seen()
    if seen.turned < 2 and not is_known:
        return
    is_plain = is_known or seen.upright > max(2, 0.8 * seen.turned)
    if is_plain:
        yield upright
    others = [Survey(picture, lattice.turned(turns)) for turns in range(1, 4)]
    counts = {each: each.sums_seen().upright for each in others + [upright] * (not is_plain)}
    least = max(1, 0.4 * max(seen.upright, *counts.values()))
    yield from sorted((each for each in counts if counts[each] > least), key=lambda e: -counts[e])


def _neighbours(spots: set[LatticePoint]) -> set[LatticePoint]:
    return {(x + i, y + j) for x, y in spots for i, j in ((0, 1), (1, 0), (0, -1), (-1, 0))}


def _some(spots: set[LatticePoint]) -> list[LatticePoint]:
    return Random(0).sample(sorted(spots), min(SAMPLED, len(spots)))
