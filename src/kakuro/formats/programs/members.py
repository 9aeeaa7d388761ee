"""The members of a JSON object that hold a puzzle in a known form, or say something about one."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace

from kakuro.formats.checks import UNAPPLIED, check_size_line, checked, grid_of
from kakuro.formats.links import link
from kakuro.formats.programs import document
from kakuro.formats.reading import NO_GRID, Found, Reading, attempt, fault
from kakuro.formats.titles import tidied
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import EMPTY, Clue, Square

_RULES = "kakuro|standard|classic|plain|normal|default|sums?"
_HONOURED = {"rules": _RULES, "variant": _RULES, "digits": "1?9|1to9|123456789", "givens": "0"}
"""For each member that may change the rules, the values that do not, without punctuation."""
_PROGRESS = msg("this is a progress file, not a puzzle; import it under Settings in the game")
_XY = msg('write the across sum as "x" and the down sum as "y": -1 for none, both 0 for white')


def read(members: Mapping[str, object]) -> Reading | None:
    """None for an object in no known form."""
    match members:
        case {"format": "kakuro-progress"}:
            raise FormatError(_PROGRESS)
        case {"format": str(name)} if name.lower() == "kakuro":
            return document.read(members)
        case {"link": str(address)} if link.looks_like_one(address):
            return link.read(address)
        case {"nRows": int(rows), "nCols": int(cols), "clues": [[{"x": _}, *_], *_] as clues}:
            puzzle = Puzzle(grid_of(document.rows_of(clues, "clues"), _pycsp3_square, _XY))
            check_size_line((rows, cols), puzzle.rows, puzzle.cols)
            return checked(puzzle)
    return None


def _pycsp3_square(value: object) -> Square | None:
    match value:
        # A 0 beside a sum is neither: PyCSP3's model would carry a run on through that square.
        case {"x": x, "y": y} if type(x) is type(y) is int and bool(x) == bool(y):
            return Clue(x if x > 0 else None, y if y > 0 else None) if x else EMPTY
    return None


def refusal(value: object) -> FormatError:
    """The error for an object in which no puzzle was found."""
    match value:
        case {"problem": str()}:
            return fault('"problem" must hold one grid')
        case {"board": board} if not isinstance(board, list):
            return fault('the JSON\'s "{name}" must be a list of rows', name="board")
    return FormatError(NO_GRID)


def described(found: Found, members: object) -> Found:
    """With its title, author and answer, or refused if its object says it is no plain Kakuro."""
    is_object = isinstance(members, dict)
    return found._replace(outcome=attempt(_described, found, members)) if is_object else found


def _described(found: Found, members: Mapping[str, object]) -> Reading:
    is_ours, warnings = members.get("format") == "kakuro", []
    for key, value in members.items():
        if _is_honoured(key.lower(), value, found.puzzle, is_ours):
            continue
        # Other programs may only be explaining the usual rules.
        if is_ours or not isinstance(value, str) or len(value.split()) < 6:
            told = {"name": key, "value": tidied(json.dumps(value, ensure_ascii=False))[:40]}
            raise fault('the JSON\'s "{name}" is {value}, which is not supported', **told)
        warnings.append(UNAPPLIED.filled(rules=tidied(value)))
    titles = (members.get(name) for name in ("title", "date"))
    title = next((tidied(each) for each in titles if each and isinstance(each, str)), "")
    reading = found.read().warned(*warnings)
    author = members.get("author")
    author = tidied(author) if isinstance(author, str) else ""
    solution = members.get("solution")
    if isinstance(solution, str) and solution.isdecimal():
        reading = replace(reading, answer=solution)
    return replace(reading, title=reading.title or title, author=reading.author or author)


def _is_honoured(name: str, value: object, puzzle: Puzzle | None, is_ours: bool) -> bool:
    """Whether a member leaves the rules unchanged. Other programs also put a solution in `digits`,
    and repeat the grid's givens in `givens`.
    """
    if not value or name not in _HONOURED:
        return True
    plain = re.sub(r"[\W_]", "", str(value).lower())
    digits, whites = re.sub("[^1-9]", "", plain), puzzle.givens if puzzle else ()
    givens = [digit for digit in whites if digit]
    if name == "givens" and givens:
        return digits == "".join(map(str, givens)) or value is True or value == len(givens)
    is_solution = name == "digits" and not is_ours and 0 < len(digits) == len(whites)
    return is_solution or bool(re.fullmatch(f"none|null|false|0*|{_HONOURED[name]}", plain))
