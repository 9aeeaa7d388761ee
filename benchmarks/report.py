"""What the benchmarks share: the puzzles, the machine and the stopwatch."""

import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from benchmarks.targets import Targets
from kakuro.solver import KERNEL
from tests.support.boards import SHARED

T, U = TypeVar("T"), TypeVar("U")


def timed(work: Callable[[T], U], items: Sequence[T]) -> tuple[list[U], list[float]]:
    results, seconds = [], []
    for item in items:
        start = time.perf_counter()
        results.append(work(item))
        seconds.append(time.perf_counter() - start)
    return results, seconds


def command_megabytes(*arguments: str) -> float:
    # Run from a small process: a child's peak starts from the size of its parent.
    measure = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], capture_output=True, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", measure, sys.executable, "-m", "kakuro", *arguments]
    unit = 1 if os.uname().sysname == "Darwin" else 1024
    return int(subprocess.check_output(command)) * unit / 1e6


def collection(name: str, targets: Targets) -> list[str]:
    """Links, one on each line, from the folder that PUZZLES names."""
    path = Path(os.environ.get("PUZZLES", SHARED), name)
    if not path.exists():
        targets.leave_out(f"All that needs {name}, in the folder that PUZZLES names")
        return []
    return path.read_text().split()


def machine() -> str:
    return (
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, "
        f"{KERNEL} kernel, OR-Tools {version('ortools')}"
    )
