"""The checks on the project itself, and that they can fail."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from scripts import answer_types
from tests.support.answers import checked

ROOT = Path(__file__).parents[2]


def test_a_stray_library_and_a_circle_break_the_import_contracts(tmp_path):
    for name in ("scripts", "src/kakuro"):
        shutil.copytree(ROOT / name, tmp_path / Path(name).name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    added = {
        "solver/new.py": "import json, numpy.linalg, threading",
        "server/new.py": "import starlette, numpy",
        "game/hen.py": "import kakuro.game.egg",
        "game/egg.py": "import typing\nif typing.TYPE_CHECKING:\n    import kakuro.game.hen",
    }
    for name, text in added.items():
        (tmp_path / "kakuro" / name).write_text(text)
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert [line for line in done.stdout.splitlines() if line.startswith("kakuro.")] == [
        "kakuro.game.egg imports kakuro.game.hen imports kakuro.game.egg",
        "kakuro.server.new imports numpy",
        "kakuro.solver.new imports numpy",
        "kakuro.solver.new imports threading",
    ]


def test_no_two_types_have_one_name():
    sources = (path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    defined = re.compile(r"^(?:class _?(\w+)|([A-Z][a-z]\w+)(?:: TypeAlias)? = )", re.M)
    names = Counter("".join(groups) for text in sources for groups in defined.findall(text))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_page_has_the_types_that_the_app_declares():
    assert answer_types.FILE.read_text("utf-8") == answer_types.text(), "run `make answers`"


@pytest.mark.parametrize("answer", [{}, {"links": [1]}, {"links": None}, {"links": [], "more": 1}])
def test_an_answer_of_another_type_fails_a_players_test(answer):
    checked("free-play-links", {"links": ["a"]})
    with pytest.raises(AssertionError):
        checked("free-play-links", answer)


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
