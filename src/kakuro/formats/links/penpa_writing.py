"""A puzzle as a Penpa+ link that opens for solving, and checks the answer.

The lines are those that `load` reads in Penpa+'s `general.js`, and the answer is the text that its
`make_solution` gives. `penpa_drawing.PenpaDrawing` says how the points are numbered.
"""

import json
import re
import zlib
from base64 import b64encode
from functools import lru_cache
from itertools import pairwise

from kakuro.formats.links.penpa_drawing import FRAME, HIDDEN
from kakuro.messages import Message, msg
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import BLOCK, Place, White
from kakuro.solver import solve

ADDRESS = "https://swaroopg92.github.io/penpa-edit/"
PIXELS = 38
VERSION = [3, 1, 4]
"""Of Penpa+."""
_CLUE, _BLOCK = [1, "kakuro", 2], [2, "kakuro", 2]
_BLACK_INK, _WHITE_INK = 1, 4
_CORNERS = {"across": 1, "down": 2}
_UNUSED = {
    **{name: {"__a": []} for name in ("command_redo", "command_undo", "command_replay")},
    **{name: {} for name in ("surface", "line", "lineE", "freeline", "freelineE", "deletelineE")},
    **{name: {} for name in ("wall", "cage")},
    **{name: [] for name in ("thermo", "nobulbthermo", "arrows", "direction", "squareframe")},
    **{name: [] for name in ("polygon", "killercages")},
}
"""Penpa+ expects every kind of mark to be there."""
_SPECIAL = re.compile(r"<|&(?=[#\w])|%(?=2[C-F])|(?<=z)[OZ]")
"""What Penpa+ would take for HTML, or for one of its own abbreviations."""


def write(puzzle: Puzzle, title: str = "", author: str = "") -> str:
    board = [_point(puzzle, place) for place, _ in puzzle.squares() if place not in puzzle.outside]
    lines = [
        _settings(puzzle, title, author),
        _compact([0, 0, 0, 0]),  # The margins.
        # The style of the grid's lines; and the solver's tool, which has digits and notes.
        "~".join(map(_compact, (["1", "2", "1"], "sudoku", ["1", 9]))),
        _compact(_UNUSED | _marks(puzzle)),
        "",  # The solver's marks.
        _compact([later - earlier for earlier, later in pairwise([0, *board])]),
        _compact(["Surface", "Sudoku Normal", "Sudoku Centre"]),  # The tools that Tab goes through.
        _compact({"sol_number": True}),  # Only digits count towards the answer.
        *map(_compact, ("x", "x", VERSION)),
    ]
    link = f"{ADDRESS}#m=solve&p={_packed(*lines)}"
    solution = _solution(puzzle)
    return f"{link}&a={_packed(_answer(puzzle, solution))}" if solution else link


def losses(puzzle: Puzzle) -> list[Message]:
    lost = []
    if not _solution(puzzle):
        lost.append(msg("the link has no answer check, which needs exactly one solution"))
    drawn = [place for place, _ in puzzle.squares() if place not in puzzle.outside]
    rows, cols = zip(*drawn, strict=True)
    if (min(rows), min(cols), max(rows), max(cols)) != (1, 1, puzzle.rows, puzzle.cols):
        lost.append(msg("the rows and columns beyond the outline are left out"))
    return lost


@lru_cache(maxsize=1)
def _solution(puzzle: Puzzle) -> str:
    """The solution, or "" unless there is exactly one."""
    result = solve(puzzle)
    return result.solutions[0] if result.status == "unique" else ""


def _settings(puzzle: Puzzle, title: str, author: str) -> str:
    rows, cols = puzzle.rows, puzzle.cols
    # The middle of the board is that of a square, a vertex, or the middle of an edge.
    kind = {(1, 1): 0, (0, 0): 1, (0, 1): 2, (1, 0): 3}[rows % 2, cols % 2]
    middle = kind * _area(puzzle) + _point(puzzle, Place((rows + 1) // 2, (cols + 1) // 2))
    grid, upright, no_sudoku = ("square", cols, rows, PIXELS), (0, 1, 1), (0, 0, 0, 0)
    canvas = (cols + 1) * PIXELS, (rows + 1) * PIXELS, middle, middle
    texts = f"Title: {_escaped(title)}", f"Author: {_escaped(author)}", "", ""
    return ",".join(map(str, (*grid, *upright, *canvas, *no_sudoku, *texts, "OFF", "false")))


def _marks(puzzle: Puzzle) -> dict[str, dict[int, object]]:
    hidden = {(run.clue, run.direction) for run in puzzle.sumless if puzzle.hides_sums}
    starts = {run.clue for run in puzzle.sumless}
    givens: dict[int, object] = {}
    sums: dict[int, object] = {}
    symbols: dict[int, object] = {}
    for place, square in puzzle.squares():
        point = _point(puzzle, place)
        if isinstance(square, White):
            givens |= {point: [str(square.given), _BLACK_INK, "1"]} if square.given else {}
        elif place not in puzzle.outside:
            symbols[point] = _BLOCK if square == BLOCK and place not in starts else _CLUE
            for direction, corner in _CORNERS.items():
                if text := HIDDEN if (place, direction) in hidden else getattr(square, direction):
                    sums[4 * (_area(puzzle) + point) + corner] = [str(text), _WHITE_INK]
    return {"number": givens, "numberS": sums, "symbol": symbols}


def _answer(puzzle: Puzzle, solution: str) -> str:
    """Penpa+ compares answers as text. The fifth list has the player's digits, sorted as text."""
    squares = zip(puzzle.whites, puzzle.givens, solution, strict=True)
    entries = [f"{_point(puzzle, place)},{digit}" for place, given, digit in squares if not given]
    return _compact([[], [], [], [], sorted(entries), []])


def _point(puzzle: Puzzle, place: Place) -> int:
    return (place.row - 1 + FRAME) * (puzzle.cols + 2 * FRAME) + place.col - 1 + FRAME


def _area(puzzle: Puzzle) -> int:
    return (puzzle.rows + 2 * FRAME) * (puzzle.cols + 2 * FRAME)


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: f"&#{ord(found[0])};", text).replace(",", "%2C")


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _packed(*lines: str) -> str:
    return b64encode(zlib.compress("\n".join(lines).encode(), 9, wbits=-15)).decode()
