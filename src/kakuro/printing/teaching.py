"""The pages that teach: the rules, the techniques and the combinations."""

from collections.abc import Iterator, Sequence

from kakuro.content import example
from kakuro.content.lessons import LESSONS
from kakuro.messages import msg, msg_in, sentences
from kakuro.printing.boards import LEGIBLE, draw_puzzle
from kakuro.printing.entries import Entry
from kakuro.printing.marks import RIGHT, THINNEST, Box
from kakuro.printing.pages import Pages
from kakuro.puzzle.digits import DIGITS, combinations, sum_range
from kakuro.reasoning.explanation import Walk
from kakuro.reasoning.phrases import SPELLED
from kakuro.reasoning.position import Position
from kakuro.reasoning.techniques.ladder import LADDER, TRIAL, Technique, Tier
from kakuro.solver import solve

EXAMPLE = Entry.of(example.EXAMPLE, solve(example.EXAMPLE))
RULES = (
    (
        msg("The rules"),
        msg(
            "Write a digit from 1 to 9 in every white square. A run is an unbroken line of white "
            "squares. Its digits must add up to its clue, and none may appear in it twice. A clue "
            "above the diagonal is for the run to its right; one below it is for the run "
            "underneath."
        ),
    ),
    (
        msg("Where to start"),
        msg(
            "Very low and very high sums can be made in only one way. In the example, 3 across is "
            "1+2 and 4 down is 1+3, so the square that they share is 1. That leaves 2 beside it "
            "and 3 below it."
        ),
    ),
    (
        msg("How to go on"),
        msg(
            "Pencil in the digits that both of a square's runs allow, and cross them out as the "
            "runs fill up. The table of combinations lists every way to make each sum: 14 there "
            "stands for 1+4, and a sum with only one way has a dark label."
        ),
    ),
)


def rules_page(pages: Pages) -> None:
    style, size = pages.style, pages.style.text_size
    pages.turn(title := style.words(msg("How to play")))
    pages.list_as(title)
    for number, (heading, text) in enumerate(RULES):
        pages.paragraph(style.words(text), style.words(heading))
        if not number:
            side = max(5 * LEGIBLE, min(pages.box.width * 0.42, 190))
            pages.make_room(side + size)
            for at, digits in enumerate(("", EXAMPLE.solution)):
                box = Box(pages.box.x + 1 + at * side * 1.15, pages.y + size / 2, side, side)
                draw_puzzle(pages.sheet, box, EXAMPLE.puzzle, style, digits)
            pages.y += side + size * 2


def techniques_needed(entries: Sequence[Entry]) -> list[Technique]:
    """Those that Hint would use, and all the easy ones."""
    used = {each for each in LADDER if each.tier == Tier.EASY}
    for puzzle, rating in ((entry.puzzle, entry.rating) for entry in entries):
        if rating and rating.tier == Tier.TRIAL:
            used.add(TRIAL)
        elif rating and any(each.tier <= rating.tier for each in set(LADDER) - used):
            used |= {step.technique for proof in Walk(Position(puzzle)) for step in proof}
    return [each for each in LADDER if each in used]


def techniques_page(pages: Pages, techniques: Sequence[Technique]) -> None:
    style = pages.style
    pages.turn(title := style.words(msg("Techniques")))
    pages.list_as(title)
    pages.paragraph(
        style.words(
            msg(
                "These are all that the puzzles in this book need, from the simplest up. A "
                "candidate is a digit that a square can still take."
            )
        )
    )
    for technique in techniques:
        _, idea, look_for = LESSONS[technique]
        heading = msg("{technique} ({grade})", technique=technique.title, grade=technique.tier.word)
        pages.paragraph(style.words(sentences(idea, look_for)), style.words(heading))


def combination_table(pages: Pages) -> None:
    style, (plain, bold, _) = pages.style, pages.style.faces
    size = style.text_size * 0.72
    leading, columns = size * 1.28, _columns(pages, size)
    box, y = next(columns), 0.0
    pages.list_as(style.words(msg("Combinations")))
    for length in range(2, 10):
        lowest, highest = sum_range(length)
        for total in range(lowest, highest + 1):
            ways = ["".join(map(str, DIGITS[way])) for way in combinations(total, length)]
            font, label, ink = (plain, 0.88, 0) if ways[1:] else (bold, 0.25, 1)
            lines = font.wrapped(" ".join(ways), size, box.width - 2.3 * size)
            needed = len(lines) + 3 if total == lowest else len(lines)
            if y + needed * leading > box.height:
                box, y = next(columns), 0.0
            sheet = pages.sheet
            if total == lowest or not y:
                y += leading * (1.8 if y else 1)
                heading = msg_in("a heading", "{number} squares", number=SPELLED[length])
                sheet.text(box.x, box.y + y, style.heading(heading), bold, size)
                sheet.line(box.x, box.y + (y := y + leading * 0.3), box.width, 0, THINNEST)
            sheet.fill(Box(box.x, box.y + y + 0.3 * size, 1.8 * size, len(lines) * leading), label)
            sheet.text(box.x + 1.45 * size, box.y + y + leading, str(total), bold, size, RIGHT, ink)
            for line in lines:
                sheet.text(box.x + 2.3 * size, box.y + (y := y + leading), line, font, size)


def _columns(pages: Pages, size: float) -> Iterator[Box]:
    while True:
        box, gap = pages.turn(pages.style.words(msg("Combinations"))), 1.5 * size
        count = max(1, int((box.width + gap) / (14 * size)))
        width = (box.width + gap) / count - gap
        for column in range(count):
            yield Box(box.x + column * (width + gap), box.y, width, box.height)
