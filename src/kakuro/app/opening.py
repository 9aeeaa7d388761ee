"""Opening a puzzle or a game, dismissing a game, and bringing it back."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from kakuro import formats
from kakuro.app import free_play, lookup, positions, views
from kakuro.app.answers.common import DoneData
from kakuro.app.answers.playing import DiagnosisData, OpenedData, WholeGameData
from kakuro.app.context import Action, Context
from kakuro.app.request import Refusal, Request
from kakuro.checking.diagnosis import Diagnosis, diagnosing
from kakuro.content.origins import SHARED, ListedPuzzle
from kakuro.formats.links import link
from kakuro.formats.reading import Reading
from kakuro.game.board import Board, Change
from kakuro.game.game import OPENING_BUDGET, Game, first_search
from kakuro.game.scanned_work import check
from kakuro.game.unlocking import why_closed
from kakuro.messages import Message, msg, sentences
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import is_solved
from kakuro.storage.games import Games
from kakuro.storage.saved_games import SavedGame, fresh_key


def _open(context: Context, request: Request) -> OpenedData:
    """The unfinished game of the request's `source`, or else a new one."""
    listed = context.named(request.get("source", str))
    # A paused game goes on even if its day has closed, or the publisher has changed its puzzle.
    if listed and (paused := context.games.paused(listed)):
        return {**_whole(context, paused, request), "warnings": [], "check": None}
    if listed:
        listed, reading, warnings = _of_collection(context, listed, request)
    else:
        reading = lookup.reading(context, request)
        if board := _scanned_work(reading.puzzle, request):
            return _open_work(context, board, request)
        warnings = list(reading.warnings)
        listed, reading = _in_collection(context, reading, request)
    saved = _game_for(context.games, listed, reading, request)
    return {**_whole(context, saved, request), "warnings": warnings, "check": None}


def _of_collection(
    context: Context, listed: ListedPuzzle, request: Request
) -> tuple[ListedPuzzle | None, Reading, list[Message]]:
    """The listed puzzle that the game counts as, its reading, and warnings. Refused if closed."""
    text, reason = request.get("source", str), _why_closed(context, listed, request)
    if reason and text != context.featured:
        raise Refusal("closed", reason)
    reading = listed.reading(request.get("link", str, ""))
    if not reason:
        return listed, reading, []
    # The command line may open any puzzle, but that unlocks and records no level.
    if listed.collection.is_publishers and not reading.title:
        reading = replace(reading, title=f"{listed.title} · {text.rpartition(':')[2]}")
    return None, reading, [sentences(reason, msg("This game will not count towards it."))]


def _game_for(
    games: Games, listed: ListedPuzzle | None, reading: Reading, request: Request
) -> SavedGame:
    if played := reading.played:
        board = Board(reading.puzzle, reading.entries, played.notes)
        fresh = _fresh(fresh_key(), reading, request)
        return positions.game_for(games, listed, board, played.score, fresh)
    # The link may have been opened before its puzzle was open in the collection.
    begun = games.paused_on(reading.puzzle) if reading.source else None
    if saved := begun or games.unfinished(listed, reading.puzzle):
        return saved
    games.keep(saved := _fresh(fresh_key(), reading, request, _source(listed, request)))
    return saved


def _in_collection(
    context: Context, reading: Reading, request: Request
) -> tuple[ListedPuzzle | None, Reading]:
    """A link's puzzle counts in the collection that it names, if it is there and is open."""
    with suppress(KakuroError):
        listed = context.named(reading.source)
        if listed and not _why_closed(context, listed, request):
            own = listed.reading(request.get("link", str, ""))
            if own.puzzle == reading.puzzle:
                return listed, replace(reading, title=own.title, author=own.author)
    return None, reading


def _scanned_work(puzzle: Puzzle, request: Request) -> Board | None:
    """The board with the request's `entries`, if it has any."""
    entries = request.get("entries", str, "")
    if entries and not re.fullmatch(f"[1-9.]{{{len(puzzle.whites)}}}", entries):
        raise Refusal("malformed", "the request's 'entries' must have a digit or . for each square")
    marks = {
        square: (int(digit), 0)
        for square, digit in enumerate(entries)
        if digit != "." and not puzzle.givens[square]
    }
    return Board.untouched(puzzle).changed(Change(marks)) if entries else None


