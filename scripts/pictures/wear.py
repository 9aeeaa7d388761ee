"""What paper, light and a camera do to a picture."""

from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from scripts.pictures.lettering import SIDE


def printed(image: Image.Image, dice: Random) -> Image.Image:
    """With spread ink, halftone dots, the other side showing through, and a stray pen stroke."""
    if dice.random() < 0.3:
        spread = image.filter(dice.choice([ImageFilter.MinFilter, ImageFilter.MaxFilter])(3))
        image = Image.blend(image, spread, dice.uniform(0.2, 0.6))
    if dice.random() < 0.25:
        image = image.copy()
        x, y = (dice.uniform(0, side) for side in image.size)
        box = (x, y, x + dice.uniform(SIDE, 3 * SIDE), y + dice.uniform(SIDE, 3 * SIDE))
        ImageDraw.Draw(image).ellipse(box, None, dice.randint(0, 160), dice.randint(1, 2))
    grey = np.asarray(image, np.float32) / 255
    if dice.random() < 0.35:
        x, y = (
            np.sin(np.arange(side, dtype=np.float32) * dice.uniform(1, 2.4)) for side in image.size
        )
        grey += dice.uniform(0.5, 2) * grey * (1 - grey) * np.outer(y, x)
    if dice.random() < 0.35:
        back = ImageOps.mirror(image).rotate(dice.uniform(-3, 3), translate=(20, 27), fillcolor=255)
        grey *= 1 - dice.uniform(0.03, 0.14) * (1 - np.asarray(back, np.float32) / 255)
    return Image.fromarray((grey.clip(0, 1) * 255).astype(np.uint8))


def photographed(image: Image.Image, dice: Random, blur: float) -> Image.Image:
    """With uneven light, perhaps a shadow's edge, and noise. `blur` is in pixels."""
    noise = np.random.default_rng(dice.getrandbits(32))
    grey = np.asarray(image.filter(ImageFilter.GaussianBlur(blur)), np.float32)
    floor = dice.uniform(0, 0.35)
    grey = (floor * 255 + (1 - floor) * grey) * dice.uniform(0.45, 1)
    patches = Image.fromarray(noise.uniform(dice.uniform(0.6, 1), 1, (3, 3)).astype(np.float32))
    grey *= np.asarray(patches.resize(image.size, Image.BICUBIC))
    if dice.random() < 0.3:
        x, y = (np.linspace(-1, 1, side, dtype=np.float32) for side in image.size)
        past = x * dice.uniform(-1, 1) + y[:, None] * dice.uniform(-1, 1) + dice.uniform(-0.5, 0.5)
        grey *= 1 - dice.uniform(0.1, 0.4) * (past * dice.uniform(3, 25)).clip(0, 1)
    grey += noise.standard_normal(grey.shape, np.float32) * dice.uniform(0.3, 4.5)
    image = Image.fromarray(grey.clip(0, 255).astype(np.uint8))
    return image.filter(ImageFilter.UnsharpMask(1.5, 80, 0)) if dice.random() < 0.2 else image


def glared(image: Image.Image, middle: tuple[float, float], radius: float, blur: float):
    """With a lamp's reflection on it. The lengths are in pixels."""
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).circle(middle, radius, 255)
    white = Image.new("L", image.size, 255)
    return Image.composite(white, image, mask.filter(ImageFilter.GaussianBlur(blur)))


def compressed(image: Image.Image, dice: Random) -> Image.Image:
    image.save(stream := BytesIO(), "JPEG", quality=dice.randint(40, 92))
    return Image.open(stream)


def bent(image: Image.Image, dice: Random, size: tuple[int, int]) -> Image.Image:
    """Seen at a slant on a curved page, in a picture of that size."""
    turn, (width, height) = dice.uniform(-0.2, 0.2), size
    scale = max(image.width / width, image.height / height) * dice.uniform(1.1, 1.5)
    slant_x, slant_y = (dice.uniform(-0.25, 0.25) / max(size) for _ in range(2))
    bow = dice.uniform(-0.2, 0.2) / width

    def source(x: float, y: float) -> tuple[float, float]:
        x, y = x - width / 2, y - height / 2
        y, depth = y + bow * x * x, (1 + slant_x * x + slant_y * y) / scale
        x, y = x * np.cos(turn) - y * np.sin(turn), x * np.sin(turn) + y * np.cos(turn)
        return x / depth + image.width / 2, y / depth + image.height / 2

    mesh, step = [], 50
    for x in range(0, width, step):
        for y in range(0, height, step):
            corners = ((x, y), (x, y + step), (x + step, y + step), (x + step, y))
            mesh.append(((x, y, x + step, y + step), [at for c in corners for at in source(*c)]))
    return image.transform(size, Image.MESH, mesh, Image.BILINEAR, fillcolor=image.getpixel((0, 0)))
