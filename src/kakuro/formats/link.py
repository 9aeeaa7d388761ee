"""puzz.link links: `https://puzz.link/p?kakuro/WIDTH/HEIGHT/BODY`, sizes without the border.

The body lists the inner squares in reading order, then the sums in the top border, then those in
the left border. A border square that faces a dark square is left out.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from urllib.parse import unquote

from kakuro.formats.reading import Reading, checked
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import BLOCK, EMPTY, Clue, Place, Puzzle, Square, White, check_size

SUMS = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"
WHITES = "klmnopqrstuvwxyz"

_START = re.compile(r"https?://|(?:^|(?<=[?&]))kakuro(?:_edit|_play)?(?:/|%2f)", re.IGNORECASE)
_REMAINS = re.compile(r"[0-9]/[0-9]+/\S*[k-z]")
_LINK = re.compile(
    r"(?:^|[?&])kakuro(?:_edit|_play)?/(?P<variant>v:[^/]*/)?(?:[^/\d][^/]*/|/)?"
    r"(?P<width>[0-9]{1,9})/(?P<height>[0-9]{1,9})(?:/(?P<body>\S*))?"
)


def is_link(line: str) -> bool:
    return bool(_START.search(line.strip()))


def lines(text_lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The numbered links of a collection, without its titles and comments."""
    for number, line in enumerate(text_lines, 1):
        # A line that lost the start of its link is reported, not passed over as a title.
        if not line.lstrip().startswith("#") and (is_link(line) or _REMAINS.search(line)):
            yield number, line


def read(line: str) -> Reading:
    address = unquote(line.strip())
    match = _LINK.search(address)
    if not match:
        raise FormatError(_what_else(address))
    rows, cols = int(match["height"]) + 1, int(match["width"]) + 1
    check_size(rows, cols)
    body = iter(re.split(r"""[/&#,;"'<>)\]]""", match["body"] or "")[0])
    grid: list[list[Square]] = [[BLOCK] * cols for _ in range(rows)]
    inner = [Place(row, col) for row in range(2, rows + 1) for col in range(2, cols + 1)]
    for place, square in zip(inner, _inner_squares(body, inner), strict=True):
        grid[place.row - 1][place.col - 1] = square
    for col in range(1, cols if inner else 0):
        if grid[1][col] == EMPTY:
            grid[0][col] = Clue(down=_sum(body, Place(1, col + 1)))
    for row in range(1, rows if inner else 0):
        if grid[row][1] == EMPTY:
            grid[row][0] = Clue(across=_sum(body, Place(row + 1, 1)))
    if next(body, "").isalnum():
        raise FormatError("the link goes on after its last sum, so its size or body is damaged")
    if match["variant"]:
        return checked(grid, "the setter added rules that the link does not hold")
    return checked(grid)


def _what_else(address: str) -> str:
    if "penpa-edit" in address:
        return "Penpa+ links describe a drawing and are not supported; use a puzz.link link"
    other = re.search(r"\?(?:[^&/]*=[^&/]*&)*(\w{1,40})/", address)
    if other and other[1].lower() == "kakuro" and other[1] != "kakuro":
        return "the link's letter case was changed, which changes its sums; copy it again"
    if other and not re.fullmatch("kakuro(_edit|_play)?", other[1]):
        return f"the link holds a puzzle of the type '{other[1]}', not a Kakuro"
    return "the link holds no Kakuro: it should go on as ?kakuro/WIDTH/HEIGHT/..."


def _inner_squares(body: Iterator[str], places: list[Place]) -> list[Square]:
    squares: list[Square] = []
    while len(squares) < len(places):
        place = places[len(squares)]
        character = _next(body, place)
        if character in WHITES:
            squares += [EMPTY] * (WHITES.index(character) + 1)
        elif character == ".":
            squares.append(BLOCK)
        else:
            down = _sum(iter(character), place)
            squares.append(Clue(_sum(body, place), down))
    if len(squares) > len(places):
        raise FormatError("the link has more squares than its size allows")
    return squares


def _next(body: Iterator[str], place: Place) -> str:
    character = next(body, None)
    if character is None:
        raise FormatError(f"{place}: the link is cut off here")
    return character


def _sum(body: Iterator[str], place: Place) -> int | None:
    character = _next(body, place)
    if character in "0-":
        return None
    if character not in SUMS:
        raise FormatError(f"{place}: {character!r} in the link is not a sum")
    return SUMS.index(character)


def write(puzzle: Puzzle) -> str:
    """The link. It drops given digits, and gains a border where white squares touch the edge."""
    grid = [list(row) for row in puzzle.grid]
    if any(isinstance(square, White) for square in grid[0]):
        grid.insert(0, [BLOCK] * puzzle.cols)
    if any(isinstance(row[0], White) for row in grid):
        grid = [[BLOCK, *row] for row in grid]
    body = ""
    inner = (square for row in grid[1:] for square in row[1:])
    for is_white, group in groupby(inner, lambda square: isinstance(square, White)):
        squares = list(group)
        if is_white:
            full, rest = divmod(len(squares), len(WHITES))
            body += WHITES[-1] * full + (WHITES[rest - 1] if rest else "")
        else:
            body += "".join(
                "." if square == BLOCK else _letter(square, "down") + _letter(square, "across")
                for square in squares
            )
    for top, first in zip(grid[0][1:], grid[1][1:], strict=True):
        body += _letter(top, "down") if isinstance(first, White) else ""
    for left, first, *_ in grid[1:]:
        body += _letter(left, "across") if isinstance(first, White) else ""
    # Chat programs take a final '.' or '-' for punctuation.
    end = "" if body[-1].isalnum() else "/"
    return f"https://puzz.link/p?kakuro/{len(grid[0]) - 1}/{len(grid) - 1}/{body}{end}"


def _letter(square: Square, direction: str) -> str:
    return SUMS[getattr(square, direction) or 0]
