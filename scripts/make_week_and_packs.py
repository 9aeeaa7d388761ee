"""Makes the Week and the packs: `python -m scripts.make_week_and_packs FOLDER`.

The shipped ones are frozen, so this never overwrites a file. The generator may change, so a run
gives other puzzles of the same kind.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import count, islice, product
from math import inf
from pathlib import Path

from kakuro import formats, generate, loads
from kakuro.puzzle.digits import combinations
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.explanation import Walkthrough
from kakuro.reasoning.ladder import RECTANGLE
from kakuro.reasoning.position import Position
from kakuro.reasoning.quick_grade import rate
from scripts.make_content import Form, plain_form

WEEKS = 522
MAGAZINE_WHITE = 72


@dataclass(frozen=True)
class Stage:
    """Puzzles of one kind, each the best of so many `candidates`."""

    rows: int
    cols: int
    difficulty: int
    candidates: int
    effort: tuple[float, float] = (0, inf)
    """For each square."""
    puzzles: int = 10
    max_digit: int = 9
    white: int | None = MAGAZINE_WHITE


def day(side: int, difficulty: int, candidates: int, least: float, most: float) -> Stage:
    return Stage(side, side, difficulty, candidates, (least, most), WEEKS)


def child(side: int, puzzles: int, max_digit: int, difficulty: int = 1) -> Stage:
    return Stage(side, side, difficulty, 40, puzzles=puzzles, max_digit=max_digit, white=None)


# The efforts do not overlap, so that every week rises by that measure too.
WEEK = (
    day(10, 2, 30, 0, 2.2),
    day(10, 4, 30, 2.4, 2.95),
    day(12, 5, 30, 3.05, 3.6),
    day(12, 6, 30, 3.75, 4.7),
    day(12, 8, 20, 4.9, 6.0),
    day(14, 9, 6, 6.2, 8.3),
    day(14, 10, 3, 9, inf),
)
PACKS = {
    "first": (
        child(3, 3, 5),
        child(4, 7, 5),
        child(5, 10, 6),
        child(6, 10, 7),
        child(7, 10, 9),
        child(8, 10, 9, difficulty=2),
    ),
    "classic": tuple(
        Stage(side, side, difficulty, 100)
        for side, difficulty in ((10, 2), (10, 3), (12, 4), (12, 5), (14, 6))
    ),
    "tough": (
        *(Stage(side, side, 7, 100, (4.5, inf)) for side in (10, 12)),
        *(Stage(side, side, 8, 100, (5.2, inf)) for side in (12, 14, 16)),
    ),
    "fiendish": (
        Stage(10, 10, 9, 30, (7, inf)),
        Stage(12, 12, 9, 30, (7, inf)),
        Stage(12, 12, 10, 12),
        Stage(14, 14, 10, 12, puzzles=20),
    ),
    "giant": tuple(
        Stage(*size, difficulty, 25)
        for difficulty, size in enumerate(((20, 20), (20, 20), (30, 22), (30, 22), (40, 30)), 3)
    ),
}


@dataclass(frozen=True)
class Candidate:
    link: str
    shape: Form
    filling: Form
    score: int
    effort: int
    demerits: float


def patches(whites: set[tuple[int, int]], stage: Stage, sides: tuple[int, int], white: bool) -> int:
    """The rectangles of one colour inside the border, upright or lying."""
    return sum(
        all(
            ((row + i, col + j) in whites) == white for i, j in product(range(height), range(width))
        )
        for height, width in {sides, sides[::-1]}
        for row in range(2, stage.rows + 2 - height)
        for col in range(2, stage.cols + 2 - width)
    )


def shape_demerits(puzzle: Puzzle, stage: Stage) -> float:
    """For slabs of white, deserts of dark, and runs that are all short."""
    whites: set[tuple[int, int]] = set(puzzle.whites)
    lengths = Counter(len(run.squares) for run in puzzle.runs)
    blots = 2 * patches(whites, stage, (3, 4), True) + 4 * patches(whites, stage, (3, 3), False)
    blots += patches(whites, stage, (2, 3), False)
    pairs = max(0, lengths[2] / lengths.total() - 0.45)
    return 25 * blots / len(whites) + 10 * pairs + 0.5 * max(0, 5 - len(lengths))


def candidate(stage: Stage, seed: int) -> Candidate:
    options = {"max_digit": stage.max_digit, "white": stage.white}
    puzzle = generate(stage.rows, stage.cols, difficulty=stage.difficulty, seed=seed, **options)
    position, rating = Position(puzzle), rate(puzzle)
    assert rating
    proofs, digits = list(Walkthrough(position)), position.digits
    steps = [step for proof in proofs for step in proof]
    effort, spread = sum(step.effort for step in steps), Counter(digits)
    fixed = sum(len(combinations(run.total, len(run.squares))) == 1 for run in puzzle.runs)
    extremes = sum(spread[digit] for digit in (1, 2, 8, 9)) / len(digits)
    demerits = (
        shape_demerits(puzzle, stage)
        + 100 * (not stage.effort[0] <= effort / len(digits) <= stage.effort[1])
        # Dull digits.
        + (min(stage.max_digit, len(digits)) - len(spread))
        + 10 * max(0, extremes - 0.55)
        + 10 * max(0, fixed / len(puzzle.runs) - 0.55) * (stage.difficulty > 1)
        # Proofs that are hard to follow.
        + 0.3 * max(0, max(map(len, proofs)) - stage.difficulty * 0.8)
        + 0.2 * max(0, sum(step.technique is RECTANGLE for step in steps) - 2)
        # A start that needs notes, in a puzzle for those who may not keep any.
        + 2 * (stage.difficulty <= 6 and any(len(proof) > 1 for proof in proofs[:4]))
        # The harder ones should call for many techniques.
        - 0.15 * len({step.technique for step in steps}) * (stage.difficulty > 4)
    )
    shape, filling = plain_form(puzzle, [1] * len(digits)), plain_form(puzzle, digits)
    return Candidate(formats.write(puzzle, "link"), shape, filling, rating.score, effort, demerits)


class Chooser:
    """No filling comes twice, even turned or mirrored, nor a shape where there is a choice."""

    def __init__(self, pool: Executor) -> None:
        self._pool, self._seeds = pool, count(1)
        self._shapes: Counter[Form] = Counter()
        self._fillings: set[Form] = set()

    def best(self, stage: Stage, most_effort: float = inf) -> list[Candidate]:
        seeds = islice(self._seeds, stage.puzzles * stage.candidates)
        made = list(self._pool.map(partial(candidate, stage), seeds, chunksize=10))
        made = [each for each in made if each.effort <= most_effort]
        chosen = []
        for _ in range(stage.puzzles):
            best = min(made, key=self._demerits)
            assert self._demerits(best) < 50, f"too few good candidates for {stage}"
            self._shapes[best.shape] += 1
            self._fillings.add(best.filling)
            chosen.append(best)
        return chosen

    def _demerits(self, each: Candidate) -> float:
        return each.demerits + 4 * self._shapes[each.shape] + 100 * (each.filling in self._fillings)


def pack(chooser: Chooser, stages: tuple[Stage, ...]) -> Iterator[str]:
    """Chosen from the end, so that the effort never falls from one stage to the next."""
    chosen: list[Candidate] = []
    for stage in reversed(stages):
        best = chooser.best(stage, chosen[0].effort if chosen else inf)
        chosen[:0] = sorted(best, key=lambda each: each.effort)
    return (each.link for each in chosen)


def week(chooser: Chooser) -> Iterator[str]:
    return in_turn([[each.link for each in chooser.best(stage)] for stage in WEEK])


def in_turn(weekdays: list[list[str]]) -> Iterator[str]:
    """The best first, but a shape that is much like the day before's waits for another week."""
    before: set[tuple[int, int]] = set()
    for links in weekdays * WEEKS:
        link = next((each for each in links if likeness(each, before) < 0.85), links[0])
        links.remove(link)
        before = set(loads(link).whites)
        yield link


def likeness(link: str, others: set[tuple[int, int]]) -> float:
    whites = loads(link).whites
    return len(others.intersection(whites)) / max(len(whites), len(others))


def save(path: Path, chosen: Iterator[str]) -> None:
    links = [link + "\n" for link in chosen]
    with path.open("x", encoding="ascii", newline="\n") as file:
        file.writelines(links)
    print(f"{path}: {len(links)} puzzles", flush=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as workers:
        chooser = Chooser(workers)
        for name, stages in PACKS.items():
            save(folder / f"pack-{name}.txt", pack(chooser, stages))
        save(folder / "week.txt", week(chooser))
