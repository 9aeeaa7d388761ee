"""Pictures of puzzles, all made by the project."""

from functools import cache
from pathlib import Path
from random import Random

import reportlab

import kakuro
from kakuro import Puzzle, White
from scripts.pictures import puzzles
from scripts.pictures.strokes import stroked
from scripts.pictures.styles import Fonts, Style
from tests.support.boards import SHARED

PICTURES = SHARED.parent / "pictures"
FONTS = Path(reportlab.__file__).parent / "fonts"
VERA = Fonts([[FONTS / "Vera.ttf", FONTS / "VeraBd.ttf"]], [stroked])
NEWSPAPER = {
    "white": 255, "paper": 255, "clue": 200, "block": 200, "ink": 0, "line": 0, "dark_line": 0,
    "line_width": 2, "diagonal": 0, "diagonal_width": 2, "diagonal_inset": 0, "sums": "plain",
    "blocks": "plain", "gap": 0, "border": 1, "height": 0.28, "stretch": 1, "digit_ink": 0,
    "is_inverted": False, "digit_height": 0.55, "digit_drop": 0, "hand_height": 0.62, "pen": 40,
    "grain": 0, "has_felt_tip": False, "slant": 0,
}  # fmt: skip


def picture_of(puzzle, filled=0.0, marks="hand", **looks):
    """As a newspaper has it, but for the `looks`."""
    return puzzles.drawn(puzzle, newspaper(**looks), Random(1), filled, marks)


def written_on(puzzle, writing, **looks):
    """`writing` has a digit and a kind of mark, by the white square's number."""
    by_place = {puzzle.whites[square]: each for square, each in writing.items()}
    return puzzles.written_on(puzzle, newspaper(**looks), Random(1), by_place)


def newspaper(**looks):
    style = Style(Random(1), VERA)
    vars(style).update(NEWSPAPER | looks)
    return style


def bare(puzzle):
    return Puzzle([[White() if isinstance(s, White) else s for s in row] for row in puzzle.grid])


@cache
def needing_givens():
    made = kakuro.generate_many(50, 8, 8, givens=5, difficulty=3, seed=1)
    return next(each for each in made if kakuro.solve(bare(each)).status == "multiple")


def smudged(image, *places):
    """With a blot over the whole of each square."""
    image = image.copy()
    for row, col in places:
        image.paste(60, (64 * col + 2, 64 * row + 2, 64 * col + 62, 64 * row + 62))
    return image


def sums_of(grid):
    """Without digits, sums that have no run, or last lines that are all dark."""
    whites = {
        (r, c) for r, row in enumerate(grid) for c, s in enumerate(row) if isinstance(s, White)
    }
    sums = {
        (r, c, way): getattr(grid[r][c], way)
        for row, col in whites
        for r, c, way in ((row, col - 1, "across"), (row - 1, col, "down"))
        if (r, c) not in whites
    }
    return whites, sums
