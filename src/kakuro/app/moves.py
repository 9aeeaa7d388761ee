"""The requests that are moves, and the clock. Each comes from an outbox."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kakuro.app import lookup, views
from kakuro.app.answers.playing import MovedData
from kakuro.app.context import Action, Context
from kakuro.app.request import Refusal, Request
from kakuro.app.views import digit_text
from kakuro.game.board import Board, Change, Strike
from kakuro.game.colours import COLOURS, is_colouring
from kakuro.game.game import Game
from kakuro.game.going_back import can_go_back, last_sound
from kakuro.game.moments import Moment
from kakuro.game.notes import with_fresh_notes, with_notes
from kakuro.messages import msg
from kakuro.puzzle.digits import combinations, mask_of
from kakuro.puzzle.errors import KakuroError
from kakuro.storage.codec import LARGEST

MOST_BOOKMARKS = 20
SCOPES = ("square", "across", "down", "board")
Move = Callable[[Game, Request], Game]
"""Gives the game as it is afterwards."""


def _move(context: Context, request: Request) -> MovedData:
    if not request.outbox:
        raise Refusal("malformed", "a move must name its 'outbox' and its 'serial'")
    saved = context.with_visit(lookup.game(context.games, request), request)
    before, action = saved.game, request.get("action", str)
    if _overwrites(before.board, request):
        message = msg("This game went on in another tab. The board is now up to date.")
        raise Refusal("stale", message, game=views.game(saved, context.shows_mistakes))
    if before.is_won:
        return unmoved(context, request)
    game = MOVES[action](_timed(before, request), request)
    saved = replace(saved, game=game)
    if action != "clock":
        # A move in a dismissed game, as from another tab, shows that it is still wanted.
        label = saved.label._replace(time=request.titled().time or saved.label.time)
        saved = replace(saved, label=label, is_dismissed=False)
        context.keep_visit(saved, request)
    context.games.keep(saved)
    return {
        "game": views.game(saved, context.shows_mistakes),
        "changed": game.board != before.board,
    }


def unmoved(context: Context, request: Request) -> MovedData:
    """The answer to a move that is not made, or not again."""
    saved = context.with_visit(lookup.game(context.games, request), request)
    return {"game": views.game(saved, context.shows_mistakes)}


def _overwrites(board: Board, request: Request) -> bool:
    """Whether the move would overwrite a digit that the player had not seen."""
    return any(
        board.digits[seen.square(board.puzzle)] not in (0, seen.number("digit", 0, 9))
        for seen in request.parts("seen")
    )


def _timed(game: Game, request: Request) -> Game:
    """The front end sends its clock's reading, not a difference, so a resend adds nothing."""
    reading = request.number("milliseconds", 0, LARGEST, 0)
    return replace(game, milliseconds=max(game.milliseconds, reading))


def _writing(write: Callable[[Board, Request], Board]) -> Move:
    return lambda game, request: game.move_to(write(game.board, request))


def _enter(game: Game, request: Request) -> Game:
    return game.enter(request.square(game.board.puzzle), request.number("digit", 1, 9))


def _hint(game: Game, request: Request) -> Game:
    near = request.square(game.board.puzzle, default=0)
    return game.ask_hint(near, is_staged=request.get("staged", bool, False))


def _note(board: Board, request: Request) -> Board:
    squares, digit = request.squares(board.puzzle), request.number("digit", 1, 9)
    if colour := request.number("colour", 0, COLOURS, 0):
        return board.toggle_coloured_note(squares, digit, colour)
    return board.toggle_note(squares, digit)


def _colour(board: Board, request: Request) -> Board:
    return board.toggle_colour(request.squares(board.puzzle), request.number("colour", 0, COLOURS))


def _undo(game: Game, request: Request) -> Game:
    steps = game.visit.undo or _step(game.board, request)
    return replace(game, visit=replace(game.visit, undo=steps)).undo()


def _redo(game: Game, request: Request) -> Game:
    steps = game.visit.redo or _step(game.board, request)
    return replace(game, visit=replace(game.visit, redo=steps)).redo()


