"""A board in a style, with what a player may have written on it."""

from dataclasses import dataclass, field
from random import Random

from PIL import Image, ImageDraw, ImageOps

from kakuro.scanning.network import ACROSS, BLANK, DARK, DOWN, MIDDLE, OUTSIDE, WRITTEN
from scripts.pictures.lettering import SIDE, size_of, stamp
from scripts.pictures.styles import Style
from scripts.pictures.writing import Writer, Written

WORDS = "Kakuro|no 1,244|Fill the grid|so that each|Puzzle 17|Solution|easy|12:30|1 2 3|page 86"


@dataclass
class Square:
    """What to draw, and then what the network should say of it."""

    is_white: bool
    across: int = 0
    down: int = 0
    digit: int = 0
    marks: str = "print"
    """The method of `Writer` that shows the digit."""
    written: Written = field(default_factory=Written)
    kind: int = BLANK
    numbers: dict[int, tuple[int, float, float]] = field(default_factory=dict)
    """By role: the value, and where its middle is in the square."""


def pattern(style: Style) -> Image.Image:
    """That of a block."""
    is_ruled = style.blocks in ("hatched", "dotted")
    tile = Image.new("L", (SIDE, SIDE), style.white if is_ruled else style.block)
    pen = ImageDraw.Draw(tile)
    for at in range(0, 2 * SIDE, 5 + style.frame) if style.blocks == "hatched" else ():
        pen.line((at, 0, 0, at), style.line, style.diagonal_width)
    for at in range(64) if style.blocks == "dotted" else ():
        x, y = at % 8 * 8, at // 8 * 8
        pen.ellipse((x + 1, y + 1, x + 6, y + 6), style.line)
    return tile


def draw_diagonal(tile: Image.Image, style: Style) -> None:
    start, end = SIDE * style.diagonal_inset, SIDE * (1 - style.diagonal_inset) - 1
    ImageDraw.Draw(tile).line((start, start, end, end), style.diagonal, style.diagonal_width)


def block(square: Square, style: Style) -> Image.Image:
    tile = pattern(style)
    if style.blocks in ("diagonal", "crossed"):
        draw_diagonal(tile, style)
    if style.blocks == "crossed":
        ImageDraw.Draw(tile).line((0, SIDE, SIDE, 0), style.diagonal, style.diagonal_width)
    is_marked = style.blocks != "plain" and abs(style.diagonal - style.block) > 20
    square.kind = DARK if is_marked or style.blocks in ("hatched", "dotted") else BLANK
    return tile


