"""Which words near a puzzle are its title, and which name its author."""

import csv
import re
from collections.abc import Callable

from kakuro.formats.lines import is_blank
from kakuro.messages import Message, msg

LONGEST_TITLE = 120
_VERDICT = re.compile(r"# .*: (one solution|no solution|more than one|[\d,]+ solutions|undecided)")
_HEADER = re.compile(r"(?is)(.*[,;\t])?\W*(links?|urls?|puzzles?)\W*")
_BYLINE = re.compile(r"(?:by|[Ss]et by|(?i:author|setter|by) ?:) (?=\S)")
"""Not a bare "By", with which a title may start."""
_ADDRESS = re.compile(r"""https?://[^\s,;"<>)]+""", re.IGNORECASE)


def tidied(title: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in title[:1000])
    return " ".join(printable.split())[:LONGEST_TITLE].rstrip()


def title_from(lines: list[str]) -> str:
    """The title among the lines of `Lines.nearest`, with any line that names the author."""
    if any(map(_VERDICT.match, lines)):
        return ""
    for at, line in enumerate(lines):
        if re.search(r"\w", line) and "```" not in line:
            # A comment that stands apart is about the file.
            is_about_file = line.lstrip().startswith("#") and any(map(is_blank, lines[:at]))
            if is_about_file or _HEADER.fullmatch(line):
                return ""
            pair = lines[at : at + 2]
            has_byline = any(_BYLINE.match(_bare(each)) for each in pair)
            return "\n".join(pair) if has_byline else line
    return ""


def title_and_author(heading: str) -> tuple[str, str]:
    lines = [_bare(line) for line in heading.split("\n")]
    authors = [line[byline.end() :] for line in lines if (byline := _BYLINE.match(line))]
    title = next((line for line in lines if not _BYLINE.match(line)), "")
    return (re.sub("(?i)^title ?: ", "", title), authors[0]) if authors else (title, "")


def _bare(line: str) -> str:
    """Without the signs and separators round it."""
    words = tidied(line).lstrip("#,;| ").rstrip(":,;| -–")
    is_quoted = words.startswith('"') and words.endswith('"')
    return words[1:-1].replace('""', '"') if is_quoted else words


def title_beside(line: str) -> str:
    """The words on a link's own line. Of several cells, the first with letters or a date."""
    rest = _ADDRESS.sub("", line, count=1).strip() if _ADDRESS.search(line) else ""
    if not rest:
        return ""
    cells = [rest]
    for separator in "\t;,":
        if re.search(f'{separator}"?http|http\\S*{separator}', line[:10_000]):
            cells = next(csv.reader([rest[:1000].replace("\r", " ")], delimiter=separator))
            break
    named = (cell for sign in (r"[^\W\d_]", r"\d-\d") for cell in cells if re.search(sign, cell))
    return next(named, "")


def credited(title: str, author: str, worded: Callable[[Message], str]) -> str:
    """The title and the author on one line. Either may be empty."""
    byline = author and worded(msg("by {author}", author=author))
    return " · ".join(filter(None, (title, byline)))
