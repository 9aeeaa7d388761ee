"""A game as the JSON text that is stored. Each part is checked whole when it is read."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, get_args

from kakuro import formats
from kakuro.formats.draft import read_draft
from kakuro.formats.links import link
from kakuro.formats.programs import document
from kakuro.game.board import Change, Strike
from kakuro.game.colours import is_colouring
from kakuro.game.game import Game
from kakuro.game.moments import Hinted, Moment, fits, replayed
from kakuro.messages import msg
from kakuro.puzzle.digits import ALL
from kakuro.puzzle.draft import Draft
from kakuro.puzzle.errors import FormatError, KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import is_solved
from kakuro.solver import Status

LARGEST = 2**40
"""No count or time is above this, so that sums of them stay whole numbers everywhere."""
BAD_RECORD = (ValueError, TypeError, KeyError, AttributeError, RecursionError, KakuroError)
"""What reading raises for anything that the game did not write."""


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


@lru_cache(maxsize=4)
def encode_puzzle(puzzle: Puzzle) -> str:
    """As a link if that holds all of it, since JSON is ten times as long."""
    text = link.write(puzzle)
    return text if link.read(text).puzzle == puzzle else document.write(puzzle)


@lru_cache(maxsize=4)
def decode_puzzle(text: str) -> Puzzle:
    return formats.read_one(text).puzzle


def decode_draft(grid: str, marks: str) -> Draft:
    return read_draft(json.loads(grid), json.loads(marks))


def state_of(game: Game) -> dict[str, object]:
    """The parts of a game that cannot be worked out from its log."""
    seen = {"hints_seen": sorted(game.hints_seen)} if game.hints_seen and not game.is_won else {}
    counts = {"mistakes": game.mistakes, "hints": game.hints}
    return {"status": game.status, "solution": game.solution, **counts, **seen}


def game_of(
    puzzle: Puzzle,
    state: Mapping[str, Any],
    milliseconds: int,
    log: Sequence[Moment],
    bookmarks: Mapping[int, Moment],
) -> Game:
    status, solution = state["status"], state["solution"]
    if status not in get_args(Status) or (solution is not None) != (status == "unique"):
        raise ValueError("the saved game has no sound status")
    if solution is not None and not _solves(solution, puzzle):
        raise FormatError(msg("its solution does not solve its puzzle"))
    if not all(fits(moment, puzzle) for moment in (*log, *bookmarks.values())):
        raise FormatError(msg("its moves do not fit its puzzle"))
    return Game(
        replayed(puzzle, log),
        status,
        solution,
        milliseconds=count(milliseconds),
        mistakes=count(state["mistakes"]),
        hints=count(state["hints"]),
        log=tuple(log),
        bookmarks=bookmarks,
        hints_seen=frozenset(map(name, listed(state.get("hints_seen", [])))),
    )


def game_of_entries(
    puzzle: str, state: Mapping[str, Any], milliseconds: int, log: object, bookmarks: dict[str, Any]
) -> Game:
    """From the parts of a record, as the save and a progress file both hold them."""
    return game_of(
        decode_puzzle(puzzle),
        state,
        milliseconds,
        log=[moment_of(entry) for entry in listed(log)],
        bookmarks={count(int(number)): moment_of(entry) for number, entry in bookmarks.items()},
    )


def _solves(solution: str, puzzle: Puzzle) -> bool:
    is_digits = isinstance(solution, str) and len(solution) == len(puzzle.whites)
    return is_digits and is_solved(puzzle, list(map(int, solution)))


def encode_moments(moments: Iterable[Moment]) -> str:
    return compact([entry_of(moment) for moment in moments])


def entry_of(moment: Moment) -> list[object]:
    """The time; each square with its digit, or with minus its notes; then anything rarer."""
    entry: list[object] = [moment.milliseconds]
    for square, (digit, notes) in sorted(moment.change.marks.items()):
        entry += [square, digit or -notes]
    rarer = {
        "strikes": sorted(moment.change.strikes),
        "colours": sorted(moment.change.colours.items()),
        "mistake": moment.is_mistake,
        "hint": moment.hint,
    }
    present = {member: value for member, value in rarer.items() if value}
    return [*entry, present] if present else entry


def moment_of(entry: list[Any]) -> Moment:
    time, *numbers = listed(entry)
    rarer = numbers.pop() if numbers and isinstance(numbers[-1], dict) else {}
    pairs = zip(numbers[::2], numbers[1::2], strict=True)
    marks = [[square, max(mark, 0), max(-mark, 0)] for square, mark in pairs]
    change, hint = change_of(marks, rarer.get("strikes", [])), None
    if "colours" in rarer:
        change = with_colours(change, rarer["colours"])
    if "hint" in rarer:
        if any(change):
            raise ValueError("a Hint changes the board")
        hint = hinted_of(rarer["hint"])
    return Moment(count(time), change, rarer.get("mistake") is True, hint)


def hinted_of(fields: list[Any]) -> Hinted:
    kind, squares, technique = fields
    about = tuple(map(count, listed(squares)))
    return Hinted(name(kind), about, "" if technique == "" else name(technique))


def change_of(marks: list[list[int]], strikes: list[list[int]]) -> Change:
    """From lists of a square, its digit and its notes, and of a run and a combination."""
    written = {
        count(square): (count(digit, 9), count(notes, 0 if digit else ALL))
        for square, digit, notes in listed(marks)
    }
    struck: frozenset[Strike] = frozenset((count(run), count(way)) for run, way in listed(strikes))
    return Change(written, struck)


def with_colours(change: Change, pairs: object) -> Change:
    """From a list of squares, each with its colours."""
    colours = {count(square): text for square, text in listed(pairs)}
    if not all(map(is_colouring, colours.values())):
        raise ValueError("colours were expected")
    return change._replace(colours=colours)


def listed(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError("a list was expected")
    return value


def count(number: object, most: int = LARGEST) -> int:
    if type(number) is not int or not 0 <= number <= most:
        raise ValueError("a count was expected")
    return number


def name(text: object) -> str:
    if not isinstance(text, str) or not 0 < len(text) <= 64 or not text.isascii():
        raise ValueError("a name was expected")
    return text
