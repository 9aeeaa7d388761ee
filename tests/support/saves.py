"""Save files, as earlier releases left them or as damage does."""

import sqlite3
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "game" / "saves"
VERSIONS = sorted(int(path.stem.split("-")[1]) for path in FIXTURES.glob("version-*.sql"))
SAVE, BACKUP, PAGE = "kakuro.sqlite3", "kakuro.sqlite3.backup", 4096


def edit(folder, script):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / SAVE)) as connection:
        connection.executescript(script)


def restore(folder, version):
    edit(folder, (FIXTURES / f"version-{version}.sql").read_text())


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


def overwrite_page(path, number, byte=b"\0"):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(byte * PAGE)


def zero_root(folder, table):
    ((root,),) = query(folder / SAVE, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    overwrite_page(folder / SAVE, root)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
