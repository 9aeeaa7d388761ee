"""The game for a link that holds a position. No work of the player's own is ever written over."""

from dataclasses import replace

from kakuro.content.origins import SHARED, ListedPuzzle
from kakuro.formats.reading import Score
from kakuro.game.board import Board
from kakuro.storage.games import Games
from kakuro.storage.saved_games import SavedGame


def game_for(
    games: Games, listed: ListedPuzzle | None, board: Board, score: Score | None, fresh: SavedGame
) -> SavedGame:
    """`fresh` is used if no game of the player's will do. Only their own link has a `score`."""
    if score and (own := _own_game(games, listed, board, fresh)):
        return _moved_to(games, own, board, score) if _adds_to(board, own.game.board) else own
    for each in games.of_puzzle(board.puzzle):
        if (each.source, each.stage) == (SHARED, "paused") and _began_at(each, board):
            return each
    return begin(games, None, board, None, fresh)


def begin(
    games: Games, listed: ListedPuzzle | None, board: Board, score: Score | None, fresh: SavedGame
) -> SavedGame:
    """Start a new game at the position."""
    source = str(listed or "") if score else SHARED
    return _moved_to(games, replace(fresh, source=source), board, score or Score())


def _own_game(
    games: Games, listed: ListedPuzzle | None, board: Board, fresh: SavedGame
) -> SavedGame | None:
    """The game that the player's own link continues. None if the game here has diverged."""
    for each in games.of_puzzle(board.puzzle):
        is_same_win = each.stage == "won" and each.game.board.digits == board.digits
        if is_same_win or (each.stage in ("paused", "won") and _began_at(each, board)):
            return each
    if not (saved := games.unfinished(listed, board.puzzle)):
        games.keep(saved := replace(fresh, source=str(listed or "")))
    here = saved.game.board
    fits = here.puzzle == board.puzzle and (here.covers(board) or _adds_to(board, here))
    return saved if fits else None


def _began_at(saved: SavedGame, board: Board) -> bool:
    return [move.change for move in saved.game.moves[:1]] == [board.work]


def _adds_to(board: Board, earlier: Board) -> bool:
    """Whether `board` keeps every digit of `earlier`, rubs out no note, and adds something."""
    pairs = list(zip(board.digits, earlier.digits, strict=True))
    keeps_digits = all(digit == before for digit, before in pairs if before)
    return keeps_digits and board.covers(earlier) and not earlier.covers(board)


def _moved_to(games: Games, saved: SavedGame, board: Board, score: Score) -> SavedGame:
    game = saved.game
    game = replace(
        game,
        milliseconds=max(game.milliseconds, score.seconds * 1000),
        hints=max(game.hints, score.hints),
        mistakes=max(game.mistakes, score.mistakes),
    )
    games.keep(saved := replace(saved, game=game.move_to(board)))
    return saved
