"""Progress files: merging the editor's drafts, and the settings."""

import json

from tests.support.saves import FIXTURES
from tests.support.transfer import SAMPLE, drafts, exported, swap, take


def save_draft(player, name, total):
    grid = [[{}, {}], [{"across": total}, 0]]
    assert player.ask("draft-save", draft=name, grid=grid) == {}


def change_draft(player, name, grid):
    after = player.ask("draft", draft=name)["version"]
    assert player.ask("draft-save", draft=name, grid=grid, after=after) == {}


def test_drafts_of_one_name_are_both_kept_and_own_settings_stay(device):
    one, other = device(), device()
    for player, total, theme in ((one, 5, "dark"), (other, 6, "light")):
        save_draft(player, "same", 9)
        save_draft(player, "changed", total)
        player.ask("set", name="theme", value=theme)
    other.ask("set", name="timer", value="on")
    assert swap(one, other) == ({"drafts": 1, "settings": 1}, {"drafts": 1})
    assert (drafts(one), drafts(other)) == ([5, 6, 9], [6, 5, 9])
    assert (one.overview()["settings"]["theme"], one.overview()["settings"]["timer"]) == (
        "dark",
        "on",
    )


def test_a_round_trip_brings_back_no_old_version_of_a_draft(device):
    one, other = device(), device()
    save_draft(one, "paper", 5)
    take(other, old := exported(one))
    save_draft(one, "paper", 6)
    assert swap(one, other) == ({}, {"drafts": 1})
    change_draft(other, "paper", [[{}, {}], [{"across": 7}, 0]])
    assert swap(one, other) == ({"drafts": 1}, {})
    assert take(one, old) == take(other, old) == {}
    assert drafts(one) == drafts(other) == [7]


def test_a_draft_that_was_emptied_elsewhere_keeps_its_sums_here(device):
    one, other = device(), device()
    save_draft(one, "paper", 5)
    take(other, exported(one))
    change_draft(other, "paper", [[{}, {}], [{}, 0]])
    take(one, exported(other))
    assert [each["sums"] for each in one.ask("drafts")["drafts"]] == [1, 0]


def test_titles_times_and_a_drafts_past_come_through_a_file(player):
    text = (FIXTURES / "progress-1-labelled.json").read_text()
    assert take(player, text) == {"paused": 1, "drafts": 1}
    assert json.loads(exported(player)) == json.loads(text)
    (game,), (draft,) = player.games("paused"), player.ask("drafts")["drafts"]
    assert (game["title"], game["time"]) == ("Sunday paper", "2026-12-25T08:00")
    assert (draft["title"], draft["time"]) == ("For the club", "2026-12-26T09:30")
    assert "drafts" not in take(player, SAMPLE)
