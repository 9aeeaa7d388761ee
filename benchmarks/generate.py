"""Making a puzzle beside CP-SAT's time to solve it, and how ours look: `make bench`."""

from collections import Counter
from itertools import product
from statistics import median, quantiles
from typing import Any

import kakuro
from benchmarks.report import collection, command_megabytes, machine, timed
from benchmarks.targets import Targets
from kakuro import Puzzle
from kakuro.puzzle.digits import combinations
from tests.support import judge

TARGETS = {"easy": 2, "medium": 2, "hard": 20, "expert": 200}
DIFFICULTY_TARGETS = dict.fromkeys(range(1, 7), 0.5) | {7: None, 8: None, 9: None, 10: 50}
TARGET_SIZES = ((10, 10), (16, 16))
SIZES = (*TARGET_SIZES, (22, 30), (31, 46))
TARGET_GAP = 3
"""In percentage points, for each digit and each length of run."""


def race(
    size: tuple[int, int], asked: dict[str, Any], target: float | None, targets: Targets
) -> list[Puzzle]:
    ((option, value),), name = asked.items(), f"{size[0]}×{size[1]}"
    puzzles, ours, peer = [], [], []
    # They take turns, so that a change in the machine's speed falls on both.
    for seed in range(100 if size in TARGET_SIZES else 20):
        made, seconds = timed(lambda seed: kakuro.generate(*size, seed=seed, **asked), [seed])
        (solutions,), solving = timed(judge.solutions, made)
        targets.holds("Each has one solution", len(solutions) == 1)
        targets.holds("Each is as hard as asked", getattr(kakuro.grade(made[0]), option) == value)
        puzzles += made
        ours += seconds
        peer += solving
    ratio, slow = median(ours) / median(peer), quantiles(ours, n=20, method="inclusive")[-1]
    megabytes = command_megabytes("generate", "--size", name, f"--{option}={value}", "--seed=1")
    print(
        f"| {name} | {value} | {median(ours) * 1e3:,.1f} | {slow * 1e3:,.1f} "
        f"| {median(peer) * 1e3:.1f} | {ratio:.2f} | {target or ''} | {megabytes:.0f} |"
    )
    if target:
        targets.at_most(f"{option.capitalize()} {value}, times CP-SAT's time", ratio, target)
    return puzzles


def looks(puzzles: list[Puzzle]) -> dict[str, list[float]]:
    """In percent."""
    digits = Counter(int(d) for puzzle in puzzles for d in kakuro.solve(puzzle).solutions[0])
    runs = [(total, len(run)) for puzzle in puzzles for total, run in judge.runs_in(puzzle.grid)]
    lengths = Counter(length for _, length in runs)
    fixed = sum(len(combinations(*run)) == 1 for run in runs)
    white = median(len(each.whites) / (each.rows - 1) / (each.cols - 1) for each in puzzles)
    return {
        "Digits 1 to 9": [100 * digits[digit] / digits.total() for digit in range(1, 10)],
        "Runs of 2 to 9": [100 * lengths[length] / len(runs) for length in range(2, 10)],
        "One-combination clues": [100 * fixed / len(runs)],
        "White, median": [100 * white],
    }


def compare(ours: list[Puzzle], published: list[Puzzle], targets: Targets) -> None:
    print("\n| Percent | Ours | Published |\n| --- | --- | --- |")
    theirs = looks(published)
    for name, shares in looks(ours).items():
        cells = (" ".join(f"{share:.0f}" for share in each) for each in (shares, theirs[name]))
        print(f"| {name} | {' | '.join(cells)} |")
        gap = max(abs(a - b) for a, b in zip(shares, theirs[name], strict=True))
        targets.at_most("Points between our style and the published", gap, TARGET_GAP)


def main() -> None:
    print(machine())
    targets = Targets()
    judge.solutions(kakuro.generate(6, 6))
    print("\n| Size | Asked | Median, ms | 95th percentile | CP-SAT | Ratio | Target | Peak, MB |")
    print("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    made = []
    for size, (grade, target) in product(SIZES, TARGETS.items()):
        made += race(size, {"grade": grade}, target if size in TARGET_SIZES else None, targets)
    for size, (difficulty, most) in product(TARGET_SIZES, DIFFICULTY_TARGETS.items()):
        race(size, {"difficulty": difficulty}, most, targets)
    if links := collection("published.txt", targets):
        compare(made, [kakuro.loads(link) for link in links], targets)
    targets.exit()


if __name__ == "__main__":
    main()
