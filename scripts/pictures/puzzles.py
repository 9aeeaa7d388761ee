"""Whole pictures of real puzzles, for the tests and the benchmark."""

from random import Random

from PIL import Image

from kakuro import Clue, Puzzle, White, solve
from scripts.pictures import wear
from scripts.pictures.drawing import Square, draw
from scripts.pictures.lettering import SIDE
from scripts.pictures.styles import Style

Writing = dict[tuple[int, int], tuple[int, str]]
"""By row and column: a digit, and the method of `Writer` that shows it."""


def drawn(puzzle: Puzzle, style: Style, dice: Random, filled=0.0, marks="hand") -> Image.Image:
    """With that share of its solution written in."""
    digits = zip(puzzle.whites, solve(puzzle).solutions[0] if filled else "", strict=False)
    writing = {place: (int(digit), marks) for place, digit in digits if dice.random() < filled}
    return written_on(puzzle, style, dice, writing)


def written_on(puzzle: Puzzle, style: Style, dice: Random, writing: Writing) -> Image.Image:
    whites = set(puzzle.whites)
    if style.blocks == "absent" and any(
        square == Clue() and {(row - 1, col), (row, col - 1)} <= whites
        for (row, col), square in puzzle.squares()
    ):
        # Its neighbours' lines would make a white square of it, even to a person.
        style.blocks = "diagonal"

    def square(place: tuple[int, int], model) -> Square:
        if not isinstance(model, White):
            return Square(False, model.across or 0, model.down or 0)
        digit, marks = (model.given, "print") if model.given else writing.get(place, (0, ""))
        return Square(True, digit=digit, marks=marks)

    rows = [
        [square((row, col), each) for col, each in enumerate(line, 1)]
        for row, line in enumerate(puzzle.grid, 1)
    ]
    return draw(rows, style, dice)


def screenshot(board: Image.Image, dice: Random) -> Image.Image:
    scale = dice.uniform(34, 80) / SIDE
    return board.resize([round(side * scale) for side in board.size], Image.LANCZOS)


def photo(board: Image.Image, dice: Random, size=(1200, 1600)) -> Image.Image:
    image = wear.bent(wear.printed(board, dice), dice, size)
    return wear.photographed(image, dice, dice.uniform(0.3, 1.4) * size[0] / 1200)
