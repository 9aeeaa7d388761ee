"""Which squares are white: by their looks, and by the runs that the sums call for.

A cost is minus the logarithm of a probability.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kakuro.puzzle.digits import sum_range
from kakuro.scanning.network import ACROSS, BLANK, DARK, DOWN, MIDDLE, OUTSIDE, WRITTEN
from kakuro.scanning.picture import Array
from kakuro.scanning.survey import Squares

NO_SUM, LONE_SQUARE, TOO_LONG = 5.0, 3.0, 8.0
"""The costs of a run without a sum, of a run of one, and of each square past nine."""
LEAST = 1e-3
"""No probability from the network is taken to be closer than this to 0 or 1."""
NEAREST = 4
SWEEPS = 6


def sum_chances(squares: Squares) -> Array:
    """[row, column, across or down, value]. A number in the middle of a square may be either."""
    sums = squares.numbers[:, :, :MIDDLE].copy()
    if _has_centred_sums(squares):
        sums[..., 1:] += sums[..., :1] * squares.numbers[:, :, None, MIDDLE, 1:]
    # Words beside the board are no sums.
    sums[..., 1:] *= np.clip(2 * (1 - squares.kinds[..., OUTSIDE]), 0.02, 1)[..., None, None]
    return sums


def _has_centred_sums(squares: Squares) -> bool:
    """Some setters draw no diagonal in a square with one sum."""
    is_sum = squares.numbers[:, :, MIDDLE, 10:].sum(axis=2) * squares.kinds[..., DARK] > 0.5
    return bool(is_sum.sum() >= 2)


class Shape:
    def __init__(self, squares: Squares) -> None:
        chance, sums = _white_chances(squares), sum_chances(squares)
        self.against: Array = np.log(1 - chance) - np.log(chance)
        """For each square, the extra cost of being white rather than dark, by looks alone."""
        self._costs = _run_costs(sums[:, :, ACROSS]), _run_costs(sums[:, :, DOWN].swapaxes(0, 1))
        self.whites: Array = self.against < 0
        self.whites[0] = self.whites[:, 0] = False
        self.margins = np.full(chance.shape, np.inf)
        """What it would cost to give a square the other colour."""
        inner = [(row, col) for row, col in np.ndindex(chance.shape) if row and col]
        for _ in range(SWEEPS):
            for place in inner:
                self.margins[place] = self._margin(*place)
            gains = [place for place in inner if self.margins[place] < 0]
            for place in sorted(gains, key=lambda place: self.margins[place]):
                self.whites[place] ^= self._margin(*place) < 0
            if not gains:
                break

    def _margin(self, row: int, col: int) -> float:
        as_white = float(self.against[row, col])
        for line, at, costs in (
            (self.whites[row].tolist(), col, self._costs[ACROSS][row]),
            (self.whites[:, col].tolist(), row, self._costs[DOWN][col]),
        ):
            start, end = at - 1, at + 1
            while line[start]:
                start -= 1
            while end < len(line) and line[end]:
                end += 1
            for sign, clue, last in ((1, start, end), (-1, start, at), (-1, at, end)):
                length = last - clue - 1
                as_white += sign * (costs[clue][min(length, 9)] + TOO_LONG * max(0, length - 9))
        return -as_white if self.whites[row, col] else as_white


def _run_costs(sums: Array) -> list[list[list[float]]]:
    """[line, square, the length of the run after it]"""
    none = sums[..., 0]
    chances = [none + LEAST]
    for length in range(1, 10):
        lowest, highest = sum_range(length)
        chance = sums[..., lowest : highest + 1].sum(axis=-1) + LEAST / 10
        lone, sumless = np.exp(-LONE_SQUARE), np.exp(-NO_SUM)
        chances.append((chance + none) * lone if length == 1 else chance + none * sumless)
    costs: list[list[list[float]]] = (-np.log(np.stack(chances, axis=-1))).tolist()
    return costs


def _white_chances(squares: Squares) -> Array:
    kinds, tones = squares.kinds, squares.tones
    has_sum = (sum_chances(squares)[..., 1:].sum(axis=3) > 0.7) & (kinds[..., DARK, None] > 0.5)
    follows = np.zeros(kinds.shape[:2], bool)
    follows[:, 1:] |= has_sum[:, :-1, ACROSS]
    follows[1:] |= has_sum[:-1, :, DOWN]
    is_plain = kinds[..., BLANK] + kinds[..., WRITTEN] > 0.5
    blank, written = kinds[..., BLANK].copy(), kinds[..., WRITTEN].copy()
    if _has_centred_sums(squares):
        written *= 0.4 + 0.6 * squares.numbers[:, :, MIDDLE, 0]
        follows &= kinds[..., BLANK] > 0.5
    if (follows & is_plain).any():
        unlike = _unlikeness(tones, _usual(tones, follows & is_plain))
        of_clues = np.median(unlike[has_sum.any(axis=2)])
        # Clue squares may be as white as the rest, and then only a clearly other tone counts.
        limit = np.clip(of_clues / 2, 0.02 if of_clues > 0.03 else 0.05, 0.15)
        # Light changes across a page, so the nearest squares that are white are the best guide.
        unlike = np.minimum(unlike, _unlikeness(tones, is_plain & (unlike < limit / 2)))
        by_tone = 1 / (1 + np.exp(5 * (unlike / limit - 1)))
        # A tone that no surely dark square has may be that of a selected square.
        is_reached = has_sum[..., ACROSS].cumsum(axis=1) * has_sum[..., DOWN].cumsum(axis=0) > 0
        darks = tones[(kinds[..., DARK] > 0.5) | ~is_reached]
        is_dark_tone = _apart(tones[..., None], darks).min(axis=2) < 0.12
        blank *= np.maximum(by_tone, np.where(is_dark_tone, 0.004, 0.1))
        written *= np.maximum(by_tone, np.where(is_dark_tone, 0.3, 0.9))
    clipped: Array = np.clip(blank + written, LEAST, 1 - LEAST)
    return clipped


def under_glare(squares: Squares, whites: Array) -> Array:
    """The squares that are far lighter than the rest of their colour, and dark ones beside them."""
    tones, is_board = squares.tones, squares.kinds[..., OUTSIDE] < 0.5
    white, darks = np.median(tones[whites]), tones[is_board & ~whites]
    step = 0.15 * (white + 20)
    darkest, dark = np.quantile(darks, (0.25, 0.75)) if len(darks) else (white, white)
    # Where dark squares have many tones, as with white halves, a light one proves nothing.
    dark = dark if dark - darkest < step else max(dark, white)
    is_light = is_board & (tones > np.where(whites, white, dark) + step)
    near = sliding_window_view(np.pad(is_light, 1), (3, 3)).any(axis=(2, 3))
    found: Array = is_light | (near & is_board & ~whites)
    return found


def _usual(tones: Array, chosen: Array) -> Array:
    """The `chosen` squares, without any that are far darker or lighter than the rest."""
    usual: Array = chosen & (_apart(tones, np.quantile(tones[chosen], 0.5, method="higher")) < 0.45)
    return usual


def _apart(one: Array, other: Array) -> Array:
    apart: Array = np.abs(one - other) / (np.maximum(one, other) + 20)
    return apart


def _unlikeness(tones: Array, is_white: Array) -> Array:
    """How far each square's tone is from the closest of its nearest white ones."""
    whites, unlike = np.argwhere(is_white), np.zeros(tones.shape)
    for row, line in enumerate(tones):
        apart = (whites[:, 0] - row) ** 2 + (whites[:, 1] - np.arange(len(line))[:, None]) ** 2
        near = tones[is_white][np.argsort(apart, axis=1, kind="stable")[:, :NEAREST]]
        unlike[row] = _apart(near, line[:, None]).min(axis=1)
    return unlike
