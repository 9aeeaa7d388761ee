"""The checks on the project itself can fail."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_a_library_or_a_thread_in_the_engine_breaks_the_import_contract(tmp_path):
    for name in ("scripts", "src/kakuro"):
        shutil.copytree(ROOT / name, tmp_path / Path(name).name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "kakuro" / "solver" / "new.py").write_text("import json, numpy.linalg, threading")
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert [line for line in done.stdout.splitlines() if " imports " in line] == [
        "kakuro.solver.new imports numpy",
        "kakuro.solver.new imports threading",
    ]


def test_without_a_browser_the_tests_end_by_saying_what_was_not_run():
    def run(*options):
        command = [sys.executable, "-m", "pytest", "tests/browser/test_transfer.py", *options]
        bare = os.environ | {"PATH": "", "CHROMIUM": ""}
        return subprocess.run(command, cwd=ROOT, env=bare, capture_output=True, text=True)

    collected = run("-k", "server", "--collect-only", "-q").stdout.count("test_transfer.py::")
    ending = run("-k", "server").stdout.split("NOT RUN")[1]
    assert f"\n{collected} need Chromium" in ending
    assert ".ci/run" in ending
    assert run("-k", "server", "--require-all").returncode == 1
