"""Area sums: an area's across and down clues add up the same squares, except for its *joins*.

A join is an empty square with one run inside the area and one outside. Take runs as the nodes of a
graph and empty squares as its edges: the joins are then a cut of up to three edges. To find cuts,
the squares get arbitrary huge numbers that meet the sums and ignore every other rule. The squares
of a cut are those whose huge parts cancel out.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from kakuro.messages import Message, Value, msg, sentences
from kakuro.puzzle.digits import ALL, BIT, DIGITS, mask_of
from kakuro.reasoning.area_sum import AreaSum
from kakuro.reasoning.argument import Argument, Reason, fullest
from kakuro.reasoning.gap import MasksBySquare
from kakuro.reasoning.ladder import AREA_SUM
from kakuro.reasoning.phrases import added, in_turn, one_of, ring
from kakuro.reasoning.position import Position
from kakuro.reasoning.premises import Stated, needed_removals, sourced, stated

HUGE = 1 << 32
MOST_SPELLED_OUT = {1: 8, 2: 5, 3: 0}
"""By the number of joins, the most runs whose sums are listed. For more, only totals are given."""
MOST_RUNS_FOR_THREE = 16
"""A larger area with three joins is too much to add up for what it tells."""


def recalled(position: Position, area_sum: AreaSum) -> "Area":
    """The argument from an area that an earlier step has added up."""
    return Area(position, AREA_SUM, (), area_sum)


def _narrowed(position: Position, area_sum: AreaSum, known: MasksBySquare) -> dict[int, int]:
    """The candidates of the empty joins that can make the total."""
    left = [0] * len(area_sum.joins)
    for digits, repeated in _fillings(position, area_sum, known):
        if not repeated:
            left = [mask | BIT[digit] for mask, digit in zip(left, digits, strict=True)]
    pairs = zip(area_sum.joins, left, strict=True)
    return {square: mask for square, mask in pairs if not position.digit_at(square)}


def _fillings(
    position: Position, area_sum: AreaSum, known: MasksBySquare
) -> Iterator[tuple[tuple[int, ...], int]]:
    """The joins' digits that make the total, with any that they would put twice in a run."""
    joins, signs, total = area_sum
    masks = [BIT[position.digit_at(square)] or known[square] for square in joins]
    runs = [set(position.runs_of(square)) for square in joins]
    together = [(a, b) for a, b in combinations(range(len(runs)), 2) if runs[a] & runs[b]]
    for first in product(*(DIGITS[mask] for mask in masks[:-1])):
        last = (total - sum(map(int.__mul__, first, signs))) * signs[-1]
        if last in DIGITS[masks[-1]]:
            digits, repeated = (*first, last), 0
            for a, b in together:
                repeated |= BIT[digits[a]] & BIT[digits[b]]
            yield digits, repeated


def _clause(position: Position, area_sum: AreaSum, square: int) -> Message:
    """The area sum in words, as seen from this one of its joins."""
    joins, signs, total = area_sum
    if len(set(signs)) == 1:
        return msg("the ringed squares total {total}", total=total * signs[0])
    if len(joins) == 2:
        return _compared(total * signs[joins.index(square)], msg("this"), msg("the other ring"))
    odd = next(at for at, sign in enumerate(signs) if signs.count(sign) == 1)
    one = msg("this") if joins[odd] == square else ring(position, joins, joins[odd])[0]
    return _compared(total * signs[odd], one, msg("the other two together"))


def _compared(more: int, one: Message, other: Message) -> Message:
    if more > 0:
        clause = msg("{one} is {amount} more than {other}")
    else:
        clause = msg("{one} is {amount} less than {other}") if more else msg("{one} equals {other}")
    return clause.filled(one=one, other=other, amount=abs(more))


