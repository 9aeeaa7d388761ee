"""Turning pages: margins, headings, page numbers, and text that runs on."""

from collections.abc import Callable, Iterator, Sequence

from kakuro.drawing.commands import LEFT, RIGHT, SMALLEST, THINNEST, Box, Drawing
from kakuro.printing.lines import Span, wrapped_spans
from kakuro.printing.style import Style

LEADING, OPEN_LEADING = 1.42, 1.6
NEEDS_OPEN_LEADING = ("hi", "ja", "ko", "th", "zh-Hans", "zh-Hant")
LONGEST_LINE = 44
"""In ems. A longer one is hard to follow."""


class Pages:
    def __init__(self, style: Style, inner_margin: float) -> None:
        self.style, self._inner = style, inner_margin
        self.all: list[Drawing] = []
        self.contents: list[tuple[str, int]] = []
        self.later: list[Callable[[], None]] = []
        """Drawing that is slow or needs page numbers, and so waits until the pages are settled."""
        self.heading_size = min(style.text_size * 2, 26)
        self.leading = OPEN_LEADING if style.tag in NEEDS_OPEN_LEADING else LEADING
        self._footer_size = style.text_size * 0.8
        self.box, self.y = self.room(has_heading=False), 0.0
        """The current page's room for text, and how far down the text has come."""

    @property
    def number(self) -> int:
        return len(self.all)

    @property
    def page(self) -> Drawing:
        return self.all[-1]

    def room(self, has_heading: bool) -> Box:
        """On the present page, between any heading and the footer."""
        width, height, margin, _ = self.style.paper
        top = margin + 2 * self.heading_size if has_heading else margin
        bottom = height - margin - 2.5 * self._footer_size
        left = self._inner if self.number % 2 else margin
        return Box(left, top, width - margin - self._inner, bottom - top)

    def turn(self, heading: str = "", *, is_bare: bool = False, beside: str = "") -> Box:
        """`beside` stands at the right of the heading."""
        style = self.style
        self.all.append(Drawing(*style.paper[:2]))
        box = self.box = self.room(bool(heading))
        self.y = box.y
        if heading:
            font, y = style.fonts.display, style.paper.margin + self.heading_size * 0.8
            small = self.heading_size * 0.7
            width = box.width - (style.fonts.bold.width(beside, small) + small if beside else 0)
            size = max(style.text_size, font.fitting(heading, self.heading_size, width))
            self.page.text(box.x, y, font.shortened(heading, size, width), font, size)
            self.page.text(box.right, y, beside, style.fonts.bold, small, RIGHT)
            self.page.line(box.x, y + self.heading_size * 0.45, box.width, 0, THINNEST)
        if not is_bare:
            self._footer(box)
        return box

    def rooms(self, turn: Callable[[], Box], name: str = "") -> Iterator[Box]:
        """The room of each new page, on demand. The contents list the first page as `name`."""
        first = turn()
        if name:
            self.list_as(name)
        yield first
        while True:
            yield turn()

    def skip_to_right(self) -> None:
        """So that in a bound book the next page is a right-hand one."""
        if self.style.paper.is_bound and self.number % 2:
            self.turn(is_bare=True)

    def list_as(self, name: str) -> None:
        """List the current page in the contents. A bound book gets no bookmark: KDP takes none."""
        self.contents.append((name, self.number))
        self.page.bookmark = "" if self.style.paper.is_bound else name

    def make_room(self, height: float) -> None:
        if self.y + height > self.box.bottom and self.y > self.box.y:
            self.turn()

    def paragraph(self, text: str, heading: str = "") -> None:
        fonts, size = self.style.fonts, self.style.text_size
        if heading:
            self.make_room(min(self.height_of(text), 7 * size * self.leading) + 2 * size)
            self.lines([Span(heading, fonts.bold)], size * 1.15)
        self.lines([Span(text, fonts.plain)], size)
        self.y += size * 0.8

    def height_of(self, text: str) -> float:
        """As a paragraph without a heading."""
        size = self.style.text_size
        lines = wrapped_spans([Span(text, self.style.fonts.plain)], size, self._measure)
        return len(lines) * size * self.leading

    def lines(self, spans: Sequence[Span], size: float, indent: int = 0, bullet: str = "") -> None:
        """A few lines stay together. More run on to the next page."""
        usual, plain = self.style.text_size, self.style.fonts.plain
        shift, step = min(indent * 1.8 * usual, self._measure / 2), usual * self.leading
        shift = max(shift, plain.width(bullet, size) + usual / 2) if bullet else shift
        lines = wrapped_spans(spans, size, self._measure - shift)
        self.make_room((len(lines) if len(lines) < 8 else 3) * step)
        for number, line in enumerate(lines):
            self.make_room(step)
            self.y += step
            x, y = self.box.x + shift, self.y - usual * 0.3
            if not number:
                self.page.text(x - usual / 2, y, bullet, plain, size, RIGHT)
            for text, font in line:
                self.page.text(x, y, text, font, size)
                x += font.width(text, size)

    @property
    def _measure(self) -> float:
        return min(self.box.width, LONGEST_LINE * self.style.text_size)

    def _footer(self, box: Box) -> None:
        style, size, fonts = self.style, self._footer_size, self.style.fonts
        y = style.paper.height - style.paper.margin - size / 4
        outer = LEFT if style.paper.is_bound and not self.number % 2 else RIGHT
        self.page.text(box.x + outer * box.width, y, str(self.number), fonts.bold, size, outer)
        if style.title:
            inner, room = 1 - outer, box.width - 4 * size
            size = max(SMALLEST, fonts.plain.fitting(style.title, size, room))
            title = fonts.plain.shortened(style.title, size, room)
            self.page.text(box.x + inner * box.width, y, title, fonts.plain, size, inner, 0.3)
