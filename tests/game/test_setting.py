"""The editor's requests for pins, hidden sums, outlines, the solve map and the author."""

import json

import pytest

import kakuro
from kakuro import formats
from tests.support.boards import SMALL
from tests.support.transfer import exported, take

pytestmark = pytest.mark.contract
SHAPE = [[{}, {}, {}, {}], [{}, 0, 0, 0], [{}, 0, 0, 0]]


def typed(**sums):
    """Such as r1c2_down=4."""
    grid = json.loads(json.dumps(SHAPE))
    for name, total in sums.items():
        grid[int(name[1]) - 1][int(name[3]) - 1][name[5:]] = total
    return {"grid": grid, "marks": {name.replace("_", " "): "pinned" for name in sums}}


def answered(player, action, draft, **fields):
    while True:
        answer = player.ask(action, **draft, **fields)
        if answer.get("error") or answer.get("final") or answer.get("filled"):
            return answer


def test_fill_keeps_the_pins_and_gives_another_even_from_the_same_seed(player):
    draft = typed(r2c1_across=19, r1c2_down=8)
    first = answered(player, "draft-fill", draft, seed=1)["filled"]
    second = answered(player, "draft-fill", first, seed=1)["filled"]
    assert first["grid"] != second["grid"]
    for each in (first, second):
        assert (each["grid"][1][0], each["grid"][0][1]) == ({"across": 19}, {"down": 8})
        assert each["marks"] == draft["marks"]
        assert answered(player, "draft-check", each)["status"] == "unique"


def test_fill_drops_a_given_that_is_not_pinned(player):
    draft = typed()
    draft["grid"][1][1:3], draft["marks"] = [1, 2], {"r2c2": "pinned"}
    assert answered(player, "draft-fill", draft, seed=1)["filled"]["grid"][1][1:] == [1, 0, 0]


def test_a_hidden_sum_is_not_missing_and_can_be_shown_again(player):
    filled = answered(player, "draft-fill", typed(r1c2_down=4), hide_sums=1, seed=1)["filled"]
    assert sorted(filled["marks"].values()) == ["hidden", "pinned"]
    for marks in (filled["marks"], {}):
        verdict = answered(player, "draft-check", filled | {"marks": marks})
        assert (verdict["status"], verdict["missing"]) == ("unique", 0)
    refusal = answered(player, "draft-fill", typed(r1c2_down=4), hide_sums=5, seed=1)["error"]
    assert refusal["message"].startswith("Only 4 sums are not pinned")


def test_a_sum_that_was_hidden_by_hand_stays_hidden(player):
    for seed, name in enumerate(["r1c2 down", "r1c4 down", "r3c1 across"]):
        draft = typed() | {"marks": {name: "hidden"}}
        filled = answered(player, "draft-fill", draft, hide_sums=1, seed=seed)["filled"]
        assert filled["marks"] == draft["marks"]


def test_pins_that_conflict_are_marked(player):
    draft = typed(r2c1_across=6, r1c2_down=17, r1c4_down=9)
    error = answered(player, "draft-fill", draft, seed=1)["error"]
    assert (error["code"], [(each["row"], each["col"]) for each in error["clues"]]) == (
        "pins",
        [(2, 1), (1, 2)],
    )
    assert "6 across from row 2, column 2 and 17 down from row 2, column 2" in error["message"]


def test_only_unpinned_sums_are_suggested(player):
    draft = typed(r1c2_down=4, r1c3_down=6, r1c4_down=12, r2c1_across=10, r3c1_across=12)
    assert answered(player, "draft-check", draft)["status"] == "multiple"
    assert answered(player, "draft-suggest", draft)["changes"] == []
    changes = answered(player, "draft-suggest", draft | {"marks": {"r1c2 down": "pinned"}})[
        "changes"
    ]
    assert changes
    for change in changes:
        grid = json.loads(json.dumps(draft["grid"]))
        for each in change:
            grid[each["row"] - 1][each["col"] - 1][each["direction"]] = each["suggested"]
        assert grid[0][1] == {"down": 4}
        assert answered(player, "draft-check", {"grid": grid})["status"] == "unique"


def test_the_map_has_each_squares_round_technique_and_proof(player):
    draft = player.ask("draft-copy", draft="a", source=SMALL)
    assert draft["marks"] == {}
    first, *later = answered(player, "draft-map", {"grid": draft["grid"]})["map"]["squares"]
    assert (first["round"], first["bottleneck"], first["technique"]["letter"]) == (1, True, "D")
    assert first["steps"][0]["text"] == "3 across is 1+2 and 4 down is 1+3. Only 1 is in both."
    assert [each["round"] for each in later] == [2, 2, 3]


@pytest.mark.parametrize(
    "marks", [[], {"r9c1": "pinned"}, {"r1c1": "red"}, {"a": "pinned"}, {"r1c1": []}]
)
def test_bad_marks_are_refused(player, marks):
    assert (
        "marks are damaged"
        in player.ask("draft-save", draft="a", grid=SHAPE, marks=marks)["error"]["message"]
    )


def test_an_outline_hidden_sums_and_the_author_go_from_game_to_draft_to_penpa(player):
    heart = kakuro.generate(layout="heart", hide_sums=2, seed=1)
    answer = player.ask(
        "open", source=formats.write(heart, "json", "For Ann", "Bo"), today="2026-12-25"
    )
    key, puzzle = answer["game"]["key"], answer["puzzle"]
    assert (answer["warnings"], len(puzzle["outside"])) == ([], len(heart.outside))
    assert [run["total"] for run in puzzle["runs"] if run.get("hidden")] == [None, None]
    assert player.overview()["games"][0]["author"] == "Bo"
    draft = player.ask("draft-copy", draft="a", key=key)
    assert (draft["author"], [*draft["marks"].values()].count("hidden")) == ("Bo", 2)
    shared = player.ask("share", key=key)
    assert "penpa" not in str(shared), "it would give the solution to the page"
    (file,) = [each["text"] for each in shared["downloads"] if each["suffix"] == ".json"]
    for text in (player.ask("share-penpa", key=key)["link"], file):
        reading = formats.read_one(text)
        assert (reading.puzzle, reading.title, reading.author) == (heart, "For Ann", "Bo")


@pytest.mark.cpython_only("it needs two devices")
def test_marks_and_the_author_come_through_export(device):
    one, other = device(), device()
    draft = typed(r1c2_down=4, r2c1_across=7) | {
        "marks": {"r1c2 down": "hidden", "r1c1": "outside"}
    }
    one.ask("draft-save", draft="a", **draft)
    one.ask("draft-rename", draft="a", title="For Ann", author=" Bo\n")
    assert take(other, old := exported(one)) == {"drafts": 1}
    assert other.ask("draft", draft="a").items() >= (draft | {"author": "Bo"}).items()
    one.ask("draft-save", draft="a", grid=draft["grid"], marks={})
    assert (take(other, exported(one)), take(other, old), take(one, old)) == ({"drafts": 1}, {}, {})
    assert [each["name"] for each in other.ask("drafts")["drafts"]] == ["a"]
    assert other.ask("draft", draft="a")["marks"] == {}
