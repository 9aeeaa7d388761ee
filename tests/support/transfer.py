"""Export and import, as a player does them."""

from tests.support.saves import FIXTURES

NOTHING = dict.fromkeys(("solved", "paused", "advanced", "drafts", "settings"), 0)
SAMPLE = (FIXTURES / "progress-1.json").read_text()
RECORDS = (FIXTURES / "progress-1-records.json").read_text()


def exported(player):
    return player.ask("export")["text"]


def take(player, text):
    """Imports, and checks that doing so again adds nothing. Returns what was added."""
    added = player.ask("import", text=text)["added"]
    after = exported(player)
    for again in (text, after):
        assert player.ask("import", text=again)["added"] == NOTHING
        assert exported(player) == after
    return {kind: number for kind, number in added.items() if number}
