"""The backup, and what becomes of a save that is damaged, missing or replaced."""

import errno
import json
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import pytest

from kakuro import KakuroError
from kakuro.app import App
from kakuro.storage import database, rescue
from tests.support.boards import SMALL
from tests.support.player import Player
from tests.support.saves import (
    BACKUP,
    PAGE,
    SAVE,
    VERSIONS,
    contents,
    edit,
    overwrite_page,
    query,
    restore,
    zero_root,
)
from tests.support.transfer import add_wins, progress

GRID = [[{}, {}], [{"across": 7}, 0]]
MANY_GAMES = """
    WITH RECURSIVE n(id) AS (
        SELECT max(id) + 1 FROM plays UNION SELECT id + 1 FROM n WHERE id < 4001)
    INSERT INTO plays (id, source, rows, cols, milliseconds, solved)
        SELECT id, '', 8, 8, id, 1 FROM n;
    INSERT OR IGNORE INTO identities (play, name) SELECT id, hex(randomblob(12)) FROM plays"""


class Killed(BaseException):
    pass


@pytest.fixture
def played(folder, start_app):
    """The progress in a save that was closed, and so has a backup of it all."""
    restore(folder, VERSIONS[-1])
    player = Player(start_app())
    player.ask("set", name="theme", value="light")
    player.app.close()
    return progress(player)


def games(folder):
    return query(folder / SAVE, "SELECT count(*) FROM games")[0][0]


def cut_short(folder, size):
    os.truncate(folder / SAVE, (folder / SAVE).stat().st_size - size)


def leave_a_hot_log(folder, script):
    """As a release that kept a write-ahead log did when it was killed."""
    with closing(sqlite3.connect(folder / SAVE)) as connection:
        connection.executescript(f"PRAGMA journal_mode = WAL; {script}")
        files = contents(folder)
    assert files[f"{SAVE}-wal"]
    for name, content in files.items():
        (folder / name).write_bytes(content)


@pytest.mark.parametrize("size", [100, PAGE, 3 * PAGE])
def test_a_long_save_cut_short_keeps_every_game_with_no_backup(folder, start_app, size):
    restore(folder, 2)
    edit(folder, MANY_GAMES)
    cut_short(folder, size)
    damaged = (folder / SAVE).read_bytes()
    player = Player(start_app())
    assert player.overview()["notice"].endswith("was carried over, but some progress may be lost.")
    assert (games(folder), len(player.paused())) == (4001, 4)
    assert (folder / f"damaged-1-{SAVE}").read_bytes() == damaged


