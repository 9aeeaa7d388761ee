"""Export and import, as a player does them."""

import json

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


def progress(player):
    return json.loads(exported(player))


def add_wins(player, number):
    wins = [
        {"name": str(at), "source": "", "rows": 8, "cols": 8, "milliseconds": at, "solved": True}
        for at in range(number)
    ]
    player.ask("import", text=json.dumps(progress(player) | {"plays": wins}))


def swap(one, other):
    """Each takes the other's file, so that both orders of merging are tried."""
    files = exported(other), exported(one)
    added = take(one, files[0]), take(other, files[1])
    assert (sorted(one.wins()), one.counts()) == (sorted(other.wins()), other.counts())
    assert sorted(boards(one)) == sorted(boards(other))
    return added


def boards(player):
    """The digits of every paused game with any, the one played last first."""
    games = (player.ask("resume", key=game["key"]) for game in player.games("paused")[::-1])
    texts = ("".join(map(str, each["game"]["digits"])).rstrip("0") for each in games)
    return [text for text in texts if text]


def drafts(player):
    names = (each["name"] for each in player.ask("drafts")["drafts"])
    return [player.ask("draft", draft=name)["grid"][1][0]["across"] for name in names]
