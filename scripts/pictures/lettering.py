"""Text as a mask, and stamping it on a board. A length is a share of a square's side."""

from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SIDE = 64
"""Of a square, in pixels."""


@cache
def _font(file: Path) -> tuple[ImageFont.FreeTypeFont, int, int]:
    font = ImageFont.truetype(file, 56, layout_engine=ImageFont.Layout.BASIC)
    _, top, _, bottom = font.getbbox("0123456789")
    return font, top, bottom


@cache
def lettering(file: Path, text: str) -> Image.Image:
    """A mask as high as the digits."""
    font, top, bottom = _font(file)
    left, _, right, _ = font.getbbox(text)
    mask = Image.new("L", (max(1, right - left), bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font)
    return mask


def size_of(font: Path, text: str, height: float, stretch=1.0, widest=9.0) -> tuple[float, float]:
    mask = lettering(font, text)
    return min(widest, height * stretch * mask.width / mask.height), height


def stamp(
    image: Image.Image, font: Path, text: str, ink: int, middle: tuple[float, float], size
) -> None:
    mask = lettering(font, text).resize([max(1, round(SIDE * s)) for s in size], Image.BILINEAR)
    paste(image, mask, ink, middle)


def paste(image: Image.Image, mask: Image.Image, ink: int, middle: tuple[float, float]) -> None:
    x, y = (round(SIDE * at - side / 2) for at, side in zip(middle, mask.size, strict=True))
    image.paste(ink, (x, y), mask)
