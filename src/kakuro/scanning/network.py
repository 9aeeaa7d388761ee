"""The network that reads a square's kind and its sums. `scripts/pictures/` trains it."""

from typing import NamedTuple

import numpy as np

from kakuro.scanning.layers import Layers, batches, chances, shares
from kakuro.scanning.picture import Array

BLANK, WRITTEN, DARK, OUTSIDE = range(4)
"""The kinds. A plain block is blank too: only its tone tells it from a white square."""
ACROSS, DOWN, MIDDLE = range(3)
"""Where a printed number may stand."""
NEAR, FAR = ((5, 2), (3, 2), (3, 1), (3, 1)), ((3, 2), (3, 2))
LAYERS = Layers("sums.npz")


class Likelihoods(NamedTuple):
    """The network's probabilities, for each square."""

    kinds: Array
    turns: Array
    numbers: Array
    """[square, where, value up to 49]. The value 0 is for no number."""


def look(cuts: Array) -> Likelihoods:
    return Likelihoods(*map(np.concatenate, zip(*map(_look, batches(cuts)), strict=True)))


def _look(cuts: Array) -> Likelihoods:
    linear, count = LAYERS.linear, len(cuts)
    mean, spread = cuts.mean((1, 2), keepdims=True), cuts.std((1, 2), keepdims=True)
    near = LAYERS.convolved(((cuts - mean) / (spread + 4))[..., None], NEAR)
    whole = linear("whole", LAYERS.convolved(near, FAR, len(NEAR)).reshape(count, -1)).clip(0)
    spots = near.reshape(count, -1, near.shape[-1])
    where = linear("where", whole).reshape(count, 3, -1)
    where += linear("salience", spots).transpose(0, 2, 1)
    hidden = linear("hidden", shares(where) @ spots).clip(0)
    middle = linear("middle", np.hstack([hidden[:, MIDDLE], whole]))
    digits = np.concatenate([linear("sum", hidden[:, :MIDDLE]), middle[:, None]], axis=1)
    tens, units = shares(digits[..., :5]), shares(digits[..., 5:])
    verdicts = linear("verdicts", whole)
    is_there = chances(verdicts[:, 8:])
    numbers = (tens[..., None] * units[..., None, :]).reshape(count, 3, 50) * is_there[..., None]
    numbers[..., 0] += 1 - is_there
    return Likelihoods(shares(verdicts[:, :4]), shares(verdicts[:, 4:8]), numbers)
