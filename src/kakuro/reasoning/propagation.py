"""Applying the techniques of a tier, up to hard, until nothing changes. It does not say why."""

from collections.abc import Collection, Iterable

from kakuro.puzzle.digits import ALL, BIT
from kakuro.puzzle.tables import zeros
from kakuro.reasoning.one_run import OneRun
from kakuro.reasoning.position import Position

WAITING, IDLE = 1, 2
"""The states of a run in `propagate`. A run outside `within` stays at 0, and is never queued."""


def candidates_from(digits: Iterable[int]) -> list[int]:
    return [BIT[digit] or ALL for digit in digits]


def propagate(
    position: Position, candidates: list[int], tier: int, within: Collection[int] | None = None
) -> int | None:
    """Narrow `candidates` in place. Returns a run that cannot be completed, if it meets one.

    A square with one candidate counts as filled, whatever digits the position has. Only the runs
    `within` are used, or all.
    """
    one, waiting = OneRun(), zeros(position.run_count)
    queue, head = list(range(position.run_count) if within is None else within), 0
    for run in queue:
        waiting[run] = WAITING
    while head < len(queue):
        run = queue[head]
        head += 1
        waiting[run], first = IDLE, position.start[run]
        one.total, one.length = position.total[run], position.start[run + 1] - first
        for at in range(one.length):
            one.masks[at] = candidates[position.members[first + at]]
        if not one.settle(tier):
            return run
        for at in range(one.length):
            square = position.members[first + at]
            other = position.run_of[2 * square] + position.run_of[2 * square + 1] - run
            if one.kept[at] != candidates[square] and waiting[other] == IDLE:
                waiting[other] = WAITING
                queue.append(other)
            candidates[square] = one.kept[at]
    return None


def narrow_without_striking(position: Position, candidates: list[int], has_bounds: bool) -> bool:
    """One pass of Needed digit, and of Bounds if `has_bounds`. True if a candidate was removed."""
    one, is_narrowed = OneRun(), False
    for run in range(position.run_count):
        first = position.start[run]
        one.total, one.length = position.total[run], position.start[run + 1] - first
        for at in range(one.length):
            one.masks[at] = candidates[position.members[first + at]]
        for at in range(one.length if one.look(False) else 0):
            left = one.needed(at) & (one.bounded(at) if has_bounds else ALL)
            if left and left != one.masks[at]:
                candidates[position.members[first + at]], is_narrowed = left, True
    return is_narrowed
