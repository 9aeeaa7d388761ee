"""One pass that cuts a text into blocks, and so accounts for every line.

At each line the readers are asked in turn whether a block starts there. A line that none takes,
or whose block is no puzzle, is left above the next puzzle, as its title or a comment.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from kakuro.formats.grids import cutting, side_by_side
from kakuro.formats.grids.neighbours import Piece, settled
from kakuro.formats.grids.table import Table
from kakuro.formats.lines import Lines, is_blank, is_comment
from kakuro.formats.links import lists as link_lists
from kakuro.formats.programs import dzn, kanpen, lists, minizinc, pzprv3, two_tables, values
from kakuro.formats.reading import Found, NoPuzzle, block_at
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError

LONGEST_LINE = 1_000_000
"""In characters, for any but a line of JSON, a list or a link."""
_TOO_LONG = msg(
    "no known format was found, and a notation is inferred only in a text of up to "
    "{most} characters",
    most=LONGEST_LINE,
)
Taken = tuple[int, Sequence[Piece | Lines]]
"""How many lines a reader takes, and their blocks. `Lines` among these are cut in their turn."""


def cut(lines: Lines) -> Iterator[Found | NoPuzzle]:
    return settled(_blocks(lines))


def _blocks(lines: Lines) -> Iterator[Piece]:
    follows_link = False
    while (line := lines.peek()) is not None:
        count, blocks = _take(lines, line)
        has_puzzle = any(map(_is_puzzle, blocks))
        # Words between a link and a gap are that link's caption, not the next puzzle's title.
        if has_puzzle or (follows_link and is_blank(line)):
            yield from lists.square_on_each_line(lines.above, lines.number)
            lines.above.clear()
            follows_link = any(isinstance(each, Found) and each.is_link for each in blocks)
        else:
            lines.above.extend(text[:1000] for text in lines.texts(count))
        lines.skip(count)
        for block in blocks:
            yield from _blocks(block) if isinstance(block, Lines) else [block]
    yield from lists.square_on_each_line(lines.above, lines.number)


def _take(lines: Lines, line: str) -> Taken:
    if is_blank(line) or (is_comment(line) and not line.startswith(minizinc.OPENING)):
        return 1, []
    return next(filter(None, (reader(lines, line) for reader in READERS)), (1, []))


def _is_puzzle(block: Piece | Lines) -> bool:
    return block.is_like_a_puzzle if isinstance(block, Table) else not isinstance(block, NoPuzzle)


def _too_long(lines: Lines, line: str) -> Taken | None:
    return (1, [block_at(lines, FormatError(_TOO_LONG))]) if len(line) > LONGEST_LINE else None


READERS: tuple[Callable[[Lines, str], Taken | None], ...] = (
    minizinc.take,
    dzn.take,
    partial(values.take, cut=cut),
    link_lists.take,
    _too_long,
    pzprv3.take,
    two_tables.take,
    kanpen.take,
    side_by_side.take,
    cutting.take,
)
"""From the surest sign to the weakest. Each is given the current line, and may look below it."""
