"""The lines of a text, as the readers see them."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile

from kakuro.puzzle.model import MAX_SIDE

_BLANK = re.compile(r'[\s,;|">\ue000]*')
_COMMENT_SIGN = re.compile(r"\s*(?:#(?![,;|])(?!.*\s#(?!\S))|(?://|%)(?!.*://))")
_CODE = re.compile(r"""=|\[\[|^\W*[\[({"'].*,\s*$""")


def is_blank(line: str) -> bool:
    """A spreadsheet's empty row counts too."""
    return bool(_BLANK.fullmatch(line))


def is_comment(line: str) -> bool:
    """A row may start with # too, so a comment must also hold code or a word that occurs once."""
    if not _COMMENT_SIGN.match(line := line[:1000]):
        return False
    words = re.findall(r"[^\W\d_xX]{2,}", line)
    return 1 in map(words.count, words) or bool(_CODE.search(line))


class Lines:
    """Lines are fetched only on demand, since the writer of a pipe may wait for our answer."""

    def __init__(self, texts: Iterable[str], number: int = 1, column: int = 0) -> None:
        self.number = number
        """Of the current line."""
        self.column = column
        """How many fields stand to the left, if these lines were cut from wider ones."""
        self.above: deque[str] = deque(maxlen=MAX_SIDE**2 + MAX_SIDE)
        """The lines since the last puzzle that are not part of any puzzle so far."""
        self._rest = iter(texts)
        self._fetched: list[str] = []
        self._at = 0

    def nearest(self) -> list[str]:
        """The last few of the lines above, from the lowest up."""
        return list(islice(reversed(self.above), 20))

    def peek(self, offset: int = 0) -> str | None:
        """The line so many below the current one, or None past the end."""
        while self._at + offset >= len(self._fetched):
            if (text := next(self._rest, None)) is None:
                return None
            # Files that were joined have a byte order mark each.
            self._fetched.append(text.rstrip("\r\n").removeprefix("\ufeff"))
        return self._fetched[self._at + offset]

    def filled(self, offset: int = 0) -> Iterator[tuple[int, str]]:
        """The offset and text of each line from `offset` on, without blank lines and comments."""
        while (text := self.peek(offset)) is not None:
            if not is_blank(text) and not is_comment(text):
                yield offset, text
            offset += 1

    def end_of(self, start: int, belongs: Callable[[str], object], most: int | None = None) -> int:
        """The offset after the lines from `start` on that pass `belongs`, up to `most` lines."""
        taken = takewhile(lambda line: belongs(line[1]), islice(self.filled(start), most))
        return max((offset + 1 for offset, _ in taken), default=start)

    def texts(self, count: int) -> list[str]:
        """`count` lines, from the current one on. They must have been peeked at."""
        return self._fetched[self._at : self._at + count]

    def text(self, count: int) -> str:
        """The lines of `texts` joined into one string, without comments."""
        return "\n".join(each for each in self.texts(count) if not is_comment(each))

    def skip(self, count: int) -> None:
        self.number += count
        self._at += count
        if 2 * self._at >= len(self._fetched):
            del self._fetched[: self._at]
            self._at = 0
