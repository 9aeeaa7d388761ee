"""Handwritten digits from three sources: MNIST, handwriting fonts and our own strokes."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from scripts.pictures.lettering import lettering
from scripts.pictures.strokes import stroked

Hand = Callable[[int, Random], Image.Image]
"""Gives a mask of a digit."""
HELD_OUT_HANDS = (
    "architects-daughter bad-script gaegu gloria-hallelujah homemade-apple indie-flower kalam "
    "mansalva nanum-pen-script reenie-beanie schoolbell sedgwick-ave"
)
AROUND = ((0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0))
"""A pixel's neighbours, clockwise from the one above."""


def mnist_hand(folder: Path, is_held_out: bool) -> Hand:
    """The writers of MNIST's test digits wrote none of its training digits."""
    return partial(_from_mnist, folder / "mnist" / ("t10k" if is_held_out else "train"))


def font_hands(folder: Path, is_held_out: bool) -> list[Hand]:
    files = sorted((folder / "hands").iterdir())
    held_out = HELD_OUT_HANDS.split()
    return [partial(_from_font, file) for file in files if (file.stem in held_out) == is_held_out]


def for_training(folder: Path) -> list[Hand]:
    """Each as often as it should be chosen."""
    fonts = font_hands(folder, False)
    return fonts + [mnist_hand(folder, False)] * (len(fonts) * 3 // 2) + [stroked] * len(fonts)


@cache
def _mnist(start: Path) -> list[np.ndarray]:
    images = np.fromfile(f"{start}-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
    labels = np.fromfile(f"{start}-labels-idx1-ubyte", np.uint8, offset=8)
    return [images[labels == digit] for digit in range(10)]


def _from_mnist(start: Path, digit: int, dice: Random) -> Image.Image:
    images = _mnist(start)[digit]
    mask = Image.fromarray(images[dice.randrange(len(images))]).resize((70, 70), Image.BICUBIC)
    # MNIST's pens are far broader than a ballpoint in a square.
    return _redrawn(mask, dice) if dice.random() < 0.6 else mask


def _from_font(file: Path, digit: int, dice: Random) -> Image.Image:
    mask = ImageOps.expand(lettering(file, str(digit)), 6)
    return _redrawn(mask, dice) if dice.random() < 0.5 else mask


def _redrawn(mask: Image.Image, dice: Random) -> Image.Image:
    """With an even pen, along the middle of its strokes, by Zhang and Suen's thinning."""
    wide = np.pad(np.asarray(mask) > 90, 1).astype(np.uint8)
    ink = wide[1:-1, 1:-1]
    for is_spare in _spare_pixels() * 4:
        around = sum(
            wide[y : y + mask.height, x : x + mask.width] << bit
            for bit, (y, x) in enumerate(AROUND)
        )
        ink[is_spare[around]] = 0
    radius = dice.uniform(0.6, 1.6)
    line = Image.fromarray(ink * 255).filter(ImageFilter.GaussianBlur(radius))
    return Image.fromarray((np.asarray(line) * (3.2 * radius)).clip(0, 255).astype(np.uint8))


@cache
def _spare_pixels() -> tuple[np.ndarray, np.ndarray]:
    """For each of the two passes: whether a pixel may go, by the bits of its neighbours."""
    bits = (np.arange(256)[:, None] >> np.arange(8)) & 1
    count, changes = bits.sum(axis=1), (bits < np.roll(bits, -1, axis=1)).sum(axis=1)
    is_edge = (count >= 3) & (count <= 6) & (changes == 1)
    up, right, down, left = bits[:, ::2].T
    return is_edge & ((right & down & (up | left)) == 0), is_edge & (
        (up & left & (right | down)) == 0
    )
