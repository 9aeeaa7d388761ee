"""Finds the Course's puzzles: `python -m scripts.make_course > FILE`. It takes a while.

A puzzle *teaches* a technique if the ladder below that one is stuck on it, and Hint finishes it
with that technique and nothing later. Such puzzles are looked for among small new ones and their
neighbours, which differ in one digit, and the clearest are kept. The released file is frozen.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import kakuro
from kakuro.content.course import TAUGHT
from kakuro.generator.layouts import puzzle_of, shape_of
from kakuro.generator.random_numbers import Random
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.explanation import Walkthrough
from kakuro.reasoning.ladder import CROSSING, LADDER, Technique, Tier
from kakuro.reasoning.needs import Needs, easy_need
from kakuro.reasoning.position import Position
from kakuro.reasoning.quick_grade import rate
from kakuro.reasoning.step import Step, direct_step
from kakuro.reasoning.techniques.rectangles import Side
from kakuro.reasoning.wording import told

PUZZLES_EACH = 3
SEEDS, TINY, PER_GRADE, CHANGES = 1600, 100, {"easy": 1, "medium": 6, "hard": 12, "expert": 4}, 400
SHAPES = ((5, 5), (6, 6), (6, 7), (7, 7), (6, 9), (7, 8), (6, 10), (7, 9))
"""Triples and quads need long runs."""
ROUNDS, IMPROVED = 2, 8
"""So many times, the neighbours of so many of each technique's best are searched."""
NOT_NEEDED = 100.0
"""The obscurity of a puzzle that can do without the technique. Its neighbours may not."""


class Find(NamedTuple):
    obscurity: float
    rung: int
    """Of its technique, on the ladder."""
    link: str


def with_sums(digits: list[int], cols: int) -> Puzzle | None:
    """`digits` are by cell, with 0 for dark. None if a run repeats one."""
    totals, shape = [0] * 2 * len(digits), puzzle_of(digits, cols)
    entered = [digit for digit in digits if digit]
    for run in shape.runs:
        held = [entered[square] for square in run.squares]
        if len({*held}) < len(held) or not run.clue:
            return None
        cell = (run.clue.row - 1) * cols + run.clue.col - 1
        totals[2 * cell + (run.direction == "down")] = sum(held)
    return puzzle_of(digits, cols, totals)


def tiny(random: Random) -> Puzzle | None:
    """Without a crossing, only a run of one square gives a first digit. These have a few."""
    cols, digits, highest = 5, [0] * 25, (5, 6, 9)[random.below(3)]
    digits[12] = 1 + random.below(highest)
    for _ in range(30 + random.below(90)):
        cell = (1 + random.below(4)) * cols + 1 + random.below(4)
        if any(digits[at] for at in (cell - 1, cell + 1, cell - cols, cell + cols) if at < 25):
            around = [
                *digits[cell - cell % cols : cell + cols - cell % cols],
                *digits[cell % cols :: cols],
            ]
            digit = 1 + random.below(highest)
            digits[cell] = digits[cell] if digit in around else digit
    lines = [(digits[n * cols : n * cols + cols], digits[n::cols]) for n in (1, 4)]
    return with_sums(digits, cols) if all(any(line) for pair in lines for line in pair) else None


def fresh(seed: int) -> Iterator[Puzzle | None]:
    random = Random(seed)
    yield from (tiny(random) for _ in range(TINY))
    layout = kakuro.generate(*SHAPES[seed % len(SHAPES)], seed=seed, symmetry="none")
    for grade, count in PER_GRADE.items():
        for _ in range(count):
            try:
                yield kakuro.generate(layout=layout, grade=grade, seed=random.word(), budget=300)
            except BudgetError:
                break


def neighbour(puzzle: Puzzle, random: Random) -> Puzzle | None:
    solution = iter(kakuro.solve(puzzle).solutions[0])
    digits = [int(next(solution)) if is_white else 0 for is_white in shape_of(puzzle)]
    whites = [cell for cell, digit in enumerate(digits) if digit]
    digits[whites[random.below(len(whites))]] = 1 + random.below(9)
    return with_sums(digits, puzzle.cols)


