"""Telling whether a save is sound, and making a sound one out of a damaged one and its backup."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from kakuro.storage.codec import BAD_RECORD
from kakuro.storage.notices import Outcome
from kakuro.storage.save_files import has_content
from kakuro.storage.schema import MIGRATIONS, READERS

Row = tuple[Any, ...]
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_LONGEST_GAP = 3000
"""How many unreadable rows, one after another, end the search of a table."""


class Salvage(NamedTuple):
    """What could be read from one file, held in memory at the file's own version."""

    rows: Connection
    whole: set[str]
    """The tables that lost nothing."""


def error_code(error: Exception) -> int:
    # The driver's own complaints, such as text that is not UTF-8, carry no code.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def is_damage(error: Exception) -> bool:
    return error_code(error) in _DAMAGE


def version_of(save: Connection) -> int:
    return int(save.execute("PRAGMA user_version").fetchone()[0])


def migrate(save: Connection, target: int = len(MIGRATIONS)) -> bool:
    """Returns whether every row could be carried over."""
    is_whole = True
    for version in range(version_of(save), target):
        step = MIGRATIONS[version]
        if callable(step):
            is_whole &= step(save)
        else:
            for statement in step:
                save.execute(statement)
        save.execute(f"PRAGMA user_version = {version + 1}")
    return is_whole


def blank(version: int = len(MIGRATIONS)) -> Connection:
    """A save with nothing in it, in memory."""
    save = sqlite3.connect(":memory:", isolation_level=None)
    migrate(save, version)
    return save


def is_intact(save: Connection) -> bool:
    """Whether its pages are in order, and it has the tables that its version should."""
    version = version_of(save)
    with closing(blank(version)) as model:
        return (
            version > 0
            and save.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            and all(_columns(save, table) == _columns(model, table) for table in _tables(model))
        )


def bad_records(save: Connection) -> list[tuple[str, int]]:
    """The table and rowid of each row that the game cannot read, in a current save."""
    bad = []
    for table, read in READERS.items():
        for rowid, *row in save.execute(f"SELECT rowid, * FROM {table}"):
            try:
                read(*row)
            except BAD_RECORD:
                bad.append((table, rowid))
    return bad


def rebuild(damaged: Path, backup: Path) -> tuple[Connection, Outcome]:
    """A sound save in memory, and where its rows came from.

    The damaged file is the newer, so its rows win. The backup fills in only the tables that lost
    something. If an intact table lacks a row, that row was deleted on purpose.
    """
    (save, whole), (spare, _) = _salvage(damaged), _salvage(backup)
    restored = 0
    with closing(spare):
        # Up to version 5 a game was in several tables. Fill those in before migrating joins them.
        if 1 < version_of(save) == version_of(spare) <= 5 and not _are_strangers(save, spare):
            restored += _fill_in(save, spare, _tables(save) - whole)
        whole = _make_current(save, whole)
        _make_current(spare, set())
        if "games" not in whole:
            _drop_games_without_boards(save, spare)
        restored += _fill_in(save, spare, _tables(save) - whole)
    # The turns of lost games will be given again, so all games are to be examined anew.
    save.execute("DELETE FROM examined")
    tables = _tables(save)
    kept = sum(save.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables)
    if whole == tables:
        return save, "whole"
    if not kept:
        return save, "nothing"
    if not restored:
        return save, "part"
    return save, "mixed" if kept > restored else "backup"


def _salvage(path: Path) -> Salvage:
    # SQLite would create a missing file, and delete the journal of an empty one.
    if has_content(path):
        with _despite_damage(), closing(sqlite3.connect(path)) as old:
            # Otherwise SQLite refuses all of a file that is shorter than its header says.
            old.execute("PRAGMA writable_schema = ON")
            if (version := version_of(old)) <= len(MIGRATIONS):
                return _copy(old, version if version > 0 else len(MIGRATIONS))
    return Salvage(blank(), set())


def _copy(old: Connection, version: int) -> Salvage:
    """Rows go into tables of their own version, to be migrated as in any other save."""
    save, whole = blank(version), set()
    tables = _tables(save)
    for table in tables:
        with _despite_damage():
            if _columns(old, table):
                rows, is_all = _readable_rows(old, table)
                if _insert(save, table, rows) == len(rows) and is_all:
                    whole.add(table)
    return Salvage(save, whole)


def _make_current(save: Connection, whole: set[str]) -> set[str]:
    """Migrates it, and drops what cannot be read. Returns the tables that have lost nothing."""
    was_whole = whole == _tables(save)
    whole = _tables(save) if migrate(save) and was_whole else whole & _tables(save)
    return whole - _delete(save, bad_records(save))


def _readable_rows(old: Connection, table: str) -> tuple[list[Row], bool]:
    """The rows that can be read, and whether they are the whole table."""
    select = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid"
    with _despite_damage():
        # A page that is blank in part reads without an error, as rows of nothing.
        if old.execute(f"PRAGMA quick_check({table})").fetchall() == [("ok",)]:
            return [row[1:] for row in old.execute(select, [0]).fetchall()], True
    # A scan ends at the first bad page. Asking for each row by itself gets past it.
    rows, last, gap = [], 0, 0
    while gap < _LONGEST_GAP:
        gap += 1
        with _despite_damage():
            found = old.execute(f"{select} LIMIT 1", [last + gap]).fetchone()
            if not found:
                break
            rows.append(found[1:])
            # Damage can make a rowid anything, and the search must neither leap nor go back.
            if last < found[0] < 2**32:
                last, gap = found[0], 0
    return rows, False


def _fill_in(save: Connection, spare: Connection, tables: set[str]) -> int:
    """Returns how many rows the backup added."""
    query = "SELECT * FROM {} ORDER BY rowid"
    return sum(_insert(save, table, spare.execute(query.format(table))) for table in tables)


def _are_strangers(save: Connection, spare: Connection) -> bool:
    """Whether their ids stand for different games, as in a file brought from another device."""
    ours, theirs = (
        dict(each.execute("SELECT play, name FROM identities")) for each in (save, spare)
    )
    agreements = [ours[play] == theirs[play] for play in ours.keys() & theirs.keys()]
    return bool(agreements) and not any(agreements)


def _drop_games_without_boards(save: Connection, spare: Connection) -> None:
    """Delete the games whose boards were lost in migration, if the backup has those boards."""
    for (key,) in spare.execute("SELECT key FROM games WHERE puzzle != ''"):
        save.execute("DELETE FROM games WHERE key = ? AND puzzle = ''", [key])


def _insert(save: Connection, table: str, rows: Iterable[Row]) -> int:
    """Returns how many the table took. It refuses a key that it has, and a row that is amiss."""
    before, places = save.total_changes, ", ".join("?" * len(_columns(save, table)))
    for row in rows:
        with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError):
            save.execute(f"INSERT INTO {table} VALUES ({places})", row)
    return save.total_changes - before


def _delete(save: Connection, rows: list[tuple[str, int]]) -> set[str]:
    """Returns the tables that they were in."""
    for table, rowid in rows:
        save.execute(f"DELETE FROM {table} WHERE rowid = ?", [rowid])
    return {table for table, _ in rows}


def _tables(save: Connection) -> set[str]:
    return {name for (name,) in save.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def _columns(save: Connection, table: str) -> list[Row]:
    return save.execute(f"PRAGMA table_info({table})").fetchall()


@contextmanager
def _despite_damage() -> Iterator[None]:
    """A busy or failing disk is not passed over: the next try may read what this one cannot."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not is_damage(error):
            raise
