"""A game with its board and moves spelt out: `paused` in a progress file, and saves 1 to 5."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from kakuro.formats.programs import document
from kakuro.game.board import Board, Change
from kakuro.game.game import Game
from kakuro.game.moments import Moment
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle
from kakuro.storage import codec
from kakuro.storage.codec import count, listed


def write(game: Game) -> dict[str, object]:
    board, moves = game.board, game.moves
    hints, made = [], 0
    for moment in game.log:
        if moment.hint:
            hints.append([made, moment.milliseconds, moment.hint])
        else:
            made += 1
    # These stand apart from the moves, so that a release that lacks them can pass them over.
    remarks = {
        "mistakes": [at for at, move in enumerate(moves) if move.is_mistake],
        "hints": hints,
        "colours": _colours(moves),
        "bookmark_colours": _colours(game.bookmarks.values()),
    }
    marks = {"digits": board.digits, "notes": board.notes, "struck": sorted(board.struck)}
    return {
        "puzzle": json.loads(document.write(board.puzzle)),
        "state": marks | codec.state_of(game),
        "moves": [_entry(move) for move in moves],
        "bookmarks": [_entry(bookmark) for bookmark in game.bookmarks.values()],
        **{member: value for member, value in remarks.items() if value},
    }


def read(fields: Mapping[str, Any], milliseconds: int) -> Game:
    puzzle = codec.decode_puzzle(codec.compact(fields["puzzle"]))
    board = board_of(puzzle, fields["state"])
    moves = [moment_of(*listed(entry)) for entry in listed(fields["moves"])]
    for at in listed(fields.get("mistakes", [])):
        moves[at] = moves[count(at, len(moves) - 1)]._replace(is_mistake=True)
    _add_colours(moves, fields.get("colours", []))
    # A Hint's place is the number of moves before it.
    placed = [
        (count(made, len(moves)), Moment(count(time), Change({}), hint=codec.hinted_of(hint)))
        for made, time, hint in listed(fields.get("hints", []))
    ]
    log = [each for _, each in sorted([*placed, *enumerate(moves)], key=lambda pair: pair[0])]
    bookmarks = [moment_of(*listed(entry)) for entry in listed(fields["bookmarks"])]
    _add_colours(bookmarks, fields.get("bookmark_colours", []))
    game = codec.game_of(puzzle, fields["state"], milliseconds, log, dict(enumerate(bookmarks, 1)))
    if replace(game.board, colours={}) != board:
        raise FormatError(msg("its moves do not lead to its board"))
    return game


def board_of(puzzle: Puzzle, state: Mapping[str, Any]) -> Board:
    squares = zip(range(len(puzzle.whites)), state["digits"], state["notes"], strict=True)
    change = codec.change_of([list(each) for each in squares], state.get("struck", []))
    return Board.untouched(puzzle).changed(change)


def moment_of(milliseconds: int, change: list[Any]) -> Moment:
    return Moment(count(milliseconds), codec.change_of(*listed(change)))


def _colours(moments: Iterable[Moment]) -> list[object]:
    changed = (sorted(moment.change.colours.items()) for moment in moments)
    return [[at, colours] for at, colours in enumerate(changed) if colours]


def _add_colours(moments: list[Moment], placed: object) -> None:
    for at, colours in listed(placed):
        moment = moments[count(at, len(moments) - 1)]
        moments[at] = moment._replace(change=codec.with_colours(moment.change, colours))


def _entry(moment: Moment) -> list[object]:
    marks = [(square, *mark) for square, mark in sorted(moment.change.marks.items())]
    return [moment.milliseconds, [marks, sorted(moment.change.strikes)]]
