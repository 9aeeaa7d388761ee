"""The page's editor and Python's `Draft` find the same runs, and make the same puzzle."""

import random
import shutil
from itertools import product

import pytest

import kakuro
from kakuro.formats.draft import read_draft
from tests.support import node

MARKS = ("pinned", "hidden")
READ = """({grid, marks}) => ({
  runs: page.placesOf(grid).flatMap((place) => page.runsFrom(grid, place)),
  source: page.puzzleText({grid, marks}, {title: "", author: ""}),
  link: page.writeLink(page.asPuzzle({grid, marks})),
})"""


def random_grid(seed):
    """With sums that have no run, runs that have no sum, and runs of one and of over nine."""
    chance = random.Random(seed)
    rows, cols, white = chance.randint(2, 13), chance.randint(2, 13), chance.uniform(0.3, 0.95)

    def square(row, col):
        if row and col and chance.random() < white:
            return chance.choice([0] * 30 + [chance.randint(1, 9)])
        return {way: chance.randint(6, 9) for way in ("across", "down") if chance.random() < 0.3}

    return [[square(row, col) for col in range(cols)] for row in range(rows)]


def random_marks(grid, seed):
    """Wherever they fall, as a draft keeps the marks of what has gone."""
    chance, hides = random.Random(seed), seed % 2
    marks = {}
    for row, col in product(range(1, len(grid) + 1), range(1, len(grid[0]) + 1)):
        marks |= {f"r{row}c{col}": "outside"} if chance.random() < 0.3 else {}
        for way in ("across", "down"):
            square = grid[row - 1][col - 1]
            is_missing = isinstance(square, dict) and way not in square
            if (hides and is_missing) or chance.random() < 0.2:
                marks[f"r{row}c{col} {way}"] = "hidden" if is_missing else chance.choice(MARKS)
    return marks


def puzzle_or_none(read, *arguments):
    try:
        return read(*arguments)
    except kakuro.KakuroError:
        return None


@pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
def test_both_read_random_drafts_alike(need):
    need(shutil.which("node"), "Node.js and npm")
    grids = [random_grid(seed) for seed in range(500)]
    cases = [{"grid": grid, "marks": random_marks(grid, at)} for at, grid in enumerate(grids)]
    told = node.answers(["editor/grid.js", "editor/marks.js", "board/site-link.js"], READ, cases)
    sound = 0
    for case, page in zip(cases, told, strict=True):
        draft = read_draft(case["grid"], case["marks"])
        assert {
            ((run["row"], run["col"]), run["direction"], run["length"], run["total"])
            for run in page["runs"]
        } == {each[:4] for each in read_draft(case["grid"]).stretches()}
        puzzle = puzzle_or_none(draft.puzzle)
        assert puzzle_or_none(kakuro.loads, page["source"]) == puzzle
        assert not puzzle or kakuro.loads(page["link"]) == puzzle
        sound += puzzle is not None
    assert sound > 100
