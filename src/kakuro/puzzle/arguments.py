"""Checking what a programmer passes to the library, so that a bad argument gets a clear error."""

from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from reprlib import repr as short
from typing import TypeAlias

from kakuro.puzzle.errors import WrongTypeError, WrongValueError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Place, White

Digit: TypeAlias = int | float | str | None
Entries: TypeAlias = (
    str
    | Iterable[Digit]
    | Iterable[Iterable[Digit]]
    | Mapping[tuple[int, int], Digit]
    | Mapping[Place, Digit]
    | None
)
_DIGITS: dict[object, int] = {key: digit for digit in range(10) for key in (digit, str(digit))}
_DIGITS |= dict.fromkeys((None, ".", ""), 0)


def wrong_type(name: str, wanted: str, value: object) -> WrongTypeError:
    return WrongTypeError(f"{name} must be {wanted}, not {short(value)}")


def check_puzzle(puzzle: object, name: str = "puzzle") -> None:
    if not isinstance(puzzle, Puzzle):
        raise wrong_type(name, "a Puzzle (kakuro.load opens a file, a link or a level)", puzzle)


def whole_number(name: str, value: object) -> int:
    if not isinstance(value, Integral):
        raise wrong_type(name, "a whole number", value)
    return int(value)


def nodes(budget: object) -> int:
    """The budget as a whole number of nodes. It may be a float, such as 1e9 or infinity."""
    if not isinstance(budget, Real) or budget != budget:
        raise wrong_type("budget", "a number", budget)
    return int(max(0, min(float(budget), 2**62)))


def some_digits(name: str, values: object) -> list[int]:
    if isinstance(values, Integral):
        values = [values]
    if not isinstance(values, Iterable):
        raise wrong_type(name, "digits, such as (1, 2)", values)
    digits = [_digit(value) for value in values]
    if not all(digits):
        raise WrongValueError(f"{name} must hold only digits from 1 to 9")
    return [digit for digit in digits if digit]


def digits_of(puzzle: Puzzle, entries: object) -> tuple[int, ...]:
    """For each white square its entry, or else its given digit, or else 0."""
    check_puzzle(puzzle)
    digits = []
    for place, given, entry in zip(
        puzzle.whites, puzzle.givens, _in_order(puzzle, entries), strict=True
    ):
        if (digit := _digit(entry)) is None:
            raise WrongValueError(f"{place}: {short(entry)} is not 1 to 9, nor 0 or . for empty")
        if given and digit not in (0, given):
            raise WrongValueError(f"{place} is given as {given}, so its entry cannot be {digit}")
        digits.append(digit or given)
    return tuple(digits)


def moves_of(puzzle: Puzzle, moves: object) -> list[tuple[int, int]]:
    """For each `(row, col, digit)`, the number of its square and its digit."""
    if not isinstance(moves, Iterable) or isinstance(moves, str | Mapping):
        raise wrong_type("moves", "a list of (row, col, digit)", moves)
    squares, checked = {place: square for square, place in enumerate(puzzle.whites)}, []
    for number, move in enumerate(moves, 1):
        parts = [*move] if isinstance(move, Iterable) else []
        if len(parts) != 3 or not all(isinstance(part, Integral) for part in parts):
            raise wrong_type(f"move {number}", "three whole numbers, (row, col, digit)", move)
        row, col, digit = map(int, parts)
        if (square := squares.get(Place(row, col))) is None:
            raise WrongValueError(
                f"move {number}: ({row}, {col}) is not a white square; both count from 1"
            )
        if not 0 <= digit <= 9:
            raise WrongValueError(f"move {number}: {digit} is not 1 to 9, nor 0 to erase")
        if puzzle.givens[square]:
            raise WrongValueError(f"move {number}: {Place(row, col)} is given, and cannot change")
        checked.append((square, digit))
    return checked


def _in_order(puzzle: Puzzle, entries: object) -> list[object]:
    if entries is None or isinstance(entries, Mapping):
        whites, entries = set(puzzle.whites), entries or {}
        for place in entries:
            if place not in whites:
                raise WrongValueError(
                    f"{short(place)} is not the (row, col) of a white square; both count from 1"
                )
        return [entries.get(place) for place in puzzle.whites]
    # A NumPy array's `tolist` gives plain Python numbers, and None for masked entries.
    entries = entries.tolist() if hasattr(entries, "tolist") else entries
    if not isinstance(entries, Iterable):
        wanted = "a string of digits, the board's rows, or a mapping from (row, col)"
        raise wrong_type("entries", wanted, entries)
    values = list("".join(entries.split()) if isinstance(entries, str) else entries)
    if values and all(map(_is_row, values)):
        return _in_rows(puzzle, [list(row) for row in values])
    if len(values) != len(puzzle.whites):
        raise WrongValueError(
            f"entries must have one for each of the {len(puzzle.whites)} white squares, not "
            f"{len(values)}; write 0 or . for an empty one"
        )
    return values


def _is_row(value: object) -> bool:
    return len(value) > 1 if isinstance(value, str) else isinstance(value, Iterable)


def _in_rows(puzzle: Puzzle, rows: list[list[object]]) -> list[object]:
    widths = sorted({len(row) for row in rows})
    if (len(rows), widths) != (puzzle.rows, [puzzle.cols]):
        raise WrongValueError(
            f"entries as rows must be {puzzle.rows}x{puzzle.cols} like the puzzle, with its clue "
            f"border, not {len(rows)}x{' or '.join(map(str, widths))}"
        )
    for place, square in puzzle.squares():
        # Rows that were shifted or transposed would otherwise be misread in silence.
        if not isinstance(square, White) and (digit := _digit(rows[place.row - 1][place.col - 1])):
            raise WrongValueError(f"{place} is dark, so its entry cannot be {digit}")
    return [rows[row - 1][col - 1] for row, col in puzzle.whites]


def _digit(value: object) -> int | None:
    """None if the value is no digit. NaN counts as empty, as NumPy turns None into NaN."""
    if not isinstance(value, Real | str | None):
        return None
    return _DIGITS.get(value) if value == value else 0
