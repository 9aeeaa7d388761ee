"""The game as pip installs it, away from the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kakuro.solver import KERNEL
from tests.support.player import Player
from tests.support.server import Server
from tests.support.site import PYODIDE

ROOT = Path(__file__).parents[2]


def call(*command):
    return subprocess.check_output(list(map(str, command)), text=True)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
@pytest.mark.parametrize("way", ["wheel", "git, with no compiler"])
def test_kakuro_play_works_when_installed(tmp_path, folder, monkeypatch, way):
    requirement, kernel = f"git+{ROOT.as_uri()}", KERNEL
    if way == "git, with no compiler":
        monkeypatch.setenv("CC", "no-such-compiler")
        kernel = "interpreted"
    if way == "wheel":
        monkeypatch.setenv("CFLAGS", "-O0")  # Much quicker to compile.
        call("git", "clone", ROOT, tmp_path / "clone")
        # The solver shows that a wheel compiles. The rest has been compiled for the other tests.
        for types in (tmp_path / "clone" / "src").rglob("*.pxd"):
            if types.parent.name != "solver":
                types.unlink()
        call(sys.executable, "-m", "build", tmp_path / "clone", "--outdir", tmp_path)
        shutil.rmtree(tmp_path / "clone" / "src")
        (requirement,) = tmp_path.glob("*.whl")
    call(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    (scripts,) = [path.parent for path in (tmp_path / "venv").glob("*/activate")]
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "venv")
    call(*pip, "install", "--no-cache-dir", "--no-compile", requirement)
    assert f"({kernel} kernel)" in call(scripts / "kakuro", "--version")
    with Server(folder, command=[str(scripts / "kakuro")]) as server:
        for path in ("", "play/screen.js", "board/board.css", "icon.svg", "locales/de.json"):
            assert server.fetch(path)[0] == 200
        Player(server).win("level:1")
        refusal = Player(server).ask("open", source="level:9", language="th")["error"]
        assert "ด่าน" in refusal["message"]
        Player(server).win("daily:2026-12-25")
    if way == "wheel" and PYODIDE.is_dir():
        monkeypatch.setenv("PATH", "")  # Without Node.js, which is slow.
        call(scripts / "kakuro", "site", tmp_path / "site", "--pyodide", PYODIDE)
        assert (tmp_path / "site" / "icon-192.png").exists()
        assert list((tmp_path / "venv").rglob("kakuro/site/compile.mjs"))
