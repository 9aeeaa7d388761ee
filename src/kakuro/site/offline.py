"""What the service worker is told about the files that a release can start without."""

from collections.abc import Iterable

from kakuro.content.editions import Edition
from kakuro.content.keys import Calendar
from kakuro.content.published import file_stem
from kakuro.site.publishers_files import KEPT_OFFLINE

DAYS_AHEAD = 60


def kept_unasked(paths: Iterable[str], edition: Edition) -> dict[str, object]:
    """Which of `paths` the service worker stores before the player asks for them.

    A calendar has files for many years, so the worker picks those around the day on which it runs.
    Solutions are left out, since none is fetched for a player who hides mistakes.
    """
    calendars, starts = [], ["stock/"]
    for collection in edition.ours:
        stem = f"puzzles/{file_stem(collection)}"
        if isinstance(keys := collection.keys, Calendar):
            days = {"first": str(keys.first), "before": keys.past_days, "after": DAYS_AHEAD}
            lines = {"lines": len(collection.links), "linesInFile": collection.lines_a_file}
            calendars.append({"stem": stem, **lines, **days})
        else:
            starts.append(stem)
    return {
        "always": [path for path in paths if path.startswith(tuple(starts))],
        "calendars": calendars,
        "publishers": KEPT_OFFLINE if edition.publishers else None,
    }
