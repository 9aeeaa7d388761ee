"""Games, moves and drafts as the JSON text that is stored. Each is checked whole when read."""

import json
from functools import lru_cache
from typing import get_args

from kakuro import formats
from kakuro.formats.draft import read_draft
from kakuro.formats.programs import document
from kakuro.game.board import Board, Change, Strike
from kakuro.game.game import Game
from kakuro.puzzle.digits import ALL
from kakuro.puzzle.draft import Draft
from kakuro.puzzle.model import Puzzle
from kakuro.solver import Status


def encode_puzzle(puzzle: Puzzle) -> str:
    return document.write(puzzle)


@lru_cache(maxsize=4)
def _decode_puzzle(text: str) -> Puzzle:
    return formats.read_one(text).puzzle


def decode_draft(text: str) -> Draft:
    return read_draft(json.loads(text))


def encode_state(game: Game) -> str:
    state = {
        "digits": game.board.digits,
        "notes": game.board.notes,
        "struck": sorted(game.board.struck),
        "status": game.status,
        "solution": game.solution,
        "mistakes": game.mistakes,
        "hints": game.hints,
    }
    return compact(state)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def decode_game(puzzle_text: str, state_text: str, milliseconds: int) -> Game:
    """Raises ValueError, TypeError, KeyError or KakuroError for anything but a sound game."""
    puzzle, state = _decode_puzzle(puzzle_text), json.loads(state_text)
    digits, notes, solution = state["digits"], state["notes"], state["solution"]
    counts = (state["mistakes"], state["hints"], milliseconds)
    is_sound = (
        len(digits) == len(notes) == len(puzzle.whites)
        and _are_counts([*digits, *notes, *counts])
        and max(digits) <= 9
        and max(notes) <= ALL
        and state["status"] in get_args(Status)
        and (solution is not None) == (state["status"] == "unique")
        and (solution is None or _is_solution(solution, len(digits)))
    )
    if not is_sound:
        raise ValueError("the saved game does not fit its puzzle")
    board = Board(puzzle, tuple(digits), tuple(notes), _strikes(state.get("struck", [])))
    return Game(
        board,
        state["status"],
        solution,
        milliseconds=milliseconds,
        mistakes=state["mistakes"],
        hints=state["hints"],
    )


def _is_solution(text: object, length: int) -> bool:
    return isinstance(text, str) and len(text) == length and text.isdecimal()


def encode_change(change: Change) -> str:
    marks = [(square, *mark) for square, mark in sorted(change.marks.items())]
    return compact([marks, sorted(change.strikes)])


def decode_change(text: str) -> Change:
    """Raises ValueError or TypeError for anything but a change."""
    marks, strikes = json.loads(text)
    for square, digit, notes in marks:
        if not _are_counts([square, digit, notes]) or digit > 9 or notes > (0 if digit else ALL):
            raise ValueError("a move holds something other than a digit or notes")
    return Change({square: (digit, notes) for square, digit, notes in marks}, _strikes(strikes))


def _strikes(pairs: list[list[int]]) -> frozenset[Strike]:
    if not all(map(_are_counts, pairs)):
        raise ValueError("a struck-out combination is not a pair of numbers")
    return frozenset((run, combination) for run, combination in pairs)


def _are_counts(numbers: list[int]) -> bool:
    return set(map(type, numbers)) <= {int} and min(numbers, default=0) >= 0