def _step(board: Board, request: Request) -> tuple[Change, ...]:
    """The Undo or Redo step that the page sent, for when the app has lost the visit's history."""
    marks, strikes, colours = {}, set(), {}
    for mark in request.parts("step"):
        square, digit = mark.square(board.puzzle), mark.number("digit", 0, 9)
        notes = mask_of(each for each in range(1, 10) if str(each) in mark.get("notes", str))
        if not board.puzzle.givens[square]:
            marks[square] = (digit, 0 if digit else notes)
        colours[square] = mark.get("colours", str, board.colours.get(square, ""))
        if not is_colouring(colours[square]):
            raise Refusal("malformed", f"'colours' must be up to ten digits from 0 to {COLOURS}")
    for part in request.parts("step_strikes"):
        strike = _named_strike(board, part)
        if part.get("struck", bool) != (strike in board.struck):
            strikes.add(strike)
    change = Change(marks, frozenset(strikes), colours)
    return (change,) if board.changed(change) != board else ()


def _fill_notes(game: Game, request: Request) -> Game:
    puzzle = game.board.puzzle
    scope, strikes = request.choice("scope", SCOPES), request.get("strikes", bool, False)
    squares: Sequence[int] = range(len(puzzle.whites))
    if scope == "square":
        squares = request.squares(puzzle)
        return game.move_to(with_fresh_notes(game.board, squares, heeds_strikes=strikes))
    if scope != "board":
        across, down = puzzle.runs_of[request.square(puzzle)]
        squares = puzzle.runs[down if scope == "down" else across].squares
    return game.move_to(with_notes(game.board, squares, game.moves, heeds_strikes=strikes))


def _named_strike(board: Board, request: Request) -> Strike:
    number = request.number("run", 0, len(board.puzzle.runs) - 1)
    run = board.puzzle.runs[number]
    ways = {digit_text(way): way for way in combinations(run.total, len(run.squares))}
    return number, ways[request.choice("combination", ways)]


def _bookmark(game: Game, _: Request) -> Game:
    if len(game.bookmarks) >= MOST_BOOKMARKS:
        raise Refusal(
            "unavailable",
            msg("A game holds {most} bookmarks. Remove one first.", most=MOST_BOOKMARKS),
        )
    return game.with_bookmarks([Moment(game.milliseconds, game.board.work)])


def _chosen_bookmark(game: Game, request: Request) -> int:
    number = request.number("bookmark", 1, LARGEST)
    if number not in game.bookmarks:
        raise Refusal("unavailable", msg("That bookmark has been removed."))
    return number


def _to_bookmark(game: Game, request: Request) -> Game:
    bookmark = game.bookmarks[_chosen_bookmark(game, request)]
    return game.move_to(Board.untouched(game.board.puzzle).changed(bookmark.change))


def _remove_bookmark(game: Game, request: Request) -> Game:
    chosen = _chosen_bookmark(game, request)
    return replace(game, bookmarks={n: each for n, each in game.bookmarks.items() if n != chosen})


def _go_back(game: Game, _: Request) -> Game:
    if game.status == "none":
        raise Refusal(
            "unavailable", msg("No position can be completed: this puzzle has no solution.")
        )
    if not can_go_back(game):
        raise Refusal("unavailable", msg("Going back is for when Hint has shown a dead end."))
    try:
        return game.move_to(last_sound(game))
    except KakuroError as error:
        raise Refusal("unavailable", error.message) from None


MOVES: dict[str, Move] = {
    "enter": _enter,
    "note": _writing(_note),
    "colour": _writing(_colour),
    "erase": _writing(lambda board, request: board.erase(request.squares(board.puzzle))),
    "clear": _writing(lambda board, _: Board.untouched(board.puzzle)),
    "undo": _undo,
    "redo": _redo,
    "hint": _hint,
    "close-hint": lambda game, _: game.close_hint(),
    "fill-notes": _fill_notes,
    "strike": _writing(lambda board, request: board.toggle_strike(*_named_strike(board, request))),
    "bookmark": _bookmark,
    "to-bookmark": _to_bookmark,
    "remove-bookmark": _remove_bookmark,
    "go-back": _go_back,
    "clock": lambda game, _: game,
}
ACTIONS: dict[str, Action] = dict.fromkeys(MOVES, _move)
