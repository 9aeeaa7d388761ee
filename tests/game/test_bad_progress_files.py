"""Progress files that must change nothing."""

import json
import random
from functools import reduce

import pytest

import kakuro
from tests.support.boards import SMALL
from tests.support.transfer import RECORDS, SAMPLE, exported, take


def index(part, step):
    return int(step) if isinstance(part, list) else step


def altered(path, value, text=SAMPLE):
    fields = json.loads(text)
    *parents, last = path.split(".")
    parent = reduce(lambda part, step: part[index(part, step)], parents, fields)
    parent[index(parent, last)] = value
    return json.dumps(fields)


BAD_FILES = {
    "empty": ("", "not a progress file"),
    "a grid": (SMALL, "not a progress file"),
    "a JSON puzzle": (kakuro.dumps(kakuro.loads(SMALL), "json"), "not a progress file"),
    "deeply nested": ("[" * 100_000, "not a progress file"),
    "cut off": (SAMPLE[:-40], "cut off or damaged at line 1"),
    "endless number": (SAMPLE.replace("42000", "9" * 5000), "cut off or damaged"),
} | {
    f"{path}={value}": (altered(path, value), message)
    for path, value, message in [
        ("version", 2, "newer release"),
        ("version", "1", "its version number"),
        ("version", True, "its version number"),
        ("settings.theme", 1, "its settings"),
        ("plays", {}, "its list of games"),
        ("plays.0.milliseconds", 10**30, "game 1"),
        ("plays.0.milliseconds", -1, "game 1"),
        ("plays.0.milliseconds", float("nan"), "game 1"),
        ("plays.0.solved", "yes", "game 1"),
        ("plays.0.source", "level:101", "no such level"),
        ("plays.0.source", "free:odd", "source is not known"),
        ("plays.1.source", "level:3", "not that of level:3"),
        ("plays.3.paused.puzzle", {"data": {}}, "game 4"),
        ("plays.3.paused.state.digits.1", 10, "game 4"),
        ("plays.3.paused.state.digits.0", 2, "do not lead to its board"),
        ("plays.3.paused.state.hints", 10**30, "game 4"),
        ("plays.3.paused.state.solution", "2137", "does not solve"),
        ("plays.3.paused.state.status", "multiple", "game 4"),
        ("plays.3.paused.bookmarks", {}, "game 4"),
        ("plays.3.paused.bookmarks.0.1", [[[4, 1, 0]], []], "do not fit"),
        ("plays.3.paused.bookmarks.0.1", [[[1, 2, 1]], []], "game 4"),
        ("plays.3.paused.bookmarks.0.1", [[], [[99, 3]]], "do not fit"),
        ("plays.3.paused.bookmarks.0.1", [[], [[0, 10**30]]], "game 4"),
        ("plays.3.paused.bookmarks.0.1", [[], [[0, 999]]], "do not fit"),
        ("plays.3.paused.title", 7, "game 4"),
        ("plays.3.paused.time", "teatime", "game 4"),
        ("drafts.0.grid.1.1", 10, "draft 1"),
        ("drafts.0.earlier", ["a b"], "draft 1"),
    ]
}
BAD_FILES |= {
    f"a win's {path}={value}": (altered(f"plays.0.{path}", value, RECORDS), message)
    for path, value, message in [
        ("log", [], "game 1"),
        ("log.1", [20, 99, 1], "do not fit"),
        ("log.1", [20, 0], "game 1"),
        ("log.0.1.hint.1", [99], "do not fit"),
        ("solved", False, "game 1"),
        ("puzzle", "kakuro/2/2/n4", "game 1"),
    ]
}


def test_a_bad_file_says_why_and_changes_nothing(player):
    player.open(SMALL).enter("1")
    before = exported(player)
    for name, (text, message) in BAD_FILES.items():
        error = player.ask("import", text=text).get("error", {})
        assert error.get("code") == "progress", name
        assert message in error["message"], name
        assert exported(player) == before, name


def paths(value, path=""):
    """Every member, but only the first and last of a long list."""
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys if isinstance(value, dict) or len(keys) < 4 else (0, keys[-1]):
        yield f"{path}{key}"
        if isinstance(value[key], dict | list):
            yield from paths(value[key], f"{path}{key}.")


@pytest.mark.parametrize("text", [SAMPLE, RECORDS], ids=["times only", "records"])
def test_junk_anywhere_in_a_file_is_refused_or_harmless(player, text):
    dice, junk = random.Random(1), [None, True, -1, 1.5, 10**30, "", "\ud800", [], [[]], {}]
    for path in paths(json.loads(text)):
        for value in dice.sample(junk, 3):
            answer = player.ask("import", text=altered(path, value, text))
            assert "added" in answer or answer["error"]["code"] == "progress", (path, value)
    assert "notice" not in player.overview()
    take(player, exported(player))


def test_a_full_disk_takes_none_of_a_file(player):
    before, fields = exported(player), json.loads(SAMPLE)
    fields["plays"] += [fields["plays"][0] | {"name": str(number)} for number in range(500)]
    player.app.database.execute("PRAGMA max_page_count = 1")
    assert player.ask("import", text=json.dumps(fields))["error"]["code"] == "storage"
    assert exported(player) == before
