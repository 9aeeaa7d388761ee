"""The save as the site hands it to the browser, in parts."""

import json

from kakuro.app.embedded import Embedded
from tests.support.boards import SMALL
from tests.support.player import Player
from tests.support.saves import SAVE, contents, edit, restore
from tests.support.transfer import add_wins, progress


class OnSite:
    def __init__(self, site):
        self.handle = lambda fields: json.loads(site.handle(json.dumps(fields)))


def test_the_site_opens_what_it_stored_before_and_stores_one_file(folder, tmp_path):
    restore(folder, 2)
    edit(folder, "PRAGMA journal_mode = WAL")
    site = Embedded(tmp_path / "memory")
    site.load({"files": contents(folder)})
    assert Player(OnSite(site)).counts() == (5, 1)
    assert site.unstored()["files"].keys() == {SAVE}
    site.mark_stored()
    Player(OnSite(site)).overview()
    assert site.unstored() is None


def test_the_site_stores_little_for_a_move_and_all_again_if_that_has_gone(tmp_path):
    site, stored = Embedded(tmp_path / "one"), {}

    def store():
        parts = site.unstored()
        stored.update(parts)
        site.mark_stored()
        return len(parts)

    player = Player(OnSite(site))
    add_wins(player, 8000)
    player.open(SMALL)
    whole = store()
    player.enter("1")
    assert store() < 8 < whole / 3
    other = Embedded(tmp_path / "other")
    other.load(stored)
    assert progress(Player(OnSite(other))) == progress(player)
    site.forget_stored()
    assert store() == whole
