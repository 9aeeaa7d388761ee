"""What is said of a square that needs no narrowing: the last square, no repeats, and a crossing."""

from functools import cache

from kakuro.messages import Message, msg
from kakuro.puzzle.digits import ALL, BIT, SIZE, combinations, union
from kakuro.reasoning.gap import Gap
from kakuro.reasoning.ladder import LAST_SQUARE, NO_REPEATS
from kakuro.reasoning.phrases import (
    added,
    are_few,
    called,
    some,
    squares,
    subject,
    sums,
    using,
)
from kakuro.reasoning.position import Position
from kakuro.reasoning.step import Step

LAST, ONE_LEFT = msg("Its last square makes up the rest."), msg("That leaves one digit.")
IN_BOTH, IN_ALL = msg("Only one digit is in both."), msg("Only one digit suits all three.")


@cache
def so_it_is(digit: int) -> Message:
    return msg("So this is {digit}.", digit=digit)


@cache
def _last_is(digit: int) -> Message:
    return msg("So its last square is {digit}.", digit=digit)


@cache
def _in_both(digit: int) -> Message:
    return msg("Only {digit} is in both.", digit=digit)


def told(position: Position, step: Step) -> tuple[Message, Message, Message]:
    """The reason; an ending that leaves the digit to the player; and one that says it."""
    assert step.placed
    (square, digit), run = step.placed, step.runs[0]
    if step.technique is LAST_SQUARE:
        entered = [*filter(None, map(position.digit_at, position.puzzle.runs[run].squares))]
        if not entered:
            text = msg("{run} has just this one square.", run=called(position, run))
            return text, ONE_LEFT, so_it_is(digit)
        text = msg("{run} has {digits} so far.", run=called(position, run), digits=added(entered))
        return text, LAST, _last_is(digit)
    allowed, clauses = step.premises.get(square, ALL), []
    if step.premises:
        only, never = msg("this square is down to {digits}"), msg("this square is not {digits}")
        clauses = [using(allowed, only=only, never=never, anything=only)]
    elif len(step.runs) == 1:
        text = msg("{clause}.", clause=offer(position, run, ALL & ~BIT[digit]))
        return text, ONE_LEFT, so_it_is(digit)
    if step.technique is NO_REPEATS:
        text = msg("{clause}, but {run} already has {digits}.")
        if not step.premises:
            across, down = map(position.gap, step.runs)
            is_across = SIZE[across.options & ~down.used] == 1
            first, run = step.runs if is_across else step.runs[::-1]
            allowed = position.gap(first).options
            clauses = [offer(position, first, ALL & ~allowed)]
            if position.gap(first).rest is None and position.gap(first).used:
                # A run without a sum only excludes digits, so the clauses take "and", not "but".
                other = _has_already(position, run, position.gap(run).used & allowed)
                text = msg("{clause}, and {other}.", other=other)
        text = text.filled(
            clause=clauses[0],
            run=called(position, run),
            digits=some(position.gap(run).used & allowed),
        )
        return text, ONE_LEFT, so_it_is(digit)
    clauses += _offers(position, step.runs, allowed & ~BIT[digit])
    if len(clauses) == 3:
        text = msg("{clause}, {other}, and {last}.", last=clauses[2])
        return text.filled(clause=clauses[0], other=clauses[1]), IN_ALL, so_it_is(digit)
    is_brief = not step.premises and _are_brief(position, step.runs)
    text = msg("{clause} and {other}.") if is_brief else msg("{clause}, and {other}.")
    return text.filled(clause=clauses[0], other=clauses[1]), IN_BOTH, _in_both(digit)


def _offers(position: Position, runs: tuple[int, ...], rivals: int) -> list[Message]:
    """A clause for each of the runs. Together they rule out the `rivals` of the square's digit."""
    if len(runs) == 1:
        return [offer(position, runs[0], rivals)]
    across, down = map(position.gap, runs)
    loose = _ignoring_entered(across)
    left = across.options if loose & rivals & down.options else loose
    return [
        offer(position, runs[0], rivals & down.options),
        offer(position, runs[1], rivals & left),
    ]


def _ignoring_entered(gap: Gap) -> int:
    """The digits that could make the rest of the sum, if entered digits were allowed to repeat."""
    return _any_way(gap.rest, len(gap.squares)) if gap.used else gap.options


@cache
def _any_way(rest: int | None, count: int) -> int:
    return union(combinations(rest, count))


def offer(position: Position, run: int, rivals: int) -> Message:
    """The clause that says what a run allows: '3 across is 1+2'.

    If only a repeat keeps one of the `rivals` out, it says so.
    """
    gap, name = position.gap(run), subject(position, run)
    if gap.rest is None and gap.used:
        return _has_already(position, run, gap.used)
    if gap.rest is None:
        return msg("{run} has no sum", run=name)
    if _ignoring_entered(gap) & rivals:
        name = msg("{run} (with no repeat)", run=name)
    if are_few(gap.combinations):
        return msg("{run} is {sums}", run=name, sums=sums(gap.combinations))
    return _using(gap.options, len(gap.squares)).filled(run=name)


def _has_already(position: Position, run: int, digits: int) -> Message:
    return msg("{run} already has {digits}", run=called(position, run), digits=some(digits))


@cache
def _using(options: int, count: int) -> Message:
    return using(
        options,
        only=msg("{run} can only use {digits} in its {squares}"),
        never=msg("{run} cannot use {digits} in its {squares}"),
        anything=msg("{run} can use any digit in its {squares}"),
    ).filled(squares=squares(count))


def _are_brief(position: Position, runs: tuple[int, ...]) -> bool:
    """Whether both runs are untouched, with so few digits that no comma is needed between them."""
    gaps = [position.gap(run) for run in runs]
    ways = [way for gap in gaps for way in gap.combinations]
    return not any(gap.used for gap in gaps) and sum(1 + SIZE[way] for way in ways) <= 9
