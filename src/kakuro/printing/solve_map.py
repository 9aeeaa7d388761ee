"""A solve map as SVG with real text, as the editor shows it, and its key."""

from gettext import NullTranslations
from html import escape

from kakuro.drawing.board import draw_board
from kakuro.drawing.colours import Rgb
from kakuro.drawing.commands import Box, Circle, Drawing, Polygon
from kakuro.drawing.marks import Marks
from kakuro.drawing.notebook import DARK, LOOK, Sans, document
from kakuro.messages import Message, msg, sentences
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.ladder import LADDER, Technique, Tier
from kakuro.reasoning.solve_map import KEY, LETTERS, Mapped, SolveMap
from kakuro.reasoning.wording import told

SIDE, MARGIN, LINE, TYPE = 48, 12, 32, 15
SHADES: tuple[Rgb, ...] = (
    (255, 251, 230),
    (226, 244, 212),
    (186, 229, 218),
    (168, 204, 238),
    (186, 178, 232),
)
GREEN: Rgb = (11, 106, 50)
RED: Rgb = (176, 30, 20)
PLAIN, BOLD = Sans(), Sans(' font-weight="bold"')


def map_svg(puzzle: Puzzle, status: str, heading: str, words: NullTranslations) -> str:
    """Pointing at a square shows its proof."""
    solve_map, squares, proofs = SolveMap(puzzle, status), [], {}
    for mapped in (each for fallen in solve_map for each in fallen):
        steps = (told(solve_map.position, step).text for step in mapped.proof)
        proofs[mapped.square] = sentences(*steps).worded(words)
        squares.append(mapped)
    unreached = [at for at, given in enumerate(puzzle.givens) if not given and at not in proofs]
    board = Box(MARGIN, MARGIN + LINE * bool(heading), puzzle.cols * SIDE, puzzle.rows * SIDE)
    boxes = [
        Box(board.x + (col - 1) * SIDE, board.y + (row - 1) * SIDE, SIDE, SIDE)
        for row, col in puzzle.whites
    ]
    drawing = Drawing(0, 0)
    drawing.text(MARGIN, MARGIN + TYPE, heading, BOLD, TYPE, colour=DARK)
    tints = {each.square: SHADES[each.shade] for each in squares}
    draw_board(drawing, board, puzzle, LOOK, marks=Marks(tints=tints))
    for each in squares:
        _draw_square(drawing, boxes[each.square], each)
    for square in unreached:
        _draw_sign(drawing, boxes[square], "unreached")
    bottom = _draw_key(drawing, board.bottom + MARGIN, squares, bool(unreached), words)
    drawing.width = MARGIN + max(board.right, drawing.rightmost_text)
    drawing.height = bottom + MARGIN
    tips = [
        f'<rect x="{box.x}" y="{box.y}" width="{SIDE}" height="{SIDE}" fill-opacity="0">'
        f"<title>{escape(proofs[square])}</title></rect>"
        for square, box in enumerate(boxes)
        if square in proofs
    ]
    return document(drawing, heading or msg("Solve map").worded(words), tips)


def _draw_square(drawing: Drawing, box: Box, mapped: Mapped) -> None:
    if mapped.round == 1:
        _draw_sign(drawing, box, "start")
    if mapped.is_bottleneck:
        _draw_sign(drawing, box, "bottleneck")
    drawing.number(box.middle, str(mapped.round), PLAIN, SIDE * 0.36, DARK)
    _draw_letter(drawing, Box(box.right - 15, box.y + 1, 14, 14), mapped.technique)


def _draw_sign(drawing: Drawing, box: Box, name: str) -> None:
    (x, y), side = box.middle, box.width
    if name == "start":
        drawing.add(Circle(x, y, side * 0.31, GREEN, side / 18))
    elif name == "bottleneck":
        far = side * 0.45
        corners = (x, y - far), (x + far, y), (x, y + far), (x - far, y)
        drawing.add(Polygon(corners, RED, side / 18))
    else:
        drawing.number((x, y), "?" if name == "unreached" else "1", BOLD, side / 2, DARK)


def _draw_letter(drawing: Drawing, box: Box, technique: Technique) -> None:
    """White on dark for any technique above the easy ones."""
    is_easy = technique.tier == Tier.EASY
    if not is_easy:
        drawing.fill(box, DARK)
    font, colour = (PLAIN, DARK) if is_easy else (BOLD, 1)
    drawing.number(box.middle, LETTERS[technique], font, box.width * 0.8, colour)


def _draw_key(
    drawing: Drawing, top: float, squares: list[Mapped], is_stuck: bool, words: NullTranslations
) -> float:
    """Draw the key to the signs and letters that this map uses. Returns its bottom y."""
    used = {each.technique for each in squares}
    has = {"start": bool(squares), "round": bool(squares), "unreached": is_stuck}
    has["bottleneck"] = any(each.is_bottleneck for each in squares)
    lines: list[tuple[str | Technique, Message]] = [(n, KEY[n]) for n in KEY if has[n]]
    named = msg("{technique} ({grade})")
    lines += [(t, named.filled(technique=t.title, grade=t.tier.word)) for t in LADDER if t in used]
    for at, (sign, text) in enumerate(lines):
        box = Box(MARGIN, top + at * LINE, LINE, LINE)
        if isinstance(sign, Technique):
            _draw_letter(drawing, box.grown(-7), sign)
        else:
            _draw_sign(drawing, box, sign)
        drawing.text(box.right + 8, box.y + 21, text.worded(words), PLAIN, TYPE, colour=DARK)
    return top + len(lines) * LINE
