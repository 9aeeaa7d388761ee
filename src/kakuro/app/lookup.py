"""The game or the puzzle that a request is about."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from io import StringIO

from kakuro import formats
from kakuro.app.context import Context
from kakuro.app.request import Refusal, Request
from kakuro.formats.reading import Found, Reading
from kakuro.messages import Message, counted, msg
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.storage.games import Games
from kakuro.storage.saved_games import SavedGame

MOST_NAMED = 2


def game(games: Games, request: Request) -> SavedGame:
    """The game of the request's `key`."""
    key, saved = request.key(), None
    if request.holds("game", int):
        # An outbox entry from version 5 of the save, where an id told two games of one name apart.
        saved = games.get(f"{key}-{request.get('game', int)}")
    saved = saved or games.get(key)
    if not saved:
        raise Refusal("gone", msg("That game is not among those saved here."))
    return saved


def credited(context: Context, request: Request) -> Reading:
    """The puzzle of the `source`, or else of the game, with its title and author."""
    if request.get("source", str, ""):
        return reading(context, request)
    saved = game(context.games, request)
    return Reading(saved.game.board.puzzle, title=saved.label.title, author=saved.author)


def puzzle(context: Context, request: Request) -> Puzzle:
    return credited(context, request).puzzle


def reading(context: Context, request: Request) -> Reading:
    """The puzzle that `source` names or holds. If it holds several, `number` picks one."""
    text = request.get("source", str)
    if listed := context.named(text):
        return listed.reading(request.get("link", str, ""))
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
