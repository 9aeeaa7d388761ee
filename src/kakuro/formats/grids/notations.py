"""The known notations for a grid's squares. `inference.py` reads a grid that is in none."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from kakuro.formats.checks import check_widths, checked_either_way, clue, grid_advice, grid_of
from kakuro.formats.grids.fields import BACKSLASH_SUM
from kakuro.formats.reading import Reading, Rows
from kakuro.messages import Message, counted, msg
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.squares import BLOCK, EMPTY, Clue, Place, Square, White


@dataclass(frozen=True, eq=False)
class Notation:
    signs: tuple[str, ...]
    """Regular expressions. In a grid in this notation, each one matches some field."""
    white: str
    block: str
    sums: Callable[[str], Clue | None]
    advice: Message
    """How to write a square, for an error to end with."""
    is_by_hand: bool = False
    """In typed files the corner shows which sign is a block, and size lines are less strict."""

    def square(self, corner: str, text: str) -> Square | None:
        is_corner = self.is_by_hand and text == corner and re.fullmatch("[^1-9]{0,5}", text)
        return BLOCK if is_corner else _square(self, text)

    def strangers(self, rows: Rows) -> Counter[str]:
        """Counts the fields that this notation cannot read as a square."""
        counts = Counter(text for row in rows for text in row if text)
        return Counter({t: n for t, n in counts.items() if not self.square(rows[0][0], t)})

    def read(self, rows: Rows, size: Sequence[int]) -> Reading:
        if not self.is_by_hand and size[1:] == [len(rows[0])]:
            check_widths(rows, size[1])
            if len(rows) != size[0]:
                told = counted(
                    "the size line says {count} row, but the grid has {found}",
                    "the size line says {count} rows, but the grid has {found}",
                    size[0],
                )
                raise FormatError(told.filled(found=len(rows)))
        grid = grid_of(rows, partial(self.square, rows[0][0]), self.advice)
        # Another packing, down × 100 + across, would otherwise be misread.
        for col, square in enumerate(grid[0] if self.sums is _packed else [], 1):
            if not isinstance(square, Clue) or square.across:
                told = msg("{place}: the top row can hold only down sums; {advice}")
                raise FormatError(told.filled(place=Place(1, col).name, advice=self.advice))
        return checked_either_way(grid)


@lru_cache(maxsize=10_000)
def _square(notation: Notation, text: str) -> Square | None:
    if re.fullmatch(notation.block, text):
        return BLOCK
    if re.fullmatch(notation.white, text):
        return EMPTY
    if re.fullmatch("[1-9]", text):
        return White(int(text))
    return notation.sums(text) if len(text) <= 40 else None


def _round_mark(mark: str, text: str) -> Clue | None:
    """`16\\7` is down 16 and across 7."""
    half = r"\s*(?:([0-9]{1,4})|-)?\s*"
    sums = re.fullmatch(half + re.escape(mark) + half, text)
    return clue(sums[2], sums[1]) if sums else None


def _with_letters(text: str) -> Clue | None:
    """`C16F7` is down 16 (columna) and across 7 (fila)."""
    sums = dict(pairs := re.findall("([CF])([0-9]{1,4})", text.upper()))
    is_clue = pairs and "".join(map("".join, sums.items())) == text.upper()
    return clue(sums.get("F"), sums.get("C")) if is_clue else None


def _packed(text: str) -> Clue | None:
    return clue(text[:-3], text[-3:-1]) if re.fullmatch("[0-9]{1,4}0", text) else None


def _by_hand(mark: str, *signs: str) -> Notation:
    block = "[xX#]" if mark == "-" else "[xX#]|-1"
    return Notation(signs, "[-.0]?|_+", block, partial(_round_mark, mark), grid_advice(mark), True)


_PACKING = msg("a packed clue is across × 1000 + down × 10, such as 7160")
_PROP = msg("write ? for white, * for a block, or sums such as C16F7")
_PUZZLEKIT = msg("write 0 for white, - for a block, or down,across such as 16,7")
NOTATIONS = (
    _by_hand("\\", BACKSLASH_SUM.pattern),
    _by_hand(":", "[-0 ]*: ?0?[1-9][0-9]?"),
    _by_hand("-", "0?[1-9][0-9]? ?-[-0-9 ]{0,3}", "[-0 ]*- ?0?[1-9][0-9]?"),
    Notation(("[CFcf][0-9]+", "[*?]"), "[?0]", r"\*", _with_letters, _PROP),
    Notation((",[0-9]+",), "0", "-", partial(_round_mark, ","), _PUZZLEKIT),
    Notation(("-[12]", "[0-9]{3,4}0"), "0|-2", "-1", _packed, _PACKING),
)


def notation_of(rows: Rows) -> Notation | None:
    """The best fit among the notations whose signs appear, if it reads most of the fields."""
    filled = [text for row in rows for text in row if text]
    texts = "\n".join(set(filled))
    strangers = {
        each: each.strangers(rows).total()
        for each in NOTATIONS
        if all(re.search(f"(?m)^(?:{sign})$", texts) for sign in each.signs)
    }
    best = min(strangers, key=strangers.__getitem__, default=None)
    return best if best and 2 * strangers[best] < len(filled) else None
