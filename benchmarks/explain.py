"""Explaining and Hint beside CP-SAT's time to solve: `make bench`."""

import time
from collections import Counter
from statistics import median, quantiles

import kakuro
from benchmarks.report import collection, machine, timed
from benchmarks.targets import Targets
from kakuro import Puzzle
from kakuro.game.game import Game
from kakuro.reasoning.explanation import Walkthrough
from kakuro.reasoning.position import Position
from tests.support import judge

TURN = 25
TARGET_FASTER = {"grade": 15, "explain": 3}
TARGET_STEPS = 1.06
GENERATED = 200


def explain_all(links: list[str], targets: Targets) -> None:
    explanations, spent = [], dict.fromkeys(["CP-SAT", *TARGET_FASTER], 0.0)
    # They take turns, so that a change in the machine's speed falls on all.
    for start in range(0, len(links), TURN):
        results = {}
        for name, ask in zip(spent, (judge.solutions, kakuro.grade, kakuro.explain), strict=True):
            puzzles = [kakuro.loads(link) for link in links[start : start + TURN]]
            results[name], seconds = timed(ask, puzzles)
            spent[name] += sum(seconds)
        for told, expected in zip(results["explain"], results["CP-SAT"], strict=True):
            placed = sorted(each for step in told.steps for each in step.placed)
            digits = "".join(str(digit) for *_, digit in placed)
            targets.holds("The digits are CP-SAT's", {digits} == expected)
            explanations.append((told.grade, len(told.steps), len(placed)))
    grades, steps, placings = zip(*explanations, strict=True)
    per_digit = sum(steps) / sum(placings)
    print(f"{len(links)} puzzles: {dict(Counter(grades))}, {per_digit:.3f} steps a digit")
    targets.at_most("Steps a digit", per_digit, TARGET_STEPS)
    targets.holds("None needs a trial", "trial" not in grades)
    for name, target in TARGET_FASTER.items():
        faster = spent["CP-SAT"] / spent[name]
        print(
            f"{name} {spent[name]:.2f} s, CP-SAT {spent['CP-SAT']:.1f} s: {faster:.1f} times faster"
        )
        targets.at_least(f"{name}, times as fast as CP-SAT solves", faster, target)


def lengths(grade: str, targets: Targets) -> None:
    puzzles = [kakuro.generate(12, 12, grade=grade, seed=seed) for seed in range(GENERATED)]
    longest = [max(map(len, Walkthrough(Position(puzzle)))) for puzzle in puzzles]
    texts = [len(step.text) for puzzle in puzzles for step in kakuro.explain(puzzle).steps]
    short = sum(length <= 160 for length in texts) / len(texts)
    print(
        f"{grade} 12x12: longest proof, median {median(longest)}, at most {max(longest)}; "
        f"longest text {max(texts)}, {short:.1%} within 160"
    )
    targets.at_most("A puzzle's longest proof, median", median(longest), 5)
    targets.at_most("The longest proof", max(longest), 14)
    targets.at_most("The longest text", max(texts), 220)
    targets.at_least("Share of texts within 160 characters", short, 0.99)


def hint_through(puzzle: Puzzle, targets: Targets) -> None:
    """The first press for each digit, which is the one that does the work."""
    peer = median(timed(judge.solutions, [puzzle] * 5)[1])
    game, square, seconds = Game.start(puzzle), 0, []
    while not game.is_won:
        start = time.perf_counter()
        game = game.ask_hint(square)
        seconds.append(time.perf_counter() - start)
        while not game.hint.digit:
            game = game.ask_hint(square)
        (square,) = game.hint.squares
        game = game.enter(square, game.hint.digit)
    slow = quantiles(seconds, n=20, method="inclusive")[-1]
    print(
        f"Hint on {puzzle.rows}x{puzzle.cols}, {len(seconds)} digits: median "
        f"{median(seconds) * 1e3:.1f} ms, 95th percentile {slow * 1e3:.1f} ms, slowest "
        f"{max(seconds) * 1e3:.0f} ms; CP-SAT {peer * 1e3:.0f} ms: {slow / peer:.2f} times its time"
    )
    targets.at_least("Hint, 95th percentile, times as fast as CP-SAT solves", peer / slow, 1)


def main() -> None:
    print(machine())
    targets = Targets()
    if links := collection("published.txt", targets):
        largest = max(map(kakuro.loads, links), key=lambda puzzle: len(puzzle.whites))
        # First, while nothing about this board is remembered.
        hint_through(largest, targets)
        explain_all(links, targets)
    for grade in ("hard", "expert"):
        lengths(grade, targets)
    targets.exit()


if __name__ == "__main__":
    main()
