"""The links on a line, with their title, however they were listed or wrapped."""

import re

from kakuro.formats.lines import Lines
from kakuro.formats.links import link, wrapping
from kakuro.formats.reading import Found, NoPuzzle, Reading, attempt, block_at
from kakuro.formats.titles import title_beside

_APART = re.compile(r"""[\s,;"<>()\[\]|](?<!&amp;)""")


def take(lines: Lines, line: str) -> tuple[int, list[Found | NoPuzzle]] | None:
    if not (link.is_link(line) or link.looks_like_one(line)):
        return None
    *texts, last = _several(line) or [line.strip()]
    outcome = attempt(link.read, last)
    # Nothing marks the end of a Kanpen link.
    is_whole = isinstance(outcome, Reading) and "problem=" not in last
    if pieces := [] if is_whole else wrapping.rest_of(last, lines):
        outcome = attempt(link.read, last := last + "".join(pieces))
    if not is_whole and not link.looks_like_one(last):
        return 1, [NoPuzzle(link.what_else(last))]
    if not texts and isinstance(outcome, Reading):
        outcome = outcome.titled(title_beside(line))
    outcomes = (*(attempt(link.read, text) for text in texts), outcome)
    return 1 + len(pieces), [block_at(lines, each)._replace(is_link=True) for each in outcomes]


def _several(line: str) -> list[str]:
    """The line's different links to puzzles, if it has more than one."""
    if len(words := _APART.split(line.strip())) == 1:
        return []
    # A word such as kakuro/1.png is a file's name.
    addresses = (word for word in words if link.LINK.search(word) or "?" in word or "&" in word)
    links = dict.fromkeys(filter(link.looks_like_one, addresses))
    return list(links) if len(links) > 1 else []
