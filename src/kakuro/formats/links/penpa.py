"""A Penpa+ drawing as a puzzle. A mark that no plain Kakuro has gives a warning or an error."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from kakuro.formats.checks import EXTRA_RULES, UNAPPLIED, checked
from kakuro.formats.links.penpa_drawing import DAMAGED, HIDDEN, PenpaDrawing, decode
from kakuro.formats.reading import Reading, fault
from kakuro.formats.titles import tidied
from kakuro.puzzle.errors import FormatError, KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Clue, Place, Square, White

_DARK_SYMBOLS = [[style, "kakuro"] for style in range(1, 6)]
_DARK_SHADES = ("1", "4")
"""Dark grey and black."""
_SUM_SPOTS = {(1, 1): "across", (1, 2): "down", (2, 1): "across", (2, 3): "down"}
"""The upper right and lower left corners, and the right and lower sides."""
_PLAIN_SIZES = ("1", "5", "6", "10")
_WHITE_INK = 4
_EDGES = ("lineE", "freelineE", "deletelineE")


def read(data: str) -> Reading:
    try:
        return _PenpaBoard(decode(data)).reading()
    except KakuroError:
        raise
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        # The JSON is a program's inner state, with no schema to check it against.
        raise FormatError(DAMAGED) from None


class _PenpaBoard:
    def __init__(self, drawing: PenpaDrawing) -> None:
        self.drawing = drawing
        self.width, self.area = drawing.width, drawing.width * drawing.height
        # A square of several colours has a list of them. As text, lists and numbers compare alike.
        self.shades = {at: str(each).strip("[]") for at, each in self._layer("surface").items()}
        self.symbols = self._layer("symbol")
        self.small = list(self._small_numbers())
        with_sums = {at for at, direction, _ in self.small if direction}
        if not with_sums:
            raise fault("the Penpa+ drawing has no sums in the corners of dark squares")
        # Any other shade is dark if a square that must be dark has it.
        sure = (self.shades.get(at) for at in with_sums | {min(drawing.board)})
        dark_shades = {*_DARK_SHADES, *sure}
        shaded = {at for at, shade in self.shades.items() if shade in dark_shades}
        marked = {at for at in drawing.board if self._has_dark_symbol(at) or self._has_diagonal(at)}
        self.whites = drawing.board - shaded - marked
        # Sums may stand in the margin.
        rows, cols = zip(*(divmod(at, self.width) for at in drawing.board | with_sums), strict=True)
        self.rows, self.cols = range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)
        if min(drawing.board) < 0 or max(drawing.board) >= self.area:
            raise FormatError(DAMAGED)

    def reading(self) -> Reading:
        sums, givens = self._sums(), self._givens()

        def square(at: int) -> Square:
            if at in self.whites:
                return White(givens.get(at))
            return Clue(sums.get((at, "across")), sums.get((at, "down")))

        grid = [[square(row * self.width + col) for col in self.cols] for row in self.rows]
        warnings = [EXTRA_RULES] if self._has_extras(givens) else []
        if rules := tidied(self.drawing.rules):
            warnings.append(UNAPPLIED.filled(rules=rules))
        puzzle, hidden = Puzzle(grid), [*sums.values()].count(None)
        puzzle = puzzle.presented(self._outside(), hides_sums=0 < hidden >= len(puzzle.sumless))
        title, author = tidied(self.drawing.title), tidied(self.drawing.author)
        return replace(checked(puzzle, *warnings), title=title, author=author)

    def _outside(self) -> list[tuple[int, int]]:
        """The squares outside the outline. A drawing with sums in its margin has no outline."""
        board = self.drawing.board
        if any(direction and at not in board for at, direction, _ in self.small):
            return []
        squares = product(enumerate(self.rows, 1), enumerate(self.cols, 1))
        return [(r, c) for (r, row), (c, col) in squares if row * self.width + col not in board]

    def _layer(self, name: str) -> dict[int, object]:
        return {int(at): mark for at, mark in self.drawing.layers.get(name, {}).items() if mark}

    def _small_numbers(self) -> Iterator[tuple[int, str | None, str]]:
        """Each small number's square, its direction if it stands where a sum does, and its text."""
        for point, (text, *_) in self.drawing.layers.get("numberS", {}).items():
            quarter, spot = divmod(int(point), 4)
            kind, at = divmod(quarter, self.area)
            if text := str(text).strip():
                yield at, _SUM_SPOTS.get((kind, spot)), text

    def _numbers(self) -> Iterator[tuple[int, str, bool]]:
        """Each large number's point, its text, and whether it is styled as a given digit."""
        for point, (text, ink, size, *_) in self.drawing.layers.get("number", {}).items():
            if text := str(text).strip():
                yield int(point), text, size in _PLAIN_SIZES and ink != _WHITE_INK

    def _has_dark_symbol(self, at: int) -> bool:
        return isinstance(symbol := self.symbols.get(at), list) and symbol[:2] in _DARK_SYMBOLS

    def _has_diagonal(self, at: int) -> bool:
        line = f"{self.area + at - self.width - 1},{self.area + at}"
        return any(line in self.drawing.layers.get(name, ()) for name in ("lineE", "freelineE"))

    def _sums(self) -> dict[tuple[int, str | None], int | None]:
        """The sums by square and direction. A hidden sum is None."""
        sums: dict[tuple[int, str | None], int | None] = {}
        for at, direction, text in self.small:
            if not direction and (at in self.whites or not self._is_inside(at)):
                continue  # A cage's total, say.
            is_sum = text == HIDDEN or re.fullmatch("[0-9]{1,4}", text)
            if not (is_sum and direction) or at in self.whites or (at, direction) in sums:
                raise self._stray(at, text)
            sums[at, direction] = None if text == HIDDEN else int(text)
        return sums

    def _givens(self) -> dict[int, int]:
        givens = {}
        for at, text, is_plain in self._numbers():
            if at in self.whites and is_plain and re.fullmatch("[1-9]", text):
                givens[at] = int(text)
            elif self._is_inside(at) and re.search(r"\d", text):
                raise self._stray(at, text)
        return givens

    def _has_extras(self, givens: dict[int, int]) -> bool:
        known = ("surface", "symbol", "number", "numberS", *_EDGES)
        layers = self.drawing.layers
        return (
            any(marks for name, marks in layers.items() if name not in known)
            or any(at in self.whites for at in self.shades)
            or not all(map(self._has_dark_symbol, self.symbols))
            or any(at not in givens for at, _, _ in self._numbers())
            or not all(direction for _, direction, _ in self.small)
            or not all(self._is_outline(line) for name in _EDGES for line in layers.get(name, ()))
        )

    def _is_outline(self, line: str) -> bool:
        """Whether the line only borders or crosses a dark square, and so adds no rule."""
        start, end = (int(point) - self.area for point in line.split(","))
        beside = {1: {end, end + self.width}, self.width: {end, end + 1}, self.width + 1: {end}}
        return end - start in beside and not beside[end - start] <= self.whites

    def _is_inside(self, at: int) -> bool:
        return at // self.width in self.rows and at % self.width in self.cols

    def _stray(self, at: int, text: str) -> FormatError:
        row, col = divmod(at, self.width)
        return fault(
            "{place}: {text} in the Penpa+ drawing is neither a sum nor a given digit",
            place=Place(row - self.rows[0] + 1, col - self.cols[0] + 1).name,
            text=repr(text[:20]),
        )
