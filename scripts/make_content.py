"""Makes the levels and the Dailies: `python scripts/make_content.py FOLDER`.

The shipped ones are frozen, so this never overwrites a file. The generator may change, so a run
gives other puzzles of the same kind.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from statistics import mean

from kakuro import formats, generate, grade
from kakuro.generator.layouts import puzzle_of, shaped
from kakuro.generator.random_numbers import Random
from kakuro.puzzle.digits import combinations
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.explanation import Walkthrough
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.position import Position

DAILIES = 7305
CANDIDATES = 40
GENTLE_LEVELS = 5
ATTEMPTS = 50_000
Form = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Band:
    levels: int
    side: int
    first_clues: int
    last_clues: int
    tier: Tier
    longest_proof: int


BANDS = (
    Band(20, 6, 12, 8, Tier.EASY, 1),
    Band(45, 8, 30, 24, Tier.MEDIUM, 6),
    Band(35, 10, 48, 28, Tier.MEDIUM, 7),
)
DAILY = Band(DAILIES, 8, 27, 27, Tier.MEDIUM, 6)


@dataclass(frozen=True)
class Board:
    puzzle: Puzzle
    effort: int
    is_easy: bool
    shape: Form
    filling: Form


def plain_form(layout: Puzzle, values: list[int]) -> Form:
    """The same form for all turns and mirror images of a board."""
    at = dict(zip(layout.whites, values, strict=True))
    rows, cols = range(2, layout.rows + 1), range(2, layout.cols + 1)
    form = tuple(tuple(at.get((row, col), 0) for col in cols) for row in rows)
    forms = []
    for _ in range(4):
        form = tuple(zip(*reversed(form), strict=True))
        forms += [form, form[::-1]]
    return min(forms)


def is_handsome(layout: Puzzle) -> bool:
    """No slab of white, which plays dully, and no desert of dark or lean to one side."""
    whites: set[tuple[int, int]] = set(layout.whites)
    inner = range(2, layout.rows + 1)

    def has_patch(height: int, width: int, white: bool) -> bool:
        return any(
            all(
                ((row + i, col + j) in whites) == white for i in range(height) for j in range(width)
            )
            for row in inner[: len(inner) - height + 1]
            for col in inner[: len(inner) - width + 1]
        )

    desert = (3, 3) if layout.rows == 6 else (3, 5) if layout.rows == 10 else (4, 4)
    patches = [(3, 4, True), (*desert, False), (4, 4, False)]
    if any(has_patch(a, b, white) or has_patch(b, a, white) for a, b, white in patches):
        return False
    if any(abs(mean(line) - (layout.rows + 2) / 2) > 0.4 for line in zip(*whites, strict=True)):
        return False
    reach = max(min(abs(r - i) + abs(c - j) for i, j in whites) for r in inner for c in inner)
    return reach <= (3 if len(whites) > 20 else 4)


def make_board(band: Band, clue_squares: int, seed: int) -> Board:
    random = Random(seed)
    for attempt in range(ATTEMPTS):
        # A symmetric shape with an even count must ring a dark centre, which takes many squares.
        whites = (band.side - 1) ** 2 - clue_squares
        symmetric = (whites % 2 == 1 or whites > 40) and seed % 3 > 0 and attempt < 600
        exactly, symmetry = range(whites, whites + 1), "half-turn" if symmetric else "none"
        shaper = shaped(band.side, band.side, exactly, symmetry, random)
        if not shaper or not is_handsome(layout := puzzle_of(shaper.shape(), band.side)):
            continue
        try:
            puzzle = generate(layout=layout, grade=str(band.tier), seed=random.word(), budget=200)
        except BudgetError:
            continue
        position = Position(puzzle, puzzle.givens)
        lengths = [len(proof) for proof in Walkthrough(position)]
        digits = position.digits
        spread = Counter(digits)
        fixed = sum(len(combinations(run.total, len(run.squares))) == 1 for run in puzzle.runs)
        if (
            max(lengths) <= band.longest_proof
            and len(spread) >= (7 if band.side == 6 else 8)
            and sum(spread[digit] for digit in (1, 2, 8, 9)) <= 0.62 * whites
            and fixed <= len(puzzle.runs) / 2
        ):
            shape = plain_form(puzzle, [1] * whites)
            mirrored = plain_form(puzzle, [10 - digit for digit in digits])
            filling = min(plain_form(puzzle, digits), mirrored)
            return Board(puzzle, grade(puzzle).effort, max(lengths) == 1, shape, filling)
    raise BudgetError(f"no good board with {clue_squares} clue squares in {ATTEMPTS} attempts")


def opens_gently(puzzle: Puzzle) -> bool:
    """Whether the first digit comes from two extreme sums, as "How to play" teaches."""
    position = Position(puzzle, puzzle.givens)
    (step,) = next(iter(Walkthrough(position)))
    return all(len(position.gap(run).combinations) == 1 for run in step.runs)


def demerits(board: Board, aim: float, recent: list[Board]) -> float:
    """For missing the effort aimed at, for lacking symmetry, and for resembling a recent level."""
    whites, far = set(board.puzzle.whites), board.puzzle.rows + 2
    is_symmetric = whites == {(far - row, far - col) for row, col in whites}
    shared = [len(whites.intersection(other.puzzle.whites)) / len(whites) for other in recent]
    likeness = max(0, max(shared, default=0) - 0.65)
    return abs(board.effort - aim) / aim + 0.05 * (not is_symmetric) + likeness


def make_levels(pool: Executor) -> list[Board]:
    """The best of each level's candidates, along a line of effort that rises through the band."""
    made: list[Board] = []
    seeds = count(1)
    for band in BANDS:
        choices = []
        for step in range(band.levels):
            drop = (band.first_clues - band.last_clues) * step / (band.levels - 1)
            make = partial(make_board, band, band.first_clues - int(drop + 0.5))
            boards = pool.map(make, [next(seeds) for _ in range(CANDIDATES)])
            choices.append(sorted(boards, key=lambda board: board.effort))
        low, high = choices[0][CANDIDATES // 10].effort, choices[-1][-CANDIDATES // 5].effort
        for step, boards in enumerate(choices):
            aim = low + (high - low) * step / (band.levels - 1)
            fresh = [board for board in boards if board.shape not in {m.shape for m in made}]
            if len(made) < GENTLE_LEVELS:
                fresh = [board for board in fresh if opens_gently(board.puzzle)]
            chosen = min(fresh, key=partial(demerits, aim=aim, recent=made[-3:]))
            made.append(chosen)
    return made


def make_dailies(pool: Executor, levels: list[Board]) -> Iterator[Board]:
    """Medium puzzles. No filling comes twice, nor a shape in a year, even turned or mirrored."""
    fillings = {level.filling for level in levels}
    last_seen = {level.shape: 0 for level in levels}
    make = partial(make_board, DAILY, DAILY.first_clues)
    day = 0
    for start in count(1_000_000, 500):
        for board in pool.map(make, range(start, start + 500), chunksize=10):
            too_soon = day - last_seen.get(board.shape, -366) < 366
            if not (board.is_easy or too_soon or board.filling in fillings):
                fillings.add(board.filling)
                last_seen[board.shape] = day
                yield board
                day += 1
                if day == DAILIES:
                    return


def save(path: Path, boards: list[Board]) -> None:
    with path.open("x", encoding="ascii", newline="\n") as file:
        file.writelines(formats.write(board.puzzle, "link") + "\n" for board in boards)
    print(f"{path}: {len(boards)} puzzles")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as workers:
        made = make_levels(workers)
        save(folder / "levels.txt", made)
        save(folder / "dailies.txt", list(make_dailies(workers, made)))
