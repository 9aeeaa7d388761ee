"""Telling a grid's top row or left column from its other lines, before its notation is known."""

from collections.abc import Collection, Sequence

from kakuro.formats.grids.fields import BLANKS, SEPARATORS, split, words
from kakuro.formats.grids.tokens import PLAIN, TokenKind, token


def sum_kind(fields: Sequence[str], blocks: Collection[str] = ()) -> TokenKind | None:
    """The kind of token that the sums are, if these fields could be a border, or else None.

    A border has sums of one direction, so of one kind, and otherwise only blocks: the corner's
    token, or one of `blocks`. Empty fields say nothing, as they may be white or a margin.
    """
    filled = [text for text in fields if text not in BLANKS]
    tokens = [token(text) for text in filled if text not in blocks]
    if filled[1:] and words(filled[-1]) and filled.count(filled[-1]) == 1 and tokens[2:]:
        tokens = tokens if tokens[-1].numbers else tokens[:-1]  # The last field is a note.
    if filled and filled[0] not in blocks:
        if tokens[0].kind == PLAIN and any(each[1] and each.kind != PLAIN for each in tokens):
            return sum_kind(filled[1:], blocks)  # The first field numbers the row.
        if not tokens[0].numbers:
            tokens = [each for each in tokens if each != tokens[0]]
        elif fields[0] not in BLANKS:
            return None
    if len({each.kind for each in tokens}) != 1 or len(tokens[0].numbers) != 1:
        return None
    # A small plain number may be a given, or any digit if there are large packed sums too.
    numbers = [each.numbers[0] for each in tokens]
    has_digits = tokens[0].kind == PLAIN and min(numbers) < (10 if max(numbers) > 99 else 3)
    return None if has_digits else tokens[0].kind


def inner_borders(columns: Sequence[Sequence[str]], first: int = 0) -> list[int]:
    """The indices of the later columns that look like the first, whose own index is `first`."""
    kind, blocks = sum_kind(columns[0]), {text for text in columns[0] if not token(text).numbers}
    others = enumerate(columns[1:] if kind and kind != PLAIN else [], first + 1)
    return [at for at, column in others if sum_kind(column, blocks) == kind]


def is_top_row(line: str) -> bool:
    """Whether the line could be a grid's top row, when it is split at any of the separators."""
    ways = (split(line, each) for each in SEPARATORS if each in line)
    kinds = ((sum_kind(way), way) for way in ways if way[2:] and not way[0].endswith((",", ";")))
    return any(kind and (kind != PLAIN or "" not in way) for kind, way in kinds)


def is_all_blocks(fields: Sequence[str]) -> bool:
    is_one_sign = len(set(fields)) == 1 < len(fields) and not token(fields[0]).numbers
    return is_one_sign and fields[0] not in (".", "_", "?")
