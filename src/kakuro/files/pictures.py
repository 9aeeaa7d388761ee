"""A picture or a PDF as a source of puzzles."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from kakuro.formats.checks import checked
from kakuro.formats.reading import Found, Reading, Seen, attempt
from kakuro.messages import Message, msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle

if TYPE_CHECKING:
    from kakuro.scanning.board import ScannedBoard
    from kakuro.scanning.judging import Judgement

READ = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|%PDF-|.{,1015}%PDF-\d\.\d\s", re.DOTALL
)
"""PDF readers allow bytes before `%PDF-`, such as a mail's header or a byte order mark."""
NOT_READ = re.compile(rb"....ftyp(hei|mif|avi)|II\*\0|MM\0\*|BM....\0{4}", re.DOTALL)
"""HEIC, AVIF, TIFF and BMP."""
HEAD = 1024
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

    earlier: list[ScannedBoard] = []
    example = None
    with Document(data) as document:
        for page in range(document.pages):
            progress(page, document.pages)
            found = boards(document.page(page))
            for number, board in enumerate(found, 1):
                where = [f"page {page + 1}"] * (document.pages > 1)
                where += [f"board {number}"] * (len(found) > 1)
                one = Found(", ".join(where), attempt(_reading, board))
                if board.verdict.grid == EXAMPLE.grid:
                    example = one
                elif not any(map(board.is_answer_to, earlier)):
                    earlier.append(board)
                    yield one
    if not earlier and not example:
        raise FormatError("no Kakuro found")
    if not earlier and example:
        yield example


def _reading(board: "ScannedBoard") -> Reading:
    warnings = _warnings(board.verdict)
    reading, written = checked(Puzzle(board.verdict.grid), *warnings), board.written
    puzzle = reading.puzzle
    entries = (
        written[place].value if place in written else given
        for place, given in zip(puzzle.whites, puzzle.givens, strict=True)
    )
    unsure = tuple(place for place, digit in written.items() if not digit.is_sure)
    printed = tuple(at for at, digit in written.items() if digit.value and digit.printed > 0.9)
    return replace(reading, entries=(*entries,), seen=Seen(unsure, printed))


def _warnings(verdict: "Judgement") -> list[Message]:
    """Raises FormatError if the reading is of no use."""
    squares = ", ".join(f"r{row}c{col}" for row, col in verdict.doubts)
    unsure = msg("unsure of {squares}; compare with the picture", squares=squares)
    cut_off = msg("part of the grid may be outside the picture")
    if verdict.is_solvable:
        return [cut_off] * (verdict.cause == "cut-off") + [unsure] * bool(squares)
    if verdict.cause == "misprint":
        return [
            msg("the sums as printed have no solution; is {squares} a misprint?", squares=squares)
        ]
    if verdict.cause == "unreadable":
        raise FormatError("this board's sums cannot be read; try a sharper picture of it")
    if verdict.cause == "cut-off":
        raise FormatError(f"{cut_off}; unsure of {squares}")
    raise FormatError(
        f"unsure of {squares}, and the sums as read have no solution; mend it with the game's "
        "Scan a puzzle"
    )
