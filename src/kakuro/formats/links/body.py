"""A puzz.link link's body as `Puzzle.lines`. `body.pxd` gives the C types.

It lists the inner squares in reading order, then the sums in the top border, then those in the left
border. A border square that faces a dark square is left out.
"""

from kakuro.formats.reading import fault
from kakuro.puzzle import model
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.squares import Place

SUMS = "-123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"
WHITES = "klmnopqrstuvwxyz"
WHITE = model.WHITE
# The codes after the sums 0 to 45: a block, an invalid character, and stretches of whites.
BLOCK, STRAY, STRETCH = 46, 47, 48
_MEANINGS = {"0": 0, ".": BLOCK} | {sign: total for total, sign in enumerate(SUMS)}
_MEANINGS |= {sign: STRETCH + more for more, sign in enumerate(WHITES)}
MEANING = bytes(_MEANINGS.get(chr(code), STRAY) for code in range(256))


def lines_of(body: str, rows: int, cols: int) -> bytes:
    """Raises FormatError. The sides include the border."""
    lines = bytearray(rows * (cols + 1) + cols * (rows + 1))
    if rows < 2 or cols < 2:
        return bytes(lines)
    # The added '?' is an invalid character, so reading stops there at the latest.
    translated = (body + "?").encode("ascii", "replace").translate(MEANING)
    slots, meanings = lines, translated  # Compiled, these are pointers.
    # The corner square's slot in the columns' half of `lines`. In the rows' half it is 1.
    corner = rows * (cols + 1) + 1
    at = whites = 0
    for row in range(1, rows):
        for col in range(1, cols):
            across = down = WHITE
            if not whites:
                if meanings[at] >= STRETCH:
                    whites = meanings[at] - STRETCH + 1
                elif meanings[at] == BLOCK:
                    across = down = 0
                else:
                    down = _sum(meanings, body, at, row, col)
                    at += 1
                    across = _sum(meanings, body, at, row, col)
                at += 1
            whites -= whites > 0
            slots[1 + row * (cols + 1) + col] = across
            slots[corner + col * (rows + 1) + row] = down
    if whites:
        raise fault("the link has more squares than its size allows")
    for col in range(1, cols):
        if slots[corner + col * (rows + 1) + 1] == WHITE:
            slots[corner + col * (rows + 1)] = _sum(meanings, body, at, 0, col)
            at += 1
    for row in range(1, rows):
        if slots[2 + row * (cols + 1)] == WHITE:
            slots[1 + row * (cols + 1)] = _sum(meanings, body, at, row, 0)
            at += 1
    if at < len(body) and body[at].isalnum():
        raise fault("the link goes on after its last sum, so its size or body is damaged")
    return bytes(lines)


def _sum(meanings: bytes, body: str, at: int, row: int, col: int) -> int:
    if meanings[at] >= BLOCK:
        raise _no_sum(body, at, row, col)
    return meanings[at]


def _no_sum(body: str, at: int, row: int, col: int) -> FormatError:
    character, place = body[at : at + 1], Place(row + 1, col + 1)
    if not character:
        return fault("{place}: the link is cut off here", place=place.name)
    shown = repr(character)
    return fault("{place}: {character} in the link is not a sum", place=place.name, character=shown)
