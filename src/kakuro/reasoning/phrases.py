"""The names of runs, digits and sums, which sentences take as values."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from kakuro.messages import Message, Value, counted, every, joined, msg, msg_in, one_among
from kakuro.puzzle.digits import ALL, DIGITS, SIZE
from kakuro.puzzle.model import Puzzle, Run
from kakuro.puzzle.squares import Direction
from kakuro.reasoning.position import Position

SPELLED = {
    1: msg_in("number", "one"),
    2: msg_in("number", "two"),
    3: msg_in("number", "three"),
    4: msg_in("number", "four"),
    5: msg_in("number", "five"),
    6: msg_in("number", "six"),
    7: msg_in("number", "seven"),
    8: msg_in("number", "eight"),
    9: msg_in("number", "nine"),
}
ORDINALS = (
    msg_in("a square of a run", "1st"),
    msg_in("a square of a run", "2nd"),
    msg_in("a square of a run", "3rd"),
    msg_in("a square of a run", "4th"),
    msg_in("a square of a run", "5th"),
    msg_in("a square of a run", "6th"),
    msg_in("a square of a run", "7th"),
    msg_in("a square of a run", "8th"),
    msg_in("a square of a run", "9th"),
)
CORNER_NAMES = {
    (True, True): msg("top left"),
    (True, False): msg("top right"),
    (False, True): msg("bottom left"),
    (False, False): msg("bottom right"),
}
"""The key says whether the corner is at the top, and whether it is at the left."""
_TOP = msg("the top ring"), msg_in("short for the top ring", "top")
_BOTTOM = msg("the bottom ring"), msg_in("short for the bottom ring", "bottom")
_LEFT = msg("the left ring"), msg_in("short for the left ring", "left")
_RIGHT = msg("the right ring"), msg_in("short for the right ring", "right")
_MIDDLE = msg("the middle ring"), msg_in("short for the middle ring", "middle")


@cache
def squares(count: int) -> Message:
    return counted("{number} square", "{number} squares", count, number=SPELLED[count])


def name(run: Run) -> Message:
    if run.direction == "across":
        return msg("{total} across", total=run.total) if run.total else msg("the across run")
    return msg("{total} down", total=run.total) if run.total else msg("the down run")


def called(position: Position, run: int) -> Message:
    """The run's name, with just enough of its place to tell it from others of that name."""
    if not position.names:
        position.names.extend(_names(position.puzzle))
    return position.names[run]


def name_with_place(puzzle: Puzzle, number: int) -> Message:
    run = puzzle.runs[number]
    return _named(run.direction, run.total, *puzzle.whites[run.squares[0]])


def _names(puzzle: Puzzle) -> Iterator[Message]:
    starts = [(run.direction, run.total, *puzzle.whites[run.squares[0]]) for run in puzzle.runs]
    on_board = Counter([start[:2] for start in starts])
    in_row = Counter([start[:3] for start in starts])
    in_column = Counter([(way, total, col) for way, total, _, col in starts])
    for way, total, row, col in starts:
        by_row, by_column = in_row[way, total, row] == 1, in_column[way, total, col] == 1
        if on_board[way, total] == 1:
            yield _named(way, total, 0, 0)
        elif by_row and (way == "across" or not by_column):
            yield _named(way, total, row, 0)
        else:
            yield _named(way, total, 0 if by_column else row, col)


@lru_cache(maxsize=4096)
def _named(direction: Direction, total: int | None, row: int, col: int) -> Message:
    """A row or a column that is 0 is not said."""
    plain, is_across = name(Run(direction, total, (), None)), direction == "across"
    if row and col:
        text = msg("{run} from row {row}, column {col}")
    elif row:
        text = msg("{run} in row {row}") if is_across else msg("{run} from row {row}")
    elif col:
        text = msg("{run} from column {col}") if is_across else msg("{run} in column {col}")
    else:
        return plain
    return text.filled(run=plain, row=row, col=col)


def nth(position: Position, run: int, members: Iterable[int]) -> Value:
    """'1st and 3rd', counting all the run's squares from its clue."""
    whole = position.puzzle.runs[run].squares
    return every(ORDINALS[whole.index(square)] for square in sorted(members))


def in_turn(clauses: Iterable[Value]) -> Value:
    """With semicolons, since each clause may hold a list of its own."""
    return joined(msg_in("clauses that hold lists with commas", "{one}; {other}"), clauses)


def ring(position: Position, rings: Sequence[int], square: int) -> tuple[Message, Message]:
    """Which of three ringed squares it is: 'the top left ring', and for short 'top left'."""
    places = [position.puzzle.whites[each] for each in rings]
    rows, cols = (sorted({*line}) for line in zip(*places, strict=True))
    row, col = position.puzzle.whites[square]
    if len(rows) == 3:
        return (_TOP, _MIDDLE, _BOTTOM)[rows.index(row)]
    if len(cols) == 3:
        return (_LEFT, _MIDDLE, _RIGHT)[cols.index(col)]
    corner = CORNER_NAMES[row == rows[0], col == cols[0]]
    return msg("the {corner} ring", corner=corner), corner


def subject(position: Position, run: int) -> Message:
    """'16 across', or 'the 9 left in 16 across' once it has digits."""
    gap = position.gap(run)
    if gap.used and gap.rest is not None:
        return msg("the {rest} left in {run}", rest=gap.rest, run=called(position, run))
    return called(position, run)


@cache
def one_of(mask: int) -> Value:
    """'7 or 9', or '3 to 9' for a long stretch."""
    return one_total_of(DIGITS[mask])


@cache
def all_of(mask: int) -> Value:
    """'1, 2 and 4'"""
    return every(DIGITS[mask])


@cache
def some(mask: int) -> Value:
    """'a 3', 'an 8', or '3 and 8'."""
    first, *others = DIGITS[mask]
    if others:
        return all_of(mask)
    return msg("an 8") if first == 8 else msg("a {digit}", digit=first)


def one_total_of(totals: Iterable[int]) -> Value:
    """'7, 9 or 12', or '7 to 12' for a long stretch."""
    rising = sorted({*totals})
    if _is_stretch(rising):
        return msg("{lowest} to {highest}", lowest=rising[0], highest=rising[-1])
    return one_among(rising)


def added(digits: Sequence[int]) -> str:
    return "+".join(map(str, digits))


@cache
def sums(combinations: tuple[int, ...]) -> Value:
    """'1+4 or 2+3'"""
    return one_among(added(DIGITS[mask]) for mask in combinations)


def are_few(combinations: Sequence[int]) -> bool:
    """Whether the combinations are short enough to spell out in a sentence."""
    return sum(SIZE[mask] for mask in combinations) <= 10


def using(mask: int, *, only: Message, never: Message, anything: Message) -> Message:
    """Picks `only` or `never`, whichever names fewer digits; or `anything` for a full mask."""
    if mask == ALL:
        return anything
    if numerals(mask) < numerals(ALL & ~mask):
        return only.filled(digits=one_of(mask))
    return never.filled(digits=one_of(ALL & ~mask))


def numerals(mask: int) -> int:
    """How many numerals `one_of` writes for the mask."""
    return 2 if _is_stretch(DIGITS[mask]) else SIZE[mask]


def _is_stretch(rising: Sequence[int]) -> bool:
    return len(rising) > 3 and rising[-1] - rising[0] == len(rising) - 1
