"""How long `make play` takes on a fresh clone, beside making an empty environment: `make bench`."""

import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.targets import Targets

ROOT = Path(__file__).parents[1]
MOST_SECONDS = 40


def peer_seconds(folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run(["python3", "-m", "venv", folder], check=True)
    return time.perf_counter() - start


def play_seconds(clone: Path) -> float:
    """Until the game prints its address, which it does once it is listening."""
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    start = time.perf_counter()
    with subprocess.Popen(
        ["make", "play", "ARGS=--no-browser --port 0 --data-dir data"],
        cwd=clone,
        env=os.environ | {"PIP_NO_CACHE_DIR": "1"},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as playing:
        if not any(line.startswith("http://") for line in playing.stdout):
            raise RuntimeError("the game did not start")
        seconds = time.perf_counter() - start
        os.killpg(playing.pid, signal.SIGKILL)
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        peer, ours = peer_seconds(Path(scratch, "empty")), play_seconds(Path(scratch, "clone"))
    print(f"`make play`: {ours:.1f} s, {ours / peer:.1f} times making an empty environment")
    targets = Targets()
    targets.at_most("Seconds until the game answers", ours, MOST_SECONDS)
    targets.exit()


if __name__ == "__main__":
    main()
