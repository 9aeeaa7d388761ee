"""Colours, and how well one shows on another."""

Rgb = tuple[int, int, int]
"""Each from 0 to 255."""
Colour = float | Rgb
"""A number is a grey, from 0 for black to 1 for white. A printer uses only black ink for it."""
BLACK: Rgb = (0, 0, 0)
WHITE: Rgb = (255, 255, 255)


def written(colour: Colour) -> str:
    parts = colour if isinstance(colour, tuple) else (round(colour * 255),) * 3
    return "#{:02x}{:02x}{:02x}".format(*parts)


def luminance(colour: Rgb) -> float:
    """As WCAG defines it."""
    red, green, blue = (
        part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4
        for part in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Rgb, other: Rgb) -> float:
    """From 1 to 21, as WCAG defines it."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    """A blend that has `share` of `other`, from 0 to 1."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
