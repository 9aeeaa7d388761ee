"""Knowing a Kakuro by its light and dark squares alone, so that a blurred one can be named."""

import numpy as np

from kakuro.scanning.lattice import Lattice
from kakuro.scanning.picture import Array, Picture
from kakuro.scanning.readings import run_lengths

LEAST_WHITES, LEAST_CONTRAST = 8, 0.1
THRESHOLDS = (0.5, 0.88)
"""Where white starts, from the dark tone to the light. The second suits pale clue squares."""
LEAST_DARK, MOST_LONE = 0.1, 0.15
"""The least share of inner squares that are dark, and the greatest share of runs that have one
square. A crossword has many more of those runs.
"""


def bare_shape(picture: Picture, lattice: Lattice) -> tuple[Array, Array] | None:
    """The squares' corners and which are white, by row and column, if they look like a Kakuro."""
    for turns in range(4 if len(lattice.spots) >= LEAST_WHITES else 0):
        turned = lattice.turned(turns)
        low, high = turned.spots.min(axis=0) - 1, turned.spots.max(axis=0) + 1
        spots = np.stack(np.meshgrid(*map(np.arange, low, high)), axis=-1)
        corners = turned.corners(spots.reshape(-1, 2))
        tones = np.median(picture.cut(corners, 16)[:, 3:-3, 3:-3], axis=(1, 2))
        dark, light = np.quantile(tones, (0.15, 0.85))
        if light - dark < LEAST_CONTRAST * (light + 20):
            return None
        corners = corners.reshape(*spots.shape[:2], 2, 2, 2)
        for share in THRESHOLDS:
            whites = (tones > dark + share * (light - dark)).reshape(spots.shape[:2])
            # Plain blocks are found too, so the border may be the second line and not the first.
            top, left = (int(not whites.take(1, axis)[1:].any()) for axis in (0, 1))
            if _is_kakuro(whites[top:, left:]):
                return corners[top:, left:], whites[top:, left:]
    return None


def _is_kakuro(whites: Array) -> bool:
    if whites[0].any() or whites[:, 0].any() or whites.sum() < LEAST_WHITES:
        return False
    lengths = np.array(list(run_lengths(whites).values()))
    has_blocks = (~whites[1:, 1:]).mean() >= LEAST_DARK
    return bool(has_blocks and lengths.max() <= 9 and (lengths == 1).mean() <= MOST_LONE)
