"""The pages that teach the techniques, each with a diagram of a real position."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from kakuro.content.lessons import LESSONS
from kakuro.drawing.board import draw_board
from kakuro.drawing.commands import THINNEST, Box
from kakuro.drawing.looks import Ink
from kakuro.drawing.marks import ROOMY, Marks
from kakuro.game.practice import Exercise, smallest_exercise
from kakuro.messages import msg
from kakuro.printing.book import GridStyle
from kakuro.printing.entries import BookEntry
from kakuro.printing.lines import Span, wrapped_spans
from kakuro.printing.pages import Pages
from kakuro.puzzle.digits import SIZE
from kakuro.reasoning.explanation import Walkthrough
from kakuro.reasoning.ladder import LADDER, TRIAL, Technique, Tier
from kakuro.reasoning.position import Position

INTRODUCTION = (
    msg(
        "These are all that the puzzles in this book need, from the simplest up. A candidate is a "
        "digit that a square can still take."
    ),
    msg(
        "In each diagram the runs to look at are shaded, and a heavy frame marks the square that "
        "the text is about. Small digits are candidates, and those that the technique rules out "
        "are crossed out."
    ),
    msg(
        "Rings mark other squares that the text points to. Rows and columns are counted from the "
        "top left corner, dark squares included."
    ),
)
NARROWEST_CAPTION = 10.5
"""In ems. With less room than that beside a diagram, its caption goes under it."""


def techniques_needed(entries: Sequence[BookEntry]) -> list[Technique]:
    """The techniques that Hint would use on these puzzles, and all the easy ones."""
    used = {each for each in LADDER if each.tier == Tier.EASY}
    for puzzle, rating in ((entry.puzzle, entry.rating) for entry in entries):
        if rating and rating.tier == Tier.TRIAL:
            used.add(TRIAL)
        elif rating and any(each.tier <= rating.tier for each in set(LADDER) - used):
            used |= {step.technique for proof in Walkthrough(Position(puzzle)) for step in proof}
    return [each for each in LADDER if each in used]


def technique_pages(pages: Pages, techniques: Sequence[Technique]) -> None:
    pages.turn(title := pages.style.words(msg("Techniques")))
    pages.list_as(title)
    for text in INTRODUCTION:
        pages.paragraph(pages.style.words(text))
    for technique in techniques:
        _lay_lesson(pages, technique)


def _lay_lesson(pages: Pages, technique: Technique) -> None:
    """Lay out one technique's lesson, on a single page if it fits."""
    style, size, exercise = pages.style, pages.style.text_size, _exercise(technique)
    puzzle, (_, idea, look_for) = exercise.position.puzzle, LESSONS[technique]
    side = min(
        max(ROOMY, size * 2.3, min(size * 2.9, pages.box.width * 0.55 / puzzle.cols)),
        (pages.box.width - 2) / puzzle.cols,
        (pages.room(has_heading=False).height - size) / puzzle.rows,
    )
    width, height = side * puzzle.cols + 2, side * puzzle.rows + size / 2
    caption = [
        Span(style.words(msg("In this diagram")) + "\n", style.fonts.bold),
        Span(f"{style.words(exercise.hint.text)}\n\n{style.words(look_for)}", style.fonts.plain),
    ]
    small = size * (1 if style.book.large_print else 0.93)
    beside = pages.box.width - width - size * 1.2
    lines, step = wrapped_spans(caption, small, max(beside, size)), small * (pages.leading - 0.1)
    is_beside = beside >= NARROWEST_CAPTION * small and len(lines) * step <= height * 1.25
    height = max(height, len(lines) * step) if is_beside else height
    under = 0 if is_beside else pages.height_of("".join(span.text for span in caption))
    pages.make_room(3.5 * size + pages.height_of(style.words(idea)) + height + under)
    if pages.y > pages.box.y:
        pages.page.line(pages.box.x, pages.y + size * 0.4, pages.box.width, 0, THINNEST, 0.75)
        pages.y += size * 0.9
    heading = msg("{technique} ({grade})", technique=technique.title, grade=technique.tier.word)
    pages.paragraph(style.words(idea), style.words(heading))
    pages.make_room(height + under)
    box = Box(pages.box.x + 1, pages.y + size / 4, side * puzzle.cols, side * puzzle.rows)
    _draw_diagram(pages, box, exercise)
    for number, line in enumerate(lines if is_beside else ()):
        for text, font in line:
            y = box.y + small * 0.8 + number * step
            pages.page.text(pages.box.right - beside, y, text, font, small)
    pages.y += height + size / 2
    if not is_beside:
        pages.lines(caption, size)
        pages.y += size / 2


_exercise = cache(smallest_exercise)


def _draw_diagram(pages: Pages, box: Box, exercise: Exercise) -> None:
    style = pages.style
    look = replace(style.look, digits=Ink(style.fonts.bold), entered=Ink(style.fonts.plain))
    # Clue squares must look neither like a shaded run nor like a black frame.
    look = replace(look, dark=0.62 if style.book.grid_style == GridStyle.pale else 0.32)
    draw_board(pages.page.example(), box, exercise.position.puzzle, look, *marks_of(exercise))


def marks_of(exercise: Exercise) -> tuple[list[int], Marks]:
    """A diagram's digits and marks. The digit found is drawn unless its square has candidates."""
    hint, position = exercise.hint, exercise.position
    runs = [position.puzzle.runs[run] for run in (*hint.runs, *hint.via)]
    in_view = {*hint.squares, *hint.ringed, *(square for run in runs for square in run.squares)}
    # A ring may be on a square that the step says nothing of.
    known = {square: position.crossing(square) for square in hint.ringed}
    known |= {**exercise.notes, **hint.candidates}
    candidates = {square: known[square] for square in sorted(in_view & known.keys())}
    digits = [*position.digits]
    if hint.digit and exercise.square not in candidates:
        digits[exercise.square] = hint.digit
    return digits, Marks(
        runs=hint.runs,
        area=hint.area,
        framed=hint.squares,
        ringed=hint.ringed,
        candidates=candidates,
        # More than four crossed-out digits make a smudge, so only the candidates left are shown.
        struck={square: lost for square, lost in hint.struck.items() if SIZE[lost] <= 4},
    )
