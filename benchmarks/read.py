"""Reading a collection of 2,000 puzzles, beside one of ten times as many: `make bench`."""

import tempfile
from itertools import cycle, islice
from pathlib import Path

import kakuro
from benchmarks.report import command_megabytes, machine, timed
from benchmarks.targets import Targets
from kakuro.files.sources import entries
from tests.support.notations import NOTATIONS

COUNTS = (2_000, 20_000)
TARGET_GROWTH = 1.5
"""How much more time, or memory, a puzzle may take in the larger file."""


def collections(count: int) -> dict[str, str]:
    levels = [kakuro.load(f"level:{number}") for number in range(21, 66)]

    def written(*names: str) -> list[str]:
        texts = [NOTATIONS[name](puzzle) for puzzle in levels for name in names]
        return list(islice(cycle(texts), count))

    return {
        "Links": "\n".join(written("link")),
        "Grids, with no line between": "\n".join(written("grid")),
        "Inferred grids, with titles": "\nA title\n".join(written("letters")),
        "One JSON list": f"[{','.join(written('json'))}]",
        f"{len(NOTATIONS)} formats in turn": "\n\n".join(written(*NOTATIONS)),
    }


def puzzles_in(path: Path) -> int:
    return sum(bool(entry.reading()) for entry in entries(path))


def main() -> None:
    print(machine())
    targets = Targets()
    print("\n| File | µs a puzzle, 2,000 | 20,000 | Command's peak in MB, 2,000 | 20,000 |")
    print("| --- | ---: | ---: | ---: | ---: |")
    small, large = map(collections, COUNTS)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.txt")
        for name in small:
            rates, peaks = [], []
            for count, texts in zip(COUNTS, (small, large), strict=True):
                path.write_text(texts[name], "utf-8")
                (found,), (seconds,) = timed(puzzles_in, [path])
                targets.holds("Every puzzle is found", found == count)
                rates.append(seconds / count * 1e6)
                peaks.append(command_megabytes("convert", str(path), "--to", "json"))
            print(f"| {name} | " + " | ".join(f"{each:,.0f}" for each in (*rates, *peaks)) + " |")
            targets.at_most("Growth of a puzzle's time", rates[1] / rates[0], TARGET_GROWTH)
            growth = peaks[1] / COUNTS[1] / (peaks[0] / COUNTS[0])
            targets.at_most("Growth of a puzzle's memory", growth, TARGET_GROWTH)
    targets.exit()


if __name__ == "__main__":
    main()
