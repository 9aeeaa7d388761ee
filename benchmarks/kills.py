"""300 rounds of typing and being killed, on the site: `python -m benchmarks.kills [ROUNDS]`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.targets import Targets
from tests.support import kills, site

VISITORS = 10
"""Each has a new profile, so that first visits are killed too."""


def main(rounds: int) -> None:
    drawn, faults = 0, []
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        site.Site(site.build(Path(scratch, "site"))) as host,
    ):
        for seed in range(VISITORS):
            profile, share = Path(scratch, str(seed)), rounds // VISITORS
            moves, found = kills.play_rounds(playwright, host.root, profile, share, seed)
            drawn, faults = drawn + moves, faults + found
    print(f"{rounds} kills, {drawn:,} moves drawn, {len(faults)} faults", *faults, sep="\n")
    targets = Targets()
    targets.at_most("Moves lost or doubled, and other faults", len(faults), 0)
    targets.exit()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