def clue(square: Square, style: Style, room: tuple[float, float]) -> Image.Image:
    """`room` is the width and the height that the border leaves it."""
    sums = {role: total for role, total in enumerate((square.across, square.down)) if total}
    square.kind, tile = DARK, Image.new("L", (SIDE, SIDE), style.clue)
    pen, ink = ImageDraw.Draw(tile), style.ink
    if style.sums == "text":
        return written_out(square, style, tile)
    if style.sums == "arrows" and style.arrows != "tips":
        return beside_arrows(square, style, tile)
    if style.sums == "centred" and len(sums) == 1:
        (total,), size = sums.values(), style.height + 0.03
        square.kind, square.numbers[MIDDLE] = DARK if total > 9 else WRITTEN, (total, 0.5, 0.5)
        stamp(tile, style.font, str(total), ink, (0.5, 0.5), size_of(style.font, str(total), size))
        return tile
    if style.sums == "halves":
        tile = pattern(style)
        pen, ink = ImageDraw.Draw(tile), style.line // 3
        for role in sums:
            corner = (SIDE, 0) if role == ACROSS else (0, SIDE)
            pen.polygon([(0, 0), corner, (SIDE, SIDE)], max(style.clue, style.white - style.line))
        pen.line((0, 0, SIDE, SIDE), style.line, style.diagonal_width)
    elif style.is_border_squeezed and room != (1, 1):
        start = [SIDE * (1 - side) for side in room]
        pen.line((*start, SIDE, SIDE), style.diagonal, style.diagonal_width)
    elif style.sums != "arrows":
        draw_diagonal(tile, style)
    for role, total in sums.items():
        is_ringed = style.sums in ("discs", "boxes")
        height = min(style.height, 0.27) if is_ringed else style.height * (0.5 + min(room) / 2)
        widest = 0.36 if is_ringed else min(0.46, 0.8 - height, room[0] - 0.1)
        size = size_of(style.font, str(total), height, style.stretch, widest)
        depth, breadth = size if role == ACROSS else size[::-1]
        if is_ringed:
            depth = breadth = 0.33
        inset = max(0.04, min(style.inset, (0.92 - depth - breadth) / 2, min(room) - depth - 0.04))
        out = 1 - inset - depth / 2
        first = 0.07 + breadth / 2
        along = first + style.slide * max(0, min(0.5, out - (depth + breadth) / 2) - first)
        middle = (out, along) if role == ACROSS else (along, out)
        if is_ringed:
            box = [SIDE * (at + way * 0.21) for way in (-1, 1) for at in middle]
            (pen.ellipse if style.sums == "discs" else pen.rectangle)(box, style.white)
        if style.sums == "arrows":
            tip = [(56, 40), (56, 50), (62, 45)]
            pen.polygon(tip if role == ACROSS else [point[::-1] for point in tip], ink)
        stamp(tile, style.font, str(total), 0 if is_ringed else ink, middle, size)
        square.numbers[role] = (total, *middle)
    return tile


def written_out(square: Square, style: Style, tile: Image.Image) -> Image.Image:
    """As 20\\10."""
    parts = {DOWN: square.down, None: "\\", ACROSS: square.across}
    height = min(style.height, 0.27)
    sizes = {
        role: size_of(
            style.font, str(part), height, style.stretch, 0.34 if role is not None else 0.13
        )
        for role, part in parts.items()
        if part
    }
    left = (1 - sum(width + 0.02 for width, _ in sizes.values())) / 2
    for role, size in sizes.items():
        middle = (left + size[0] / 2, 0.5)
        stamp(tile, style.font, str(parts[role]), style.ink, middle, size)
        left += size[0] + 0.02
        if role is not None:
            square.numbers[role] = (parts[role], *middle)
    return tile


def draw_arrow(tile: Image.Image, role: int, middle: tuple[float, float], size: float, ink: int):
    lines = [(-0.5, 0), (0.5, 0), (0.2, -0.25), (0.5, 0), (0.2, 0.25)]
    points = [point if role == ACROSS else point[::-1] for point in lines]
    placed = [(SIDE * (middle[0] + size * x), SIDE * (middle[1] + size * y)) for x, y in points]
    ImageDraw.Draw(tile).line(placed, ink, 2)


def beside_arrows(square: Square, style: Style, tile: Image.Image) -> Image.Image:
    """As 12 with an arrow to the right, and under it 10 with an arrow down."""
    height, side = min(style.height, 0.28), 1 if style.arrows == "after" else -1
    for role, total in enumerate((square.across, square.down)):
        if total:
            size = size_of(style.font, str(total), height, style.stretch, 0.45)
            arrow = height * (1.15 if role == ACROSS else 0.8)
            spare = (1 - size[0] - arrow) / 2 - style.inset
            x, y = spare * min(1, 4 * (1 - style.slide)), 0.42 - style.inset - height / 2
            x, y = (0.5 + x, 0.5 - y) if role == ACROSS else (0.5 - x, 0.5 + y)
            middle = (x - side * arrow / 2, y)
            stamp(tile, style.font, str(total), style.ink, middle, size)
            draw_arrow(tile, role, (x + side * size[0] / 2, y), height * 0.9, style.ink)
            square.numbers[role] = (total, *middle)
    return tile


