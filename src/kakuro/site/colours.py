"""The page's accent in a publisher's colour.

Contrast depends on luminance alone. So each shade is made at least as dark, or as light, as the one
of ours that it replaces, and then no text on the page has less contrast than before.
"""

from colorsys import hls_to_rgb, rgb_to_hls
from contextlib import suppress

from PIL import ImageColor

from kakuro.drawing.colours import Rgb, luminance, written
from kakuro.puzzle.errors import KakuroError

ACCENT, ACCENT_WASH = ("#2257c9", "#8ab4ff"), ("#e1ebff", "#1f3050")
STRONG_ACCENT = ("#0033b8", "#b5d0ff")
"""Ours in the light theme and in the dark, as `page/ui/base.css` and `contrast.css` have them."""
WASH_SATURATION = 0.45, 0.2
"""Low, so that a red wash is not taken for the one that tells of a mistake."""


def read(text: str) -> Rgb:
    for spelling in (text, f"#{text}"):
        with suppress(ValueError):
            red, green, blue = ImageColor.getrgb(spelling)  # type: ignore[misc]
            if max(red, green, blue) <= 255:
                return red, green, blue
    raise KakuroError(f'the colour {text!r} is not known; write it as "#8a1538"')


def as_dark_as(ours: str, colour: Rgb) -> Rgb:
    most = luminance(read(ours))
    return next(each for each in _shades(colour, 0) if luminance(each) <= most)


def as_light_as(ours: str, colour: Rgb) -> Rgb:
    least = luminance(read(ours))
    return next(each for each in _shades(colour, 1) if luminance(each) >= least)


def style(colour: Rgb | None) -> str:
    """CSS that sets the accent. It must come after the page's own style sheet."""
    if not colour:
        return ""
    accent, strong = (
        _by_theme(as_dark_as(light, colour), as_light_as(dark, colour))
        for light, dark in (ACCENT, STRONG_ACCENT)
    )
    pale, deep = (_middle_tone(colour, most) for most in WASH_SATURATION)
    wash = _by_theme(as_light_as(ACCENT_WASH[0], pale), as_dark_as(ACCENT_WASH[1], deep))
    return (
        f":root{{--accent:{accent};--accent-wash:{wash}}}"
        f"@media screen and (prefers-contrast:more){{:root{{--accent:{strong}}}}}"
    )


def _by_theme(light: Rgb, dark: Rgb) -> str:
    return f"var(--light,{written(light)}) var(--dark,{written(dark)})"


def _shades(colour: Rgb, end: int) -> list[Rgb]:
    """Shades of one hue, from the colour itself to black if `end` is 0, or to white if it is 1."""
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in colour))
    steps = (lightness + (end - lightness) * step / 255 for step in range(256))
    return [_from_hls(hue, each, saturation) for each in steps]


def _middle_tone(colour: Rgb, most_saturation: float) -> Rgb:
    hue, _, saturation = rgb_to_hls(*(part / 255 for part in colour))
    return _from_hls(hue, 0.5, min(saturation, most_saturation))


def _from_hls(hue: float, lightness: float, saturation: float) -> Rgb:
    red, green, blue = (round(part * 255) for part in hls_to_rgb(hue, lightness, saturation))
    return red, green, blue
