"""Running a trained network's layers with numpy."""

import sys
from functools import cached_property
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from kakuro.scanning.picture import Array

CUT, MARGIN = 40, 4
"""In pixels: a square as a network sees it, and the surroundings on each side."""
AT_ONCE = 32


class Layers:
    def __init__(self, file: str) -> None:
        self._file = file

    @cached_property
    def _weights(self) -> dict[str, tuple[Array, Array]]:
        with (files("kakuro.scanning") / self._file).open("rb") as file:
            layers = {name: each.astype(np.float32) for name, each in np.load(file).items()}
        return {name: (each[:-1].T.copy(), each[-1]) for name, each in layers.items()}

    def linear(self, name: str, inputs: Array) -> Array:
        matrix, bias = self._weights[name]
        rows = inputs.reshape(-1, inputs.shape[-1])
        # In a browser numpy has no fast matrix product, and einsum is several times quicker.
        is_browser = sys.platform == "emscripten"
        product = np.einsum("ik,jk->ij", rows, matrix) if is_browser else rows @ matrix.T
        outputs: Array = (product + bias).reshape(*inputs.shape[:-1], -1)
        return outputs

    def convolved(self, maps: Array, layers: tuple[tuple[int, int], ...], first: int = 0) -> Array:
        """`layers` has the size and the stride of each convolution, from the number `first` on."""
        for number, (size, stride) in enumerate(layers, first):
            rim = (size // 2,) * 2
            windows = sliding_window_view(
                np.pad(maps, [(0, 0), rim, rim, (0, 0)]), (size, size), (1, 2)
            )
            windows = windows[:, ::stride, ::stride].transpose(0, 1, 2, 4, 5, 3)
            maps = self.linear(f"convolution{number}", windows.reshape(*windows.shape[:3], -1))
            maps = maps.clip(0)
        return maps


def batches(cuts: Array) -> list[Array]:
    """A few at a time keep memory low."""
    return [cuts[start : start + AT_ONCE] for start in range(0, len(cuts), AT_ONCE)]


def shares(scores: Array) -> Array:
    """Probabilities that add up to one along the last axis."""
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    found: Array = powers / powers.sum(axis=-1, keepdims=True)
    return found


def chances(scores: Array) -> Array:
    """A probability for each score by itself."""
    found: Array = 1 / (1 + np.exp(-scores.clip(-30, 30)))
    return found