@dataclass(frozen=True)
class Area(Argument):
    """`runs` is empty if an earlier step has already added this area up."""

    area_sum: AreaSum

    @property
    def squares(self) -> tuple[int, ...]:
        return tuple(each for each in self.area_sum.joins if not self.position.digit_at(each))

    def narrow(self, known: MasksBySquare) -> MasksBySquare:
        return _narrowed(self.position, self.area_sum, known)

    @property
    def added_up(self) -> tuple[AreaSum, ...]:
        return (self.area_sum,) if self.runs else ()

    def reason(self, known: MasksBySquare, result: MasksBySquare) -> Reason:
        ((square, left),), joins = result.items(), self.area_sum.joins
        runs = self.position.puzzle.runs
        area = sorted({each for run in self.runs for each in runs[run].squares})
        if len(joins) == 1:
            clause = msg("this square, counted only one way, is the difference")
            return Reason(self._totals(clause), left, area=area)
        clause, lost = _clause(self.position, self.area_sum, square), known[square] & ~left
        said = self._others(known, square, lost)
        masks = {each: said[each].mask if each in said else ALL for each in self.squares}
        repeats, leaves = self._repeats(masks, square, lost)
        recalled = msg("As shown before, {clause}.", clause=clause)
        return fullest(
            Reason(
                sentences(
                    self._totals(clause, is_terse=is_terse) if self.runs else recalled,
                    self._of_others(said, is_terse=is_terse),
                    repeats,
                ),
                leaves,
                [*said],
                joins,
                area,
            )
            for is_terse in (False, True)
        )

    def _repeats(self, masks: MasksBySquare, square: int, lost: int) -> tuple[Message | None, int]:
        """A sentence on any repeat that rules out a `lost` digit, and the digits then left."""
        at = self.area_sum.joins.index(square)
        fillings = [*_fillings(self.position, self.area_sum, masks)]
        barred = 0
        for digits, repeated in fillings:
            if BIT[digits[at]] & lost:
                barred |= repeated
        leaves = mask_of(digits[at] for digits, repeated in fillings if not repeated & barred)
        if not barred:
            return None, leaves
        if len(self.area_sum.joins) == 2:
            return msg("{sum} would repeat a digit.", sum=added(DIGITS[barred] * 2)), leaves
        return msg("No run has {digits} twice.", digits=one_of(barred)), leaves

    def _totals(self, clause: Message, *, is_terse: bool = False) -> Message:
        runs = self.position.puzzle.runs
        across, down = (
            self._added([run for run in self.runs if runs[run].direction == way], is_terse=is_terse)
            for way in ("across", "down")
        )
        if is_terse:
            text = msg("Shaded across runs need {across}, down {down}, so {clause}.")
        elif any(self.position.gap(run).used for run in self.runs):
            text = msg(
                "The shaded across runs still need {across}, the down runs {down}, so {clause}."
            )
        else:
            text = msg("The shaded across runs need {across}, the down runs {down}, so {clause}.")
        return text.filled(across=across, down=down, clause=clause)

    def _added(self, runs: Sequence[int], *, is_terse: bool) -> Value:
        totals = [self.position.gap(run).rest or 0 for run in runs]
        is_spelled_out = len(totals) > 1 and len(self.runs) <= MOST_SPELLED_OUT[len(self.squares)]
        return (
            f"{added(totals)} = {sum(totals)}" if is_spelled_out and not is_terse else sum(totals)
        )

    def _others(self, known: MasksBySquare, square: int, lost: int) -> dict[int, Stated]:
        """What must be said of the other empty joins."""
        others = {each: known[each] for each in self.squares if each != square}
        avoided = needed_removals(
            others, ALL, lambda masks: not self.narrow({**masks, square: lost})[square]
        )
        return {other: stated(known[other], out) for other, out in avoided.items()}

    def _of_others(self, said: dict[int, Stated], *, is_terse: bool) -> Message | None:
        position, joins = self.position, self.area_sum.joins
        digits: dict[int, Value] = {s: d for s in joins if (d := position.digit_at(s))}
        for other, each in said.items():
            is_sourced = len(joins) == 2 and not is_terse
            digits[other] = sourced(position, (), other, each) if is_sourced else each.words
        if not digits:
            return None
        if len(joins) == 2:
            return msg("The other is {digits}.", digits=digits.popitem()[1])
        clauses = []
        for other, words in sorted(digits.items()):
            full, short = ring(position, joins, other)
            name = short if is_terse else full
            clauses.append(msg("{corner} is {digits}", corner=name, digits=words))
        return msg("{clause}.", clause=in_turn(clauses))


def find(position: Position, known: MasksBySquare, _: Sequence[int]) -> Iterator[Argument]:
    values = _meet_the_sums(position, known)
    alike = _by_huge_part(values)
    cuts: list[tuple[int, ...]] = [(square,) for square in alike.pop(0, [])]
    cuts += [pair for squares in alike.values() for pair in combinations(squares, 2)]
    return _areas(position, known, values, cuts, position.run_count)


