"""What a Penpa+ link holds: lines of settings and JSON, deflated and written in base 64."""

import json
import re
import zlib
from base64 import b64decode
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from kakuro.formats.reading import fault
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import check_size

SIGN = re.compile(r"(?:^|[#?])m=(?:edit|solve)&(?:amp;)?p=(?!https?:)([A-Za-z0-9+/]*)")
DAMAGED = msg("the Penpa+ link is cut off or damaged; copy it again")
MAX_MB = 2
FRAME = 2
"""The unused squares on each side of the board, which Penpa+ numbers with the others."""
HIDDEN = "?"
"""What a setter writes in place of a hidden sum."""

_NAMES = {
    "zS": "surface",
    "zN": "number",
    "z1": "numberS",
    "zY": "symbol",
    "zE": "lineE",
    "z2": "freelineE",
    "z4": "deletelineE",
    "zR": "command_redo",
    "zU": "command_undo",
    "z8": "command_replay",
}
_STRING_OR_SHORTHAND = re.compile(r'"(?:[^"\\]|\\.)*+"?|z\w')


@dataclass(frozen=True, slots=True)
class PenpaDrawing:
    """Points are numbered in reading order, frame included: first the squares, then their lower
    right vertices, two kinds of edge, four corners for each square, and four sides for each."""

    width: int
    height: int
    board: set[int]
    """The squares inside the margins, less any that the setter took out."""
    layers: dict[str, Any]
    """The setter's marks by kind, unchecked. The player's answer is not among them."""
    title: str
    author: str
    rules: str


def is_whole(data: str) -> bool:
    return _inflated(data) is not None


def decode(data: str) -> PenpaDrawing:
    """Malformed contents may raise any of Python's own errors, which `penpa.read` catches."""
    text = _inflated(data)
    if text is None:
        raise FormatError(DAMAGED)
    if len(text) > MAX_MB * 1_000_000:
        raise fault("the limit is {megabytes} MB", megabytes=MAX_MB)
    heading, _, _, marks, _, steps, *_ = text.decode().split("\n", 6)
    settings = heading.split(",")
    kind, cols, rows, _, *turn = settings[:7]
    if kind not in ("square", "kakuro", "sudoku") or turn != ["0", "1", "1"]:
        raise fault("the Penpa+ drawing is not on an upright grid of squares")
    check_size(int(rows), int(cols))
    layers = json.loads(_STRING_OR_SHORTHAND.sub(_spelled_out, marks))
    title, author, _, rules = [*settings[15:19], "", "", "", ""][:4]
    return PenpaDrawing(
        width=int(cols) + 2 * FRAME,
        height=int(rows) + 2 * FRAME,
        board=set(accumulate(json.loads(steps))),
        layers={name: each for name, each in layers.items() if not name.startswith("command_")},
        title=_unescaped(title).removeprefix("Title: "),
        author=_unescaped(author).removeprefix("Author: "),
        rules=_unescaped(rules),
    )


def _inflated(data: str) -> bytes | None:
    """None if the data is damaged or cut off. Inflating stops one byte past the size limit."""
    most, inflater = MAX_MB * 1_000_000, zlib.decompressobj(wbits=-15)
    try:
        text = inflater.decompress(b64decode(f"{data}=="), most + 1)
    except (ValueError, zlib.error):
        return None
    return text if inflater.eof or len(text) > most else None


def _spelled_out(found: re.Match[str]) -> str:
    """Penpa+ shortens `null` and its own names, quotes and all, to z and one more character."""
    if found[0].startswith('"'):
        return found[0]
    return "null" if found[0] == "zO" else f'"{_NAMES.get(found[0], found[0])}"'


def _unescaped(text: str) -> str:
    """As Penpa+ shows it, which is as HTML."""
    escapes = {"%2C": ",", "%2D": " ", "%2E": "&", "%2F": "=", "zO": "null", "zZ": "z"}
    escapes |= {"&amp;": "&", "&lt;": "<", "&gt;": ">"}
    return re.sub(
        "|".join([*escapes, r"&#([0-9]{1,4});"]),
        lambda found: chr(int(found[1])) if found[1] else escapes[found[0]],
        text,
    )
