"""The digits in the white squares, read from their ink alone. Nothing here knows the sums."""

from typing import NamedTuple

import numpy as np

from kakuro.puzzle.squares import Place
from kakuro.scanning.layers import CUT, MARGIN, Layers, batches, chances, shares
from kakuro.scanning.picture import Array, Picture

LAYERS = Layers("digits.npz")
CONVOLUTIONS = ((5, 2), (3, 2), (3, 1), (3, 2), (3, 1), (3, 2))
INNER = slice(10, -10)
"""The part of a cut that its square's lines stay out of."""
CLEAR, SURE = 0.998, 0.96
"""A reading less likely than `CLEAR` is looked at again. Below `SURE` it is then in doubt."""
CORRECTED = 0.1
"""With this chance that something was crossed out or written over, a square is in doubt."""
SMALL, SMALLER = 0.32, 0.62
"""A digit may be a note if it is this small: as a share of the square, and of the other digits."""
SECOND_LOOKS = ((-0.03, -0.03, 0.92), (0.03, 0.03, 0.92), (0.03, -0.03, 1.06), (-0.03, 0.03, 1.06))


class WrittenDigit(NamedTuple):
    value: int
    """0 where there are marks that may or may not be a digit."""
    is_sure: bool
    printed: float
    """The chance that it was printed or typed."""
    contrast: float
    """How far its ink stands out from the paper, from 0 to 1."""


def read_digits(picture: Picture, corners: Array, whites: Array) -> dict[Place, WrittenDigit]:
    """The digits of the squares that have one, or may have. The arrays are by row and column."""
    corners = corners[whites]
    cuts = picture.cut(corners, CUT, MARGIN)
    scores = _scores(cuts)
    unclear = (shares(scores[:, :10]).max(axis=1) < CLEAR) | (chances(scores[:, 12]) > 0.05)
    looks = [scores[unclear]]
    for x, y, size in SECOND_LOOKS if unclear.any() else ():
        looks.append(_scores(picture.cut(_moved(corners[unclear], x, y, size), CUT, MARGIN)))
    scores[unclear] = np.mean(looks, axis=0)
    likely, heights = shares(scores[:, :10]), scores[:, 10]
    printed, corrected, noted = chances(scores[:, 11:]).T
    values = likely.argmax(axis=1)
    is_sure = (likely.max(axis=1) > SURE) & (corrected < CORRECTED)
    if values.any():
        # Some apps set all their digits small, but then they show no notes.
        may_be_notes = (printed < 0.5) | (noted > 0.9).any()
        is_small = (heights < SMALL) & may_be_notes
        is_sure &= (values == 0) | ~(
            is_small | (heights < SMALLER * np.median(heights[values > 0]))
        )
    places = (Place(row + 1, col + 1) for row, col in np.argwhere(whites).tolist())
    found = zip(values.tolist(), is_sure.tolist(), printed.tolist(), _contrasts(cuts), strict=True)
    digits = zip(places, map(WrittenDigit._make, found), strict=True)
    return {place: digit for place, digit in digits if digit.value or not digit.is_sure}


def _scores(cuts: Array) -> Array:
    """For each cut: ten scores for the digit, then its height, printed, corrected and noted."""
    parts = []
    for some in batches(cuts):
        inner = some[:, INNER, INNER]
        mean, spread = inner.mean((1, 2), keepdims=True), inner.std((1, 2), keepdims=True)
        maps = LAYERS.convolved(((some - mean) / (spread + 4)).clip(-4, 4)[..., None], CONVOLUTIONS)
        whole = LAYERS.linear("whole", maps.reshape(len(some), -1)).clip(0)
        parts.append(LAYERS.linear("verdicts", whole))
    return np.concatenate(parts)


def _moved(corners: Array, x: float, y: float, size: float) -> Array:
    middles = corners.mean(axis=(1, 2), keepdims=True)
    across, down = corners[:, 0, 1] - corners[:, 0, 0], corners[:, 1, 0] - corners[:, 0, 0]
    moved: Array = middles + (corners - middles) * size + (x * across + y * down)[:, None, None]
    return moved


def _contrasts(cuts: Array) -> list[float]:
    darkest, lightest = np.quantile(cuts[:, INNER, INNER], (0.02, 0.98), axis=(1, 2))
    contrasts: list[float] = ((lightest - darkest) / (lightest + 20)).tolist()
    return contrasts
