"""Why no filling of a run has a digit in a square, by the simplest argument that shows it."""

from kakuro.messages import Message, every, msg
from kakuro.puzzle.digits import BIT, DIGITS, between
from kakuro.reasoning.argument import Reason
from kakuro.reasoning.gap import Gap, MasksBySquare
from kakuro.reasoning.phrases import added, subject
from kakuro.reasoning.position import Position
from kakuro.reasoning.techniques import cases

LEAST, MOST = 1, -1


def reason(position: Position, run: int, known: MasksBySquare, square: int, lost: int) -> Reason:
    gap, name = position.gap(run), subject(position, run)
    others = [each for each in gap.squares if each != square]
    if found := _least_or_most(gap, known, others, lost) or _even_then(gap, known, others, lost):
        text, leaves = found
        return Reason(text.filled(run=name), leaves, others)
    return cases.reason(position, run, {each: known[each] for each in others}, lost)


def is_by_least_or_most(gap: Gap, known: MasksBySquare, square: int, lost: int) -> bool:
    others = [each for each in gap.squares if each != square]
    return bool(_least_or_most(gap, known, others, lost) or _even_then(gap, known, others, lost))


def _limits(known: MasksBySquare, squares: list[int], end: int) -> list[int]:
    return [DIGITS[known[square]][0 if end == LEAST else -1] for square in squares]


def _without_a_repeat(used: int, limits: list[int], end: int) -> list[int]:
    """Different digits, each as near to its limit as may be."""
    taken: list[int] = []
    for digit in sorted(limits, reverse=end == MOST):
        while digit in taken or digit in DIGITS[used]:
            digit += end
        taken.append(digit)
    return taken


def _least_or_most(
    gap: Gap, known: MasksBySquare, others: list[int], lost: int
) -> tuple[Message, int] | None:
    """A reason from the least or the most that the others make, and the digits that it leaves."""
    for end in (LEAST, MOST) if gap.rest else ():
        limits = _limits(known, others, end)
        taken = _without_a_repeat(gap.used, limits, end)
        left = (gap.rest or 0) - sum(taken)
        if end == LEAST:
            leaves = between(1, left)
            text = msg(
                "For {run}, the others are at least {limits}, so with no repeat at least {digits}."
            )
        else:
            leaves = between(left, 9)
            text = msg(
                "For {run}, the others are at most {limits}, so with no repeat at most {digits}."
            )
        if not lost & leaves:
            return text.filled(limits=every(limits), digits=added(taken)), leaves
    return None


def _even_then(
    gap: Gap, known: MasksBySquare, others: list[int], lost: int
) -> tuple[Message, int] | None:
    """Like `_least_or_most`, but the others also cannot repeat this square's digit."""
    for end in (LEAST, MOST) if gap.rest else ():
        limits, digit = _limits(known, others, end), DIGITS[lost][0 if end == LEAST else -1]
        taken = [digit, *_without_a_repeat(gap.used | BIT[digit], limits, end)]
        if (sum(taken) - (gap.rest or 0)) * end <= 0:
            continue
        if end == LEAST:
            leaves = between(1, digit - 1)
            text = msg(
                "For {run}, the others are at least {limits}. "
                "With {digit} here and no repeat, {digits} is too much."
            )
        else:
            leaves = between(digit + 1, 9)
            text = msg(
                "For {run}, the others are at most {limits}. "
                "With {digit} here and no repeat, {digits} is too little."
            )
        return text.filled(limits=every(limits), digit=digit, digits=added(taken)), leaves
    return None