def _open_work(context: Context, board: Board, request: Request) -> OpenedData:
    """Open scanned work in the puzzle's game, or in a new one if that would lose work."""
    if is_solved(board.puzzle, board.digits):
        # A game that is won as it opens would stand in the statistics with no time.
        raise Refusal("solved", msg("The puzzle is solved: every digit is right."))
    saved, warnings = context.games.unfinished(None, board.puzzle), []
    if saved and (saved.source or not board.covers(saved.game.board)):
        if saved.stage == "paused" and not saved.source:
            context.games.keep(replace(saved, is_dismissed=True))
            warnings = [msg("Your earlier game of this puzzle is kept in “Your games”.")]
        saved = None
    saved = saved or _fresh(fresh_key(), Reading(board.puzzle), request)
    context.games.keep(saved := replace(saved, game=saved.game.move_to(board)))
    # Without a solution no digits can be right, and the game says so itself.
    is_checked = saved.game.holds_work and saved.game.status != "none"
    checked = check(board, OPENING_BUDGET) if is_checked else None
    return {**_whole(context, saved, request), "warnings": warnings, "check": checked}


def _start(context: Context, request: Request) -> DoneData:
    """Record a game that the page has already opened. A closed puzzle is therefore not refused."""
    key, text = request.key(), request.get("source", str)
    if context.games.get(key):
        return {}
    listed, brought = context.named(text), request.get("link", str, "")
    if brought and not listed and not link.holds_puzzle(text):
        # The publisher has taken the collection away while this was in the outbox.
        reading = formats.read_one(brought)
    else:
        reading = lookup.reading(context, request)
    if not listed:
        listed, reading = _in_collection(context, reading, request)
    elif _why_closed(context, listed, request):
        listed = None
    fresh = _fresh(key, reading, request, _source(listed, request))
    if played := reading.played:
        board = Board(reading.puzzle, reading.entries, played.notes)
        positions.begin(context.games, listed, board, played.score, fresh)
    else:
        context.games.keep(fresh)
    return {}


def _resume(context: Context, request: Request) -> WholeGameData:
    return _whole(context, lookup.game(context.games, request), request)


def _dismiss(context: Context, request: Request) -> DoneData:
    context.games.keep(replace(lookup.game(context.games, request), is_dismissed=True))
    return {}


def _restore(context: Context, request: Request) -> WholeGameData:
    """Bring a dismissed game back. Any other unfinished game of its puzzle is dismissed."""
    games = context.games
    saved = lookup.game(games, request)
    other = games.unfinished(_listed_as(context, saved), saved.game.board.puzzle)
    if other and saved.is_dismissed and saved.source != SHARED:
        games.keep(replace(other, is_dismissed=True))
    games.keep(replace(saved, is_dismissed=False))
    return _resume(context, request)


def _listed_as(context: Context, saved: SavedGame) -> ListedPuzzle | None:
    """The game's listed puzzle, or None. A publisher may have shortened the collection since."""
    with suppress(KakuroError):
        return context.named(saved.source)
    return None


def _why_closed(context: Context, puzzle: ListedPuzzle, request: Request) -> Message | None:
    return why_closed(puzzle, context.games.solved(puzzle.collection), request.today())


def _source(listed: ListedPuzzle | None, request: Request) -> str:
    is_free = request.get("grade", str, "") or request.get("difficulty", int, 0)
    return str(listed or (free_play.kind(request) if is_free else ""))


def _fresh(key: str, reading: Reading, request: Request, source: str = "") -> SavedGame:
    """A new game, which is not saved yet."""
    label = request.titled()
    return SavedGame(
        key=key,
        name=key,
        source=source,
        game=Game.start(reading.puzzle),
        label=label._replace(title=label.title or reading.title),
        author=reading.author,
    )


def _whole(context: Context, saved: SavedGame, request: Request) -> WholeGameData:
    game, shows_mistakes = saved.game, context.shows_mistakes
    return {
        "game": views.game(context.with_visit(saved, request), shows_mistakes),
        "puzzle": views.puzzle(game.board.puzzle),
        "diagnosis": _diagnosis(game),
        "solution": game.solution if shows_mistakes else None,
        "last_win": context.games.last_win(saved),
    }


def _diagnosis(game: Game) -> DiagnosisData | None:
    found = _diagnosed(game.board.puzzle) if game.status in ("multiple", "none") else None
    if found is None:
        return None
    return {
        "kind": "multiple" if game.status == "multiple" else "none",
        "text": sentences(found.caption, views.ANY_WINS if game.status == "multiple" else None),
        "squares": list(found.squares),
        "runs": [each.run for each in found.marked],
    }


@lru_cache(maxsize=4)
def _diagnosed(puzzle: Puzzle) -> Diagnosis | None:
    """Remembered, since every resume asks again."""
    stages = diagnosing(puzzle, first_search(puzzle), OPENING_BUDGET)
    return next((stage for stage in stages if isinstance(stage, Diagnosis)), None)


ACTIONS: dict[str, Action] = {
    "open": _open,
    "start": _start,
    "resume": _resume,
    "restore": _restore,
    "dismiss": _dismiss,
}
