"""Supposing a digit in a square: the ways to finish its run, and why each cannot be dealt out.

A set of digits cannot be dealt to as many squares only if some of the squares have too few of the
digits between them, or, which is the same, some of the digits have too few squares.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from kakuro.messages import Message, Value, counted, joined, msg, sentences
from kakuro.puzzle.digits import ALL, BIT, DIGITS, SIZE, union
from kakuro.reasoning.argument import Reason, fullest
from kakuro.reasoning.gap import Masks, MasksBySquare
from kakuro.reasoning.phrases import SPELLED, all_of, called, nth, one_of, sums
from kakuro.reasoning.position import Position
from kakuro.reasoning.premises import all_grounds, in_run, needed_removals, of_squares, stated

MOST_LISTED = 6
"""More ways than this are easier to check by what they have in common."""
KINDS = ({False, True}, {False}, {True})
"""The values of `are_homes` to try: both together, and each alone."""
OR_ELSE = msg("{one}; or {other}")


class _Obstacle(NamedTuple):
    members: tuple[int, ...]
    are_homes: bool
    """Whether some digits fit only the members. Otherwise the members take only some digits."""
    digits: int
    blocked: Masks
    """The ways that it rules out."""


def reason(position: Position, run: int, others: MasksBySquare, lost: int) -> Reason:
    """`others` are the candidates of the run's other empty squares."""
    obstacles = _simplest(position, run, others, lost)
    ringed = sorted({square for each in obstacles for square in each.members})
    rests_on = [*others] if any(each.are_homes for each in obstacles) else ringed
    texts = []
    if listed := _listed(position, run, obstacles):
        texts.append(msg("With {digits} here, {run} still needs {cases}.", cases=listed))
    text = msg("With {digits} here, every way to finish {run} has {cases}.")
    texts.append(text.filled(cases=joined(OR_ELSE, (_flaw(position, run, o) for o in obstacles))))
    named = {"digits": one_of(lost), "run": called(position, run)}
    reasons = [Reason(text.filled(**named), ALL & ~lost, rests_on, ringed) for text in texts]
    return fullest([*reasons, *_by_trying(position, run, others, lost)])


def still_needed(position: Position, run: int, others: MasksBySquare, lost: int) -> "Value | None":
    """'4+6, but the 2nd square is 2 or 3'. None if the ways are too many to list."""
    return _listed(position, run, _simplest(position, run, others, lost))


def _simplest(position: Position, run: int, others: MasksBySquare, lost: int) -> list[_Obstacle]:
    whole = position.gap(run).combinations
    ways = [*dict.fromkeys(way & ~BIT[d] for d in DIGITS[lost] for way in whole if way & BIT[d])]
    return min((_cover(others, ways, kinds) for kinds in KINDS), key=_burden)


def _listed(position: Position, run: int, obstacles: list[_Obstacle]) -> "Value | None":
    if not 0 < sum(len(each.blocked) for each in obstacles) <= MOST_LISTED:
        return None
    cases = (
        msg("{sums}, but {fact}", sums=sums(each.blocked), fact=_fact(position, run, each))
        for each in obstacles
    )
    return joined(OR_ELSE, cases)


def _cover(others: MasksBySquare, ways: list[int], kinds: set[bool]) -> list[_Obstacle]:
    """Few obstacles that rule out all the ways. Either kind alone is always enough."""
    cover = []
    while ways:
        found = (each for each in _obstacles(others, ways) if each.are_homes in kinds)
        cover.append(max(found, key=lambda each: len(each.blocked) / _burden([each])))
        ways = [way for way in ways if way not in cover[-1].blocked]
    return cover


def _obstacles(others: MasksBySquare, ways: list[int]) -> Iterator[_Obstacle]:
    for size in range(len(others) + 1):
        for members in combinations(others, size):
            confined = ALL & ~union(mask for each, mask in others.items() if each not in members)
            if blocked := tuple(way for way in ways if SIZE[way & confined] > size):
                yield _Obstacle(members, True, confined & union(blocked), blocked)
            shared = union(others[each] for each in members)
            if blocked := tuple(way for way in ways if SIZE[way & shared] < size):
                yield _Obstacle(members, False, shared, blocked)


def _burden(obstacles: list[_Obstacle]) -> int:
    """Roughly what a reader must keep in mind."""
    return sum(8 + 2 * len(each.members) + each.are_homes for each in obstacles)


def _fact(position: Position, run: int, obstacle: _Obstacle) -> Message:
    """The obstacle as a clause that follows a list of the ways that it rules out."""
    members, are_homes, digits, blocked = obstacle
    if not members:
        return msg("no other square can be {digits}", digits=one_of(digits))
    if len(members) == 1 and not are_homes:
        return of_squares(position, run, {members[0]: stated(digits, union(blocked))})[0]
    if not are_homes:
        text = msg("the {nth} squares need {number} of {digits}", number=SPELLED[len(members)])
    else:
        text = counted(
            "{digits} fit only the {nth} square",
            "{digits} fit only the {nth} squares",
            len(members),
        )
    return text.filled(nth=nth(position, run, members), digits=all_of(digits))


def _flaw(position: Position, run: int, obstacle: _Obstacle) -> Message:
    """The obstacle as a phrase, for when the ways that it rules out are not listed."""
    members, are_homes, digits, _ = obstacle
    if not members:
        return msg("{digits}, which no other square can be", digits=one_of(digits))
    if are_homes:
        text = counted(
            "{number} of {digits}, which fit only the {nth} square",
            "{number} of {digits}, which fit only the {nth} squares",
            len(members),
        ).filled(number=SPELLED[len(members) + 1], digits=all_of(digits))
    else:
        text = counted(
            "no digit for the {nth} square, which is {digits}",
            "too few digits for the {nth} squares, which are {digits}",
            len(members),
        ).filled(digits=one_of(digits))
    return text.filled(nth=nth(position, run, members))


def _by_trying(position: Position, run: int, others: MasksBySquare, lost: int) -> Iterator[Reason]:
    gap = position.gap(run)

    def holds(masks: MasksBySquare) -> bool:
        return not all(gap.fillable(tuple(masks.get(square, lost) for square in gap.squares)))

    avoided = needed_removals(others, ALL & ~gap.used, holds)
    said = {square: stated(others[square], out) for square, out in avoided.items()}
    text = msg("With {digits} here, any choice for {run} repeats a digit or misses its sum.")
    if gap.rest is None:
        text = msg("With {digits} here, any choice for {run} repeats a digit.")
    text, leaves = text.filled(digits=one_of(lost), run=called(position, run)), ALL & ~lost
    facts = in_run(position, run, of_squares(position, run, said))
    yield Reason(sentences(facts, text), leaves, [*said], [*said], is_last_resort=True)
    given = all_grounds(position, [run], dict.fromkeys(gap.squares, ALL) | {**others}).text
    yield Reason(sentences(given, text), leaves, [*others], is_last_resort=True)
