"""The three designs of a front cover. Words always stand on a plain colour, never on a picture."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kakuro import formats
from kakuro.drawing.board import draw_board
from kakuro.drawing.colours import BLACK, WHITE, Rgb, mixed
from kakuro.drawing.commands import CENTRE, INCH, LEFT, Box, Circle, Drawing, Fill, Text
from kakuro.drawing.looks import Ink, Look
from kakuro.messages import msg
from kakuro.printing.book import Design, GridStyle
from kakuro.printing.cover.palette import GOLD, Palette
from kakuro.printing.entries import BookEntry
from kakuro.printing.front import summary
from kakuro.printing.lines import display
from kakuro.printing.rules import EXAMPLE
from kakuro.printing.style import Style
from kakuro.puzzle.model import Puzzle

BLEED, SAFE = 0.125 * INCH, 0.3 * INCH
"""How far the art runs past the trim, and how far text stays inside it in case the cut is off."""
PATTERN = (
    "https://puzz.link/p?kakuro/9/13/..5-K6lc-h-.j-bMp.nTCm.l-EnB-.l-hla8l9"
    "-9-e-.9gl-hn-6m-8naflA-.7-6--4ljfl-4l.fgne3l-Am3gn-Cp....-4l....4Jh4gh3"
)


class Inks(NamedTuple):
    ground: Rgb
    title: Rgb
    rest: Rgb


class Front:
    def __init__(
        self,
        cover: Drawing,
        trim: Box,
        entries: Sequence[BookEntry],
        style: Style,
        palette: Palette,
    ) -> None:
        self._cover, self._trim, self._entries = cover, trim, entries
        self._style, self._palette = style, palette
        self._unit = min(trim.width, trim.height * 0.7)
        self._text = trim.grown(-max(0.5 * INCH, self._unit / 12))
        self._has_art = bool(style.book.cover_art)
        self._summary = style.words(summary(entries))

    def draw(self) -> None:
        """A picture takes the place of the design's board."""
        designs = {
            Design.classic: self._classic,
            Design.close_up: self._close_up,
            Design.pattern: self._pattern,
        }
        designs[self._style.book.design]()

    def _classic(self) -> None:
        """The title above a framed puzzle."""
        cover, text, unit, palette = self._cover, self._text, self._unit, self._palette
        inks = Inks(palette.ground, palette.text, palette.accent)
        head = self._heading(text.grown(-unit / 30 * self._has_art), unit / 5.5, CENTRE, inks)
        foot = self._credits(text, CENTRE, inks)
        top = text.bottom - foot.height
        if self._has_art:
            panel = text._replace(height=head.height + unit / 20).grown(unit / 40)
            cover.fill(panel, palette.ground)
            cover.frame(panel.grown(-unit / 70), unit / 250, palette.accent)
            if foot.height:
                cover.fill(text.below(top).grown(unit / 40), palette.ground)
        else:
            y = text.y + head.height + unit / 13
            self._framed_puzzle(Box(text.x, y, text.width, top - y - unit / 20 * bool(foot.height)))
        self._place(head, text.y + unit / 40)
        self._place(foot, top)

    def _close_up(self) -> None:
        """The title on white, above a few large squares that run off the edges."""
        cover, trim, unit, palette = self._cover, self._trim, self._unit, self._palette
        inks = Inks(WHITE, palette.deep, mixed(BLACK, WHITE, 0.12))
        text = self._text.below(self._text.y + unit / 40)
        head = self._heading(text, unit / 4.4, LEFT, inks)
        foot = self._credits(text, LEFT, inks)
        top = text.y + head.height + unit / 35 * bool(foot.height)
        band = Box(trim.x, 0, trim.width + BLEED, top + foot.height + unit / 18)
        if not self._has_art:
            side = max(band.width / 5, (cover.height - band.bottom) / 4.8)
            # The first row's top half is empty, so it goes under the title.
            box = Box(trim.x, band.bottom - 0.2 * side, 5 * side, 5 * side)
            cover.fill(box, WHITE)
            cover.fill(Box(box.x + 3 * side, box.y + 2 * side, side, side), GOLD)
            look = replace(
                self._style.look_of(GridStyle.discs),
                dark=palette.ground,
                sums=Ink(self._style.fonts.bold, palette.text),
                digits=Ink(self._style.fonts.display, palette.deep),
                lines=mixed(palette.deep, BLACK, 0.5),
            )
            self._bleeding(box, EXAMPLE.puzzle, look, EXAMPLE.digits[:5])
        cover.fill(band, WHITE)
        # Without this stripe, the cover would have no top edge on a shop's white web page.
        cover.fill(band._replace(height=BLEED + SAFE), palette.ground)
        cover.fill(band.below(band.bottom)._replace(height=unit / 45), GOLD)
        self._place(head, text.y)
        self._place(foot, top)

    def _pattern(self) -> None:
        """A bright label on a puzzle in shades of one colour, which fills the page."""
        cover, trim, unit, palette = self._cover, self._trim, self._unit, self._palette
        if not self._has_art:
            puzzle = formats.read_one(PATTERN).puzzle
            side = max(cover.height / (puzzle.rows - 1), (trim.width + BLEED) / (puzzle.cols - 1))
            box = Box(trim.x - side, -side, side * puzzle.cols, side * puzzle.rows)
            cover.fill(box, mixed(palette.ground, WHITE, 0.3 if palette.text == WHITE else 0.6))
            sums = Ink(self._style.fonts.bold, mixed(palette.ground, palette.text, 0.7))
            lines = mixed(palette.ground, BLACK, 0.35)
            look = Look(dark=palette.ground, sums=sums, digits=sums, lines=lines)
            self._bleeding(box, puzzle, look)
        inks = Inks(palette.accent, palette.ground, palette.ground)
        text = self._text.grown(-unit / 30)
        head = self._heading(text, unit / 5.5, CENTRE, inks)
        foot = self._credits(text, CENTRE, inks)
        height = head.height + foot.height + unit / 18 * bool(foot.height)
        # A picture's subject is seldom at its foot.
        drop = 0.97 if self._has_art else 0.42
        label = text._replace(y=text.y + (text.height - height) * drop, height=height)
        cover.fill(label.grown(unit / 15), palette.ground)
        cover.fill(label.grown(unit / 15 - unit / 80), palette.accent)
        self._place(head, label.y)
        self._place(foot, label.bottom - foot.height)

    def _heading(self, text: Box, size: float, at: float, inks: Inks) -> Drawing:
        """A drawing of the title, the subtitle and the volume, exactly as tall as they are."""
        style, fonts, unit, tall = self._style, self._style.fonts, self._unit, self._trim.height
        head, game, y = Drawing(text.width, 0), style.words(msg("Kakuro")), 0.0
        if game.casefold() not in style.name.casefold():
            # A buyer looks for the kind of puzzle first.
            box = Box(text.x, 0, text.width, unit / 8)
            y = display(head, box, game, fonts.display, unit / 11, at, inks.rest)
        # The title gets less room over a picture, so that more of the picture shows.
        box = Box(text.x, y, text.width, tall * (0.17 if self._has_art else 0.24))
        y = display(head, box, style.name, fonts.display, size, at, inks.title) + unit / 50
        box, words = box._replace(y=y, height=tall * 0.08), style.subtitle or self._summary
        y = display(head, box, words, fonts.bold, unit / 16, at, inks.rest)
        large = style.words(msg("Large print")) * style.book.large_print
        if words := " · ".join(filter(None, (style.volume, large))):
            size = fonts.display.fitting(words, unit / 15, text.width * 0.8)
            width = fonts.display.width(words, size) + size * 1.2
            tag = Box(text.x + at * (text.width - width), y + unit / 35, width, size * 1.5)
            head.fill(tag, inks.title if inks.ground == WHITE else inks.rest)
            head.number(tag.middle, words, fonts.display, size, inks.ground)
            y = tag.bottom
        head.height = y
        return head

    def _credits(self, text: Box, at: float, inks: Inks) -> Drawing:
        """The author, and the summary if a subtitle replaced it and does not count the puzzles."""
        style, foot, y = self._style, Drawing(text.width, 0), 0.0
        is_wanted = bool(style.subtitle) and str(len(self._entries)) not in style.subtitle
        for words, font, size, ink in (
            (self._summary * is_wanted, style.fonts.plain, self._unit / 22, inks.rest),
            (style.author, style.fonts.bold, self._unit / 17, inks.title),
        ):
            box = Box(text.x, y + size / 5 * bool(y and words), text.width, size * 1.4)
            y = display(foot, box, words, font, size, at, ink)
        foot.height = y
        return foot

    def _place(self, part: Drawing, y: float) -> None:
        for each in part.commands:
            if isinstance(each, Text):
                self._cover.add(each._replace(y=each.y + y))
            elif isinstance(each, Fill):
                self._cover.fill(each.box._replace(y=each.box.y + y), each.colour)

    def _framed_puzzle(self, room: Box) -> None:
        puzzle, digits = self._showpiece(room)
        side = min(room.width / (puzzle.cols + 0.5), room.height / (puzzle.rows + 0.5))
        (x, y), width, height = room.middle, side * puzzle.cols, side * puzzle.rows
        box, style = Box(x - width / 2, y - height / 2, width, height), self._style
        if side >= self._style.legible_side:
            self._cover.fill(box.grown(side / 4), self._palette.accent)
            self._cover.fill(box, WHITE)
            look = style.look if style.look.has_discs else style.look_of(GridStyle.dark)
            draw_board(self._cover, box, puzzle, replace(look, dark=self._palette.deep), digits)

    def _showpiece(self, room: Box) -> tuple[Puzzle, list[int]]:
        """One of the book's puzzles that shows well in `room`, or else the example, half solved."""
        for puzzle, *_ in self._entries:
            side = min(room.width / puzzle.cols, room.height / puzzle.rows)
            is_full = min(puzzle.rows, puzzle.cols) >= 6 and puzzle.cols >= 0.8 * puzzle.rows
            if side >= 1.3 * self._style.legible_side and is_full:
                return puzzle, []
        return EXAMPLE.puzzle, EXAMPLE.digits[:5]

    def _bleeding(self, box: Box, puzzle: Puzzle, look: Look, digits: Sequence[int] = ()) -> None:
        """A board that runs off the cover, without the numbers that the knife might cut."""
        board, safe = Drawing(*box[2:]), self._trim.grown(-SAFE)
        draw_board(board, box, puzzle, look, digits)
        reach = box.width / puzzle.cols * 0.25
        for each in board.commands:
            if isinstance(each, Text | Circle):
                y = each.y - (each.size * each.font.digit_height / 2 if type(each) is Text else 0)
                inner = safe.grown(-reach)
                if not (inner.x <= each.x <= inner.right and inner.y <= y <= inner.bottom):
                    continue
            self._cover.add(each)
