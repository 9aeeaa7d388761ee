"""Which puzzles of a collection may be played. `page/progress/` must follow the same rules."""

from collections.abc import Iterable
from datetime import date

from kakuro.content.origins import ListedPuzzle
from kakuro.messages import Message, msg


def why_closed(puzzle: ListedPuzzle, solved: Iterable[ListedPuzzle], today: date) -> Message | None:
    """`solved` are of the puzzle's own collection."""
    collection = puzzle.collection
    if collection.is_in_order:
        is_locked = puzzle.key > max((each.key for each in solved), default=0) + 1
        return msg("{puzzle} is still locked.", puzzle=puzzle.title) if is_locked else None
    if puzzle.key in collection.keys.listed(today):
        return None
    reason = collection.too_early if puzzle.key > today.toordinal() else collection.too_late
    return reason.filled(date=collection.keys.write(puzzle.key))
