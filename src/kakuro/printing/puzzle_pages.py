"""The pages of puzzles and of answers."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from kakuro.messages import msg, msg_in
from kakuro.printing import fitting
from kakuro.printing.boards import (
    LEGIBLE,
    code_room,
    draw_answer,
    draw_code,
    draw_label,
    draw_puzzle,
)
from kakuro.printing.entries import FAULTS, Entry
from kakuro.printing.fitting import ANSWER_GRIDS, GRIDS, Frame, Placed
from kakuro.printing.marks import MM, RIGHT, SMALLEST, THINNEST, Box, Sheet
from kakuro.printing.pages import Pages
from kakuro.puzzle.errors import KakuroError

RULE = msg(
    "Write a digit from 1 to 9 in every white square. The digits of a run add up to its clue, and "
    "all differ."
)


class PuzzlePages:
    def __init__(
        self, pages: Pages, entries: Sequence[Entry], *, has_answers: bool, is_worksheet: bool
    ) -> None:
        self._pages, self._style, self._entries = pages, pages.style, entries
        self._is_worksheet = is_worksheet
        usual = fitting.WORKSHEET if is_worksheet else fitting.USUAL
        self._sides = fitting.LARGE_PRINT if pages.style.large_print else usual
        self._size = size = pages.style.text_size * 1.2
        self._has_pointers = has_answers and not is_worksheet and len(entries) > 1
        above = size * (2.7 if any(entry.title for entry in entries) else 1.5)
        # A puzzle that is there twice has room for the larger of its codes.
        coded = sorted((entry for entry in entries if entry.code), key=code_room)
        codes = {entry.puzzle: code_room(entry) for entry in coded}
        self._frame = Frame(above, size * self._has_pointers, size * 2.2, codes)
        self._answer_pages: dict[int, int] = {}

    def puzzles(self, numbers: range, per_page: int | None, most: int, name: str = "") -> None:
        """`name` is for the contents. Raises KakuroError if the squares would be too small."""
        pages, frame, sides = self._pages, self._frame, self._sides
        puzzles = [self._entries[number - 1].puzzle for number in numbers]
        grids = [
            grid
            for count, grid in GRIDS.items()
            if count == per_page or (not per_page and count <= most)
        ]
        slots = frame.deal(puzzles, grids, sides.comfortable, self._rooms(self._turn, name))
        for number, puzzle, (slot, grid) in zip(numbers, puzzles, slots, strict=True):
            limits = max(sides.least, LEGIBLE), sides.most
            placed = frame.place(puzzle, pages.sheet, slot, limits, 0.4)
            if (side := placed.box.width / puzzle.cols) < sides.least:
                advice = "larger paper, or an SVG" if grid == GRIDS[1] else "fewer on a page"
                raise KakuroError(
                    f"puzzle {number} is {puzzle.rows}x{puzzle.cols}, so its squares would be "
                    f"{side / MM:.1f} mm, and they must be {sides.least / MM:g}; try {advice}"
                )
            pages.later.append(partial(self._draw_puzzle, placed, number))

    def answers(self) -> None:
        pages, least, size = self._pages, self._sides.answer, self._style.text_size * 0.9
        frame, title = Frame(size * 1.5, 0, size * 1.6), self._style.words(msg("Answers"))
        puzzles = [entry.puzzle for entry in self._entries]
        slots = frame.deal(
            puzzles, ANSWER_GRIDS, least, self._rooms(partial(pages.turn, title), title)
        )
        for number, (puzzle, (slot, _)) in enumerate(zip(puzzles, slots, strict=True), 1):
            sheet, box, _ = frame.place(puzzle, pages.sheet, slot, (least, 1.8 * least), 0)
            self._answer_pages[number] = pages.number
            pages.later.append(partial(self._draw_answer, sheet, box, number, size))

    def _rooms(self, turn: Callable[[], Box], name: str) -> Iterator[Box]:
        first = turn()
        if name:
            self._pages.list_as(name)
        yield first
        while True:
            yield turn()

    def _turn(self) -> Box:
        pages, style = self._pages, self._style
        if not self._is_worksheet:
            return pages.turn()
        box, size, font = (
            pages.turn(style.name, is_bare=True),
            style.text_size * 1.1,
            style.faces.plain,
        )
        pages.y += size * 1.6
        for label, start, end in ((msg_in("a pupil's", "Name"), 0, 0.62), (msg("Date"), 0.66, 1)):
            words, x = style.words(label), box.x + start * box.width
            pages.sheet.text(x, pages.y, words, font, size)
            x += font.width(words, size) + size / 2
            pages.sheet.line(x, pages.y + 1, box.x + end * box.width - x, 0, THINNEST)
        pages.y += size * 1.2
        pages.paragraph(style.words(RULE))
        return box._replace(y=pages.y, height=box.bottom - pages.y)

    def _draw_puzzle(self, placed: Placed, number: int) -> None:
        sheet, box, has_code_beside = placed
        entry, style = self._entries[number - 1], self._style
        is_alone = len(self._entries) == 1
        name = "" if is_alone and (self._is_worksheet or entry.title) else str(number)
        draw_label(
            sheet,
            box,
            style.words(msg("Kakuro")) if is_alone and name else name,
            entry,
            self._size,
            style,
        )
        draw_puzzle(sheet, box, entry.puzzle, style)
        draw_code(sheet, box, entry, style, is_beside=has_code_beside)
        if self._has_pointers:
            words = style.words(msg("Answer on page {page}", page=self._answer_pages[number]))
            font, under = style.faces.plain, 0 if has_code_beside else code_room(entry)
            size = max(SMALLEST, font.fitting(words, self._size * 0.62, box.width - under))
            # Beside a narrow board it moves right, to stay clear of the code.
            right = max(box.right, box.x + under + font.width(words, size)) if under else box.right
            sheet.text(right, box.bottom + size * 1.3, words, font, size, RIGHT, 0.3)

    def _draw_answer(self, sheet: Sheet, box: Box, number: int, size: float) -> None:
        entry, (plain, bold, _) = self._entries[number - 1], self._style.faces
        sheet.text(box.x, box.y - size * 0.45, str(number), bold, size)
        if entry.status in FAULTS:
            fault = self._style.words(FAULTS[entry.status])
            small = plain.fitting(fault, size * 0.8, box.width * 0.7)
            sheet.text(box.right, box.y - size * 0.45, fault, plain, small, RIGHT)
        draw_answer(sheet, box, entry, self._style)
