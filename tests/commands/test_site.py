import json
import os
import shutil
import subprocess
import zipfile

import pytest

from tests.support.server import KAKURO, run
from tests.support.site import PYODIDE, contents


def without_node(*arguments):
    command = [*KAKURO, "site", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)


def test_npm_brings_the_same_site_and_the_owners_files_stay(site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    (folder / "CNAME").write_text("mine")
    assert run("site", folder).returncode == 0
    assert contents(folder) == contents(site_folder) | {"CNAME": b"mine"}


def test_without_node_it_ships_sources_in_place_of_the_old_release(site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    done = without_node(folder, "--pyodide", PYODIDE)
    assert done.returncode == 0
    assert "start more slowly" in done.stderr
    (release,) = folder.glob("release-*")
    names = zipfile.ZipFile(release / "python.zip").namelist()
    assert "kakuro/app/embedded.py" in names
    assert not [name for name in names if name.startswith(("kakuro/printing", "email/"))]


def test_with_no_pyodide_it_says_what_to_install(tmp_path):
    done = without_node(tmp_path / "site")
    assert done.returncode == 2
    assert "install Node.js" in done.stderr
    assert "--pyodide" in done.stderr
    assert not (tmp_path / "site").exists()


def test_a_folder_that_is_not_this_pyodide_is_refused(tmp_path):
    assert "has no pyodide.mjs" in run("site", tmp_path / "site", "--pyodide", tmp_path).stderr
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"):
        (tmp_path / name).write_text('"0.26.4"')
    (tmp_path / "pyodide-lock.json").write_text("{}")
    assert "another version" in run("site", tmp_path / "site", "--pyodide", tmp_path).stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("record", [None, "rubbish", json.dumps({"files": ["../precious"]})])
def test_someone_elses_folder_is_left_alone(tmp_path, record):
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "index.html").write_text("mine")
    (tmp_path / "precious").write_text("mine")
    if record:
        (folder / "kakuro-site.json").write_text(record)
    before = contents(tmp_path)
    done = run("site", folder)
    assert done.returncode == 2
    assert "did not write" in done.stderr
    assert contents(tmp_path) == before
