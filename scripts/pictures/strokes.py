"""Digits as the strokes of a pen, in the forms that Europe and America write."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw

FORMS = {
    1: ("50 59", "32 60 / 59", "23 60 / 69", "06 33 70 / 65 69", "15 70 / 79", "07 44 70 / 75 89",
        "22 50 / 59 | 19 89", "14 42 60 / 55 49"),
    2: ("12 30 60 82 64 19 / 99", "12 30 60 72 66 39 08 17 47 79 98", "10 80 / 19 / 99",
        "21 50 71 55 19 / 48 99", "11 40 61 55 28 29 59 98", "23 21 50 72 55 09 / 38 69 98"),
    3: ("11 40 71 63 34 / 65 87 59 18", "10 80 / 34 / 75 87 59 18", "21 50 71 44 / 76 68 39 18",
        "20 60 71 33 / 64 86 68 19", "11 50 72 44 65 77 49 19"),
    4: ("30 23 06 / 96 | 62 69", "20 15 / 85 | 70 79", "69 60 / 06 / 96", "50 06 / 96 | 64 69",
        "40 23 16 / 46 75 / 74 / 69", "20 14 35 74 / 70 / 79", "50 24 17 47 86 | 64 59",
        "30 14 16 46 95 | 73 79", "40 16 / 45 73 / 79"),
    5: ("80 20 / 14 / 43 75 77 49 18", "30 24 / 54 76 68 39 18 | 30 90",
        "80 40 22 44 76 68 39 18", "30 23 44 66 58 19 | 41 90", "90 31 / 34 / 65 67 39 09"),
    6: ("70 31 15 18 49 78 76 45 16", "60 33 17 39 68 76 55 27", "50 23 17 49 87 65 46 38",
        "81 50 22 16 39 78 86 55 26", "60 24 18 49 77 66 17"),
    7: ("00 90 / 39", "00 80 / 39 | 25 85", "02 00 / 80 / 49", "01 20 51 80 / 55 39 | 15 95",
        "12 10 / 80 / 49 | 35 85", "11 70 / 65 59 | 26 94", "01 40 70 / 64 59",
        "10 70 / 55 49 / 26 / 95"),
    8: ("71 40 11 34 77 59 18 26 63 71", "40 12 44 72 40 | 44 17 49 87 44",
        "60 30 22 55 68 39 17 44 81", "61 40 21 44 67 49 28 45 72 60",
        "70 31 33 66 58 29 17 54 90"),
    9: ("71 40 12 24 54 71 / 69", "71 40 12 24 54 71 / 76 68 39 18", "72 50 21 13 44 72 / 66 29",
        "81 50 12 34 81 / 49", "60 21 13 44 72 / 75 68 39 19", "61 30 12 34 62 / 76 78 49 08"),
}  # fmt: skip
"""Points as x and y from 0 to 9. The pen turns sharply at a `/`, and is lifted at a `|`."""
HEIGHT, RIM = 80, 24
"""In pixels, of a digit and of the room round it."""


def stroked(digit: int, dice: Random) -> Image.Image:
    """A mask, with each point a little out of place."""
    width, shake = dice.uniform(0.45, 0.85) * HEIGHT, dice.uniform(0.15, 0.5)
    mask = Image.new("L", (HEIGHT + 2 * RIM,) * 2)
    thickness, pen = dice.randint(4, 10), ImageDraw.Draw(mask)
    for stroke in dice.choice(FORMS[digit]).split("|"):
        points: list[list[float]] = []
        for curve in stroke.split("/"):
            own = [[int(at) + dice.gauss(0, shake) for at in point] for point in curve.split()]
            points = points[-1:] + own
            line = smooth(np.array(points)) / 9 * (width, HEIGHT) + RIM
            pen.line(line.ravel().tolist(), 255, thickness, "curve")
    return mask


def smooth(points: np.ndarray) -> np.ndarray:
    """A curve through them all, by splitting each step in two."""
    for _ in range(2):
        wide = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
        middles = (9 * (wide[1:-2] + wide[2:-1]) - wide[:-3] - wide[3:]) / 16
        points = np.insert(points, range(1, len(points)), middles, axis=0)
    return points
