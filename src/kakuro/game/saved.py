"""A paused game as JSON text. It carries its puzzle, and is checked whole when read."""

import json
from functools import lru_cache
from typing import get_args

from kakuro.formats import document
from kakuro.game.board import Board
from kakuro.game.game import Game
from kakuro.puzzle.digits import ALL
from kakuro.puzzle.model import Puzzle
from kakuro.solver import Status


def encode_puzzle(puzzle: Puzzle) -> str:
    return document.write(puzzle)


@lru_cache(maxsize=4)
def _decode_puzzle(text: str) -> Puzzle:
    return next(document.find([(1, text)])).read().puzzle


def encode_state(game: Game) -> str:
    state = {
        "digits": game.board.digits,
        "notes": game.board.notes,
        "status": game.status,
        "solution": game.solution,
        "mistakes": game.mistakes,
        "hints": game.hints,
    }
    return json.dumps(state, separators=(",", ":"))


def decode_game(puzzle_text: str, state_text: str, milliseconds: int) -> Game:
    """Raises ValueError, TypeError, KeyError or KakuroError for anything but a sound game."""
    puzzle, state = _decode_puzzle(puzzle_text), json.loads(state_text)
    digits, notes, solution = state["digits"], state["notes"], state["solution"]
    counts = (state["mistakes"], state["hints"], milliseconds)
    is_sound = (
        len(digits) == len(notes) == len(puzzle.whites)
        and all(type(number) is int and number >= 0 for number in (*digits, *notes, *counts))
        and max(digits) <= 9
        and max(notes) <= ALL
        and state["status"] in get_args(Status)
        and (solution is None or (len(solution) == len(digits) and str.isdecimal(solution)))
    )
    if not is_sound:
        raise ValueError("the saved game does not fit its puzzle")
    board = Board(puzzle, tuple(digits), tuple(notes))
    return Game(board, state["status"], solution, milliseconds, state["mistakes"], state["hints"])
