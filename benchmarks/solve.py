"""The solver beside CP-SAT, on published and loose boards and up to 200x200: `make bench`.

Both must find a solution and either a second or the proof that there is none.
"""

import gc
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from types import ModuleType

import kakuro
from benchmarks.report import collection, command_megabytes, machine, timed
from benchmarks.targets import Targets
from kakuro import Puzzle
from kakuro.puzzle.rules import is_solved
from tests.support import judge
from tests.support.boards import loosened, tiled
from tests.support.interpreted import interpreted_kakuro

AGREES = "Every answer agrees with CP-SAT"
TURN = 125
SIDES = (20, 50, 100, 200)
TARGET_START = 2
TARGET_MB = 200
TARGET_GROWTH = 2
"""How much longer a square may take at the largest size than at the smallest."""


def is_right(puzzle: Puzzle, result: kakuro.SolveResult, expected: set[str]) -> bool:
    """Two solutions need not be the same two, so they are held to the rules."""
    if len(expected) < 2:
        return result.status != "undecided" and set(result.solutions) == expected
    fillings = ([int(digit) for digit in solution] for solution in set(result.solutions))
    return sum(is_solved(puzzle, digits) for digits in fillings) == 2


def compare(
    name: str, links: list[str], least: tuple[int, int], slow: ModuleType, targets: Targets
) -> None:
    """Each solver gets one pass over puzzles that were parsed for it alone."""
    ways = {
        "CP-SAT": (judge.solutions, kakuro.loads, 0),
        "compiled": (kakuro.solve, kakuro.loads, least[0]),
        "interpreted": (slow.solve, slow.loads, 1),
        "compiled, with parsing": (lambda link: kakuro.solve(kakuro.loads(link)), str, least[1]),
    }
    results, seconds = defaultdict(list), defaultdict(list)
    # They take turns, so that a change in the machine's speed falls on all of them.
    for start in range(0, len(links), TURN):
        for way, (solve, parse, _) in ways.items():
            parsed = [parse(link) for link in links[start : start + TURN]]
            # One collection of the others' garbage would add a fifth to the compiled solver's time.
            gc.collect(generation=1)
            answers, times = timed(solve, parsed)
            results[way] += answers
            seconds[way] += times
    puzzles = [kakuro.loads(link) for link in links]
    for way, (_, _, target) in ways.items():
        ratio = sum(seconds["CP-SAT"]) / sum(seconds[way])
        label = f"{name} ({len(links)}) " if way == "CP-SAT" else ""
        print(
            f"| {label}| {way} | {sum(seconds[way]) * 1e3:,.1f} | {max(seconds[way]) * 1e3:,.1f} "
            f"| {ratio:,.0f} | {target or ''} |"
        )
        if target:
            targets.at_least(f"{name}, {way}: times as fast as CP-SAT", ratio, target)
        if way != "CP-SAT":
            is_sound = all(map(is_right, puzzles, results[way], results["CP-SAT"]))
            targets.holds(AGREES, is_sound)


def scale(folder: str, targets: Targets) -> None:
    print("\n| Size | White squares | Solve, ms | ns a square | × CP-SAT | Command's peak, MB |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    rates = []
    for side in SIDES:
        puzzle = tiled(side)
        (expected,), (peer,) = timed(judge.solutions, [puzzle])
        results, seconds = timed(kakuro.solve, [Puzzle(puzzle.grid) for _ in range(5)])
        (path := Path(folder, "puzzle.txt")).write_text(kakuro.dumps(puzzle, "link"))
        middle, megabytes = median(seconds), command_megabytes("solve", str(path))
        rates.append(middle / len(puzzle.whites))
        print(
            f"| {side}×{side} | {len(puzzle.whites):,} | {middle * 1e3:.2f} "
            f"| {rates[-1] * 1e9:.0f} | {peer / middle:,.0f} | {megabytes:.0f} |"
        )
        targets.holds(AGREES, is_right(puzzle, results[0], expected))
        targets.at_most("The command's peak, MB", megabytes, TARGET_MB)
    targets.at_most("Growth of a square's time", rates[-1] / rates[0], TARGET_GROWTH)


def start_up(targets: Targets) -> None:
    link = kakuro.dumps(kakuro.load("level:43"), "link")
    commands = [["-c", "import typer"], ["-m", "kakuro", "solve", link]]
    # As when installed, the sources are compiled only once.
    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    _, seconds = timed(
        lambda words: subprocess.check_output([sys.executable, *words], env=cached), commands * 21
    )
    peer, ours = median(seconds[::2]), median(seconds[1::2])
    print(f"\n`kakuro solve`: {ours * 1e3:.0f} ms, {ours / peer:.2f} times `import typer`")
    targets.at_most("The command, times importing typer", ours / peer, TARGET_START)


def main() -> None:
    print(machine())
    targets = Targets()
    with tempfile.TemporaryDirectory() as folder:
        slow = interpreted_kakuro(folder)
        for solve in (kakuro.solve, slow.solve, judge.solutions):
            solve(kakuro.load("level:1"))
        print("\n| Puzzles | Solver | Total, ms | Slowest, ms | × CP-SAT | Target |")
        print("| --- | --- | ---: | ---: | ---: | ---: |")
        published = collection("published.txt", targets)
        fresh = [loosened(kakuro.loads(link), seed) for seed, link in enumerate(published[::5])]
        for name, links, target in (
            ("Published", published, (1000, 750)),
            ("Loose", collection("loose.txt", targets), (5, 0)),
            ("Loose, made here", [kakuro.dumps(puzzle, "link") for puzzle in fresh], (5, 0)),
        ):
            if links:
                compare(name, links, target, slow, targets)
        scale(folder, targets)
    start_up(targets)
    targets.exit()


if __name__ == "__main__":
    main()
