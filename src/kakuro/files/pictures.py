"""A picture or a PDF as a source of puzzles."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from kakuro.formats.checks import checked
from kakuro.formats.reading import Found, Reading, attempt
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle

if TYPE_CHECKING:
    from kakuro.scanning.judging import Verdict

READ = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|%PDF-", re.DOTALL)
NOT_READ = re.compile(rb"....ftyp(hei|mif|avi)|II\*\0|MM\0\*|BM....\0{4}", re.DOTALL)
"""HEIC, AVIF, TIFF and BMP."""
HEAD = 12
PageProgress = Callable[[int, int], None]
"""Told the pages that are done, and how many there are."""


def is_picture(head: bytes) -> bool:
    return bool(READ.match(head) or NOT_READ.match(head))


def find(data: bytes, progress: PageProgress) -> Iterator[Found]:
    """The boards in reading order. Raises FormatError."""
    if not READ.match(data):
        raise FormatError("this kind of picture is not read; save it as JPEG, PNG, WebP or GIF")
    from kakuro.content.example import EXAMPLE
    from kakuro.scanning.boards import boards
    from kakuro.scanning.decoding import Document

    earlier, example = set(), None
    with Document(data) as document:
        for page in range(document.pages):
            progress(page, document.pages)
            found = boards(document.page(page))
            for number, (verdict, is_filled, _) in enumerate(found, 1):
                where = [f"page {page + 1}"] * (document.pages > 1)
                where += [f"board {number}"] * (len(found) > 1)
                one = Found(", ".join(where), attempt(_reading, verdict))
                if verdict.grid == EXAMPLE.grid:
                    example = one
                # A book's answers repeat its puzzles.
                elif not (is_filled and verdict.grid in earlier):
                    earlier.add(verdict.grid)
                    yield one
    if not earlier and not example:
        raise FormatError("no Kakuro found")
    if not earlier and example:
        yield example


def _reading(verdict: "Verdict") -> Reading:
    squares = ", ".join(f"r{row}c{col}" for row, col in verdict.doubts)
    if not verdict.doubts:
        return checked(Puzzle(verdict.grid))
    if verdict.is_solvable:
        return checked(
            Puzzle(verdict.grid),
            msg("unsure of {squares}; compare with the picture", squares=squares),
        )
    if verdict.is_misprint:
        warning = msg(
            "the sums as printed have no solution; is {squares} a misprint?", squares=squares
        )
        return checked(Puzzle(verdict.grid), warning)
    raise FormatError(
        f"unsure of {squares}, and the sums as read have no solution; if the whole board is in the "
        "picture, mend it with the game's Scan a puzzle"
    )