def find_threes(position: Position, known: MasksBySquare, _: Sequence[int]) -> Iterator[Argument]:
    values = _meet_the_sums(position, known)
    alike = _by_huge_part(values)
    alike.pop(0, None)
    position.spend(len(alike) ** 2 // 20)
    cuts = (
        tuple(sorted(joins))
        for one, other in combinations(alike, 2)
        if one + other in alike
        for joins in product(alike[one], alike[other], alike[one + other])
    )
    return _areas(position, known, values, cuts, MOST_RUNS_FOR_THREE)


@cache
def _arbitrary(square: int) -> int:
    return pow(5, square + 99, 2**61 - 1) * HUGE


def _huge_part(value: int) -> int:
    return (value + HUGE // 2) // HUGE


def _by_huge_part(values: dict[int, int]) -> dict[int, list[int]]:
    alike = defaultdict(list)
    for square, value in values.items():
        alike[abs(_huge_part(value))].append(square)
    return alike


def _areas(
    position: Position,
    known: MasksBySquare,
    values: dict[int, int],
    cuts: Iterable[tuple[int, ...]],
    most_runs: int,
) -> Iterator[Argument]:
    for joins in cuts:
        position.spend(len(joins))
        for signs in product((1, -1), repeat=len(joins)):
            total = sum(sign * values[square] for sign, square in zip(signs, joins, strict=True))
            if not _huge_part(total):
                break
        left = _narrowed(position, AreaSum(joins, signs, total), known)
        if any(left[square] != known[square] for square in joins):
            # The sum is recomputed from the board, so a chance match of huge parts does no harm.
            runs = _smaller_side(position, joins)
            if 1 < len(runs) <= most_runs:
                yield Area(position, AREA_SUM, runs, _added_up(position, runs, joins))


def _added_up(position: Position, runs: Sequence[int], joins: tuple[int, ...]) -> AreaSum:
    """The across runs count one way, and the down runs the other."""
    gaps = [(run, position.gap(run)) for run in runs]
    ways = {run: 1 if position.runs_of(gap.squares[0])[0] == run else -1 for run, gap in gaps}
    signs = tuple(1 if position.runs_of(square)[0] in ways else -1 for square in joins)
    return AreaSum(joins, signs, sum(ways[run] * (gap.rest or 0) for run, gap in gaps))


def _meet_the_sums(position: Position, empty: Iterable[int]) -> dict[int, int]:
    """A number for each empty square, such that every run adds up."""
    values = {square: _arbitrary(square) for square in empty}
    position.spend(len(values))
    gaps = {run: position.gap(run) for square in values for run in position.runs_of(square)}
    # Build a spanning forest. Runs without a sum are its first roots, as any total suits them.
    way_up: dict[int, int | None] = {run: None for run, gap in gaps.items() if gap.rest is None}
    order, grown = list(way_up), 0
    for root in (None, *gaps):
        if root is not None and root not in way_up:
            way_up[root] = None
            order.append(root)
        while grown < len(order):
            for square in gaps[order[grown]].squares:
                if (other := sum(position.runs_of(square)) - order[grown]) not in way_up:
                    way_up[other] = square
                    order.append(other)
            grown += 1
    for run in reversed(order):
        if (up := way_up[run]) is not None:
            values[up] += (gaps[run].rest or 0) - sum([values[each] for each in gaps[run].squares])
    return values


def _smaller_side(position: Position, joins: Sequence[int]) -> tuple[int, ...]:
    """The runs, all with sums, that these squares cut off; or none.

    The two sides are grown in turns, so the cost follows the smaller.
    """
    sides = [[start] for start in position.runs_of(joins[0])]
    seen, grown = [set(side) for side in sides], 0
    while any(grown < len(side) for side in sides):
        position.spend(1)
        for side, inside in zip(sides, seen, strict=True):
            if grown >= len(side):
                continue
            squares = (each for each in position.gap(side[grown]).squares if each not in joins)
            beyond = {sum(position.runs_of(each)) - side[grown] for each in squares} - inside
            side += beyond
            inside |= beyond
            if grown + 1 < len(side) or any(position.gap(run).rest is None for run in side):
                continue
            if all(len(inside.intersection(position.runs_of(each))) == 1 for each in joins):
                return tuple(sorted(side))
        grown += 1
    return ()
