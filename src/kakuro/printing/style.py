"""What a book's choices come to on the page: its paper, type, words and grids."""

import re
from datetime import date

from kakuro.drawing.looks import Ink, Look, legible_side
from kakuro.messages import Message, languages, msg
from kakuro.messages.message import capitalised
from kakuro.printing.book import Book, GridStyle
from kakuro.printing.fonts import Fonts, check_letters, drawable
from kakuro.printing.paper import Paper
from kakuro.puzzle.errors import KakuroError

LONGEST_BLURB = 800
DARK, PALE = 0.25, 0.88


class Style:
    def __init__(self, book: Book) -> None:
        """Raises KakuroError. The book's language must be one that we have."""
        self.book, self.paper = book, Paper.named(book.paper)
        if book.sheets:
            # Each pupil gets a loose leaf, whatever its size.
            self.paper = self.paper._replace(is_bound=False)
        self.tag = languages.nearest(book.language) or "en"
        self.fonts = Fonts.of(tuple(book.font or ()), self.tag)
        self._language = languages.language(self.tag)
        plain = self.fonts.plain
        self.title = drawable(book.title, plain, "the title")
        self.subtitle = drawable(book.subtitle, plain, "the subtitle")
        self.author = drawable(book.author, plain, "the author's name")
        drawable(book.blurb, plain, "the blurb", LONGEST_BLURB)
        paragraphs = re.split(r"\n\s*\n", book.blurb.strip())
        self.blurb = "\n\n".join(drawable(each, plain, "", LONGEST_BLURB) for each in paragraphs)
        self.isbn = book.isbn and _checked_isbn(book.isbn)
        self.year = book.year or date.today().year
        # A font that lacks the language is refused here, before any puzzle is solved.
        usual_name = self.words(msg("Kakuro"))
        self.name = self.title or usual_name
        volume = book.volume and self.words(msg("Volume {number}", number=book.volume))
        self.volume = volume or ""
        self.text_size = 16 if book.large_print else 10.5 if self.paper.width < 500 else 12
        self.legible_side = legible_side(self.fonts.bold)
        self.look = self.look_of(book.grid_style)

    def words(self, message: Message) -> str:
        """The message in the book's language. Raises KakuroError if the fonts lack a letter."""
        text = message.worded(self._language)
        if not text.isascii():
            check_letters(text, self.fonts.plain, "this language")
        return text

    def heading(self, message: Message) -> str:
        return capitalised(self.words(message), self._language)

    def look_of(self, grid: GridStyle) -> Look:
        is_pale, has_discs = grid == GridStyle.pale, grid == GridStyle.discs
        return Look(
            dark=PALE if is_pale else 0.1 if has_discs else DARK,
            sums=Ink(self.fonts.bold, 0 if is_pale else 1),
            digits=Ink(self.fonts.plain),
            sum_size=(0.35 if has_discs else 0.39) + 0.03 * self.book.large_print,
            has_discs=has_discs,
            is_hatched=is_pale and self.book.is_worksheet,
        )

    @property
    def answer_look(self) -> Look:
        """Without the sums, which would be too small to read."""
        is_pale = self.book.grid_style == GridStyle.pale and not self.book.is_worksheet
        return Look(dark=PALE if is_pale else 0.7, sums=None, digits=Ink(self.fonts.plain))


def _checked_isbn(text: str) -> str:
    """As it is printed. Raises KakuroError."""
    isbn = re.sub(r"(?i)^\s*isbn(-1[03]:)?:?", "", text).strip().upper()
    signs = re.sub("[- ]", "", isbn)
    if not re.fullmatch(r"97[89][0-9]{10}|[0-9]{9}[0-9X]", signs) or len(isbn) > 17:
        raise KakuroError("an ISBN must have 13 digits that start with 978 or 979, or 10")
    digits = [10 if sign == "X" else int(sign) for sign in signs]
    weights, base = ([1, 3] * 7, 10) if len(digits) == 13 else ([*range(10, 0, -1)], 11)
    if sum(map(int.__mul__, digits, weights)) % base:
        raise KakuroError("the ISBN's last digit does not fit the others, so one is mistyped")
    return isbn
