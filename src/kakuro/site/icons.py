"""The site's pictures: our icon in the site's colour, or a publisher's logo."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps, ImageStat

from kakuro.drawing.colours import WHITE, Rgb, luminance, written
from kakuro.puzzle.errors import KakuroError
from kakuro.site import colours

ICON = Path(__file__).parents[1] / "page" / "icon.svg"
NIGHT, AMBER = "#222d42", "#ffc94d"
PALEST_GROUND = "#767676"
"""The icon's white squares must show on it."""
SIDE = 1024
ON_HOME = 560, 144
"""The logo's greatest size on Home, in pixels. It is shown at half this size."""
MOST_PIXELS = 25_000_000
PALE = 0.55
"""A logo of more luminance than this would be lost on white."""


class Logo:
    def __init__(self, path: Path) -> None:
        """Raises KakuroError."""
        try:
            with Image.open(path) as file:
                if file.width * file.height > MOST_PIXELS:
                    raise Image.DecompressionBombError
                picture = (ImageOps.exif_transpose(file) or file).convert("RGBA")
        except FileNotFoundError:
            raise KakuroError(f"the logo {path} is missing") from None
        except Image.DecompressionBombError:
            raise KakuroError(f"the logo {path} has over {MOST_PIXELS:,} pixels") from None
        except (OSError, ValueError):
            raise KakuroError(f"the logo {path} cannot be read; save it as PNG or JPEG") from None
        if not picture.getbbox():
            raise KakuroError(f"the logo {path} is wholly transparent")
        self._is_opaque = picture.getchannel("A").getextrema() == (255, 255)
        self._picture = picture.crop(picture.getbbox())

    def ground(self, dark: Rgb) -> Rgb:
        """A background colour on which the logo shows well, in either theme."""
        picture = self._picture.convert("RGB")
        if self._is_opaque:
            red, green, blue = picture.crop((0, 0, 1, 1)).tobytes()
            return red, green, blue
        red, green, blue = map(round, ImageStat.Stat(picture, self._picture.getchannel("A")).mean)
        return dark if luminance((red, green, blue)) > PALE else WHITE

    def on_home(self, dark: Rgb) -> Image.Image:
        margin = 0 if self._is_opaque else 24
        fitted = self._fitted(ON_HOME[0] - 2 * margin, ON_HOME[1] - 2 * margin)
        size = fitted.width + 2 * margin, ON_HOME[1]
        return _centred(fitted, size, self.ground(dark))

    def icon(self, dark: Rgb) -> Image.Image:
        side = SIDE if self._is_opaque else SIDE * 7 // 8
        return _centred(self._fitted(side, side), (SIDE, SIDE), self.ground(dark))

    def _fitted(self, width: int, height: int) -> Image.Image:
        scale = min(width / self._picture.width, height / self._picture.height)
        across, down = (max(1, round(side * scale)) for side in self._picture.size)
        return self._picture.resize((across, down), Image.Resampling.LANCZOS)


def on_the_page(colour: Rgb | None, logo: Logo | None) -> dict[str, bytes]:
    """The tab's icon, and any logo for Home."""
    dark = _ground(colour)
    if not logo:
        return {"icon.svg": ICON.read_bytes().replace(NIGHT.encode(), written(dark).encode())}
    small = b64encode(_png(_reduced(_rounded(logo.icon(dark)), 64).quantize(64))).decode()
    image = f'<image width="64" height="64" href="data:image/png;base64,{small}"/>'
    icon = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{image}</svg>'
    return {
        "icon.svg": icon.encode(),
        "logo.png": _png(logo.on_home(dark).quantize(64)),
    }


def of_the_app(colour: Rgb | None, logo: Logo | None) -> dict[str, bytes]:
    dark = _ground(colour)
    icon, ground = (logo.icon(dark), logo.ground(dark)) if logo else (_ours(dark), dark)
    # A phone crops the full icon to a shape of its own, so the picture gets a wide margin.
    full = ImageOps.expand(icon, SIDE // 5, ground)
    return {
        # A browser fetches this one on a first visit, and a palette makes it a third the size.
        "icon-192.png": _png(_reduced(_rounded(icon), 192).quantize(256 if logo else 32)),
        "icon-512.png": _png(_reduced(_rounded(icon), 512)),
        "icon-full-512.png": _png(_reduced(full, 512)),
    }


def _ground(colour: Rgb | None) -> Rgb:
    return colours.as_dark_as(PALEST_GROUND, colour or colours.read(NIGHT))


def _ours(ground: Rgb) -> Image.Image:
    """As in icon.svg, whose side is 64."""
    icon, unit = Image.new("RGB", (SIDE, SIDE), ground), SIDE // 64
    draw = ImageDraw.Draw(icon)
    draw.line([9 * unit, 9 * unit, 30 * unit, 30 * unit], WHITE, 3 * unit)
    for end in (9, 30):
        draw.ellipse([(end + side) * unit for side in (-1.5, -1.5, 1.5, 1.5)], WHITE)
    for left, top, fill in ((34, 8, "#fff"), (8, 34, "#fff"), (34, 34, AMBER)):
        box = [edge * unit for edge in (left, top, left + 22, top + 22)]
        draw.rounded_rectangle(box, 4 * unit, fill)
    return icon


def _centred(picture: Image.Image, size: tuple[int, int], ground: Rgb) -> Image.Image:
    whole = Image.new("RGB", size, ground)
    corner = (size[0] - picture.width) // 2, (size[1] - picture.height) // 2
    whole.paste(picture, corner, picture)
    return whole


def _rounded(icon: Image.Image) -> Image.Image:
    mask, rounded = Image.new("L", icon.size), icon.convert("RGBA")
    ImageDraw.Draw(mask).rounded_rectangle([0, 0, SIDE, SIDE], SIDE * 14 // 64, 255)
    rounded.putalpha(mask)
    return rounded


def _reduced(icon: Image.Image, side: int) -> Image.Image:
    return icon.resize((side, side), Image.Resampling.BOX)


def _png(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "PNG", optimize=True)
    return file.getvalue()
