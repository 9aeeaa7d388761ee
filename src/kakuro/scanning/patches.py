"""Finding the plain, four-sided patches of a picture. Most of a board's white squares are such."""

from collections.abc import Callable

import numpy as np

from kakuro.scanning.picture import Array, Picture

FINEST, COARSEST = 1600, 250
"""The longer side, in pixels, of the sizes that are searched."""
TINY = 500
"""The longer side of a picture that is searched at twice its size too."""
CONTRASTS = (0.045, 0.13)
"""The contrasts that make an edge, as shares of brightness: for faint lines, and grainy paper."""
FAINTEST = 0.004
SMALLEST = 7
EDGE = 3
"""The pixels that its edges take from a patch."""


def patches(picture: Picture) -> Array:
    """[patch, its middle or its top side or its left side, x or y]"""
    found: list[Array] = []
    if max(picture.width, picture.height) <= TINY:
        # Doubled, so that the edges of a heavy digit leave some of its square between them.
        found += _plain(picture.level(0).repeat(2, axis=0).repeat(2, axis=1), 0.5)
    halvings = 0
    while max(picture.level(halvings).shape) > FINEST:
        halvings += 1
    finest = halvings
    while halvings == finest or max(picture.level(halvings).shape) > COARSEST:
        found += _plain(picture.level(halvings), 2**halvings)
        halvings += 1
    return np.concatenate(found)


def blurred_patches(picture: Picture) -> Array:
    """As `patches`, where lines have spread too far to have edges, and are only a little darker."""
    found, halvings = [np.zeros((0, 3, 2))], 0
    while max((grey := picture.level(halvings)).shape) > COARSEST / 2:
        if max(grey.shape) <= FINEST / 2:
            wide, least = np.pad(grey, 1, "edge"), 2 * grey + FAINTEST * (grey + 40)
            across, down = wide[1:-1, :-2] + wide[1:-1, 2:], wide[:-2, 1:-1] + wide[2:, 1:-1]
            found.append(_four_sided(np.maximum(across, down) < least) * 2**halvings)
        halvings += 1
    return np.concatenate(found)


def _plain(grey: Array, scale: float) -> list[Array]:
    most, least = _around(grey, np.maximum), _around(grey, np.minimum)
    contrast = (most - least) / (most + 40)
    return [_four_sided(contrast < each) * scale for each in CONTRASTS]


def _around(grey: Array, pick: Callable[[Array, Array], Array]) -> Array:
    wide = np.pad(grey, 1, "edge")
    rows = pick(pick(wide[:-2], wide[2:]), wide[1:-1])
    return pick(pick(rows[:, :-2], rows[:, 2:]), rows[:, 1:-1])


def _four_sided(is_plain: Array) -> Array:
    corners, areas = _regions(is_plain)
    first, right, below, last = corners
    top, side = (right - first + last - below) / 2, (below - first + last - right) / 2
    width, height = np.hypot(*top.T), np.hypot(*side.T)
    spanned = top[:, 0] * side[:, 1] - top[:, 1] * side[:, 0]
    is_square = (
        (np.minimum(width, height) >= np.maximum(SMALLEST, 0.62 * np.maximum(width, height)))
        & (np.hypot(*(first + last - right - below).T) < 0.2 * width + 1)
        & (spanned > 0.9 * width * height)
        # A digit leaves a hole, and round corners leave more than the four points span.
        & (areas > 0.45 * spanned)
        & (areas < 1.3 * (width + 1) * (height + 1))
    )
    sides = [
        each * (1 + EDGE / np.maximum(size, 1))[:, None]
        for each, size in ((top, width), (side, height))
    ]
    found: Array = np.stack([corners.mean(axis=0) + 0.5, *sides], axis=1)[is_square]
    return found


def _regions(mask: Array) -> tuple[Array, Array]:
    """Each connected region's four outermost points, as [corner, region, x or y], and its area."""
    stride = mask.shape[1] + 1
    changes = np.flatnonzero(np.diff(np.pad(mask, [(0, 0), (0, 1)]).ravel(), prepend=False))
    starts, ends = changes[::2], changes[1::2]
    starts, ends = starts[ends - starts > 1], ends[ends - starts > 1]
    labels = _joined(starts, ends, stride)
    order = np.argsort(labels, kind="stable")
    order = order[np.bincount(labels, ends - starts)[labels[order]] > SMALLEST**2 / 2]
    if not len(order):
        return np.zeros((4, 0, 2)), np.zeros(0)
    starts, lasts = starts[order].astype(np.int64), ends[order].astype(np.int64) - 1
    firsts = np.flatnonzero(np.diff(labels[order], prepend=-1))
    corners = []
    for at, across, down in ((starts, 1, 1), (lasts, -1, 1), (starts, 1, -1), (lasts, -1, -1)):
        # The pixel's index is kept in the low bits, so that the least key also says where it was.
        keys = (across * (at % stride) + down * (at // stride)) * 2**32 + at
        best = np.minimum.reduceat(keys, firsts) % 2**32
        corners.append(np.stack([best % stride, best // stride], axis=1))
    return np.array(corners, float), np.add.reduceat(lasts + 1 - starts, firsts)


def _joined(starts: Array, ends: Array, stride: int) -> Array:
    """For each stretch of a row, a label that it shares with all that it is connected to."""
    first = np.searchsorted(ends, starts + stride, "right")
    counts = np.maximum(np.searchsorted(starts, ends + stride) - first, 0)
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - counts.cumsum() + counts, counts)
    labels = np.arange(len(starts))
    while len(upper):
        labels[np.maximum(upper, lower)] = np.minimum(upper, lower)
        while (labels != (further := labels[labels])).any():
            labels = further
        upper, lower = labels[upper], labels[lower]
        upper, lower = upper[upper != lower], lower[upper != lower]
    return labels
