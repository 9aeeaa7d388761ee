"""The Free play puzzles that the site ships."""

import re

import pytest

import kakuro
from kakuro.game.free_play import KINDS
from kakuro.reasoning.quick_grade import rate
from kakuro.site import release, stock
from tests.support import judge


@pytest.fixture(scope="module")
def recipes():
    def read(link):
        return kakuro.loads(f"https://puzz.link/p?{link}")

    return {
        name.removeprefix("stock/").removesuffix(".txt"): [*map(read, links.decode().split())]
        for name, links in stock.files().items()
    }


def test_every_choice_up_to_16x16_has_a_stock_in_a_small_file(recipes):
    sheet = (release.PAGE / "screens" / "free-play.js").read_text("utf-8")
    sizes = [size for size in re.findall(r'"(\d+)×(\d+)"', sheet) if max(map(int, size)) <= 16]
    assert set(recipes) == {f"{rows}x{cols}-{kind.asked}" for rows, cols in sizes for kind in KINDS}
    assert min(map(len, recipes.values())) >= 20
    # One of them may come before the first move of a first visit.
    assert max(map(len, stock.files().values())) < 12_000


def test_each_has_one_solution_and_is_what_its_recipe_asks_for(recipes):
    for name, puzzles in recipes.items():
        for puzzle in puzzles:
            assert kakuro.solve(puzzle).status == "unique"
            rating, size = rate(puzzle), f"{puzzle.rows}x{puzzle.cols}"
            assert name in (f"{size}-{rating.difficulty}", f"{size}-{rating.tier}")


def test_cp_sat_finds_the_same_one_solution(recipes):
    for puzzle, *_ in recipes.values():
        assert judge.solutions(puzzle) == set(kakuro.solve(puzzle).solutions)


def test_no_two_are_alike_even_when_transposed(recipes):
    puzzles = [puzzle for each in recipes.values() for puzzle in each]
    assert len({frozenset((puzzle, puzzle.transposed())) for puzzle in puzzles}) == len(puzzles)