def write_on(image: Image.Image, square: Square, at: tuple[int, int], style: Style, dice: Random):
    square.written = getattr(Writer(image, at, style, dice), square.marks)(square.digit)
    square.kind = BLANK if square.marks == "erased" else WRITTEN
    if square.written.is_printed:
        square.numbers[MIDDLE] = (square.written.digit, 0.5, 0.5)


def draw(rows: list[list[Square]], style: Style, dice: Random, margin: int = 1) -> Image.Image:
    """With a margin of so many squares, which has some text in it."""
    width, height = (SIDE * (count + 2 * margin) for count in (len(rows[0]), len(rows)))
    image = Image.new("L", (width, height), style.paper)
    pen, rim = ImageDraw.Draw(image), Image.new("L", (SIDE, SIDE))
    gap = round(style.gap * SIDE)
    ImageDraw.Draw(rim).rounded_rectangle((gap, gap, SIDE - 1 - gap, SIDE - 1 - gap), gap * 2, 255)
    placed = [
        (square, col + margin, row + margin)
        for row, line in enumerate(rows)
        for col, square in enumerate(line)
    ]
    for square, x, y in sorted(placed, key=lambda each: each[0].is_white):
        if square.is_white:
            tile = Image.new("L", (SIDE, SIDE), style.white)
        elif square.across or square.down:
            tile = clue(square, style, tuple(style.border if at == margin else 1 for at in (x, y)))
        elif style.blocks == "absent":
            square.kind = OUTSIDE
            continue
        else:
            tile = block(square, style)
        image.paste(tile, (SIDE * x, SIDE * y), rim)
        half = style.line_width // 2
        box = [SIDE * x - half, SIDE * y - half]
        box += [at + SIDE + style.line_width - 1 for at in box]
        if gap:
            box = [SIDE * x + gap, SIDE * y + gap, SIDE * (x + 1) - gap, SIDE * (y + 1) - gap]
        ink = style.line if square.is_white else style.dark_line
        pen.rounded_rectangle(box, gap * 2, None, ink, style.line_width)
        for at in range(8, SIDE, 16) if style.is_dashed and square.is_white else ():
            pen.rectangle((box[0] + at, box[1], box[0] + at + 1, box[1] + 5), style.white)
    start = SIDE * (margin + 1 - style.border) - style.line_width / 2 * (style.border == 1)
    if style.border < 1:
        pen.rectangle((0, 0, width, start), style.paper)
        pen.rectangle((0, 0, start, height), style.paper)
    if style.frame and style.blocks != "absent":
        out = style.frame / 2
        box = (start - out, start - out, width - SIDE * margin + out, height - SIDE * margin + out)
        pen.rectangle(box, None, style.line, style.frame)
    for square, x, y in placed:
        if square.digit:
            write_on(image, square, (x, y), style, dice)
    surround(image, style, dice, margin)
    return ImageOps.invert(image) if style.is_inverted else image


def surround(image: Image.Image, style: Style, dice: Random, margin: int) -> None:
    width, height = (side / SIDE for side in image.size)
    ink = 0 if style.paper > 110 else 255
    for _ in range(dice.choice([0, 0, 3, 8])):
        text, out = dice.choice(WORDS.split("|")), margin - dice.uniform(0.4, 0.9)
        size = size_of(style.font, text, dice.uniform(0.2, 0.5))
        y, x = dice.uniform(0, height), out + 0.25 - size[0] / 2
        spots = [(y, out), (y, height - out), (x, y), (width - x, y)]
        stamp(image, style.font, text, ink, dice.choice(spots), size)
    if dice.random() < 0.2:
        out = SIDE * (margin - dice.uniform(0.15, 0.9))
        box = (out, out, image.width - out, image.height - out)
        ImageDraw.Draw(image).rectangle(box, None, ink, dice.randint(1, 4))
