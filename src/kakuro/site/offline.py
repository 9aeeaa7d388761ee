"""What the service worker is told about the files that a release can start without."""

from collections.abc import Iterable

from kakuro.content.collections import COLLECTIONS
from kakuro.content.keys import Calendar
from kakuro.content.published import LINES_A_FILE, file_stem

DAYS_AHEAD = 60


def kept_unasked(paths: Iterable[str]) -> dict[str, object]:
    """Which of these it keeps before the player asks for them.

    A calendar has files for many years, so the worker picks those around the day on which it runs.
    No solution is among them: none is fetched for a player who hides mistakes.
    """
    calendars, starts = [], ["stock/"]
    for collection in COLLECTIONS.values():
        stem = f"puzzles/{file_stem(collection)}"
        if isinstance(keys := collection.keys, Calendar):
            days = {"first": str(keys.first), "before": keys.past_days, "after": DAYS_AHEAD}
            calendars.append({"stem": stem, "lines": len(collection.links), **days})
        else:
            starts.append(stem)
    return {
        "always": [path for path in paths if path.startswith(tuple(starts))],
        "calendars": calendars,
        "linesInFile": LINES_A_FILE,
    }
