"""The publisher's pictures, for a cover or for their own pages."""

import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageCms, ImageOps

from kakuro.drawing.colours import WHITE, Rgb
from kakuro.drawing.commands import INCH, Box, PlacedPicture
from kakuro.puzzle.errors import KakuroError

KINDS = ["JPEG", "PNG", "TIFF", "WEBP", "GIF", "BMP"]
MOST_MEGAPIXELS = 80
SHARP, FINEST = 300, 600
"""The dpi that KDP asks for, and the dpi beyond which print gains nothing."""


def opened(path: Path, ground: Rgb = WHITE) -> Image.Image:
    """The picture turned upright, with `ground` behind any transparent part. Raises KakuroError."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=KINDS) as file:
            if file.width * file.height > MOST_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            image = _in_srgb(ImageOps.exif_transpose(file) or file)
    except Image.DecompressionBombError:
        raise KakuroError(
            f"{path} is larger than the limit of {MOST_MEGAPIXELS} megapixels"
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        cause = getattr(error, "strerror", None) or "save it as JPEG or PNG"
        raise KakuroError(f"the picture {path} cannot be read: {cause}") from None
    flat = Image.new("RGB", image.size, ground)
    flat.paste(image, mask=image)
    return flat


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converted as they are, all but the darkest of 16-bit greys would turn white.
        image = image.convert("I").point(lambda grey: grey / 257)
    elif profile := image.info.get("icc_profile"):
        # A viewer shows a picture whose profile is unusable as if it had none.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            mode = "RGBA" if image.has_transparency_data else "RGB"
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image.convert("RGBA")


def dots_an_inch(image: Image.Image, box: Box) -> float:
    """The image's resolution when it is scaled to fill the box."""
    return min(image.width / box.width, image.height / box.height) * INCH


def filling(image: Image.Image, box: Box) -> PlacedPicture:
    """The middle of the image, cropped to the shape of the box."""
    scale = min(dots_an_inch(image, box), FINEST) / INCH
    pixels = max(1, round(box.width * scale)), max(1, round(box.height * scale))
    cropped = ImageOps.fit(image, pixels, Image.Resampling.LANCZOS)
    cropped.save(file := BytesIO(), "JPEG", quality=95, subsampling=0)
    return PlacedPicture(box, file.getvalue(), pixels, is_grey=image.mode == "L")
