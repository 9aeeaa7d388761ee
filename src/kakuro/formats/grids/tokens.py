"""A grid of tokens in an unknown notation, sorted into kinds: `4/0` and `16/0` are of one kind."""

import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kakuro.formats.reading import Rows

LONGEST = 400
"""In characters. A longer token is no square."""
_NUMBER = re.compile(r"(?<![0-9])(?:(-[12])(?![0-9])|(0*[1-9][0-9]*))")
TokenKind = tuple[str, ...]
"""The text before, between and after a token's numbers."""
PLAIN = ("", "")


class Token(NamedTuple):
    kind: TokenKind
    numbers: tuple[int, ...]

    def may_be_white(self) -> bool:
        """A given digit stands alone, or apart within brackets: `x1` is a name, and `/1` a sum."""
        if len(self.numbers) != 1:
            return not self.numbers
        before, after = self.kind
        is_apart = re.fullmatch(r"[(\[](.*[ :=])?\n([ ,].*)?[])]", f"{before}\n{after}")
        return self.numbers[0] < 10 and bool(is_apart or not before + after)


@lru_cache(maxsize=10_000)
def token(text: str) -> Token:
    """0, -1 and -2 stand for "nothing" or "white", so they belong to the kind."""
    kind, numbers, start = [], [], 0
    for found in _NUMBER.finditer(text[:LONGEST]):
        if found[2]:
            kind.append(text[start : found.start()])
            numbers.append(int(found[2]))
            start = found.end()
    return Token((*kind, text[start:]), tuple(numbers))


class Tokens:
    """The rows may be ragged, and may be no puzzle at all."""

    def __init__(self, texts: Rows) -> None:
        self.texts = texts
        signs = {text: Token((text,), ()) for text in self._signs()}
        self.rows = [[signs.get(text) or token(text) for text in row] for row in texts]
        self.top, self.left = self.rows[0], [row[0] for row in self.rows]
        pairs = zip(*self.rows[:2], strict=False) if texts[1:] else ()
        below = [under for above, under in pairs if above.numbers]
        self.first_whites = below, [row[1] for row in self.rows if row[0].numbers and row[1:]]
        """What stands below the sums of the top row, and beside those of the left column."""
        self._is_large_enough = len(texts) > 1 and max(map(len, texts[:2])) > 2

    @classmethod
    def unpadded(cls, texts: Rows) -> "Tokens":
        """Without the lines of blocks round a board, if there are some before its border."""
        tokens = cls(texts)
        rows = [at for at, row in enumerate(texts) if set(row) != {texts[0][0]}]
        if not rows or tokens.has_borders():
            return tokens
        cols = [at for row in texts for at, text in enumerate(row) if text != texts[0][0]]
        inside = slice(min(cols), max(cols) + 1)
        inner = cls([row[inside] or [""] for row in texts[rows[0] : rows[-1] + 1]])
        return inner if inner.has_borders() else tokens

    def has_borders(self) -> bool:
        """Whether the top row and left column have sums, mostly followed by white squares."""
        border = self.top + self.left
        kinds = Counter(each.kind for each in border)
        is_white = [
            [each.may_be_white() and kinds[each.kind] < 2 for each in side]
            for side in self.first_whites
        ]
        return self._is_large_enough and (
            sum(len(numbers) > 1 or max(numbers, default=0) > 45 for _, numbers in border) < 2
            and all(any(side) and 2 * sum(side) >= len(side) for side in is_white)
            and sum(map(sum, is_white)) > 1
        )

    def has_one_border(self) -> bool:
        """Whether at least one border has sums, and some row has two white squares side by side."""
        top, left = ([each for each in side if each.numbers] for side in (self.top[1:], self.left))
        for sums, others, whites in zip((top, left), (left, top), self.first_whites, strict=True):
            if len(whites) < 2 or not all(3 <= each.numbers[0] <= 45 for each in sums):
                continue
            ((white, count),) = Counter(whites).most_common(1)
            # Any table of figures has plain numbers down one side, so they prove less.
            is_telling = sums[0].kind != PLAIN or not others
            # Any spreadsheet has empty cells, so they count as white only after sums with a mark.
            is_white = not white.numbers and white not in self.left
            is_white = is_white and (any(white.kind) or bool({*"/\\("} & {*"".join(sums[0].kind)}))
            if self._is_large_enough and is_telling and is_white and 2 * count > len(whites):
                return any((white, white) in pairwise(row) for row in self.rows)
        return False

    def _signs(self) -> list[str]:
        """Numbers that only mark a square, as 1 may mark every white one and 9 every block."""
        signs, inner = [self.texts[0][0]], [text for row in self.texts[1:] for text in row[1:]]
        for text, count in Counter(inner).most_common(1):
            # No digit can stand twice in a run.
            is_doubled = any((text, text) in pairwise(row) for row in self.texts)
            signs += [text] if is_doubled and 3 * count > len(inner) else []
        return [text for text in signs if re.fullmatch("-?[0-9]+", text)]
