"""Runs every benchmark, or those that are named, and ends with one table: `make bench`."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

from platformdirs import user_cache_path

from benchmarks.targets import RESULTS_FILE, Result, exit_with_table

MATERIAL = user_cache_path("kakuro") / "material"
ARGUMENTS: dict[str, list[str]] = {
    "first_start": [],
    "solve": [],
    "read": [],
    "explain": [],
    "review": [],
    "generate": [],
    "keep": [],
    "printing": [],
    "scan": [str(MATERIAL)],
    "play": ["20"],
    "big_board": [],
    "long_save": [],
    "site": [],
    "free_play": [],
    "kills": [],
}


def run_all(commands: dict[str, list[str]]) -> NoReturn:
    """Each has a process of its own, so that neither a crash nor a warm cache reaches the next."""
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        for number, (name, command) in enumerate(commands.items(), 1):
            print(f"\n## {name} ({number} of {len(commands)})\n", flush=True)
            path = Path(folder, name)
            status = subprocess.call(command, env=os.environ | {RESULTS_FILE: str(path)})
            if status or not path.exists():
                results[name] = [Result("Runs to its end", "missed", "no", "yes")]
            else:
                results[name] = [Result(*fields) for fields in json.loads(path.read_text())]
    exit_with_table(results)


def fetch_material() -> None:
    """The fetch needs Debian. Without the material, the scanner's benchmark says what it lacks."""
    partial = MATERIAL.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    print("Fetching fonts and handwritten digits for the scanner's benchmark", flush=True)
    if not subprocess.call(["scripts/pictures/fetch", partial], stdout=subprocess.DEVNULL):
        partial.rename(MATERIAL)


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in ARGUMENTS]:
        sys.exit(f"There is no benchmark {unknown[0]}. Choose from: {' '.join(ARGUMENTS)}")
    if "scan" in names and not MATERIAL.exists():
        fetch_material()
    python = [sys.executable, "-u", "-m"]
    run_all({name: [*python, f"benchmarks.{name}", *ARGUMENTS[name]] for name in names})


if __name__ == "__main__":
    main(sys.argv[1:] or list(ARGUMENTS))
