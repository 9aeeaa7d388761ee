"""Working out a notation: the reading in which each sum has its run, and each run its sum.

The border is dark, and so is every kind of token in it. Each other kind is tried as white and as
dark. That fixes the runs, and the runs show which number of a token is across and which is down.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product, takewhile

from kakuro.formats.checks import SquareRows, checked_totals, grid_advice, not_a_square, totals
from kakuro.formats.grids.tokens import Token, TokenKind, Tokens
from kakuro.formats.reading import Reading
from kakuro.formats.titles import tidied
from kakuro.messages import Message, msg
from kakuro.puzzle.digits import sum_range
from kakuro.puzzle.errors import FormatError
from kakuro.puzzle.model import Puzzle, check_size
from kakuro.puzzle.squares import BLOCK, Clue, Place, White

MOST_DOUBTS = 4
"""The most kinds of token that may be either white or dark. Each doubles the work."""
MOST_TIES = 4
Runs = tuple[int, int]
"""How many white squares follow a dark one: across, and down."""
Order = tuple[str, ...]
"""What each number of a kind is: "across", "down", or "either" where only the runs can tell."""


def read(tokens: Tokens) -> Reading:
    check_size(len(tokens.texts), max(map(len, tokens.texts)))
    if len(set(map(len, tokens.texts))) > 1:
        Puzzle([[BLOCK] * len(row) for row in tokens.texts])  # Raises, naming the ragged row.
    readings = [
        (faults, None if faults else Puzzle(grid))
        for white in _whites(tokens)
        for faults, grid in _fit(tokens, white)
    ]
    if faults := min((faults for faults, _ in readings), key=len):
        told = msg("{place}: {text} does not fit the squares to its right and below it")
        raise FormatError(told.filled(place=faults[0].name, text=_quoted(tokens, faults[0])))
    standing = list(dict.fromkeys(puzzle for _, puzzle in readings if puzzle))
    # The sums may break a tie only if `MOST_TIES` has not cut the list of readings short.
    sound = list(filter(_may_add_up, standing)) if 1 < len(standing) <= MOST_TIES else []
    puzzle, *others = sound or standing
    if others:
        pairs = zip(puzzle.squares(), others[0].squares(), strict=True)
        place = next(one[0] for one, other in pairs if one != other)
        told = msg("{place}: {text} can be read in two ways; {advice}", advice=grid_advice("\\"))
        raise FormatError(told.filled(place=place.name, text=_quoted(tokens, place)))
    return checked_totals(puzzle, _summary(tokens, puzzle), needs_every_sum=True)


def _whites(tokens: Tokens) -> Iterator[set[TokenKind]]:
    """Each set of kinds that may be the white squares."""
    dark = {each.kind for each in tokens.top + tokens.left}
    dark |= {each.kind for row in tokens.rows for each in row if not each.may_be_white()}
    white = {each.kind for side in tokens.first_whites for each in side} - dark
    kinds = {t.kind: (r, c) for r, row in enumerate(tokens.rows) for c, t in enumerate(row)}
    doubts = [kind for kind in kinds if kind not in dark and kind not in white]
    if len(doubts) > MOST_DOUBTS:
        row, col = kinds[doubts[-1]]
        raise not_a_square(Place(row + 1, col + 1), tokens.texts[row][col], grid_advice("\\"))
    for choice in product((True, False), repeat=len(doubts)):
        yield white | {kind for kind, is_white in zip(doubts, choice, strict=True) if is_white}


def _fit(tokens: Tokens, white: set[TokenKind]) -> Iterator[tuple[list[Place], SquareRows]]:
    """The readings that suit these white squares best, each with the dark squares it fails at."""
    runs = _runs(tokens, white)
    uses: dict[TokenKind, set[tuple[Token, Runs]]] = defaultdict(set)
    for (row, col), lengths in runs.items():
        uses[tokens.rows[row - 1][col - 1].kind].add((tokens.rows[row - 1][col - 1], lengths))

    def best(kind: TokenKind, orders: list[Order]) -> list[Order]:
        fits = [sum(_fits(_clue(t, order, at), at) for t, at in uses[kind]) for order in orders]
        return [order for order, count in zip(orders, fits, strict=True) if count == max(fits)]

    lone = {each.kind for each in tokens.top} & {each.kind for each in tokens.left}
    options: dict[TokenKind, list[Order]] = {
        kind: best(kind, [("either",)] if kind in lone else [("across",), ("down",)])
        for kind in uses
        if len(kind) == 2
    }
    singles = {orders[0][0]: kind for kind, orders in reversed(options.items())}
    options |= {kind: best(kind, _orders(kind, singles)) for kind in uses if len(kind) == 3}
    for choice in islice(product(*options.values()), MOST_TIES + 1):
        orders = dict(zip(options, choice, strict=True))
        grid: SquareRows = [[White(*each.numbers[:1]) for each in row] for row in tokens.rows]
        faults = []
        for place, lengths in runs.items():
            token = tokens.rows[place.row - 1][place.col - 1]
            clue = _clue(token, orders.get(token.kind, ()), lengths)
            grid[place.row - 1][place.col - 1] = clue
            if len(token.numbers) > 2 or not _fits(clue, lengths):
                faults.append(place)
        yield sorted(faults), grid


def _runs(tokens: Tokens, white: set[TokenKind]) -> dict[Place, Runs]:
    runs, down = {}, [0] * len(tokens.top)
    for row in reversed(range(len(tokens.rows))):
        across = 0
        for col in reversed(range(len(down))):
            if tokens.rows[row][col].kind in white:
                across, down[col] = across + 1, down[col] + 1
            else:
                runs[Place(row + 1, col + 1)] = across, down[col]
                across = down[col] = 0
    return runs


def _orders(kind: TokenKind, singles: dict[str, TokenKind]) -> list[Order]:
    """The likely orders of a token's two sums. If `4/` is down and `/3` across, `16/7` is 16 down
    and 7 across. If the single sums do not tell, both orders are returned.
    """
    orders: list[Order] = [("down", "across"), ("across", "down")]
    if "across" not in singles or "down" not in singles:
        return orders
    likes = [sum(_likeness(kind, at, singles[way]) for at, way in enumerate(o)) for o in orders]
    return [order for order, score in zip(orders, likes, strict=True) if score == max(likes)]


def _likeness(kind: TokenKind, at: int, single: TokenKind) -> int:
    """How many words and signs round number `at` of `kind` match those round `single`'s number."""

    def sides(kind: TokenKind, at: int) -> tuple[list[str], list[str]]:
        texts = ["\n" + kind[0], *kind[1:-1], kind[-1] + "\n"]
        before, after = (re.findall(r"(?s)\w+|.", text) for text in texts[at : at + 2])
        return before[::-1], after

    pairs = zip(sides(kind, at), sides(single, 0), strict=True)
    return sum(len(list(takewhile(bool, map(str.__eq__, one, other)))) for one, other in pairs)


