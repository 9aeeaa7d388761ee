"""Finds the positions for Learn: `python scripts/make_practice.py > FILE`. It takes a while.

Each seed starts a walk among puzzles with one solution, changing a digit at a time. Every puzzle on
the way is solved as Hint would solve it, and the clearest uses of each technique are kept.
"""

import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from typing import NamedTuple

import kakuro
from kakuro.game.practice import Exercise
from kakuro.generator.dice import Dice
from kakuro.generator.filling import fill, free_digits, with_sums
from kakuro.generator.layouts import make_layout
from kakuro.puzzle.digits import SIZE
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.explanation import Walk
from kakuro.reasoning.position import Position
from kakuro.reasoning.settle import finishes
from kakuro.reasoning.techniques import LADDER, RECTANGLE, Tier
from kakuro.reasoning.words import name

SEEDS, CHANGES, KEPT = 90, 2500, 4
SHAPES = ((6, 6, 7), (7, 7, 10), (6, 9, 10), (7, 7, 12), (7, 9, 16), (8, 8, 16))
"""Rows, columns and clue squares. Triples and quads need long runs."""


class Find(NamedTuple):
    obscurity: float
    line: str
    pattern: str
    text: str
    seed: int


def puzzles(seed: int) -> Iterator[Puzzle]:
    """A medium puzzle, and then harder ones on its layout."""
    dice = Dice(seed)
    try:
        layout = make_layout(*SHAPES[seed % len(SHAPES)], dice)
        puzzle = fill(layout, Tier.MEDIUM, dice)
    except BudgetError:
        return
    yield puzzle
    digits, is_hard = [int(digit) for digit in kakuro.solve(puzzle).solutions[0]], False
    for _ in range(CHANGES):
        changed, square = digits.copy(), dice.below(len(digits))
        changed[square] = dice.pick(free_digits(layout, digits, square) or [digits[square]])
        puzzle = with_sums(layout, [sum(changed[s] for s in run.squares) for run in layout.runs])
        if changed == digits or kakuro.solve(puzzle).status != "unique":
            continue
        if not finishes(puzzle, Tier.MEDIUM):
            digits, is_hard = changed, True
            if not dice.below(4):
                yield puzzle
        elif not is_hard or not dice.below(20):
            digits, is_hard = changed, False


def is_typical(exercise: Exercise) -> bool:
    """Whether it shows the technique as its lesson tells it."""
    step, position = exercise.step, exercise.position
    if step.technique.tier == Tier.EASY:
        return exercise.answers != 0 and not step.premises
    if step.technique is RECTANGLE and exercise.square not in step.marked:
        return False
    # In a run of two, every technique has the same sentence.
    return exercise.answers != 0 and (len(step.runs) > 1 or len(position.empty[step.runs[0]]) > 2)


def obscurity(exercise: Exercise) -> float:
    """Low for a small board, few notes, and a short sentence that speaks of just those notes."""
    notes, step, puzzle = exercise.notes, exercise.step, exercise.position.puzzle
    vaguer = sum(SIZE[mask & ~notes.get(square, mask)] for square, mask in step.premises.items())
    clutter = sum(SIZE[mask] for mask in notes.values())
    namesakes = len(step.runs) - len({name(puzzle.runs[run]) for run in step.runs})
    return vaguer + clutter / 4 + len(step.text) / 20 + puzzle.cols + len(step.runs) + 3 * namesakes


def search(seed: int) -> list[Find]:
    """The clearest position that this walk meets for each pattern of sentence."""
    best: dict[str, Find] = {}
    for puzzle in puzzles(seed):
        walk, link = Walk(Position(puzzle, puzzle.givens)), kakuro.dumps(puzzle, "link")
        for proof in islice(walk, len(puzzle.whites) * 2 // 3):
            digits = "".join(map(str, walk.position.digits))
            later = [step.technique for step in proof if step.technique.tier > Tier.EASY]
            for technique in dict.fromkeys([proof[0].technique, *later]):
                exercise = Exercise.of(walk.position, proof, technique)
                if is_typical(exercise):
                    text, line = exercise.step.text, f"{technique.name} {link} {digits} {walk.near}"
                    pattern = technique.name + re.sub(r"\b(across|down|or|and)\b|[^a-z]", "", text)
                    found = Find(obscurity(exercise), line, pattern, text, seed)
                    best[pattern] = min(best.get(pattern, found), found)
    return list(best.values())


def varied(finds: list[Find]) -> list[Find]:
    """The clearest few, each as unlike those before it as may be."""
    kept: list[Find] = []

    def staleness(find: Find) -> float:
        alike = [
            (find.pattern == k.pattern, find.text == k.text, find.seed == k.seed) for k in kept
        ]
        return find.obscurity + sum(2 * a + 9 * b + 20 * c for a, b, c in alike)

    while len(kept) < min(KEPT, len(finds)):
        kept.append(min((find for find in finds if find not in kept), key=staleness))
    return kept


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        finds = [find for found in workers.map(search, range(SEEDS)) for find in found]
    for technique in LADDER:
        for find in varied([find for find in finds if find.line.split()[0] == technique.name]):
            print(find.line)
