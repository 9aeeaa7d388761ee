"""Opening a puzzle or a game, dismissing a game, and bringing it back."""

import re
from dataclasses import replace
from functools import lru_cache

from kakuro.app import free_play, lookup, views
from kakuro.app.context import Action, Context
from kakuro.app.request import Json, Refusal, Request
from kakuro.checking.diagnosis import Diagnosis, diagnosing
from kakuro.content.origins import Builtin, named
from kakuro.game.board import Board, Change
from kakuro.game.game import OPENING_BUDGET, Game, first_search
from kakuro.game.scanned_work import check
from kakuro.game.unlocking import why_closed
from kakuro.messages import Message, msg, sentences
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import is_solved
from kakuro.storage.records import SavedGame, fresh_key


def _open(context: Context, request: Request) -> Json:
    """The unfinished game of the request's `source`, or else a new one."""
    games, text = context.games, request.get("source", str)
    builtin, warnings = named(text), []
    if builtin:
        puzzle = builtin.puzzle(request.get("link", str, ""))
    else:
        reading = lookup.reading(text, request)
        puzzle, warnings = reading.puzzle, list(reading.warnings)
        if board := _scanned_work(puzzle, request):
            return _open_work(context, board, request)
    saved = games.unfinished(builtin, puzzle)
    is_paused = saved and saved.stage == "paused"
    if builtin and not is_paused and (reason := _why_closed(context, builtin, request)):
        if text != context.featured:
            raise Refusal("closed", reason)
        # The command line may open any puzzle, but that unlocks and records no level.
        builtin, warnings = None, [sentences(reason, msg("This game will not count towards it."))]
        saved = games.unfinished(builtin, puzzle)
    saved = saved or _new(context, fresh_key(), builtin, puzzle, request)
    return _whole(context, saved, request) | {"warnings": warnings}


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


def _open_work(context: Context, board: Board, request: Request) -> Json:
    """It goes on with the puzzle's game, unless that holds work which this board lacks."""
    if is_solved(board.puzzle, board.digits):
        # A game that is won as it opens would stand in the statistics with no time.
        raise Refusal("solved", msg("The puzzle is solved: every digit is right."))
    saved, warnings = context.games.unfinished(None, board.puzzle), []
    if saved and (saved.source or not board.covers(saved.game.board)):
        if saved.stage == "paused" and not saved.source:
            context.games.keep(replace(saved, is_dismissed=True))
            warnings = [msg("Your earlier game of this puzzle is kept in “Your games”.")]
        saved = None
    saved = saved or _new(context, fresh_key(), None, board.puzzle, request)
    context.games.keep(saved := replace(saved, game=saved.game.move_to(board)))
    # Without a solution no digits can be right, and the game says so itself.
    is_checked = saved.game.holds_work and saved.game.status != "none"
    checked = check(board, OPENING_BUDGET) if is_checked else None
    return _whole(context, saved, request) | {"warnings": warnings, "check": checked}


def _start(context: Context, request: Request) -> Json:
    """A game that the page has opened by itself, under its own key. So nothing is refused."""
    builtin, key = named(request.get("source", str)), request.key()
    puzzle = lookup.puzzle(context.games, request)
    if builtin and _why_closed(context, builtin, request):
        builtin = None
    if not context.games.get(key):
        _new(context, key, builtin, puzzle, request)
    return {}


def _resume(context: Context, request: Request) -> Json:
    return _whole(context, lookup.game(context.games, request), request)


def _dismiss(context: Context, request: Request) -> Json:
    context.games.keep(replace(lookup.game(context.games, request), is_dismissed=True))
    return {}


def _restore(context: Context, request: Request) -> Json:
    """It changes places with a game that has been started on its puzzle since."""
    games = context.games
    saved = lookup.game(games, request)
    other = games.unfinished(named(saved.source), saved.game.board.puzzle)
    if other and saved.is_dismissed:
        games.keep(replace(other, is_dismissed=True))
    games.keep(replace(saved, is_dismissed=False))
    return _resume(context, request)


def _why_closed(context: Context, puzzle: Builtin, request: Request) -> Message | None:
    return why_closed(puzzle, context.games.solved(puzzle.collection), request.today())


def _new(
    context: Context, key: str, builtin: Builtin | None, puzzle: Puzzle, request: Request
) -> SavedGame:
    is_free = request.get("grade", str, "") or request.get("difficulty", int, 0)
    source = str(builtin or (free_play.kind(request) if is_free else ""))
    game, label = Game.start(puzzle), request.titled()
    context.games.keep(saved := SavedGame(key=key, name=key, source=source, game=game, label=label))
    return saved


def _whole(context: Context, saved: SavedGame, request: Request) -> Json:
    game, shows_mistakes = saved.game, context.shows_mistakes
    return {
        "game": views.game(context.with_sitting(saved, request), shows_mistakes),
        "layout": views.layout(game.board.puzzle),
        "diagnosis": _diagnosis(game),
        "solution": game.solution if shows_mistakes else None,
        "last_win": context.games.last_win(saved),
    }


def _diagnosis(game: Game) -> Json | None:
    found = _diagnosed(game.board.puzzle) if game.status in ("multiple", "none") else None
    if found is None:
        return None
    return {
        "kind": game.status,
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
