"""The part of `benchmarks.scan` that measures how the player's own digits are read."""

from collections import Counter
from random import Random

import numpy as np
from PIL import Image

import kakuro
from benchmarks.targets import Targets
from kakuro.scanning.boards import boards
from kakuro.scanning.digits import WrittenDigit, read_digits
from kakuro.scanning.lattice import lattices
from kakuro.scanning.patches import patches
from kakuro.scanning.picture import Picture
from scripts.pictures import puzzles, wear
from scripts.pictures.hands import Hand
from scripts.pictures.styles import Fonts, Style
from tests.support.pictures import PICTURES

SUDOKUS = PICTURES.parent / "handwriting"
BOARDS, SLIPS = 80, 0.1
LEAST_RIGHT, MOST_WRONG_AND_SURE, LEAST_SLIPS_KEPT = 0.97, 0.005, 0.95
NO_DIGITS = ("pencilled", "crossed", "erased")
NOTHING = WrittenDigit(0, is_sure=True, printed=0, contrast=0)


def tally(counts: Counter[str], read: WrittenDigit, written: int, is_slip: bool = False) -> None:
    counts["written"] += 1
    counts["right"] += read.value == written
    counts["unsure"] += not read.is_sure
    counts["wrong, sure"] += read.is_sure and read.value != written
    counts["slips"] += is_slip
    counts["slips kept"] += is_slip and (read.value == written or not read.is_sure)


def half_done(fonts: Fonts, seed: int):
    """A worn photo, its puzzle and what is written on it."""
    dice = Random(f"half done {seed}")
    puzzle = kakuro.generate(dice.randint(7, 12), dice.randint(7, 12), seed=seed)
    writing = {}
    for place, right in zip(puzzle.whites, kakuro.solve(puzzle).solutions[0], strict=True):
        digit = dice.randint(1, 9) if dice.random() < SLIPS else int(right)
        if dice.random() < 0.55:
            writing[place] = digit, dice.choices(["hand", "rewritten", "settled"], [18, 1, 1])[0]
        elif dice.random() < 0.3:
            writing[place] = digit, dice.choice(NO_DIGITS)
    style = Style(dice, fonts, is_held_out=True)
    style.is_inverted = False
    photo = puzzles.photo(puzzles.written_on(puzzle, style, dice, writing), dice)
    return wear.compressed(photo, dice), puzzle, writing


def made(fonts: Fonts) -> Counter[str]:
    counts: Counter[str] = Counter()
    for seed in range(BOARDS):
        photo, puzzle, writing = half_done(fonts, seed)
        found = boards(Picture(np.asarray(photo)))
        # Without the board's rows and columns, no digit can be matched to its square.
        if not found or found[0].corners.shape[:2] != (puzzle.rows, puzzle.cols):
            counts["boards missed"] += 1
            continue
        for place, right in zip(puzzle.whites, kakuro.solve(puzzle).solutions[0], strict=True):
            (digit, marks), read = writing.get(place, (0, "")), found[0].digits.get(place, NOTHING)
            if digit and marks not in NO_DIGITS:
                tally(counts, read, digit, digit != int(right))
            else:
                counts["other marks"] += bool(digit)
                counts["taken for digits"] += read.is_sure and read.value > 0
    return counts


def sudokus() -> Counter[str]:
    """Real photos. The pen is blue, which tells the player's digits from the printed ones."""
    counts: Counter[str] = Counter()
    for path in sorted(SUDOKUS.glob("sudoku-*.jpg")):
        image, labels = Image.open(path), np.loadtxt(path.with_suffix(".dat"), int, skiprows=2)
        grey, red, blue = (
            Picture(np.asarray(each)) for each in (image.convert("L"), *image.split()[::2])
        )
        corners = sudoku_corners(grey, labels)
        bluer = [blue.cut(row, 40) - red.cut(row, 40) for row in corners]
        bluer = np.array(bluer)[..., 6:-6, 6:-6].reshape(9, 9, -1)
        is_pen = np.quantile(bluer, 0.98, axis=2) - np.median(bluer, axis=2) > 14
        read = read_digits(grey, corners, np.ones((9, 9), bool))
        for row, col in np.argwhere(is_pen).tolist():
            tally(counts, read.get((row + 1, col + 1), NOTHING), int(labels[row, col]))
    return counts


def sudoku_corners(picture: Picture, labels: np.ndarray) -> np.ndarray:
    """A lattice may have a line too many or too few, so the labels say where the board is."""
    lattice = max(lattices(patches(picture)), key=lambda each: len(each.spots))
    nine = np.array(list(np.ndindex(9, 9)))[:, ::-1] + lattice.spots.min(axis=0) - 1

    def matches(corners: np.ndarray) -> int:
        read = read_digits(picture, corners, np.ones((9, 9), bool))
        return sum(digit.value == labels[row - 1, col - 1] for (row, col), digit in read.items())

    tries = (lattice.corners(nine + shift).reshape(9, 9, 2, 2, 2) for shift in np.ndindex(3, 3))
    return max(tries, key=matches)


def report(fonts: Fonts, held_out: dict[str, list[Hand]], targets: Targets) -> None:
    rows = {name: made(Fonts(fonts.printed, hands)) for name, hands in held_out.items()}
    if SUDOKUS.is_dir():
        rows["Four real Sudokus"] = sudokus()
    else:
        targets.leave_out("The photos of Sudokus")
    print("\n| Hands | Digits | Right | Unsure | Wrong, sure | Slips kept |", end="")
    print(" Other marks taken for sure digits | Boards missed |\n| --- |" + " ---: |" * 7)
    for name, counts in rows.items():
        right, unsure, wrong = (
            counts[each] / counts["written"] for each in ("right", "unsure", "wrong, sure")
        )
        print(
            f"| {name} | {counts['written']:,} | {right:.1%} | {unsure:.1%} | {wrong:.2%} "
            f"| {counts['slips kept']} of {counts['slips']} "
            f"| {counts['taken for digits']} of {counts['other marks']} "
            f"| {counts['boards missed']} |"
        )
        targets.at_least("Handwritten digits, share right", right, LEAST_RIGHT)
        targets.at_most("Handwritten digits, share wrong but sure", wrong, MOST_WRONG_AND_SURE)
        targets.at_most("Other marks taken for sure digits", counts["taken for digits"], 0)
        if slips := counts["slips"]:
            targets.at_least("Share of slips kept", counts["slips kept"] / slips, LEAST_SLIPS_KEPT)
