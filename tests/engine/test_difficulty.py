import csv
from collections import defaultdict
from itertools import combinations, pairwise
from statistics import mean, median

import pytest

import kakuro
from kakuro import Clue, Puzzle, White
from kakuro.reasoning.ladder import LADDER, Tier
from tests.support import judge
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SHARED, beside, needs_shared
from tests.support.shapes import assert_well_shaped

DIFFICULTIES = range(1, 11)
LABELS = ["easy", "medium", "intermediate", "hard", "challenging", "super"]


def difficulty(puzzle):
    return kakuro.grade(puzzle).difficulty


def transposed(puzzle):
    def turned(square):
        return square if isinstance(square, White) else Clue(across=square.down, down=square.across)

    return Puzzle([[turned(square) for square in col] for col in zip(*puzzle.grid, strict=True)])


@pytest.mark.parametrize("asked", DIFFICULTIES)
@pytest.mark.parametrize(("rows", "cols", "count"), [(8, 8, 3), (9, 13, 2), (16, 16, 1)])
def test_the_generator_hits_each_difficulty(compiled, rows, cols, count, asked):
    for puzzle in kakuro.generate_many(count, rows, cols, difficulty=asked, seed=rows):
        assert_well_shaped(puzzle)
        assert len(judge.solutions(puzzle)) == 1
        graded = kakuro.grade(puzzle)
        assert graded.difficulty == asked
        assert graded.grade != "trial"


@pytest.mark.parametrize("asked", [1, 5, 9])
def test_a_layout_is_filled_to_a_difficulty(compiled, asked):
    level = kakuro.load("level:80")
    puzzle = kakuro.generate(layout=level, difficulty=asked, seed=1)
    assert (puzzle.whites, difficulty(puzzle)) == (level.whites, asked)


def test_the_hardest_is_hard_from_the_start_and_all_the_way(compiled):
    above_medium = {each.name for each in LADDER if each.tier > Tier.MEDIUM}
    for puzzle in kakuro.generate_many(5, 14, 14, difficulty=10, seed=1):
        steps = kakuro.explain(puzzle).steps
        hard = [at / len(steps) for at, step in enumerate(steps) if step.technique in above_medium]
        assert len(hard) >= 16
        assert hard[0] < 0.2 < 0.5 < hard[-1]
        assert kakuro.grade(puzzle).effort >= 9 * len(puzzle.whites)


def test_the_easiest_has_several_openings():
    for puzzle in kakuro.generate_many(10, 8, 8, difficulty=1, seed=1):
        allowed = defaultdict(lambda: set(range(1, 10)))
        for total, places in judge.runs_in(puzzle.grid):
            ways = [way for way in combinations(range(1, 10), len(places)) if sum(way) == total]
            for place in places:
                allowed[place] &= set().union(*ways)
        assert sum(len(digits) == 1 for digits in allowed.values()) >= 3
        assert kakuro.grade(puzzle).grade == "easy"


def test_effort_for_each_square_rises_with_no_cliff(compiled):
    efforts = [
        mean(
            kakuro.grade(puzzle).effort / len(puzzle.whites)
            for puzzle in kakuro.generate_many(10, 12, 12, difficulty=asked, seed=1)
        )
        for asked in DIFFICULTIES
    ]
    assert all(1 < harder / easier < 1.6 for easier, harder in pairwise(efforts))


@pytest.mark.parametrize("asked", [1, 4, 7, 10])
def test_neither_size_nor_turning_changes_it(compiled, interpreted, asked):
    puzzle = kakuro.generate(9, 11, difficulty=asked, seed=3)
    assert difficulty(transposed(puzzle)) == difficulty(beside(puzzle, puzzle)) == asked
    assert interpreted.grade(interpreted.loads(kakuro.dumps(puzzle, "link"))).difficulty == asked


@pytest.mark.parametrize("text", [AMBIGUOUS, IMPOSSIBLE])
def test_a_puzzle_without_one_solution_has_none(text):
    assert difficulty(kakuro.loads(text)) is None


@needs_shared
@pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
def test_publishers_labels_keep_their_order():
    found = defaultdict(lambda: defaultdict(list))
    with (SHARED / "labelled.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            found[row["publisher"]][row["label"]].append(difficulty(kakuro.loads(row["link"])))
    assert max(each for label in found.pop("nikoli").values() for each in label) <= 2
    assert min(found["atksolutions"]["hard"]) >= 9
    for labels in found.values():
        medians = [median(labels[label]) for label in sorted(labels, key=LABELS.index)]
        assert all(easier < harder for easier, harder in pairwise(medians))
