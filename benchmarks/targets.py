"""What a benchmark must reach, and the table of what it met and missed."""

import json
import os
import sys
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Literal, NoReturn

RESULTS_FILE = "BENCHMARK_RESULTS"
"""If this variable names a file, the results go there, to join those of other benchmarks."""
OUTCOMES = ("met", "left out", "missed")


@dataclass(frozen=True)
class Result:
    name: str
    outcome: Literal["met", "left out", "missed"]
    figure: str = ""
    target: str = ""


class Targets:
    """A target that is measured several times keeps its worst figure."""

    def __init__(self) -> None:
        self._results: dict[str, Result] = {}
        self._margins: dict[str, float] = {}

    def at_least(self, name: str, figure: float, least: float) -> None:
        self._keep(name, figure - least, _shown(figure), f"at least {_shown(least)}")

    def at_most(self, name: str, figure: float, most: float) -> None:
        self._keep(name, most - figure, _shown(figure), f"at most {_shown(most)}")

    def holds(self, name: str, is_true: bool) -> None:
        self._keep(name, 0 if is_true else -1, "yes" if is_true else "no", "yes")

    def leave_out(self, name: str) -> None:
        self._results[name] = Result(name, "left out")

    def _keep(self, name: str, margin: float, figure: str, target: str) -> None:
        if name not in self._margins or margin < self._margins[name]:
            self._margins[name] = margin
            self._results[name] = Result(name, "met" if margin >= 0 else "missed", figure, target)

    def exit(self) -> NoReturn:
        results = list(self._results.values())
        if path := os.environ.get(RESULTS_FILE):
            Path(path).write_text(json.dumps([astuple(result) for result in results]))
            sys.exit(0)
        exit_with_table({Path(sys.argv[0]).stem: results})


def _shown(figure: float) -> str:
    return f"{figure:,.0f}" if figure >= 1000 else f"{figure:.4g}"


def exit_with_table(results: dict[str, list[Result]]) -> NoReturn:
    """The misses come last, where the eye falls."""
    rows = [(benchmark, result) for benchmark, its in results.items() for result in its]
    rows.sort(key=lambda row: OUTCOMES.index(row[1].outcome))
    print("\n| Outcome | Benchmark | Measure | Figure | Target |\n| --- | --- | --- | ---: | --- |")
    for benchmark, each in rows:
        print(f"| {each.outcome} | {benchmark} | {each.name} | {each.figure} | {each.target} |")
    counts = {outcome: sum(each.outcome == outcome for _, each in rows) for outcome in OUTCOMES}
    print("\n" + ", ".join(f"{count} {outcome}" for outcome, count in counts.items()))
    sys.exit(1 if counts["missed"] else 0)
