"""Lookup tables for the compiled modules. Each is flat, so that it can become a C array.

Here a *clue* is a number that stands for a sum and a length. Its combinations, twelve at most,
are the bits of a *set of ways*, so one AND for each square finds those that are still alive.
"""

from array import array

from kakuro.puzzle.digits import ALL, BIT, DIGITS, SIZE, SUM, combinations, union
from kakuro.puzzle.model import WHITE

_WAYS = {
    (total, length): ways
    for length in range(1, 10)
    for total in range(1, 46)
    if (ways := combinations(total, length))
}
_MASKS = range(ALL + 1)


def zeros(count: int) -> "array[int]":
    return array("i", [0]) * count


def _unions(parts: list[int]) -> list[int]:
    """For each subset of the parts, numbered by its bits, their union."""
    table = [0]
    for part in parts:
        table += [earlier | part for earlier in table] if part else table
    return table


def _meeting(ways: tuple[int, ...]) -> list[int]:
    """For each digit, the ways that have it."""
    return [sum([1 << n for n, way in enumerate(ways) if way & bit]) for bit in BIT[1:]]


def _spreading(ways: tuple[int, ...]) -> list[int]:
    parts = [way | ((ALL ^ way) << 9) for way in ways] + [0] * (12 - len(ways))
    return _unions(parts[:6]) + _unions(parts[6:])


CLUE = [0] * 460
"""[sum * 10 + length]: the clue. Clue 0 is a run without a sum."""
USABLE = [ALL]
"""[clue]: the digits of all its combinations."""
LOW, HIGH = [0] * 32, [0] * 16
"""LOW[clue * 32 + a mask's five low bits] | HIGH[clue * 16 + its others]: the ways that have a
digit of the mask. In halves, they fit the processor's cache."""
SPREAD = [0] * 128
"""[clue * 128 + the first six ways] | [clue * 128 + 64 + the last six]: the digits that some of
these ways have, and nine bits higher, those that some lack."""
for _clue, ((_total, _length), _ways) in enumerate(_WAYS.items(), 1):
    CLUE[_total * 10 + _length] = _clue
    USABLE.append(union(_ways))
    _having = _meeting(_ways)
    LOW += _unions(_having[:5])
    HIGH += _unions(_having[5:])
    SPREAD += _spreading(_ways)

PARTNERS = [
    partners
    for total in range(18)
    for partners in _unions(
        [BIT[total - d] if total - d in range(1, 10) and total != 2 * d else 0 for d in DIGITS[ALL]]
    )
]
"""[sum * 512 + mask]: the digits that make the sum with another digit from the mask."""
SINGLE = [mask if SIZE[mask] == 1 else 0 for mask in _MASKS]
"""[mask]: itself if it has one digit, else 0."""
TALLY = [0] + [
    DIGITS[mask][0] | (DIGITS[mask][-1] << 8) | ((SIZE[mask] > 1) << 16) for mask in _MASKS[1:]
]
"""[mask]: three bytes, which hold its lowest digit, its highest, and 1 if it has several digits.
The tallies of a run's squares can be added up without one byte carrying into the next."""
BELOW = [0] + [BIT[DIGITS[mask][-1]] - 1 for mask in _MASKS[1:]]
"""[mask]: every digit below its highest, whether in the mask or not."""
START = [0] * WHITE + [ALL, *BIT[1:]]
"""[byte of `Puzzle.lines`]: the square's candidates."""
SHOWN = [ord("0") + SUM[SINGLE[mask]] for mask in _MASKS]
"""[mask]: its digit as a character, or 0 if it has several."""
