"""Breaking text into lines: after spaces, and between the phrases of scripts that have none."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from kakuro.drawing.colours import Colour
from kakuro.drawing.commands import CENTRE, SMALLEST, Box, Drawing
from kakuro.printing.fonts import Font

if TYPE_CHECKING:
    from budoux import Parser

KANA, HAN, THAI = "\u3040-\u30ff", "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef", "\u0e00-\u0e7f"
UNSPACED = re.compile(f"[{HAN}{THAI}]")
TALL = re.compile("[\u0900-\u0eff\u1ea0-\u1ef9]")
"""Scripts with marks far above and below their letters, and Vietnamese."""
NAMES = re.compile("カックロ|คาคุโระ|数和|數和")
"""The game's names. BudouX does not know them, and might break a line inside one."""
NEVER_FIRST = ("Mn", "Mc", "Pe", "Pf", "Po", "Lm", "Zs")
NEVER_LAST = ("Ps", "Pi")
"""Unicode's categories of marks, and of closing and opening punctuation."""


class Span(NamedTuple):
    text: str
    font: Font


def wrapped(text: str, font: Font, size: float, width: float) -> list[str]:
    lines = wrapped_spans([Span(text, font)], size, width)
    return ["".join(span.text for span in line) for line in lines]


def wrapped_spans(spans: Sequence[Span], size: float, width: float) -> list[list[Span]]:
    """A new line in the text is kept. A phrase that is wider than a line breaks anywhere."""
    text = "".join(span.text for span in spans)
    fonts = [span.font for span in spans for _ in span.text]

    def part(start: int, end: int) -> list[Span]:
        stretches = groupby(range(start, end), fonts.__getitem__)
        return [Span("".join(text[at] for at in own), font) for font, own in stretches]

    def measure(start: int, end: int) -> float:
        return sum(span.font.width(span.text, size) for span in part(start, end))

    def trimmed(start: int, end: int) -> int:
        return start + len(text[start:end].rstrip(" \n"))

    def pieces() -> Iterator[tuple[int, int]]:
        for start, end in pairwise(_breaks(text, spans[0].font.language)):
            if measure(start, trimmed(start, end)) <= width + 0.01:
                yield start, end
            else:
                inner = (at for at in range(start + 1, end) if _may_break(text, at))
                yield from _cut(start, [*inner, end])

    starts, used = [0], 0.0
    for start, end in pieces():
        last = trimmed(start, end)
        length = used + measure(start, last)
        if 0.9 * width < length <= width + 0.01:
            # Pieces may be shaped a little wider together than apart.
            length = measure(starts[-1], last)
        if start and (text[start - 1] == "\n" or length > width + 0.01):
            starts.append(start)
            used = 0
        used += measure(start, last if text[end - 1] == "\n" else end)
    return [part(start, trimmed(start, end)) for start, end in pairwise([*starts, len(text)])]


def _cut(start: int, ends: list[int]) -> Iterator[tuple[int, int]]:
    """Cut at each of `ends`, and every six characters, since a row of dots has no other break."""
    for end in ends:
        yield from pairwise([*range(start, end, 6), end])
        start = end


@lru_cache(maxsize=256)
def _breaks(text: str, language: str) -> list[int]:
    """The offsets at which a line may start, followed by the text's length."""
    found = {0, len(text), *(each.end() for each in re.finditer(" *\n| +", text))}
    if UNSPACED.search(text):
        between = set(accumulate(map(len, _parser(_model(text, language)).parse(text))))
        for name in NAMES.finditer(text):
            between -= {*range(name.start() + 1, name.end())}
        found |= {
            at
            for at in between - found
            if UNSPACED.search(text, at - 1, at + 1) and _may_break(text, at)
        }
    return sorted(found)


def _may_break(text: str, at: int) -> bool:
    before, after = map(unicodedata.category, text[at - 1 : at + 1])
    return before not in NEVER_LAST and after not in NEVER_FIRST


def _model(text: str, language: str) -> str:
    """Choose BudouX's model by the letters first, since a title may be in another language."""
    if re.search(f"[{THAI}]", text):
        return "thai"
    if language == "ja" or re.search(f"[{KANA}]", text):
        return "japanese"
    return "traditional_chinese" if language == "zh-Hant" else "simplified_chinese"


@cache
def _parser(model: str) -> "Parser":
    import budoux

    parser: Parser = getattr(budoux, f"load_default_{model}_parser")()
    return parser


def shrunk_to_fit(
    text: str, font: Font, size: float, box: Box, leading: float
) -> tuple[list[str], float]:
    """The lines and their size, which is smaller if they need it to fit the box's height."""
    lines = wrapped(text, font, size, box.width)
    while len(lines) * size * leading > box.height and size > SMALLEST:
        size = max(SMALLEST, size * 0.95)
        lines = wrapped(text, font, size, box.width)
    return lines, size


def display(
    drawing: Drawing,
    box: Box,
    text: str,
    font: Font,
    size: float,
    at: float = CENTRE,
    colour: Colour = 0,
) -> float:
    """Draw text as large as fits the box, up to `size`, in even lines. Returns its bottom y."""
    if not text:
        return box.y
    phrases = (text[start:end].rstrip() for start, end in pairwise(_breaks(text, font.language)))
    longest = max(font.width(each, 1) for each in phrases)
    # A word or a phrase is broken only if the type would otherwise be tiny.
    size = max(
        SMALLEST,
        size / (3 if UNSPACED.search(text) else 8),
        min(size, box.width / longest if longest else size),
    )
    leading = 1.35 if TALL.search(text) else 1.2 if UNSPACED.search(text) else 1.08
    lines, size = shrunk_to_fit(text, font, size, box, leading)
    width = box.width * 0.96
    while width > longest * size > 0:
        even = wrapped(text, font, size, width)
        if len(even) != len(lines):
            break
        lines, width = even, width * 0.96
    for number, line in enumerate(lines):
        y = box.y + size * (leading * (number + 1) - 0.28)
        drawing.text(box.x + at * box.width, y, line, font, size, at, colour)
    return box.y + size * leading * len(lines)
