"""A paperback's cover in one piece: the back, the spine and the front."""

from collections.abc import Sequence
from math import ceil

from kakuro.drawing.board import draw_board
from kakuro.drawing.colours import WHITE
from kakuro.drawing.commands import INCH, LEFT, RIGHT, SMALLEST, Box, Drawing
from kakuro.messages import counted, msg, sentences
from kakuro.printing import pictures
from kakuro.printing.book import GridStyle
from kakuro.printing.cover.fronts import BLEED, Front
from kakuro.printing.cover.palette import Palette
from kakuro.printing.entries import BookEntry
from kakuro.printing.front import summary
from kakuro.printing.lines import TALL, display, shrunk_to_fit
from kakuro.printing.paper import STOCKS
from kakuro.printing.rules import EXAMPLE
from kakuro.printing.style import Style
from kakuro.reasoning.ladder import Tier

BARCODE, BARCODE_MARGIN = (2 * INCH, 1.2 * INCH), 0.25 * INCH
SPINE_TEXT_PAGES, SPINE_MARGIN = 80, 0.0625 * INCH


class Cover:
    def __init__(self, style: Style) -> None:
        """Raises KakuroError if its picture cannot be read."""
        self._style, self._palette = style, Palette.of(style.book.colour)
        path = style.book.cover_art
        self._letter_height = 1.3 if TALL.search(style.name + style.volume) else 1.1
        self._art = pictures.opened(path, self._palette.ground) if path else None

    def drawn(self, entries: Sequence[BookEntry], pages: int) -> tuple[Drawing, list[str]]:
        """For a book of so many pages, with any warnings."""
        style, ground, warnings = self._style, self._palette.ground, []
        (width, height, *_), page_thickness = style.paper, STOCKS[style.book.stock] * INCH
        back = Box(BLEED, BLEED, width, height)
        spine = Box(back.right, BLEED, pages * page_thickness, height)
        trim = Box(spine.right, BLEED, width, height)
        whole = Box(0, 0, trim.right + BLEED, trim.bottom + BLEED)
        front = Box(trim.x, 0, width + BLEED, whole.height)
        cover, is_wrapped = Drawing(*whole[2:]), False
        cover.fill(whole, ground)
        if art := self._art:
            # A picture wraps round the book only if its shape is nearer the whole cover's than the
            # front's, since wrapping puts its middle on the spine.
            is_wrapped = art.width / art.height * whole.height > (whole.width + front.width) / 1.8
            box = whole if is_wrapped else front
            cover.add(pictures.filling(art, box))
            warnings += self._blurred(pictures.dots_an_inch(art, box), box)
        Front(cover, trim, entries, style, self._palette).draw()
        if not is_wrapped:
            # Paint the back and the spine again, since the front's board may have run onto them.
            cover.fill(whole._replace(width=trim.x), ground)
        self._back(cover, back, entries, has_art=is_wrapped)
        has_text = pages >= SPINE_TEXT_PAGES and self._spine(cover, spine)
        if style.volume and not has_text:
            least = ceil((SMALLEST * self._letter_height + 2 * SPINE_MARGIN) / page_thickness)
            warnings.append(
                f"the spine has no title or volume: text needs {max(least, SPINE_TEXT_PAGES)} "
                f"pages, and this has {pages}"
            )
        return cover, warnings

    def _blurred(self, dots: float, box: Box) -> list[str]:
        if round(dots) >= pictures.SHARP:
            return []
        across, down = (ceil(side / INCH * pictures.SHARP) for side in box[2:])
        return [
            f"{self._style.book.cover_art} has {dots:.0f} dpi at this size, and KDP asks for "
            f"{pictures.SHARP}; give it {across}x{down} pixels"
        ]

    def _spine(self, cover: Drawing, spine: Box) -> bool:
        """Draw the spine's text, to be read from the top down. Returns whether any text fitted."""
        style, fonts, palette = self._style, self._style.fonts, self._palette
        most = min(20, (spine.width - 2 * SPINE_MARGIN) / self._letter_height)
        margin, number = 0.5 * INCH, str(style.book.volume or "")
        room = spine.height - 2 * margin
        # What will not fit whole is left off: first the author, and last the title.
        for title, volume, author in (
            (style.name, style.volume, style.author),
            (style.name, style.volume, ""),
            (style.name, number, ""),
            ("", style.volume, ""),
        ):
            start = fonts.display.width(title, 1) + bool(title and volume)
            length = start + fonts.bold.width(volume, 1) + fonts.bold.width(author, 0.8)
            size = min(most, room / (length + 2 * bool(author) or 1))
            if length and size * (0.8 if author else 1) >= SMALLEST:
                cover.fill(Box(spine.x, 0, spine.width, cover.height), palette.ground)
                line, y = cover.turned(spine, is_clockwise=True), (spine.width + size / 2) / 2
                line.text(margin, y, title, fonts.display, size, LEFT, palette.text)
                line.text(margin + start * size, y, volume, fonts.bold, size, LEFT, palette.accent)
                line.text(margin + room, y, author, fonts.bold, size * 0.8, RIGHT, palette.text)
                return True
        return False

    def _back(
        self, cover: Drawing, trim: Box, entries: Sequence[BookEntry], *, has_art: bool
    ) -> None:
        style, palette, plain = self._style, self._palette, self._style.fonts.plain
        unit = min(trim.width, trim.height * 0.7)
        margin, words = max(0.5 * INCH, unit / 9), Drawing(cover.width, cover.height)
        corner = trim.right - BARCODE_MARGIN - BARCODE[0], trim.bottom - BARCODE_MARGIN - BARCODE[1]
        barcode = Box(*corner, *BARCODE)
        text = Box(trim.x + margin, trim.y + margin * 1.4, trim.width - 2 * margin, trim.height / 7)
        heading = style.words(summary(entries))
        y = display(words, text, heading, style.fonts.display, unit / 13, LEFT, palette.accent)
        y += unit / 20
        room = text._replace(y=y, height=barcode.y - y - margin / 2)
        blurb = style.blurb or _usual_blurb(entries, style)
        lines, size = shrunk_to_fit(blurb, plain, unit / 25, room, 1.5)
        for line in lines:
            y += size * 1.5
            words.text(text.x, y - size / 2, line, plain, size, LEFT, palette.text)
        if has_art:
            cover.fill(text._replace(height=y - text.y).grown(margin * 0.4), palette.ground)
        cover.commands += words.commands
        cover.fill(barcode, WHITE)
        side = min(text.width * 0.5, barcode.y - y - unit / 6)
        if side >= 5 * style.legible_side and not has_art:
            cover.fill(box := Box(text.x, y + unit / 12, side, side), WHITE)
            draw_board(cover, box, EXAMPLE.puzzle, style.look_of(GridStyle.pale), EXAMPLE.digits)


def _usual_blurb(entries: Sequence[BookEntry], style: Style) -> str:
    idea = msg(
        "Kakuro is a crossword of sums. Fill each run of squares with different digits that add "
        "up to its clue."
    )
    promise = counted(
        "This puzzle has exactly one solution, and logic alone will find it.",
        "Each of these puzzles has exactly one solution, and logic alone will find it.",
        len(entries),
    )
    is_kept = all(entry.rating and entry.rating.tier < Tier.TRIAL for entry in entries)
    return style.words(sentences(idea, promise if is_kept else None))
