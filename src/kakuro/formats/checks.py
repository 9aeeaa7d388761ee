"""From fields to a puzzle, with the checks and warnings that the formats share."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from kakuro.formats.reading import Reading, fault
from kakuro.messages import Message, counted, msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import ANY_WHITE, Puzzle, check_size
from kakuro.puzzle.squares import DIRECTIONS, Clue, Place, Square

_SUMLESS = re.compile(rb"\0(?=%s{2})" % ANY_WHITE)
_LONE_SUMLESS = re.compile(rb"\0(?=%s(?!%s))" % (ANY_WHITE, ANY_WHITE))
_BEFORE_RUN = re.compile(rb"[\0-\x2d](?=%s)" % ANY_WHITE)
_IDLE = re.compile(rb"[\x01-\x2d](?!%s)" % ANY_WHITE)
EXTRA_RULES = msg("the setter added rules that this format does not hold")
UNAPPLIED = msg("the setter's rules are not applied; they begin: {rules}")
SquareRows = list[list[Square]]
T = TypeVar("T")


def grid_of(
    rows: list[list[T]], square: Callable[[T], Square | None], advice: Message
) -> SquareRows:
    """Each field as a square. Where `square` gives None, the error ends with the `advice`."""
    check_size(len(rows), max(map(len, rows), default=0))
    grid: SquareRows = [[] for _ in rows]
    for row, fields in enumerate(rows):
        for col, field in enumerate(fields):
            if (found := square(field)) is None:
                raise not_a_square(Place(row + 1, col + 1), str(field), advice)
            grid[row].append(found)
    return grid


def not_a_square(place: Place, text: str, advice: Message) -> FormatError:
    details = {"place": place.name, "advice": advice}
    return fault("{place}: {text} is not a square; {advice}", text=repr(text[:20]), **details)


def grid_advice(mark: str) -> Message:
    advice = msg("write . for white, {block} for a block, or down{mark}across such as 16{mark}7")
    return advice.filled(block="x" if mark == "-" else mark, mark=mark)


def check_size_line(size: Sequence[int], rows: int, cols: int) -> None:
    # One number alone is more likely the puzzle's number than its size.
    if size[1:] and sorted(size) not in (sorted((rows - n, cols - n)) for n in (0, 1)):
        told = msg("the size line says {one}x{other}, but the grid is {rows}x{cols}")
        raise FormatError(told.filled(one=size[0], other=size[1], rows=rows, cols=cols))


def check_widths(rows: Sequence[Sequence[object]], cols: int) -> None:
    for row, squares in enumerate(rows, 1):
        if len(squares) != cols:
            told = counted(
                "row {row} has {count} square, but should have {cols}",
                "row {row} has {count} squares, but should have {cols}",
                len(squares),
            )
            raise FormatError(told.filled(row=row, cols=cols))


def clue(across: str | None, down: str | None) -> Clue:
    """A sum that is left out, 0 or -1 is no sum."""
    return Clue(*(max(0, int(total or 0)) or None for total in (across, down)))


def checked(puzzle: Puzzle, *warnings: Message) -> Reading:
    """Warns of runs without a sum and sums without a run, which are legal but usually slips."""
    if puzzle.has_unpaired:
        missing = () if puzzle.hides_sums else _first(_SUMLESS, puzzle)
        warnings = (*warnings, *missing, *_first(_IDLE, puzzle))
    return Reading(puzzle, warnings)


def about_missing_sums(puzzle: Puzzle) -> list[Message]:
    """The warnings of missing sums, which a caller drops if the puzzle is yet to be filled."""
    return [*_first(_SUMLESS, puzzle), *_first(_LONE_SUMLESS, puzzle)]


def _first(oddity: re.Pattern[bytes], puzzle: Puzzle) -> Iterator[Message]:
    slots = [found.start() for found in oddity.finditer(puzzle.lines)]
    for slot in slots[:1]:
        total = puzzle.lines[slot]
        direction, place = puzzle.locate(slot if total else slot + 1)
        idle = msg("{place}: the {direction} sum {total} has no run", total=total)
        warning = idle if total else msg("{place}: the {direction} run has no sum")
        warning = warning.filled(place=place.name, direction=DIRECTIONS[direction])
        more = msg("{warning} (and {others} more like it)", warning=warning, others=len(slots) - 1)
        yield more if slots[1:] else warning


def totals(puzzle: Puzzle) -> tuple[int, int]:
    """The totals of the across and the down sums, which should agree. 0, 0 if a sum is missing."""
    half, lines = puzzle.rows * (puzzle.cols + 1), puzzle.lines
    across, down = (b"".join(_BEFORE_RUN.findall(part)) for part in (lines[:half], lines[half:]))
    return (0, 0) if 0 in across + down else (sum(across), sum(down))


def adds_up(puzzle: Puzzle | None) -> bool:
    """Whether every run has a sum and every sum a run, and the two totals agree."""
    across, down = totals(puzzle) if puzzle else (0, 0)
    return puzzle is not None and across == down > 0 and not puzzle.has_unpaired


def checked_totals(puzzle: Puzzle, *warnings: Message, needs_every_sum: bool = False) -> Reading:
    """Also warns if the totals differ. In some formats that is the only sign of a lost line."""
    reading, (across, down) = checked(puzzle, *warnings), totals(puzzle)
    if across != down:
        warning = msg("the across sums add up to {across}, but the down sums to {down}")
        return reading.warned(warning.filled(across=across, down=down))
    # A square with no sum either way could hold any digit.
    sums = ([puzzle.runs[at].total for at in runs] for runs in ([] if across else puzzle.runs_of))
    may_lack_sums = needs_every_sum or not all(map(any, sums))
    return reading.warned(*_first(_LONE_SUMLESS, puzzle)) if may_lack_sums else reading


def checked_either_way(grid: SquareRows) -> Reading:
    """For typed files, which now and then have their across and down sums the wrong way round."""
    top = [square for square in grid[0] if isinstance(square, Clue)]
    left = [square for row in grid for square in row[:1] if isinstance(square, Clue)]
    is_right_way = any(each.down for each in top) or any(each.across for each in left)
    if is_right_way or not (any(each.across for each in top) and any(each.down for each in left)):
        return checked_totals(Puzzle(grid))
    grid = [[Clue(s.down, s.across) if isinstance(s, Clue) else s for s in row] for row in grid]
    swapped = msg("the across and down sums are swapped; read the other way round")
    return checked_totals(Puzzle(grid), swapped)
