"""What the techniques of `one_run` say, with the board's real numbers."""

from dataclasses import replace

from kakuro.messages import Message, Value, msg, sentences
from kakuro.puzzle.digits import ALL, BIT, DIGITS, SIZE, between, mask_of, union
from kakuro.reasoning import ladder
from kakuro.reasoning.argument import Reason, fullest
from kakuro.reasoning.gap import Gap, Masks, MasksBySquare
from kakuro.reasoning.phrases import SPELLED, added, all_of, are_few, one_of, some, subject, sums
from kakuro.reasoning.position import Position
from kakuro.reasoning.premises import in_run, of_squares, sourced, stated
from kakuro.reasoning.step import Step
from kakuro.reasoning.techniques import orderings


def reason(position: Position, step: Step) -> Reason:
    (run,), known = step.runs, step.premises
    square, gap = next(iter(step.result)), position.gap(run)
    lost = union(known[each] & ~left for each, left in step.result.items())
    if len(gap.squares) == 2:
        return _pair(position, run, known, square, lost)
    if step.technique is ladder.NEEDED:
        return _needed(position, run, known, square, step.result[square])
    if step.technique is ladder.BOUNDS:
        return _bounds(position, run, known, square, lost)
    if step.technique is ladder.STRUCK:
        return _struck(position, run, known, lost)
    return orderings.reason(position, run, known, square, lost)


def none_is(lost: int) -> Message:
    return msg("So no square of it is {digits}.", digits=one_of(lost))


def _pair(position: Position, run: int, known: MasksBySquare, square: int, lost: int) -> Reason:
    gap = position.gap(run)
    rest, other = gap.rest or 0, sum(gap.squares) - square

    def partners(mask: int) -> int:
        return mask_of(rest - digit for digit in DIGITS[mask] if 1 <= rest - digit <= 9)

    said = stated(known[other], partners(lost))
    text = msg(
        "For {run}, the other square is {digits}.",
        run=subject(position, run),
        digits=sourced(position, [run], other, said),
    )
    return Reason(text, ALL & ~partners(ALL & ~said.mask) & partners(ALL), rests_on=[other])


def _striking(
    position: Position, run: int, known: MasksBySquare, doomed: Masks, this: int | None = None
) -> tuple[Reason, Masks]:
    """Few facts that strike out the `doomed` combinations, and the combinations that are left."""
    gap = position.gap(run)
    homeless, nowhere = DIGITS[gap.options & ~union(gap.masks(known))], 0
    avoided: dict[int, int] = {}
    while doomed:
        by_square = {s: [way for way in doomed if not way & known[s]] for s in gap.squares}
        by_digit = {digit: [way for way in doomed if way & BIT[digit]] for digit in homeless}
        square = max(by_square, key=lambda s: (len(by_square[s]), -SIZE[known[s]]))
        digit = max(by_digit, key=lambda digit: len(by_digit[digit]), default=0)
        if digit and len(by_digit[digit]) > len(by_square[square]):
            struck, nowhere = by_digit[digit], nowhere | BIT[digit]
        else:
            struck = by_square[square]
            avoided[square] = union(struck)
        doomed = tuple(way for way in doomed if way not in struck)
    said = {square: stated(known[square], out) for square, out in avoided.items()}
    facts = of_squares(position, run, said, this)
    if nowhere:
        facts.append(msg("no square can be {digits}", digits=one_of(nowhere)))
    masks = [each.mask for each in said.values()]
    live = tuple(w for w in gap.combinations if not w & nowhere and all(w & m for m in masks))
    ringed = sorted(said.keys() - {this})
    rests_on = gap.squares if nowhere else [*said]
    return Reason(in_run(position, run, facts), union(live), rests_on, ringed), live


def _ways(gap: Gap, ways: Masks) -> Value:
    """The combinations in words. If the run has digits, the sum that is left is named too."""
    if gap.used and gap.rest:
        return msg("{sums} for the {rest} left", sums=sums(ways), rest=gap.rest)
    return sums(ways)


def _needed(position: Position, run: int, known: MasksBySquare, square: int, digit: int) -> Reason:
    gap = position.gap(run)
    others = [each for each in gap.squares if each != square]
    if gap.rest is None:
        text = msg("{run} has only {digits} left for as many squares, and {digit} fits only here.")
        left = all_of(union(gap.masks(known)))
        text = text.filled(run=subject(position, run), digits=left, digit=one_of(digit))
        return Reason(text, digit, gap.squares)
    lacking = tuple(way for way in gap.combinations if not way & digit)
    if not lacking:
        text = msg("Every way to make {run} needs {digit}, and only this square can take it.")
        return Reason(text.filled(run=subject(position, run), digit=some(digit)), digit, others)
    facts, live = _striking(position, run, known, lacking, square)
    each_has = msg("That leaves {sums}. Each has {needed}, which fits only here.")
    leaves = msg("That leaves {sums}, and {digit} fits only here.")
    rules_out = msg("That rules out {sums}. All other ways have {needed}, which fits only here.")
    if len(live) > len(lacking) + 1:
        texts, listed = [rules_out], lacking
    else:
        texts, listed = [each_has, leaves] if live[1:] else [leaves], live
    values = {"sums": _ways(gap, listed), "digit": one_of(digit), "needed": some(digit)}
    rests_on = [*facts.rests_on, *others]
    return fullest(
        Reason(sentences(facts.text, text.filled(**values)), digit, rests_on, facts.ringed)
        for text in texts
    )


def _struck(position: Position, run: int, known: MasksBySquare, lost: int) -> Reason:
    gap = position.gap(run)
    doomed = tuple(way for way in gap.combinations if way & lost)
    facts, live = _striking(position, run, known, doomed)
    if are_few(live) or len(live) <= len(doomed):
        text, leaves = msg("That leaves {sums}.", sums=_ways(gap, live)), facts.leaves
    else:
        text = msg("That rules out {sums}, and no other way has {digits}.")
        text, leaves = text.filled(sums=_ways(gap, doomed), digits=one_of(lost)), ALL & ~lost
    return replace(facts, text=sentences(facts.text, text), leaves=leaves, conclusion=none_is(lost))


def _bounds(position: Position, run: int, known: MasksBySquare, square: int, lost: int) -> Reason:
    gap = position.gap(run)
    rest, others = gap.rest or 0, [each for each in gap.squares if each != square]
    least, most = ([DIGITS[known[each]][end] for each in others] for end in (0, -1))
    below, above = between(1, rest - sum(least)), between(rest - sum(most), 9)
    if not lost & below:
        text = msg("For {run}, the other {number} squares make at least {least}.")
        leaves = below
    elif not lost & above:
        text = msg("For {run}, the other {number} squares make at most {most}.")
        leaves = above
    else:
        text = msg(
            "For {run}, the other {number} squares make at least {least} and at most {most}."
        )
        leaves = below & above
    text = text.filled(run=subject(position, run), number=SPELLED[len(others)])
    return Reason(text.filled(least=added(least), most=added(most)), leaves, others)
