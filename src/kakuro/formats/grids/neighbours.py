"""Two tables in a row that are one puzzle: a grid with its answer, or its two directions."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from kakuro.formats.grids.table import Table
from kakuro.formats.grids.tokens import PLAIN, token
from kakuro.formats.programs import two_tables
from kakuro.formats.reading import ANSWER_LEFT_OUT, Found, NoPuzzle, Rows, attempt

Piece = Found | NoPuzzle | Table


def settled(blocks: Iterable[Piece]) -> Iterator[Found | NoPuzzle]:
    """Turn each table into a result. It waits for the next block, which may be its other half."""
    held: Table | None = None
    for block in blocks:
        both = held and isinstance(block, Table) and _as_one(held, block)
        if held:
            yield both or held.block
        held = block if isinstance(block, Table) and not both else None
        if not isinstance(block, Table):
            yield block
    if held:
        yield held.block


def _as_one(first: Table, second: Table) -> Found | NoPuzzle | None:
    are_touching = first.lines and second.lines and second.lines[0] <= first.lines[-1] + 1
    for one, other in ((first, second), (second, first)):
        # An answer that has the sums too, and stands apart, is a puzzle of its own.
        if (are_touching or not other.is_like_a_puzzle) and is_answer(other.rows, one.rows):
            block = replace(one, warnings=(ANSWER_LEFT_OUT,), title=one.title or first.title).block
            return _with_answer(block, one.rows, other.rows)
        directions = (_directions(one), _directions(other), len(one.rows[0]))
        if directions == ((True, False), (False, True), len(other.rows[0])):
            outcome = attempt(two_tables.read_unheaded, one.rows, other.rows)
            return Found(first.where, outcome, first.lines).titled(first.title)
    return None


def _with_answer(block: Found | NoPuzzle, puzzle: Rows, answer: Rows) -> Found | NoPuzzle:
    if not (isinstance(block, Found) and block.puzzle):
        return block
    pairs = zip(chain(*puzzle), chain(*answer), strict=True)
    digits = [int(other) for text, other in pairs if text != other and re.fullmatch("[1-9]", other)]
    if len(digits) != block.puzzle.givens.count(0):
        return block
    written = iter(digits)
    filled = "".join(str(given or next(written)) for given in block.puzzle.givens)
    return block._replace(outcome=replace(block.read(), answer=filled))


def _directions(table: Table) -> tuple[bool, ...]:
    """Whether its left column has sums, and whether its top row has, if they are plain numbers."""
    sides = ([row[0] for row in table.rows], table.rows[0])
    sums = [[each for each in map(token, side) if each.numbers] for side in sides]
    are_sums = all(kind == PLAIN and 2 < numbers[0] < 46 for side in sums for kind, numbers in side)
    return tuple(map(bool, sums)) if are_sums and table.rows[2:] else ()


def is_answer(answer: Rows, puzzle: Rows) -> bool:
    """Whether `answer` is `puzzle` filled in. Its dark squares may have lost their sums."""
    if list(map(len, answer)) != list(map(len, puzzle)) or len(puzzle[0]) < 3:
        return False
    pairs = {pair for rows in zip(puzzle, answer, strict=True) for pair in zip(*rows, strict=True)}
    whites = {text for text, other in pairs if text != other and re.fullmatch("[1-9]", other)}
    if not whites or any(token(text).numbers or text in puzzle[0] for text in whites):
        return False
    return any(token(text).numbers for text in puzzle[0]) and all(
        re.fullmatch("[1-9]", other) if text in whites else other in (text, answer[0][0], "")
        for text, other in pairs
    )
