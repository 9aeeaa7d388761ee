"""Sets of digits as 9-bit masks, and the combinations that make a sum.

Bit 0 is the digit 1 and bit 8 the digit 9, so 0b101000000 is {7, 9}.
"""

from collections.abc import Iterable
from functools import cache

from kakuro.messages import Message, counted, msg

ALL = 0b111111111
BIT = (0, *(1 << shift for shift in range(9)))
"""The mask of each digit. BIT[0], for an empty square, is the empty set."""
DIGITS = tuple(tuple(d for d in range(1, 10) if mask & BIT[d]) for mask in range(ALL + 1))
SUM = tuple(sum(digits) for digits in DIGITS)
SIZE = tuple(len(digits) for digits in DIGITS)


def mask_of(digits: Iterable[int]) -> int:
    return union(BIT[digit] for digit in digits)


def between(lowest: int, highest: int) -> int:
    return mask_of(range(max(lowest, 1), min(highest, 9) + 1))


def union(masks: Iterable[int]) -> int:
    result = 0
    for mask in masks:
        result |= mask
    return result


@cache
def combinations(total: int | None, length: int, without: int = 0) -> tuple[int, ...]:
    """Every set of `length` digits that adds up to `total` and has none of `without`.

    A run with no sum has the total None, which any set meets. The order is that of a printed
    table: 1+9 before 2+8.
    """
    if without:
        return tuple(mask for mask in combinations(total, length) if not mask & without)
    return tuple([mask for mask in _sets(length) if total is None or SUM[mask] == total])


@cache
def _sets(length: int) -> list[int]:
    return sorted((m for m in range(ALL + 1) if SIZE[m] == length), key=DIGITS.__getitem__)


def combinations_with(total: int, length: int, include: int, exclude: int) -> list[int]:
    if not (1 <= total <= 45 and 1 <= length <= 9):
        return []
    return [way for way in combinations(total, length, exclude) if (way & include) == include]


@cache
def sum_range(length: int) -> tuple[int, int]:
    """The lowest and highest sum of `length` different digits."""
    return sum(range(1, length + 1)), sum(range(10 - length, 10))


def reach(length: int) -> Message:
    lowest, highest = sum_range(length)
    totals = msg("{lowest} to {highest}", lowest=lowest, highest=highest)
    return counted(
        "{count} square makes {totals}",
        "{count} squares make {totals}",
        length,
        totals=totals if highest > lowest else lowest,
    )


@cache
def longest_run(max_digit: int, max_sum: int) -> int:
    return max(length for length in range(max_digit + 1) if sum(range(length + 1)) <= max_sum)
