"""Squares to train on: `python -m scripts.pictures.samples NETWORK MATERIAL BOARDS FILE.npz`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

from kakuro.scanning.layers import CUT, MARGIN
from kakuro.scanning.network import OUTSIDE
from kakuro.scanning.picture import Picture
from scripts.pictures import hands, wear
from scripts.pictures.drawing import Square, draw
from scripts.pictures.lettering import SIDE
from scripts.pictures.styles import Fonts, Style, printed_fonts

COUNT = 5
"""Of a board's rows and columns."""
IN_AN_APP = {"print": 12, "notes": 4, "zero": 1, "cage": 0.5}
ON_PAPER = {
    "hand": 24, "rewritten": 2, "settled": 2, "pencilled": 4, "crossed": 2.5, "corrected": 2,
    "erased": 1.5, "print": 2,
}  # fmt: skip
"""How often each kind of mark is made."""


def random_rows(dice: Random, white: float, filled: float) -> list[list[Square]]:
    """No puzzle, so that no sum or digit can be guessed from the rest."""
    marks = ON_PAPER if dice.random() < 0.8 - 0.3 * (white < 0.5) else IN_AN_APP

    def square(row: int, col: int) -> Square:
        if row and col and dice.random() < white:
            digit = dice.randint(1, 9) * (dice.random() < filled)
            return Square(True, digit=digit, marks=dice.choices([*marks], [*marks.values()])[0])
        across, down = (dice.randint(1, dice.choice([19, 45, 45])) for _ in range(2))
        return Square(
            False,
            across * (row > 0 and dice.random() < 0.7),
            down * (col > 0 and dice.random() < 0.7),
        )

    return [[square(row, col) for col in range(COUNT)] for row in range(COUNT)]


def worn(image: Image.Image, style: Style, dice: Random) -> Image.Image:
    """Never so small or blurred that a person could not read it."""
    is_photo, least = dice.random() < 0.6, 5.5 / style.height
    pitch = min(SIDE, least * (80 / least) ** dice.random())
    if is_photo:
        image = wear.printed(image, dice)
    side = round(image.width * pitch / SIDE)
    image = image.resize((side, side), dice.choice([Image.BILINEAR, Image.LANCZOS, Image.BOX]))
    if is_photo:
        image = wear.photographed(image, dice, dice.uniform(0, 0.125) * style.height * pitch)
    return wear.compressed(image, dice) if dice.random() < 0.5 else image


def misplaced(x: int, y: int, noise: np.random.Generator, error: float):
    """A square's corners as a lattice might give them, and their shift and scale."""
    shift, scale = noise.normal(0, 0.04 * error, 2), noise.normal(1, 0.04 * error, 2)
    unit = np.array([[[-0.5, -0.5], [0.5, -0.5]], [[-0.5, 0.5], [0.5, 0.5]]])
    corners = unit * scale + shift + noise.normal(0, 0.015 * error, unit.shape)
    return corners + np.array([x, y]) + 0.5, shift, scale


def sums(fonts: Fonts, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Cuts, and for each its kind, its quarter turns, and each role's value, x and y."""
    dice, noise = Random(seed), np.random.default_rng(seed)
    style, rows = Style(dice, fonts), random_rows(dice, 0.42, dice.choice([0, 0.4, 0.9]))
    image = worn(draw(rows, style, dice), style, dice)
    pitch, grey = image.width / (COUNT + 2), np.asarray(image)
    start = 0
    if dice.random() < 0.12:  # Cropped to the board.
        start = round(pitch * (2 - style.border))
        grey = grey[start : -round(pitch), start : -round(pitch)]
    chosen = [
        (square, col + 1, row + 1)
        for row, line in enumerate(rows)
        for col, square in enumerate(line)
        if square.across or square.down or dice.random() < 0.55
    ]
    for _ in range(2):
        spot = dice.choice([0, COUNT + 1]), dice.randint(0, COUNT + 1)
        chosen.append((Square(False, kind=OUTSIDE), *spot[:: dice.choice([1, -1])]))
    corners, labels, error = [], [], dice.uniform(0.3, 1.3)
    for square, x, y in chosen:
        spots, shift, scale = misplaced(x, y, noise, error)
        turns = dice.randint(1, 3) if dice.random() < 0.12 else 0
        corners.append(np.rot90(spots, turns) * pitch - start)
        label = [square.kind, turns]
        for role in range(3):
            value, *middle = square.numbers.get(role, (0, 0.5, 0.5))
            label += [value, *(((np.array(middle) - 0.5 - shift) / scale + 0.5) * CUT + MARGIN)]
        labels.append(label)
    cuts = Picture(grey).cut(np.array(corners), CUT, MARGIN)
    return cuts.round().astype(np.uint8), np.array(labels, np.float32)


def digits(fonts: Fonts, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Cuts of white squares, and what is written in each."""
    dice, noise = Random(seed), np.random.default_rng(seed)
    style, rows = Style(dice, fonts), random_rows(dice, 0.93, 0.93)
    image = worn(draw(rows, style, dice), style, dice)
    whites = [(x, y) for y in range(COUNT) for x in range(COUNT) if rows[y][x].is_white]
    error = dice.uniform(0.3, 1.2)
    corners = np.array([misplaced(x + 1, y + 1, noise, error)[0] for x, y in whites])
    cuts = Picture(np.asarray(image)).cut(corners * image.width / (COUNT + 2), CUT, MARGIN)
    labels = [rows[y][x].written for x, y in whites]
    return cuts.round().astype(np.uint8), np.array(labels, np.float32)


if __name__ == "__main__":
    network, material, boards, file = sys.argv[1:]
    fonts = Fonts(printed_fonts(Path(material)), hands.for_training(Path(material)))
    with ProcessPoolExecutor() as pool:
        make = partial({"sums": sums, "digits": digits}[network], fonts)
        cuts, labels = zip(*pool.map(make, range(int(boards)), chunksize=100), strict=True)
    np.savez(file, cuts=np.concatenate(cuts), labels=np.concatenate(labels))
