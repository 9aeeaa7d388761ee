"""Explaining and Hint beside CP-SAT's time to solve: `make bench`."""

import time
from collections import Counter
from statistics import median, quantiles

import kakuro
from benchmarks.report import Targets, collection, machine, timed
from kakuro import Puzzle
from kakuro.game.hints import hints_for
from tests.support import judge

TURN = 25
TARGET_TIMES_PEER = 3
TARGET_STEPS = 1.6


def explain_all(links: list[str], targets: Targets) -> None:
    explanations, ours, peer = [], 0.0, 0.0
    # They take turns, so that a change in the machine's speed falls on both.
    for start in range(0, len(links), TURN):
        some = links[start : start + TURN]
        solutions, seconds = timed(judge.solutions, [kakuro.loads(link) for link in some])
        peer += sum(seconds)
        told, seconds = timed(kakuro.explain, [kakuro.loads(link) for link in some])
        ours += sum(seconds)
        explanations += told
        for explanation, expected in zip(told, solutions, strict=True):
            placed = sorted(each for step in explanation.steps for each in step.placed)
            targets.hold({"".join(str(digit) for *_, digit in placed)} == expected, "an answer")
    steps = [step for explanation in explanations for step in explanation.steps]
    per_digit = len(steps) / sum(len(step.placed) for step in steps)
    print(f"{len(links)} puzzles: {dict(Counter(told.grade for told in explanations))}")
    print(f"{per_digit:.2f} steps a digit")
    print(f"explain {ours:.1f} s, CP-SAT {peer:.1f} s: {ours / peer:.2f} times its time")
    targets.hold(ours <= TARGET_TIMES_PEER * peer, "explain: speed")
    targets.hold(per_digit <= TARGET_STEPS, "steps a digit")


def hint_through(puzzle: Puzzle, targets: Targets) -> None:
    """The first press for each digit, which is the one that does the work."""
    peer = median(timed(judge.solutions, [puzzle] * 5)[1])
    digits, square, seconds = list(puzzle.givens), 0, []
    while not all(digits):
        start = time.perf_counter()
        step = hints_for(puzzle, digits, square, "unique")[-1].step
        seconds.append(time.perf_counter() - start)
        square, digits[square] = step.placed
    slow = quantiles(seconds, n=20, method="inclusive")[-1]
    print(
        f"Hint on {puzzle.rows}x{puzzle.cols}, {len(seconds)} digits: median "
        f"{median(seconds) * 1e3:.1f} ms, 95th percentile {slow * 1e3:.1f} ms, slowest "
        f"{max(seconds) * 1e3:.0f} ms; CP-SAT {peer * 1e3:.0f} ms: {slow / peer:.2f} times its time"
    )
    targets.hold(slow < peer, "Hint: speed")


def main() -> None:
    print(machine())
    targets = Targets()
    if links := collection("published.txt"):
        largest = max(map(kakuro.loads, links), key=lambda puzzle: len(puzzle.whites))
        # First, while nothing about this board is remembered.
        hint_through(largest, targets)
        explain_all(links, targets)
    targets.exit()


if __name__ == "__main__":
    main()
