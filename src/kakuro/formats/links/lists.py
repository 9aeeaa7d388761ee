"""The links on a line, with their title, however they were listed or broken by a mail program."""

import re
from urllib.parse import unquote

from kakuro.formats.checks import adds_up
from kakuro.formats.lines import Lines
from kakuro.formats.links import link, penpa_drawing, site_link
from kakuro.formats.reading import Found, NoPuzzle, Reading, attempt, block_at
from kakuro.formats.titles import title_beside
from kakuro.puzzle.errors import FormatError, PuzzleError

MOST_PIECES = 2000
MOST_TITLES = 2
"""The lines of one word that may stand between a broken link and what follows it."""
_PIECE = re.compile(r"[\s>]*+(?!https?://)([-A-Za-z0-9_+/=&%.,:;?#]++)(?:[>)\]\"']\S*)?(\s+\S)?")
_WORD = re.compile(r"[A-Z]?[a-z]*\W?|[0-9.]+")
"""A piece that might be a title instead."""
_NO_TITLE = re.compile(r"\S{40,}|[-0-9/]*_[-0-9_/]*|\S*=")
_APART = re.compile(r"""[\s,;"<>()\[\]|](?<!&amp;)""")


def take(lines: Lines, line: str) -> tuple[int, list[Found | NoPuzzle]] | None:
    if not (link.is_link(line) or link.looks_like_one(line)):
        return None
    *texts, last = _several(line) or [line.strip()]
    outcome = attempt(link.read, last)
    # Nothing marks the end of a Kanpen link.
    is_whole = isinstance(outcome, Reading) and "problem=" not in last
    if pieces := [] if is_whole else _rest_of(last, lines):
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
    addresses = (word for word in words if _has_sums(word) or "?" in word or "&" in word)
    links = dict.fromkeys(filter(link.looks_like_one, addresses))
    return list(links) if len(links) > 1 else []


def _rest_of(text: str, lines: Lines) -> list[str]:
    """The pieces on the next lines that complete this link, if it needs them and any do."""
    if _has_sums(text) and _is_whole(text, ""):
        return []
    pieces = _pieces(lines, is_begun=link.holds_puzzle(text))
    for count in range(max(0, len(pieces) - MOST_TITLES), len(pieces) + 1):
        may_end = count == len(pieces) or not _NO_TITLE.fullmatch(pieces[count])
        if may_end and _is_whole(text + "".join(pieces[:count]), "".join(pieces[:count][-1:])):
            return pieces[:count]
    return []


def _has_sums(text: str) -> bool:
    return bool(link.LINK.search(text) or re.search(site_link.SIGN, text, re.IGNORECASE))


def _pieces(lines: Lines, is_begun: bool) -> list[str]:
    """The pieces on the next lines that may continue a link. `is_begun`: its query has started."""
    found: list[str] = []
    while len(found) < MOST_PIECES and (piece := _PIECE.match(lines.peek(1 + len(found)) or "")):
        text, has_more = piece[1], bool(piece[2])
        if (has_more and _WORD.fullmatch(text)) or ((found or is_begun) and link.is_link(text)):
            break
        found.append(text)
        if has_more:
            break
    return found


def _is_whole(text: str, last_piece: str) -> bool:
    """Whether `text` is a whole link. If `last_piece` might be a title or the end of another link,
    the puzzle's totals must agree too, which they seldom do by chance.
    """
    if drawn := penpa_drawing.SIGN.search(unquote(text)):
        return penpa_drawing.is_whole(drawn[1])
    match = link.LINK.search(text)
    has_leftover = match and re.search(r"/.|[,;]", match["body"] or "")
    is_sure = not last_piece or not (has_leftover or _WORD.fullmatch(last_piece))
    try:
        puzzle = link.read(text).puzzle
    except FormatError:
        return False
    except PuzzleError:
        return is_sure
    return is_sure or adds_up(puzzle)