def is_needed(puzzle: Puzzle, technique: Technique) -> bool:
    if technique.tier > Tier.EASY:
        needs = Needs(puzzle)
        return technique in [needs.of(puzzle.givens, s) for s in range(len(puzzle.whites))]
    position, squares = Position(puzzle), range(len(puzzle.whites))
    for square in [*squares] * len(squares):
        if position.is_ready(square):
            step = direct_step(position, square)
            if step.placed and rung(easy_need(position, step)) < rung(technique):
                position.place(*step.placed)
    return not all(position.digits)


def rung(technique: Technique) -> int:
    return LADDER.index(technique)


def step_obscurity(position: Position, step: Step) -> float:
    """Low for a short sentence, about few runs, in the form that the lesson tells."""
    words = told(position, step)
    is_of_two = len(step.runs) == 1 and len(position.gap(step.runs[0]).squares) == 2
    is_unusual = is_of_two or isinstance(step.argument, Side) or not step.runs
    is_wide = step.technique.name == "area-sum" and len(words.ringed) > 2
    return len(str(words.text)) / 25 + len(step.runs) / 2 + 12 * (is_unusual or is_wide)


def judged(puzzle: Puzzle | None) -> Find | None:
    """Clear is a small board, on which the key step comes once or twice, in a short proof."""
    if not puzzle or kakuro.solve(puzzle).status != "unique" or not rate(puzzle):
        return None
    walk, used = Walkthrough(Position(puzzle)), []
    for proof in walk:
        for step in proof:
            is_easy = step.technique.tier == Tier.EASY
            technique = easy_need(walk.position, step) if is_easy else step.technique
            obscurity = 0 if is_easy else step_obscurity(walk.position, step) + 3 * len(proof)
            used.append((technique, obscurity))
    key = max((technique for technique, _ in used), key=rung)
    keys = [obscurity for technique, obscurity in used if technique is key]
    others = sum(t.cost / 4 for t, _ in used if t is not key and t.tier > Tier.EASY)
    lone = sum(len(run.squares) == 1 for run in puzzle.runs)
    if lone and rung(key) >= rung(CROSSING):
        return None
    if key.tier == Tier.EASY:
        obscurity = 3 * lone + abs(len(puzzle.whites) - 9 - rung(key)) - 2 * min(len(keys), 3)
    else:
        obscurity = max(keys) + 2 * abs(len(keys) - 2) + others + len(puzzle.whites) / 3
    obscurity += 0 if is_needed(puzzle, key) else NOT_NEEDED
    return Find(obscurity, rung(key), kakuro.dumps(puzzle, "link"))


def search(seed: int) -> list[Find]:
    return [find for find in map(judged, fresh(seed)) if find]


def improve(start: Find, seed: int) -> list[Find]:
    """Wander among neighbours that are nearly as clear. What else turns up is kept too."""
    random, at, found = Random(seed), start, []
    for _ in range(CHANGES):
        if find := judged(neighbour(kakuro.loads(at.link), random)):
            found.append(find)
            if find.rung == at.rung and find.obscurity <= at.obscurity + 2:
                at = find
    return found


def clearest(finds: list[Find], technique: Technique, count: int) -> list[Find]:
    """No two have the same layout."""
    kept: dict[tuple[int, ...], Find] = {}
    for find in sorted(each for each in finds if each.rung == rung(technique)):
        puzzle = kakuro.loads(find.link)
        kept.setdefault((puzzle.cols, *shape_of(puzzle)), find)
        if len(kept) == count:
            break
    return [*kept.values()]


def main() -> None:
    with ProcessPoolExecutor() as workers:
        finds = [find for found in workers.map(search, range(SEEDS)) for find in found]
        for turn in range(ROUNDS):
            starts = [find for each in TAUGHT for find in clearest(finds, each, IMPROVED)]
            seeds = range(turn * len(starts), (turn + 1) * len(starts))
            finds += [find for found in workers.map(improve, starts, seeds) for find in found]
    for technique in TAUGHT:
        chosen = clearest(finds, technique, PUZZLES_EACH)
        if len(chosen) < PUZZLES_EACH or chosen[-1].obscurity >= NOT_NEEDED - 10:
            raise SystemExit(f"too few puzzles need {technique.name}")
        for find in sorted(chosen, key=lambda find: kakuro.grade(kakuro.loads(find.link)).effort):
            print(find.link)


if __name__ == "__main__":
    main()
