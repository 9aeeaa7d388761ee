"""Filling published shapes round some of their sums, beside CP-SAT on the result: `make bench`."""

import time
from statistics import median, quantiles

import kakuro
from benchmarks.report import collection, machine, timed
from benchmarks.targets import Targets
from kakuro import Puzzle
from tests.support import judge
from tests.support.boards import with_some_sums

SIDES = range(9, 14)
TARGET_SHARE, LEAST_FILLED, MOST_TIMES_PEER = 0.2, 0.95, 10
SHARES = (TARGET_SHARE, 0.5, 0.8)


def race(published: list[Puzzle], share: float, targets: Targets) -> None:
    """A try that fails counts with its time."""
    ours, peer = [], []
    for seed, puzzle in enumerate(published):
        kept, start = with_some_sums(puzzle, share, seed), time.perf_counter()
        try:
            made = kakuro.generate(keep=kept, seed=seed)
        except kakuro.BudgetError:
            continue
        finally:
            ours.append(time.perf_counter() - start)
        (solutions,), seconds = timed(judge.solutions, [made])
        peer += seconds
        pairs = zip(kept.runs, made.runs, strict=True)
        targets.holds("The pins stay", all(old.total in (None, new.total) for old, new in pairs))
        targets.holds("Each has one solution", len(solutions) == 1)
        targets.holds("None needs a trial", kakuro.grade(made).grade not in (None, "trial"))
    ratio, slow = median(ours) / median(peer), quantiles(ours, n=20, method="inclusive")[-1]
    print(
        f"| {share:.0%} | {len(peer)} of {len(ours)} | {median(ours) * 1e3:,.1f} "
        f"| {slow * 1e3:,.1f} | {median(peer) * 1e3:.1f} | {ratio:.2f} |"
    )
    if share == TARGET_SHARE:
        targets.at_least("Share filled", len(peer) / len(ours), LEAST_FILLED)
        targets.at_most("Filling, times CP-SAT's time", ratio, MOST_TIMES_PEER)


def main() -> None:
    print(machine())
    targets = Targets()
    puzzles = map(kakuro.loads, collection("published.txt", targets))
    if published := [each for each in puzzles if each.rows in SIDES and each.cols in SIDES]:
        judge.solutions(published[0])
        print("\n| Sums pinned | Filled | Median, ms | 95th percentile | CP-SAT | Ratio |")
        print("| --- | ---: | ---: | ---: | ---: | ---: |")
        for share in SHARES:
            race(published, share, targets)
    targets.exit()


if __name__ == "__main__":
    main()