def _clue(token: Token, order: Order, runs: Runs) -> Clue:
    if order == ("either",):
        order = ("across",) if runs[0] else ("down",)
    return Clue(**dict(zip(order, token.numbers, strict=False)))


def _fits(clue: Clue, runs: Runs) -> bool:
    """A run of one square needs no sum."""
    return all(
        0 < n < 10 and sum_range(n)[0] <= total <= sum_range(n)[1] if total else n < 2
        for total, n in zip((clue.across, clue.down), runs, strict=True)
    )


def _may_add_up(puzzle: Puzzle) -> bool:
    for run in puzzle.runs:
        digits = [puzzle.givens[square] for square in run.squares]
        rest = (run.total or 0) - sum(digits)
        if run.total and not digits.count(0) <= rest <= 9 * digits.count(0):
            return False
    return len(set(totals(puzzle))) == 1


def _summary(tokens: Tokens, puzzle: Puzzle) -> Message:
    clues = [(at, each) for at, each in puzzle.squares() if isinstance(each, Clue)]
    place, clue = max(clues, key=lambda pair: (bool(pair[1].down), bool(pair[1].across)))
    return msg(
        "the notation was inferred: {white} is a white square, and {text} means {clue} "
        "(down\\across)",
        white=_quoted(tokens, puzzle.whites[puzzle.givens.index(min(puzzle.givens))]),
        text=_quoted(tokens, place),
        clue=f"{clue.down or ''}\\{clue.across or ''}",
    )


def _quoted(tokens: Tokens, place: Place) -> str:
    return f"'{tidied(tokens.texts[place.row - 1][place.col - 1])[:60]}'"
