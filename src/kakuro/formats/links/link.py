"""Reading any one link, and writing puzz.link's `?kakuro/WIDTH/HEIGHT/BODY`."""

import re
from urllib.parse import unquote

from kakuro.formats.checks import EXTRA_RULES, checked
from kakuro.formats.links import penpa, penpa_drawing, site_link, sums
from kakuro.formats.programs import kanpen, pzprv3
from kakuro.formats.reading import Reading
from kakuro.messages import Message, msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Square, White

_PUZZLE = re.compile(
    r"(?:^|[?&])kakuro(?:_edit|_play)?(?:/|%2f)|[?&](?:v:[^/]{0,99}/)?pzprv3|kakuro\.html\?"
    rf"|(?:^|[#?])m=(?:edit|solve)&|{site_link.SIGN}",
    re.IGNORECASE,
)
_START = re.compile(f"https?://|{_PUZZLE.pattern}", re.IGNORECASE)
_REMAINS = re.compile(
    r"(?:puzz\.link|pzv\.jp)/p\b\S*$|penpa-edit/[#?]|\.html\?(?:problem|pzpr)="
    r"|(?:\?[^\s/]{0,40}|(?<!\S)[akuro]{0,6})/?\b[0-9]{1,3}/[0-9]{1,3}/[-.\w]{0,99}[k-z]"
    r"|^ht+ps?://p[uz.lin]*$|#open=Ka?k?u?r?o?\d*$"
)
"""What is left of a damaged link, or a link to another type of puzzle."""
_SAVED = re.compile(r"[?&]((?:v:[^/]{0,99}/)?pzprv3.*)", re.DOTALL)
_PLAIN = re.compile(r"https://puzz\.link/p\?kakuro/([0-9]{1,2})/([0-9]{1,2})/([-.0-9a-zA-Z]+)/?\n?")
LINK = re.compile(
    r"(?:^|[?&])kakuro(?:_edit|_play)?/(?P<variant>v:[^/]*/)?(?:[^/\d][^/]*/|/)?"
    r"(?P<width>[0-9]{1,9})/(?P<height>[0-9]{1,9})(?:/(?P<body>\S*))?"
)


def is_link(line: str) -> bool:
    return bool(_START.search(line.strip()))


def holds_puzzle(text: str) -> bool:
    """Whether it has a link to a puzzle, and not just to some page."""
    return bool(_PUZZLE.search(text))


def looks_like_one(text: str) -> bool:
    """Whether the text holds a puzzle's link, or a damaged one that should be reported."""
    return holds_puzzle(text) or ("/" in text and bool(_REMAINS.search(text)))


def read(line: str) -> Reading:
    if plain := read_plain(line):
        return Reading(plain)
    address = unquote(line.strip()).replace("kakuro.html?pzpr=", "?kakuro/")
    if ours := site_link.read(address):
        return ours
    if saved := _SAVED.search(address):
        return pzprv3.read(saved[1])
    match = LINK.search(address)
    if not match:
        if drawn := penpa_drawing.SIGN.search(address):
            return penpa.read(drawn[1])
        if listed := kanpen.LINK.search(address):
            return kanpen.read(listed[1])
        raise FormatError(what_else(address))
    body = re.split(r"""[/&#,;"'<>)\]]""", match["body"] or "", maxsplit=1)[0]
    puzzle = sums.read(match["width"], match["height"], body)
    return checked(puzzle, *[EXTRA_RULES] * bool(match["variant"]))


def read_plain(text: str) -> Puzzle | None:
    """The quick way, for a text that is one link as puzz.link writes it, and needs no warning."""
    if not (match := _PLAIN.fullmatch(text)):
        return None
    width, height, body = match.groups()
    puzzle = sums.read(width, height, body)
    return None if puzzle.has_unpaired else puzzle


def what_else(address: str) -> Message:
    if "penpa" in address:
        return penpa_drawing.DAMAGED
    other = re.search(r"/(\w{1,40})\.html\?(?:problem|pzpr)=", address)
    other = other or re.search(r"\?(?:[^&/?=]*=[^&/?]*&)*(\w{1,40})/", address)
    if other and other[1].lower() == "kakuro" and other[1] != "kakuro":
        return sums.CHANGED_CASE
    if other and not re.fullmatch("kakuro(_edit|_play)?", other[1]):
        return msg("the link holds a puzzle of the type '{type}', not a Kakuro", type=other[1])
    return msg("the link holds no Kakuro: it should go on as ?kakuro/WIDTH/HEIGHT/...")


def losses(puzzle: Puzzle) -> list[Message]:
    lost = []
    if any(puzzle.givens):
        lost.append(msg("a link cannot hold given digits, so they are left out"))
    if any(isinstance(square, White) for square in _border(puzzle)):
        lost.append(msg("a link cannot hold white squares in the border, so it gains a new one"))
    elif _border(puzzle) != _border(read(write(puzzle)).puzzle):
        lost.append(msg("a link cannot hold a border sum that has no run, so it is left out"))
    return lost


def _border(puzzle: Puzzle) -> list[Square]:
    return [*puzzle.grid[0], *(row[0] for row in puzzle.grid)]


def write(puzzle: Puzzle) -> str:
    return f"https://puzz.link/p?kakuro/{sums.write(puzzle)}"
