"""From a book and its puzzles to the finished files."""

from collections.abc import Callable, Sequence

from kakuro.formats.titles import credited
from kakuro.printing.book import FOR_A_TITLE_PAGE, FOR_PAGES, Book
from kakuro.printing.class_set import unfairness
from kakuro.printing.cover.whole import Cover
from kakuro.printing.entries import BookEntry
from kakuro.printing.fonts import drawable
from kakuro.printing.own_pages import OwnPages
from kakuro.printing.page_order import PageOrder
from kakuro.printing.paper import broken_rules
from kakuro.printing.pdf import pdf
from kakuro.printing.single import labelled
from kakuro.printing.style import Style
from kakuro.printing.svg import svg
from kakuro.puzzle.errors import KakuroError

Warn = Callable[[str, str], None]
"""Called with the name of the file or puzzle concerned, and the warning."""


class Job:
    def __init__(self, book: Book, name: str, warn: Warn) -> None:
        """Reads the book's files, so that a bad one is refused before any puzzle is solved."""
        self._book, self._name, self._warn = book, name, warn
        self._style = Style(book)
        self._front, self._back = (
            [OwnPages(path, self._style) for path in paths or ()]
            for paths in (book.front, book.back)
        )
        for own in (*self._front, *self._back):
            if own.warning:
                warn(str(own.path), own.warning)
        self._cover = Cover(self._style) if book.cover else None

    def titled(self, name: str, entry: BookEntry) -> BookEntry:
        """Make the title the line to print above the board, with the author if not the book's."""
        title = self._drawable(name, entry.title, "title")
        author = self._drawable(name, entry.author, "author")
        line = credited(title, author if author != self._style.author else "", self._style.words)
        return entry._replace(title=line)

    def _drawable(self, name: str, text: str, what: str) -> str:
        try:
            return drawable(text, self._style.fonts.bold, f"its {what}")
        except KakuroError as error:
            self._warn(name, f"it is printed without its {what}, as {error}")
            return ""

    def svg(self, entry: BookEntry) -> bytes:
        style = self._style
        if any(self._book.chosen(FOR_PAGES)):
            self._warn(self._name, "an SVG is one board, so the options for pages are left out")
        return svg(labelled(entry, style), style.title or entry.title or style.name)

    def pdfs(
        self, entries: Sequence[BookEntry], meter: Callable[[int], Callable[[int], None]]
    ) -> list[bytes]:
        """The book, and any cover. `meter` is told how many pages there are to write."""
        book, style = self._book, self._style
        order = PageOrder(entries, style, self._front, self._back)
        files = [order.pdf(meter(len(order.pages)))]
        warnings = [unfairness(order.sheets)]
        if book.is_worksheet and (unused := [*book.chosen(FOR_A_TITLE_PAGE)]):
            warnings.append(f"a worksheet has no title page for {' and '.join(unused)}")
        if book.is_paperback:
            warnings += broken_rules(style.paper, book.stock, order.pages)
        for warning in filter(None, warnings):
            self._warn(self._name, warning)
        if self._cover:
            drawing, warnings = self._cover.drawn(order.entries, len(order.pages))
            files.append(pdf([drawing], language=style.tag))
            for warning in warnings:
                self._warn(str(book.cover), warning)
        return files
