"""What the solving aids show. None of it depends on the solution."""

from kakuro.app import lookup, views
from kakuro.app.answers.playing import BookmarkData, BookmarksData, BothRunsData, WaysData
from kakuro.app.context import Action, Context
from kakuro.app.request import Request
from kakuro.game.board import Board
from kakuro.puzzle.digits import ALL, union


def _ways(context: Context, request: Request) -> BothRunsData:
    """The combinations of a square's two runs."""
    board = lookup.game(context.games, request).game.board
    return {
        "runs": [_of_run(board, run) for run in board.puzzle.runs_of[request.square(board.puzzle)]]
    }


def _of_run(board: Board, run: int) -> WaysData:
    # Without a sum nearly any digits will do, and a list of them is no help.
    fitting = board.combinations(run) if board.puzzle.runs[run].total else []
    standing = [way for way in fitting if (run, way) not in board.struck]
    needed = ALL & ~union(~way for way in standing) & ~board.entered(run) if standing else 0
    return {
        "run": run,
        "combinations": [
            {"digits": views.digit_text(way), "struck": way not in standing} for way in fitting
        ],
        "entered": views.digit_text(board.entered(run)),
        "needed": views.digit_text(needed),
    }


def _bookmarks(context: Context, request: Request) -> BookmarksData:
    game = lookup.game(context.games, request).game
    board = game.board
    listed: list[BookmarkData] = []
    for id, (milliseconds, change, *_) in game.bookmarks.items():
        marked = Board.untouched(board.puzzle).changed(change)
        filled = sum(map(bool, marked.digits))
        listed.append(
            {"id": id, "milliseconds": milliseconds, "filled": filled, "current": marked == board}
        )
    return {"bookmarks": listed}


ACTIONS: dict[str, Action] = {"ways": _ways, "bookmarks": _bookmarks}