def test_games_between_two_bad_pages_are_rescued(folder, start_app, player):
    for digit in range(300):
        player.open(SMALL).move("note", 0, digit % 9 + 1)
    add_wins(player, 4000)
    (folder / BACKUP).unlink()
    content, lost = (folder / SAVE).read_bytes(), 0
    # A page's first byte says what kind it is, and its header counts its rows.
    full = [at for at in range(0, len(content), PAGE) if content[at] == 13 and content[at + 4] > 20]
    for at in (full[2], full[10]):
        lost += content[at + 4]
        overwrite_page(folder / SAVE, at // PAGE + 1)
    start_app()
    assert games(folder) == 4001 - lost < 4001


def test_the_backup_makes_good_any_page(folder, start_app, played):
    sound = (folder / SAVE).read_bytes()
    for page in range(1, len(sound) // PAGE + 1):
        (folder / SAVE).write_bytes(sound)
        overwrite_page(folder / SAVE, page)
        answer = Player(start_app()).ask("export")
        assert "was damaged" in answer["notice"]
        assert json.loads(answer["text"]) == played


@pytest.mark.parametrize("size", [0, 1, 100, PAGE])
@pytest.mark.parametrize("while_running", [False, True])
def test_the_backup_takes_the_place_of_an_empty_save(
    folder, start_app, played, size, while_running
):
    app = while_running and start_app()
    os.truncate(folder / SAVE, size)
    player = Player(app or start_app())
    assert "The backup took its place" in player.overview()["notice"]
    assert progress(player) == played
    assert "notice" not in Player(start_app()).overview()


def test_an_empty_save_with_no_backup_is_announced_too(folder, start_app):
    folder.mkdir()
    (folder / SAVE).touch()
    (folder / f"{SAVE}-wal").write_bytes(b"all that is left")
    assert "Nothing could be rescued" in Player(start_app()).overview()["notice"]
    assert (folder / f"damaged-1-{SAVE}-wal").read_bytes() == b"all that is left"


def test_with_the_games_zeroed_the_backup_has_a_win_and_a_first_move(folder, player):
    player.win("level:1")
    player.open(SMALL).enter("12")
    zero_root(folder, "games")
    assert "your latest moves may be missing" in player.overview()["notice"]
    assert (player.counts(), player.resume().game["digits"]) == ((2, 1), [1, 0, 0, 0])


@pytest.mark.parametrize(
    ("table", "is_backup_old"), [("settings", True), ("drafts", False), ("games", False)]
)
def test_a_deleted_draft_or_dismissed_game_stays_away(
    folder, player, start_app, table, is_backup_old
):
    player.open(SMALL).enter("1")
    assert "error" not in player.ask("draft-save", draft="gone", grid=GRID, version="a")
    old = (folder / BACKUP).read_bytes()
    player.ask("dismiss", key=player.key)
    assert "error" not in player.ask("draft-remove", draft="gone")
    if is_backup_old:
        (folder / BACKUP).write_bytes(old)
    zero_root(folder, table)
    assert "was damaged" in Player(start_app()).overview()["notice"]
    assert (player.ask("drafts")["drafts"], len(player.games("dismissed"))) == ([], 1)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("of_backup", VERSIONS)
def test_a_save_and_a_backup_may_be_of_any_version(folder, start_app, version, of_backup):
    restore(folder, 1)
    # A game with no time would get another name in each file.
    edit(folder, "UPDATE plays SET milliseconds = 1 WHERE milliseconds = 0")
    shutil.copy(folder / SAVE, folder / BACKUP)
    for name, target in {SAVE: version, BACKUP: of_backup}.items():
        with closing(sqlite3.connect(folder / name, isolation_level=None)) as connection:
            rescue.migrate(connection, target)
    zero_root(folder, "plays" if version < 6 else "games")
    player = Player(start_app())
    assert "backup filled in" in player.overview()["notice"]
    assert (player.wins(), player.counts()) == ([("level:1", 42_000)], (4, 1))


@pytest.mark.parametrize("table", ["slots", "identities", "plays", "bookmarks", "labels"])
def test_the_backup_makes_good_a_table_of_version_5(folder, start_app, table):
    restore(folder, 5)
    shutil.copy(folder / SAVE, folder / BACKUP)
    edit(folder, "UPDATE plays SET milliseconds = 9000 WHERE id = 7")
    zero_root(folder, table)
    player = Player(start_app())
    assert (player.counts(), player.resume("a").game["notes"][0]) == ((5, 2), "3")
    assert player.game["milliseconds"] == (0 if table == "plays" else 9000)
    assert player.open(SMALL).game["title"] == "Sunday paper"
    assert len(player.ask("bookmarks", key=player.key)["bookmarks"]) == 1


def test_the_backup_follows_games_but_not_each_move(folder, player, monkeypatch):
    monkeypatch.setattr(database, "BACKUP_EVERY", 4)
    player.open(SMALL)
    moves = []
    for digit in range(1, 10):
        player.move("note", 0, digit)
        moves += query(folder / BACKUP, "SELECT json_array_length(log) FROM games")[0]
    assert moves == [1, 1, 1, 1, 5, 5, 5, 5, 9]


def test_damage_that_no_request_has_met_stays_out_of_the_backup(folder, start_app, played):
    player = Player(start_app())
    edit(folder, "UPDATE drafts SET grid = ''")
    assert (
        "backup filled in"
        in player.ask("draft-save", draft="new", grid=GRID, version="a")["notice"]
    )
    player.ask("draft-remove", draft="new")
    shutil.copy(folder / BACKUP, folder / SAVE)
    assert progress(player) == played


def test_a_move_is_made_when_there_is_no_room_for_the_backup(folder, player, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = contents(folder)
    monkeypatch.setattr(os, "fsync", full)
    assert player.open(SMALL).enter("1")["digits"] == [1, 0, 0, 0]
    assert contents(folder) | {SAVE: b""} == before | {SAVE: b""}


def interrupted_starts(folder, monkeypatch, failure):
    """Yields after each start that fails, from the same files, one step later than the last."""
    folder.mkdir(exist_ok=True)
    before, steps = contents(folder), None

    def failing(real):
        def step(*arguments, **options):
            nonlocal steps
            if (steps := steps - 1) < 0:
                raise failure
            return real(*arguments, **options)

        return step

    for allowed in count():
        shutil.rmtree(folder)
        folder.mkdir()
        for name, content in before.items():
            (folder / name).write_bytes(content)
        steps = allowed
        with monkeypatch.context() as patch, suppress(Killed, KakuroError):
            for name in ("replace", "unlink"):
                patch.setattr(Path, name, failing(getattr(Path, name)))
            App(folder)
        yield
        if steps >= 0:
            assert allowed > 5
            return


@pytest.mark.parametrize("failure", [Killed(), OSError(errno.ENOSPC, "No space left on device")])
def test_a_rescue_that_is_cut_off_anywhere_loses_nothing(
    folder, start_app, played, monkeypatch, failure
):
    zero_root(folder, "games")
    damaged = (folder / SAVE).read_bytes()
    for _ in interrupted_starts(folder, monkeypatch, failure):
        answer = Player(start_app()).ask("export")
        assert (f"damaged-1-{SAVE}" in answer["notice"], json.loads(answer["text"])) == (
            True,
            played,
        )
        assert [path.read_bytes() for path in folder.glob("damaged-*.sqlite3")] == [damaged]


def test_a_first_start_that_is_cut_off_anywhere_is_no_damage(folder, start_app, monkeypatch):
    for _ in interrupted_starts(folder, monkeypatch, Killed()):
        assert "notice" not in Player(start_app()).overview()


def test_first_starts_at_once_are_no_damage(folder):
    def start(_):
        with closing(App(folder)) as app:
            return Player(app).open(SMALL).key, app.database.notice

    with ThreadPoolExecutor() as pool:
        assert [notice for _, notice in set(pool.map(start, range(4)))] == [None]
    assert contents(folder).keys() == {SAVE, BACKUP, f"{SAVE}.lock"}


@pytest.mark.parametrize("while_running", [False, True])
def test_a_deleted_save_is_a_fresh_start_that_can_be_undone(
    folder, start_app, played, while_running
):
    app = while_running and start_app()
    (folder / SAVE).unlink()
    player = Player(app or start_app())
    overview, kept = player.overview(), folder / f"deleted-1-{BACKUP}"
    assert (f"copy {kept} over" in overview["notice"], overview["games"]) == (True, [])
    player.win(SMALL)
    shutil.copy(kept, folder / SAVE)
    assert progress(player) == played


def test_an_older_version_copied_over_a_running_game_is_honoured(folder, player, tmp_path):
    restore(tmp_path / "old", 1)
    shutil.copy(tmp_path / "old" / SAVE, folder)
    overview = player.overview()
    assert ("notice" in overview, player.wins()) == (False, [("level:1", 42_000)])


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="needs /proc")
def test_two_servers_go_on_after_a_rescue_where_an_open_file_cannot_be_replaced(
    folder, start_app, played, monkeypatch
):
    def replace_as_on_windows(source, target, replace=Path.replace):
        if {source, target} & {
            Path(os.path.realpath(fd)) for fd in Path("/proc/self/fd").iterdir()
        }:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_as_on_windows)
    first, second = Player(start_app()), Player(start_app()).open("level:2")
    for name in ("second", "third"):
        first.ask("draft-save", draft=name, grid=GRID, version="a")
    # The newest is read first, so the request fails with its cursor half read.
    edit(folder, "UPDATE drafts SET grid = '' WHERE name = 'third'")
    assert "was damaged" in first.ask("drafts")["notice"]
    second.app.database.recover()
    digits = second.enter("..9")["digits"]
    assert first.open("level:2").game["digits"] == digits
    assert len([*folder.glob("damaged-*.sqlite3")]) == 1


@pytest.mark.parametrize("is_damaged", [False, True])
def test_what_an_earlier_release_left_in_its_log_is_kept(folder, start_app, is_damaged):
    restore(folder, 2)
    ((root,),) = query(folder / SAVE, "SELECT rootpage FROM sqlite_master WHERE name = 'drafts'")
    leave_a_hot_log(folder, MANY_GAMES)
    if is_damaged:
        overwrite_page(folder / SAVE, root)
    assert ("notice" in Player(start_app()).overview()) == is_damaged
    assert not [*folder.glob(f"{SAVE}-*")]
    assert (games(folder), query(folder / SAVE, "PRAGMA journal_mode")) == (4001, [("delete",)])


@pytest.mark.parametrize("name", [SAVE, BACKUP])
def test_a_newer_releases_file_is_left_alone_even_after_damage(folder, start_app, played, name):
    edit(folder, "PRAGMA user_version = 99")
    if name == BACKUP:
        (folder / SAVE).replace(folder / BACKUP)
        (folder / SAVE).touch()
    else:
        cut_short(folder, PAGE)
    before = contents(folder)
    with pytest.raises(KakuroError, match=f"{name} was written by a newer release"):
        start_app()
    assert contents(folder) == before
