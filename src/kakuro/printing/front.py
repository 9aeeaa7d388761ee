"""The pages that frame a book: its title, copyright and contents, and its sections' openings."""

from collections.abc import Sequence

from kakuro.drawing.board import draw_board
from kakuro.drawing.commands import CENTRE, RIGHT, SMALLEST, THINNEST, Box, Circle
from kakuro.messages import Message, counted, msg, msg_in
from kakuro.printing.entries import BookEntry
from kakuro.printing.lines import display, wrapped
from kakuro.printing.pages import Pages
from kakuro.printing.rules import EXAMPLE
from kakuro.printing.scale import Level
from kakuro.reasoning.ladder import Tier


def summary(entries: Sequence[BookEntry]) -> Message:
    tiers = sorted({entry.rating.tier if entry.rating else Tier.TRIAL for entry in entries})
    if tiers[-1] == Tier.TRIAL:
        return counted("{count} puzzle", "{count} puzzles", len(entries))
    grades = tiers[0].word
    if tiers[1:]:
        grades = msg_in("grades", "{lowest} to {highest}", lowest=grades, highest=tiers[-1].word)
    return counted(
        "{count} puzzle, {grades}", "{count} puzzles, {grades}", len(entries), grades=grades
    )


def title_page(pages: Pages, entries: Sequence[BookEntry]) -> None:
    style, (plain, bold, black, *_), box = pages.style, pages.style.fonts, pages.turn(is_bare=True)
    unit, page = min(box.width, box.height * 0.62), pages.page

    def band(top: float, share: float) -> Box:
        return Box(box.x + box.width * 0.04, top, box.width * 0.92, box.height * share)

    y = display(page, band(box.y + box.height * 0.12, 0.22), style.name, black, unit / 6.5)
    if style.subtitle:
        y = display(page, band(y + unit / 40, 0.1), style.subtitle, plain, unit / 18)
    if style.volume:
        y = display(page, band(y + unit / 30, 0.05), style.volume, bold, unit / 16)
    page.line(box.x + box.width / 2 - unit / 14, y + unit / 16, unit / 7, 0, 1.5)
    y = display(page, band(y + unit / 9, 0.05), style.words(summary(entries)), plain, unit / 24)
    side, last = max(5 * style.legible_side, unit * 0.42), box.y + box.height * 0.92
    top = max(y + 4, (y + last - side) / 2)
    if top + side <= last:
        board = Box(box.x + (box.width - side) / 2, top, side, side)
        draw_board(page.example(), board, EXAMPLE.puzzle, style.look)
    if style.author:
        display(page, band(last, 0.08), style.author, bold, unit / 19)


def copyright_page(pages: Pages, entries: Sequence[BookEntry]) -> None:
    style, box = pages.style, pages.turn(is_bare=True)
    (plain, bold, *_), size = style.fonts, style.text_size * 0.82
    holder = msg("Copyright © {year} {author}", year=style.year, author=style.author)
    notices = [
        holder if style.author else msg("Copyright © {year}", year=style.year),
        msg("All rights reserved."),
        *[msg("ISBN {isbn}", isbn=style.isbn)] * bool(style.isbn),
    ]
    if all(entry.rating for entry in entries):
        notices.append(msg("Every puzzle has been checked to have exactly one solution."))
    texts = [(text, bold) for text in (style.name, style.volume) if text]
    texts += [(style.words(each), plain) for each in notices]
    y = box.bottom
    for text, font in reversed(texts):
        for line in reversed(wrapped(text, font, size, box.width)):
            pages.page.text(box.x, y, line, font, size)
            y -= size * 1.3
        y -= size * 0.6


def contents_page(pages: Pages) -> None:
    style = pages.style
    box, page = pages.turn(style.words(msg("Contents"))), pages.page

    def draw() -> None:
        (plain, bold, *_), step = style.fonts, box.height / len(pages.contents)
        step = min(step, style.text_size * 2.4)
        size = max(SMALLEST, min(style.text_size * 1.1, step / 1.5))
        for number, (name, start_page) in enumerate(pages.contents, 1):
            y, name = (
                box.y + step * (number - 0.3),
                plain.shortened(name, size, box.width - 4 * size),
            )
            start = box.x + plain.width(name, size) + size / 2
            end = box.right - bold.width(str(start_page), size) - size / 2
            page.text(box.x, y, name, plain, size)
            page.line(start, y, end - start, 0, THINNEST, 0.75)
            page.text(box.right, y, str(start_page), bold, size, RIGHT)

    pages.later.append(draw)


def section_opening(pages: Pages, name: str, numbers: range, level: Level) -> None:
    pages.skip_to_right()
    style, (plain, _, black, *_), box = pages.style, pages.style.fonts, pages.turn(is_bare=True)
    pages.list_as(name)
    page, side = pages.page, box.width / 18
    y = display(
        page,
        box._replace(y=box.y + box.height * 0.3, height=box.height / 5),
        name,
        black,
        box.width / 8,
    )
    for at in range(level.steps):
        x = box.x + box.width / 2 + (at - (level.steps - 1) / 2) * side * 1.2
        page.add(Circle(x, y + 1.5 * side, side * 0.45, 0.15 if at < level.reached else 0.8))
    which = msg("Puzzles {first} to {last}", first=numbers[0], last=numbers[-1])
    words = style.words(which if numbers[1:] else msg("Puzzle {number}", number=numbers[0]))
    page.text(box.x + box.width / 2, y + side * 3.6, words, plain, style.text_size * 1.2, CENTRE)
    pages.skip_to_right()
