"""Save files, as earlier releases left them or as damage does."""

import sqlite3
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "game" / "saves"


def edit(folder, script):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / "kakuro.sqlite3")) as connection:
        connection.executescript(script)


def restore(folder, version):
    edit(folder, (FIXTURES / f"version-{version}.sql").read_text())
