"""Reviewing real solves beside explaining their puzzles, and how often Hint foresees a move."""

import os
from collections import Counter
from pathlib import Path
from statistics import quantiles

import kakuro
from benchmarks.report import collection, machine, timed
from benchmarks.targets import Targets
from kakuro import Puzzle
from kakuro.game.game import Game
from kakuro.reasoning.position import Position
from tests.support.boards import SHARED
from tests.support.solves import false_steps, real_solves

TARGET_PROVED, TARGET_TIMES, TARGET_FORESEEN = 0.98, 3, 0.42
Moves = list[tuple[int, int, int]]


def review_all(solves: list[tuple[str, Moves]], targets: Targets) -> None:
    times, lengths, direct, false = [], Counter[int](), Counter[int](), 0
    for link, moves in solves:
        _, (explaining,) = timed(kakuro.explain, [kakuro.loads(link)])
        (review,), (reviewing,) = timed(
            lambda puzzle, moves=moves: kakuro.review(puzzle, moves), [puzzle := kakuro.loads(link)]
        )
        times.append((reviewing, explaining))
        false += len([*false_steps(puzzle, review)])
        position = Position(puzzle)
        for move in review.moves:
            position.place(square := puzzle.whites.index((move.row, move.col)), 0)
            if move.right and move.digit:
                lengths[len(move.steps)] += 1
                direct[len(move.steps)] += position.is_ready(square)
                position.place(square, move.digit)
    proved, short = 1 - lengths[0] / lengths.total(), (direct[1] + direct[2]) / direct.total()
    ratio = sum(ours for ours, _ in times) / sum(peer for _, peer in times)
    ratios = [ours / peer for ours, peer in times]
    print(f"{len(solves)} solves, {lengths.total()} right digits: {proved:.2%} get a proof")
    print(
        f"{direct.total() / lengths.total():.1%} follow from two runs: {short:.1%} in 1 or 2 steps"
    )
    print(f"false steps: {false}; longest proof: {max(lengths)}")
    print(
        f"review takes {ratio:.2f} times explain; for one game, 95th percentile "
        f"{quantiles(ratios, n=20)[-1]:.1f}, at most {max(ratios):.1f}"
    )
    targets.at_least("Share of digits that get a proof", proved, TARGET_PROVED)
    targets.at_least("Share of direct digits proved in two steps", short, 1)
    targets.at_most("False steps", false, 0)
    targets.at_most("Reviewing, times explaining", ratio, TARGET_TIMES)


def foreseen(puzzle: Puzzle, moves: Moves) -> Counter[str]:
    """The game's Hint knows the square filled last, which the library's does not."""
    game, last, counts = Game.start(puzzle), 0, Counter[str]()
    for row, col, digit in moves:
        square = puzzle.whites.index((row, col))
        if digit and not game.wrong:
            counts["moves"] += 1
            counts["game"] += game.ask_hint(last).visit.hints[-1].squares == (square,)
            counts["library"] += kakuro.hint(puzzle, game.board.digits).placed == (row, col, digit)
        game = game.enter(square, digit) if digit else game.move_to(game.board.erase([square]))
        last = square
    return counts


def main() -> None:
    print(machine())
    targets = Targets()
    if collection("solves.tsv", targets):
        solves = list(real_solves(Path(os.environ.get("PUZZLES", SHARED))))
        review_all(solves, targets)
        # Hint's choice was fitted to the first solve, the third and so on.
        counts = sum((foreseen(kakuro.loads(link), m) for link, m in solves[1::2]), Counter[str]())
        for name in ("game", "library"):
            share = counts[name] / counts["moves"]
            print(f"the {name}'s Hint names the square filled next {share:.1%} of the time")
            targets.at_least(f"Share of moves that the {name}'s Hint names", share, TARGET_FORESEEN)
    targets.exit()


if __name__ == "__main__":
    main()
