"""Finds the positions for Learn: `python scripts/make_practice.py > FILE`. It takes a while.

Small new puzzles are solved as Hint would solve them, and the clearest uses of each technique kept.
"""

import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from typing import NamedTuple

import kakuro
from kakuro.game.practice import Exercise
from kakuro.generator.filler import Filler
from kakuro.generator.filling import Filling
from kakuro.generator.layouts import puzzle_of, shape_of
from kakuro.generator.random_numbers import Random
from kakuro.generator.recipe import GRADES
from kakuro.generator.sieve import Sieve
from kakuro.puzzle.digits import SIZE
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.explanation import Walkthrough
from kakuro.reasoning.ladder import (
    COMBINATIONS,
    CROSSING,
    LADDER,
    RECTANGLE,
    Technique,
    Tier,
)
from kakuro.reasoning.position import Position
from kakuro.reasoning.proofs.prover import Prover
from kakuro.reasoning.quick_grade import rate
from kakuro.reasoning.step import Step

SEEDS, NEIGHBOURS, KEPT = 90, 20, 4
PER_GRADE = {"easy": 1, "medium": 2, "hard": 20, "expert": 10}
SHAPES = ((6, 6), (7, 7), (6, 9), (7, 9), (8, 8))
"""Triples and quads need long runs."""


class Find(NamedTuple):
    obscurity: float
    line: str
    pattern: str
    text: str
    seed: int


def puzzles(seed: int) -> Iterator[Puzzle]:
    """Puzzles of every grade on one layout, and near each expert one, those beyond the ladder."""
    random = Random(seed)
    layout = kakuro.generate(*SHAPES[seed % len(SHAPES)], seed=seed, symmetry="none")
    for grade in GRADES:
        for _ in range(PER_GRADE[grade]):
            try:
                puzzle = kakuro.generate(layout=layout, grade=grade, seed=random.word(), budget=500)
            except BudgetError:
                break
            yield puzzle
            if grade == "expert":
                yield from islice(filter(needs_a_trial, neighbours(puzzle, random)), 1)


def neighbours(puzzle: Puzzle, random: Random) -> Iterator[Puzzle]:
    """The same puzzle with one digit of its solution changed."""
    shape, solution = shape_of(puzzle), iter(kakuro.solve(puzzle).solutions[0])
    digits = [int(next(solution)) if is_white else 0 for is_white in shape]
    filler = Filler(Filling(Sieve(shape, puzzle.cols, Tier.HARD), digits, random), keenness=1)
    for _ in range(NEIGHBOURS):
        filler.stump(1)
        yield puzzle_of(shape, puzzle.cols, filler.sieve.totals())
        filler.take_back()


def needs_a_trial(puzzle: Puzzle) -> bool:
    return kakuro.solve(puzzle).status == "unique" and not rate(puzzle)


def is_typical(exercise: Exercise) -> bool:
    """Whether it shows the technique as its lesson tells it."""
    step, position = exercise.step, exercise.position
    if step.technique.tier == Tier.EASY:
        return exercise.answers != 0
    if step.technique is RECTANGLE and exercise.square not in exercise.hint.ringed:
        return False
    # In a run of two, every technique has the same sentence.
    return exercise.answers != 0 and (
        len(step.runs) > 1 or len(position.gap(step.runs[0]).squares) > 2
    )


def obscurity(exercise: Exercise) -> float:
    """Low for a small board, few notes, and a short sentence that speaks of just those notes."""
    notes, step, puzzle = exercise.notes, exercise.step, exercise.position.puzzle
    vaguer = sum(SIZE[mask & ~notes.get(square, mask)] for square, mask in step.premises.items())
    clutter = sum(SIZE[mask] for mask in notes.values())
    return vaguer + clutter / 4 + len(str(exercise.hint.text)) / 20 + puzzle.cols + len(step.runs)


def shown_by(proof: list[Step]) -> list[Technique]:
    used = [step.technique for step in proof]
    return [CROSSING, COMBINATIONS] if used == [CROSSING] else list(dict.fromkeys(used))


def search(seed: int) -> list[Find]:
    """The clearest position among a seed's puzzles for each pattern of sentence."""
    best: dict[str, Find] = {}
    for puzzle in puzzles(seed):
        walk, link = Walkthrough(Position(puzzle)), kakuro.dumps(puzzle, "link")
        for _ in islice(walk, len(puzzle.whites) * 2 // 3):
            # A lesson starts from the digits alone, without what the walk has established.
            position = Position(puzzle, walk.position.digits)
            proof, digits = (
                Prover(position).next_proof(walk.near),
                "".join(map(str, position.digits)),
            )
            for technique in shown_by(proof):
                exercise = Exercise.of(position, proof, technique)
                if is_typical(exercise):
                    text, line = (
                        str(exercise.hint.text),
                        f"{technique.name} {link} {digits} {walk.near}",
                    )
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
