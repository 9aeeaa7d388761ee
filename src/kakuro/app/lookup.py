"""The game or the puzzle that a request is about."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from io import StringIO

from kakuro import formats
from kakuro.app.request import Refusal, Request
from kakuro.content.origins import named
from kakuro.formats.reading import Found, Reading
from kakuro.messages import Message, counted, msg
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.storage.progress_file import LARGEST
from kakuro.storage.store import Play, Store

MOST_NAMED = 2
GONE = msg("That game was replaced by another or dismissed, perhaps in another tab.")
PUT_AWAY = msg("That game was replaced or dismissed. You can bring it back from Recent games.")


def stored_game(store: Store, request: Request) -> Play:
    """The request's `game`, wherever it is.

    An id means another game in another save, so a `key` has the last word. A game that the page
    started has only that.
    """
    is_key = request.holds("game", str)
    id = 0 if is_key else request.number("game", 1, LARGEST)
    if key := request.label("game" if is_key else "key"):
        play = min(store.named(key), key=lambda play: play.id != id, default=None)
    else:
        play = store.play(id)
    if not play:
        raise Refusal("gone", GONE)
    return play


def game(store: Store, request: Request) -> Play:
    """The request's `game`. One that was put away unfinished must be brought back first."""
    play = stored_game(store, request)
    if play.where == "recent" and not play.game.is_won:
        raise Refusal("gone", PUT_AWAY)
    return play


def puzzle(store: Store, request: Request) -> Puzzle:
    """That of the `source`, or else of the `game`."""
    if not (text := request.get("source", str, "")):
        return game(store, request).game.board.puzzle
    if builtin := named(text):
        return builtin.puzzle(request.get("link", str, ""))
    return reading(text, request).puzzle


def reading(text: str, request: Request) -> Reading:
    """The text's one puzzle, or that of the `number` asked for."""
    found = _found(text)
    number = request.number("number", 0, len(found), 0 if found[1:] else 1)
    if not number:
        told = counted(
            "There is {count} puzzle here.", "There are {count} puzzles here.", len(found)
        )
        raise Refusal("several", told, count=len(found), unread=_unread(found))
    read = found[number - 1].read()
    if not all(read.puzzle.givens):
        return read
    warning = msg("every square was filled in, so the board was emptied for play")
    return replace(read, puzzle=read.puzzle.emptied()).warned(warning)


def _unread(found: Sequence[Found]) -> list[Message]:
    """The first few that cannot be read, and how many more there are."""
    bad = msg("Number {number} ({place}) cannot be read: {cause}.")
    faults = [
        bad.filled(number=number, place=each.where, cause=each.outcome.message)
        for number, each in enumerate(found, 1)
        if isinstance(each.outcome, KakuroError)
    ]
    if rest := len(faults[MOST_NAMED:]):
        more = counted("{count} more cannot be read.", "{count} more cannot be read.", rest)
        faults[MOST_NAMED:] = [more]
    return faults


@lru_cache(maxsize=1)
def _found(text: str) -> Sequence[Found]:
    """Remembered, since every slice of a walkthrough sends the text again."""
    return formats.without_citation(list(formats.find(StringIO(text, newline=None))))
