"""A paperback of 200 puzzles and one of 2,000, by the clock of the whole command: `make bench`.

The peer is this project before its books had diagrams and shaped text, installed from git.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2

from benchmarks.report import command_megabytes, machine, timed
from benchmarks.targets import Targets

BEFORE = "fc887aa7892ffd35ffd7e621592707ac4d847bae"
TARGET_COST, TARGET_GROWTH = 1.5, 10
ROUNDS = 5
BOOK = ["--paper", "6x9", "--title", "Cross Sums", "--sections", "grade", "--sort"]


def command(*arguments: str, package: Path | None = None) -> str:
    # An installed command starts from compiled modules.
    names = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": str(package or "")}
    return subprocess.check_output(
        [sys.executable, "-m", "kakuro", *arguments],
        env=os.environ | names,
        stderr=subprocess.DEVNULL,
        text=True,
    )


def paperback(folder: Path, count: int) -> list[str]:
    """The arguments that print so many 12×10 puzzles, a quarter of them of each grade."""
    recipe = ["--size", "12x10", "--count", str(count // 4), "--seed", "1", "--grade"]
    made = (command("generate", *recipe, grade) for grade in ("easy", "medium", "hard", "expert"))
    (source := folder / f"{count}.txt").write_text("".join(made))
    outputs = ["-o", str(folder / f"{count}.pdf"), "--cover", str(folder / "cover.pdf")]
    return ["print", str(source), *BOOK, *outputs]


def main() -> None:
    print(machine())
    targets = Targets()
    with tempfile.TemporaryDirectory() as name:
        folder, root = Path(name), Path(__file__).parents[1]
        install = ["install", "--quiet", "--no-deps", "--target", str(before := folder / "before")]
        subprocess.check_call(
            [sys.executable, "-m", "pip", *install, f"git+{root.as_uri()}@{BEFORE}"]
        )
        small, large = paperback(folder, 200), paperback(folder, 2000)
        jobs = [(small, before), (small, None), (large, None)]
        rounds = [
            timed(lambda job: command(*job[0], package=job[1]), jobs)[1] for _ in range(ROUNDS)
        ]
        old, new, long = map(min, zip(*rounds, strict=True))
        pages = (
            page.get_textpage().get_text_range()
            for page in pypdfium2.PdfDocument(folder / "200.pdf")
        )
        diagrams = sum(text.count("In this diagram") for text in pages)
        peaks = command_megabytes(*small), command_megabytes(*large)
    print(f"200 puzzles, before: {old:.2f} s")
    print(f"200 puzzles, {diagrams} diagrams: {new:.2f} s, {new / old:.2f}×, {peaks[0]:.0f} MB")
    print(f"2,000 puzzles: {long:.2f} s, {long / new:.1f}× that, {peaks[1]:.0f} MB")
    targets.at_least("Diagrams in the book", diagrams, 11)
    targets.at_most("200 puzzles, times the peer", new / old, TARGET_COST)
    targets.at_most("2,000 puzzles, times the 200", long / new, TARGET_GROWTH)
    targets.exit()


if __name__ == "__main__":
    main()
