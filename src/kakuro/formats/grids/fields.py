"""Cutting a line into fields, and what the fields show before their notation is known."""

import re
from itertools import pairwise

SEPARATORS = "\t|;, "
SHADED = "\ue000"
"""Stands for a sheet's empty cell in a dark colour: a block within a grid, and nothing round it."""
BLANKS = ("", SHADED)
BACKSLASH_SUM = re.compile(r"(?=.{0,12}[0-9])[-0-9]{0,3} {0,3}\\ {0,3}[-0-9]{0,3}")
_GROUP = r"""\([^()]{0,40}\)|\[[^][]{0,40}\]|\{[^{}]{0,80}\}|<[^<>]{0,40}>|"[^"]{0,40}\""""
_WORD = re.compile(r"(?![xX]+\b)[A-Za-z]{3,}|[^\W\d_A-Za-z]+")
_SIZE = re.compile(
    r'[\s,;"]*([1-9][0-9]{0,2})(?:[\s"]*[\s,;x×][\s"]*([1-9][0-9]{0,2}))?[\s,;"]*', re.I
)
_BEFORE_ROW = re.compile(r"(?:[\w\[\]]+ ?[=:] ?(?:\([0-9]+\) )?|\s*- )?[\[({\s]*[\w.]*")


def split(line: str, separator: str) -> list[str]:
    """Brackets and quotes hold a field together."""
    line = _unwrapped(_unwrapped(re.sub("^>[> ]*", "", line).replace("│", "|")))
    if separator in "| ":
        line = " ".join(line.split())
        if line.startswith("|"):
            line = line[1:].removesuffix("|").strip()
    if not re.search(r'[(\[{<"]', line):
        return [text.strip() for text in line.split(separator)]
    pieces = re.finditer(f"{_GROUP}|({re.escape(separator)})", line)
    cuts = [-1, *(piece.start() for piece in pieces if piece[1]), len(line)]
    return [line[start + 1 : end].strip().strip('"').strip() for start, end in pairwise(cuts)]


def _unwrapped(line: str) -> str:
    """Without the brackets round a row, as in `[[X, 4, 9],` or `row(X, 4, 9).`"""
    row = re.sub("[,;.]$", "", line.strip(" "))
    if not row.endswith(("]", ")", "}")):
        return line
    openers: list[int] = []
    start, end = None, len(row)
    for bracket in re.finditer(r"[][(){}]", row):
        if bracket[0] in "[({":
            openers.append(bracket.start())
        elif openers:
            start, end = openers.pop(), bracket.start()
    is_row = start is not None and _BEFORE_ROW.fullmatch(row[: min(start, 99)])
    if not is_row or row[end:].strip("])} "):
        return line
    return row[(start or 0) + 1 : end]


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def sides(line: str) -> list[int]:
    """The one or two numbers of a size line. Any other line has none."""
    size = _SIZE.fullmatch(line[:1000])
    return [int(side) for side in size.groups() if side] if size else []
