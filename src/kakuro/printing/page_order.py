"""Putting a book's pages in order."""

from collections.abc import Callable, Sequence
from itertools import groupby

from kakuro.drawing.commands import Drawing
from kakuro.messages import msg
from kakuro.printing import front
from kakuro.printing.answers import answer_pages, class_key
from kakuro.printing.book import Sections
from kakuro.printing.class_set import shared_out
from kakuro.printing.combinations import combination_table
from kakuro.printing.entries import BookEntry
from kakuro.printing.fitting import GRIDS
from kakuro.printing.own_pages import OwnPages, merged
from kakuro.printing.pages import Pages
from kakuro.printing.paper import FEWEST_PAGES
from kakuro.printing.pdf import pdf
from kakuro.printing.puzzle_pages import PuzzlePages
from kakuro.printing.rules import rules_page
from kakuro.printing.scale import Scale
from kakuro.printing.style import Style
from kakuro.printing.techniques import technique_pages, techniques_needed
from kakuro.printing.worksheets import Worksheets

Places = list[tuple[int, OwnPages]]
"""The index at which each of the setter's own files begins."""


class PageOrder:
    def __init__(
        self,
        entries: Sequence[BookEntry],
        style: Style,
        own_front: Sequence[OwnPages],
        own_back: Sequence[OwnPages],
    ) -> None:
        """Raises KakuroError if a puzzle's squares would be too small."""
        book, self._style = style.book, style
        self._front, self._back = own_front, own_back
        self._sections = Scale(book.sections == Sections.grade, book.sections != Sections.grade)
        self.sheets = shared_out(entries, book.sheets) if book.sheets else []
        """The puzzles of each pupil's sheet. Empty unless this is a class set."""
        self.entries = [entry for sheet in self.sheets for entry in sheet] or self._in_order(
            entries
        )
        self._techniques = techniques_needed(entries) if book.has_techniques(len(entries)) else []
        pages, self._places = self._laid_out(max(GRIDS))
        # Fewer puzzles on a page may bring a thin book up to the fewest pages that KDP binds.
        for most in sorted(GRIDS, reverse=True)[1:] if book.is_paperback else ():
            if pages.number < FEWEST_PAGES <= (roomier := self._laid_out(most))[0].number:
                pages, self._places = roomier
        for draw in pages.later:
            draw()
        self.pages: list[Drawing] = pages.all

    def pdf(self, done: Callable[[int], None]) -> bytes:
        """`done` gets the count of pages written. A bound book's PDF has no title, as KDP asks."""
        title = "" if self._style.paper.is_bound else self._style.name
        return merged(pdf(self.pages, title, done, self._style.tag), self._places)

    def _in_order(self, entries: Sequence[BookEntry]) -> list[BookEntry]:
        book = self._style.book
        ranked = sorted(entries, key=lambda entry: entry.rank) if book.sort else [*entries]
        return sorted(ranked, key=self._sections.level) if book.sections else ranked

    def _laid_out(self, most: int) -> tuple[Pages, Places]:
        """The inner margin grows with the number of pages, which in turn depends on it."""
        for limit, inner_margin in self._style.paper.inner_margins():
            places = self._lay(pages := Pages(self._style, inner_margin), most)
            if pages.number <= limit or not self._style.paper.is_bound:
                break
        return pages, places

    def _lay(self, pages: Pages, most: int) -> Places:
        book, places = self._style.book, []

        def add(files: Sequence[OwnPages]) -> None:
            for own in files:
                pages.skip_to_right()
                places.append((pages.number, own))
                own.lay(pages)

        has_rules = book.has_rules(len(self.entries))
        if not book.is_worksheet:
            self._lay_front(pages, has_rules)
        add(self._front)
        if has_rules:
            rules_page(pages, has_hidden_sums=any(each.puzzle.sumless for each in self.entries))
        if self._techniques:
            technique_pages(pages, self._techniques)
        if has_rules:
            combination_table(pages)
        puzzles = (Worksheets if book.is_worksheet else PuzzlePages)(pages, self.entries)
        self._lay_puzzles(puzzles, most)
        if book.answers is not False:
            pages.skip_to_right()
            if self.sheets:
                class_key(pages, self.sheets)
            else:
                puzzles.answer_pages = answer_pages(pages, self.entries)
        add(self._back)
        # A bound leaf has two sides.
        pages.skip_to_right()
        return places

    def _lay_front(self, pages: Pages, has_rules: bool) -> None:
        style, entries = self._style, self.entries
        if entries[1:] or any((style.subtitle, style.author, style.isbn, style.volume)):
            front.title_page(pages, entries)
            if style.paper.is_bound or style.author or style.isbn:
                front.copyright_page(pages, entries)
        if entries[1:] and (style.book.sections or (style.paper.is_bound and has_rules)):
            front.contents_page(pages)

    def _lay_puzzles(self, puzzles: PuzzlePages, most: int) -> None:
        pages, style, numbers = puzzles.pages, self._style, range(0, 1)
        groups = self.sheets or [self.entries]
        if style.book.sections:
            groups = [[*group] for _, group in groupby(self.entries, self._sections.level)]
        for group in groups:
            numbers = range(numbers.stop, numbers.stop + len(group))
            if style.book.sections:
                name = style.heading(self._sections.words(group[0]))
                front.section_opening(pages, name, numbers, self._sections.level(group[0]))
            is_listed = numbers[0] == 1 and not style.book.sections
            if is_listed:
                pages.skip_to_right()
            puzzles.lay(numbers, most, style.heading(msg("Puzzles")) if is_listed else "")
