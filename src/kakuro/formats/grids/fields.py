"""Cutting a line into fields, and what the fields show before their notation is known."""

import re
from itertools import pairwise

SEPARATORS = "\t|;, "
SHADED = "\ue000"
"""Stands for a spreadsheet's empty dark cell. It is a block inside a grid, and blank outside."""
BLANKS = ("", SHADED)
BACKSLASH_SUM = re.compile(r"(?=.{0,12}[0-9])[-0-9]{0,3} {0,3}\\ {0,3}[-0-9]{0,3}")
_GROUP = r"""\([^()]{0,40}\)|\[[^][]{0,40}\]|\{[^{}]{0,80}\}|<[^<>]{0,40}>|"[^"]{0,40}\""""
_WORD = re.compile(r"(?![xX]+\b)[A-Za-z]{3,}|[^\W\d_A-Za-z]+")
_SIDE = "([1-9][0-9]{0,2})"
_SIZE = re.compile(rf'[\s,;"]*+{_SIDE}(?:[\s"]*[\s,;xX×][\s"]*+{_SIDE})?[\s,;"]*+')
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
    openers, start, end = [], -1, 0
    for bracket in re.finditer(r"[][(){}]", row if row.endswith(("]", ")", "}")) else ""):
        if bracket[0] in "[({":
            openers.append(bracket.start())
        elif openers:
            start, end = openers.pop(), bracket.start()
    is_row = end and _BEFORE_ROW.fullmatch(row[: min(start, 99)]) and not row[end:].strip("])} ")
    return row[start + 1 : end] if is_row else line


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def sides(line: str) -> list[int]:
    """The one or two numbers of a size line. Any other line has none."""
    size = _SIZE.fullmatch(line[:1000])
    return [int(side) for side in size.groups() if side] if size else []
