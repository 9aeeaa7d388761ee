"""Adding imported progress to the player's own. Nothing is lost, and a second time adds nothing."""

from collections import Counter, defaultdict
from itertools import count

from kakuro.formats.draft import draft_digest
from kakuro.storage.drafts import Drafts, SavedDraft
from kakuro.storage.games import Games
from kakuro.storage.merging_games import merge_games
from kakuro.storage.progress_file import ProgressFile
from kakuro.storage.settings import Settings

MergeCounts = Counter[str]
"""How many games were `solved`, `paused` or `advanced`, and the `drafts` and `settings` added."""


def merge(progress: ProgressFile, games: Games, settings: Settings, drafts: Drafts) -> MergeCounts:
    tally = merge_games(progress.games, games)
    for name in sorted(progress.settings.keys() - settings.chosen().keys()):
        settings.change(name, progress.settings[name])
        tally["settings"] += 1
    tally["drafts"] = _merge_drafts(progress.drafts, drafts)
    return tally


def _merge_drafts(incoming: list[SavedDraft], drafts: Drafts) -> int:
    own = drafts.all()
    known, offered = {each.draft for each in own}, {each.draft for each in incoming}
    families: dict[str, dict[str, SavedDraft]] = defaultdict(dict)
    for each in own:
        families[_family(each.name)][each.name] = each
    added = 0
    for theirs in incoming:
        family, digest = families[_family(theirs.name)], draft_digest(theirs.draft)
        if theirs.draft in known or any(digest in each.earlier for each in family.values()):
            continue
        # A draft that the file also holds was kept apart on purpose, so it is not replaced.
        behind = (e for e in family.values() if e.draft not in offered and _follows(theirs, e))
        if older := next(behind, None):
            theirs = older.changed_to(theirs)._replace(version=digest)
        elif theirs.name in family:
            names = (f"{_family(theirs.name)}~{number}" for number in count(2))
            theirs = theirs._replace(name=next(name for name in names if name not in family))
        drafts.keep(theirs)
        family[theirs.name] = theirs
        known.add(theirs.draft)
        added += 1
    if own and added:
        drafts.keep(families[_family(own[0].name)][own[0].name])  # It still heads the list.
    return added


def _family(name: str) -> str:
    """Copies of a draft that went different ways are `name`, `name~2` and so on."""
    return name.partition("~")[0][:56]


def _follows(later: SavedDraft, earlier: SavedDraft) -> bool:
    return draft_digest(earlier.draft) in later.earlier and later.draft.covers(earlier.draft)
