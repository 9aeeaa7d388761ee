"""What Hint says when the board cannot be completed: a broken rule, or a dead end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kakuro.messages import (
    Message,
    counted,
    every,
    msg,
    sentences,
)
from kakuro.puzzle.digits import ALL, BIT, DIGITS, combinations, mask_of
from kakuro.puzzle.rules import BrokenRule
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.phrases import (
    added,
    all_of,
    are_few,
    called,
    some,
    squares,
    sums,
)
from kakuro.reasoning.position import Position, runs_outward
from kakuro.reasoning.propagation import candidates_from, propagate
from kakuro.reasoning.techniques.crossings import offer

MOST_RUNS_NAMED, MOST_DIGITS_NAMED = 3, 4
"""Beyond these counts, a sentence points to the marks on the board instead of naming each."""


@dataclass(frozen=True, slots=True)
class DeadEnd:
    text: Message
    runs: tuple[int, ...]
    """The run that fails, or both runs of the square that does."""
    blamed: tuple[int, ...]
    """The player's digits that the proof rests on. At least one of them is wrong."""
    square: int | None = None
    """The square with no digit left."""
    via: tuple[int, ...] = ()
    """The runs that carry the blamed digits' consequences to the one that fails."""


def broken_rule(untouched: Position, digits: Sequence[int], violation: BrokenRule) -> DeadEnd:
    name = called(untouched, violation.run)
    present = [digits[square] for square in violation.squares]
    if violation.kind == "repeat":
        text = msg(
            "{run} repeats {digits}. The digits of a run must all differ.",
            run=name,
            digits=all_of(mask_of(present)),
        )
    else:
        if violation.kind == "too-much":
            fault = counted(
                "For {run}, it has {total} already.",
                "For {run}, {digits} is {total} already.",
                len(present),
            )
        else:
            fault = counted(
                "For {run}, it has {total}.", "For {run}, {digits} is {total}.", len(present)
            )
        fault = fault.filled(run=name, digits=added(present), total=sum(present))
        text = sentences(msg("A run must add up to its clue."), fault)
    return DeadEnd(text, (violation.run,), violation.squares)


def plain_dead_end(position: Position) -> DeadEnd | None:
    """A run that cannot reach its clue, or a square with no digit, as the digits alone show."""
    puzzle = position.puzzle
    for run in range(position.run_count):
        if position.gap(run).squares and not position.gap(run).options:
            return DeadEnd(_out_of_reach(position, run), (run,), entered(position, [run]))
    for square, digit in enumerate(position.digits):
        if not digit and not position.crossing(square):
            across, down = runs = puzzle.runs_of[square]
            text = msg(
                "No digit is left for this square: {clause}, but {other}.",
                clause=offer(position, across, position.gap(down).options),
                other=offer(position, down, position.gap(across).options),
            )
            return DeadEnd(text, runs, entered(position, runs), square)
    return None


def distant_dead_end(position: Position, failing: int, tier: Tier) -> DeadEnd:
    """Trim the contradiction that `propagate` met in run `failing` to the runs and digits it needs.

    The digits that would follow from a wrong one are never told.
    """
    puzzle, present = position.puzzle, position.digits

    def failure(runs: Sequence[int], digits: Sequence[int]) -> int | None:
        return propagate(position, candidates_from(digits), tier, runs[::-1])

    runs = fewest(
        runs_outward(puzzle, [failing], len(puzzle.runs)),
        lambda runs: failure(runs, present) is not None,
    )
    blamed = fewest(
        entered(position, runs),
        lambda kept: failure(runs, keeping(position, kept)) is not None,
    )
    last = failure(runs, present)
    assert last is not None
    via = tuple(run for run in reversed(runs) if run != last)
    route = every(called(position, run) for run in via or [last])
    if blamed:
        text = msg(
            "Follow {digits} through {route}, and {run} can no longer be completed.",
            digits=yours(position, blamed),
        )
    else:
        text = msg(
            "The clues contradict each other. Follow {route}, and {run} can no longer be completed."
        )
    route = msg("the shaded runs") if len(via) > MOST_RUNS_NAMED else route
    text = text.filled(route=route, run=called(position, last))
    return DeadEnd(text, (last,), tuple(blamed), via=via)


def ruled_out(position: Position, suspects: Sequence[int]) -> DeadEnd | None:
    """A suspect that the clues alone refute, whatever the player's other digits are."""
    puzzle = position.puzzle
    candidates = candidates_from(puzzle.givens)
    if propagate(position, candidates, Tier.HARD) is None:
        for square in suspects:
            if not candidates[square] & BIT[position.digit_at(square)]:
                text = msg(
                    "Working from the clues alone rules out {digit}. Erase it to get going.",
                    digit=yours(position, [square]),
                )
                return DeadEnd(text, puzzle.runs_of[square], (square,))
    return None


def fewest(
    items: Sequence[int],
    holds: Callable[[Sequence[int]], bool],
    is_spent: Callable[[], bool] = lambda: False,
) -> list[int]:
    """A subset of `items` for which `holds` is still true, and from which no item can be dropped.

    Drops ever smaller chunks, from the end first, so the cost follows the size of the answer.
    Once the budget `is_spent`, what is left is the answer.
    """
    kept, chunk = list(items), len(items)
    while chunk:
        for start in reversed(range(0, len(kept), chunk)):
            if is_spent():
                return kept
            smaller = kept[:start] + kept[start + chunk :]
            if holds(smaller):
                kept = smaller
        chunk = (chunk + 1) // 2 if chunk > 1 else 0
    return kept


def keeping(position: Position, kept: Sequence[int]) -> list[int]:
    """The given digits, and the player's in the `kept` squares only."""
    digits = list(position.puzzle.givens)
    for square in kept:
        digits[square] = position.digit_at(square)
    return digits


def yours(position: Position, blamed: Sequence[int]) -> Message:
    if len(blamed) > MOST_DIGITS_NAMED:
        return msg("your marked digits")
    return msg("your {digits}", digits=every(position.digit_at(square) for square in blamed))


def entered(position: Position, runs: Sequence[int]) -> tuple[int, ...]:
    puzzle = position.puzzle
    within = {square for run in runs for square in puzzle.runs[run].squares}
    return tuple(s for s in sorted(within) if position.digit_at(s) and not puzzle.givens[s])


def _out_of_reach(position: Position, run: int) -> Message:
    gap = position.gap(run)
    assert gap.rest is not None
    count, free = len(gap.squares), DIGITS[ALL & ~gap.used]
    ways = combinations(gap.rest, count)
    if not gap.rest:
        text = msg("{run} has reached its clue with {squares} still to fill.")
    elif count == 1 and ways:
        text = msg(
            "{run} needs {rest} more from {squares}, but it already has {digit}.",
            digit=some(ways[0]),
        )
    elif count == 1:
        text = msg("{run} needs {rest} more from {squares}, and no digit is that high.")
    elif gap.rest > sum(free[-count:]):
        text = msg(
            "{run} needs {rest} more from {squares}, but the highest digits left make only {most}.",
            most=sum(free[-count:]),
        )
    elif gap.rest < sum(free[:count]):
        text = msg(
            "{run} needs {rest} more from {squares}, "
            "but the lowest digits left already make {least}.",
            least=sum(free[:count]),
        )
    elif are_few(ways):
        text = msg(
            "{run} needs {rest} more from {squares}, and {sums} would repeat a digit.",
            sums=sums(ways),
        )
    else:
        text = msg("{run} needs {rest} more from {squares}, and any way would repeat a digit.")
    return text.filled(run=called(position, run), rest=gap.rest, squares=squares(count))
