"""The page of rules."""

from kakuro.content import example
from kakuro.drawing.board import draw_board
from kakuro.drawing.commands import Box
from kakuro.messages import msg
from kakuro.printing.entries import BookEntry
from kakuro.printing.pages import Pages
from kakuro.solver import solve

EXAMPLE = BookEntry.of(example.EXAMPLE, solve(example.EXAMPLE))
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
HIDDEN_SUMS = msg("A question mark is a hidden sum. The digits of its run must still all differ.")


def rules_page(pages: Pages, *, has_hidden_sums: bool) -> None:
    style, size = pages.style, pages.style.text_size
    pages.turn(title := style.words(msg("How to play")))
    pages.list_as(title)
    for number, (heading, text) in enumerate(RULES):
        pages.paragraph(style.words(text), style.words(heading))
        if not number:
            if has_hidden_sums:
                pages.paragraph(style.words(HIDDEN_SUMS))
            side = max(
                5 * style.legible_side, min(pages.box.width * 0.42, pages.box.height * 0.33, 190)
            )
            pages.make_room(side + size)
            for at, digits in enumerate(([], EXAMPLE.digits)):
                box = Box(pages.box.x + 1 + at * side * 1.15, pages.y + size / 2, side, side)
                draw_board(pages.page.example(), box, EXAMPLE.puzzle, style.look, digits)
            pages.y += side + size * 2
