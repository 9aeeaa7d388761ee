"""A link to a site of ours: `ADDRESS#open=Kakuro1/FIELD/…/WIDTH/HEIGHT/BODY`.

See docs/programmers/formats.md.

The sums come last, so that a link which is cut off anywhere is refused. The page reads and writes
these links too, in `page/board/`.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from urllib.parse import quote, urlsplit

from kakuro.formats.checks import checked
from kakuro.formats.links import sums
from kakuro.formats.reading import Played, Reading, Score, fault
from kakuro.formats.titles import tidied
from kakuro.messages import msg
from kakuro.messages.message import Numeral
from kakuro.puzzle.digits import mask_of
from kakuro.puzzle.errors import FormatError, KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import BLOCK, White

VERSION = "1"
LONGEST = 32_000
"""In characters. Every browser accepts a link this long, and so does a spreadsheet's cell."""
SIGN = r"(?:^|open=|embed=)kakuro(\d{1,3})(?:/|%2f)"
"""For a search that ignores letter case, so that a link whose case was changed is reported."""
_PARTS = re.compile(r"((?:[a-z][\w.-]*+/)*+)(\d{1,3})/(\d{1,3})/([-.0-9A-Za-z]*)", re.ASCII)
_MARK = re.compile(r"[a-z]|[1-9]|N[1-9]{1,9}N")
"""From 1 to 26 empty squares, a digit, or a square's notes."""
_DAMAGED = msg("the link is cut off or damaged; copy it again")
_TOO_LONG = msg("the link is longer than the limit of {most} characters", most=Numeral(LONGEST))


def read(text: str) -> Reading | None:
    """None for any other kind of link."""
    sign = re.search(SIGN, text, re.IGNORECASE)
    if not sign:
        return None
    if "Kakuro" not in sign[0]:
        raise FormatError(sums.CHANGED_CASE)
    if sign[1] != VERSION:
        raise fault("this link is from a newer release of Kakuro; upgrade first")
    parts = _PARTS.match(text, sign.end())
    if not parts:
        raise FormatError(_DAMAGED)
    if parts.end() > LONGEST:
        raise FormatError(_TOO_LONG)
    listed = parts[1].split("/")[:-1]
    fields = {each[0]: each[1:] for each in listed}
    if len(fields) < len(listed) or not fields.keys() <= set("tasgohpcx"):
        raise FormatError(_DAMAGED)
    try:
        return _reading(sums.read(parts[2], parts[3], parts[4]), fields)
    except KakuroError:
        raise
    except ValueError:
        raise FormatError(_DAMAGED) from None


def _reading(puzzle: Puzzle, fields: dict[str, str]) -> Reading:
    if "x" in fields:
        puzzle = Puzzle([row[1:] for row in puzzle.grid[1:]])
    if "g" in fields:
        givens = iter(_marks(fields["g"], len(puzzle.whites))[0])
        puzzle = Puzzle(
            [
                [White(next(givens) or None) if isinstance(each, White) else each for each in row]
                for row in puzzle.grid
            ]
        )
    if "o" in fields or "h" in fields:
        is_outside = _marks(fields.get("o", ""), puzzle.rows * puzzle.cols)[0]
        outside = compress((place for place, _ in puzzle.squares()), is_outside)
        puzzle = puzzle.presented(outside, hides_sums="h" in fields)
    title, author, source = (_text(fields.get(letter, "")) for letter in "tas")
    reading = replace(checked(puzzle), title=title, author=author, source=source)
    if "p" not in fields:
        return reading
    digits, notes = _marks(fields["p"], len(puzzle.whites))
    entries = tuple(given or digit for given, digit in zip(puzzle.givens, digits, strict=True))
    notes = [0 if digit else mask for digit, mask in zip(entries, notes, strict=True)]
    score = _score(fields["c"]) if "c" in fields else None
    return replace(reading, entries=entries, played=Played(tuple(notes), score))


def _text(field: str) -> str:
    return tidied(urlsafe_b64decode(f"{field}==").decode())


def _score(field: str) -> Score:
    if not re.fullmatch(r"\d{1,8}(\.\d{1,5}){2}", field):
        raise ValueError
    return Score(*map(int, field.split(".")))


def _marks(field: str, squares: int) -> tuple[list[int], list[int]]:
    """The digit and the notes of each of so many squares."""
    marks: list[tuple[int, int]] = []
    for sign in _MARK.findall(field):
        if sign.isdigit():
            marks.append((int(sign), 0))
        elif sign.islower():
            marks += [(0, 0)] * (ord(sign) - ord("a") + 1)
        else:
            marks.append((0, mask_of(map(int, sign[1:-1]))))
    if _MARK.sub("", field) or len(marks) > squares:
        raise ValueError
    marks += [(0, 0)] * (squares - len(marks))
    return [digit for digit, _ in marks], [notes for _, notes in marks]


def write(reading: Reading, address: str = "") -> str:
    """The puzzle, its title and its author. Without an address, it is what follows `#open=`."""
    puzzle = reading.puzzle
    texts = {"t": reading.title, "a": reading.author}
    fields = [letter + _encoded(text) for letter, text in texts.items() if text]
    if any(puzzle.givens):
        fields.append(f"g{_spelt(puzzle.givens)}")
    if puzzle.outside:
        fields.append(f"o{_spelt([int(place in puzzle.outside) for place, _ in puzzle.squares()])}")
    if puzzle.hides_sums:
        fields.append("h")
    body = sums.write(puzzle)
    if sums.read(*body.split("/")[:3]) != puzzle.emptied().presented():
        # The body cannot hold this top row or left column, so an extra border goes round them.
        rows = [[BLOCK] * puzzle.cols, *puzzle.grid]
        fields, body = [*fields, "x"], sums.write(Puzzle([[BLOCK, *row] for row in rows]))
    link = "/".join([f"{address}#open=" * bool(address) + f"Kakuro{VERSION}", *fields, body])
    if len(link) > LONGEST:
        raise FormatError(_TOO_LONG)
    return link


def _encoded(text: str) -> str:
    return urlsafe_b64encode(text.encode()).decode().rstrip("=")


def _spelt(digits: Sequence[int]) -> str:
    text = "".join(map(str, digits)).rstrip("0")
    return re.sub("0{1,26}", lambda empty: chr(ord("a") + len(empty[0]) - 1), text)


def checked_address(text: str) -> str:
    """The address in the form that links start with. A folder's address ends in a slash."""
    if not re.fullmatch(r"(?i)https?://[^/?#\[\]\s<>\"']+(/[^?#]*)?", text := text.strip()):
        raise KakuroError(
            f"{text!r} is not a site's address; write it as https://example.org/kakuro/"
        )
    scheme, host, path, *_ = urlsplit(text)
    end = "" if path.lower().endswith(("/", ".html")) else "/"
    return f"{scheme}://{host}{quote(path, safe='/%~@+:')}{end}"
