"""A step in words: all that it rests on, and all that it removes."""

from collections.abc import Mapping, Sequence
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from kakuro.messages import Message, msg, sentences
from kakuro.puzzle.digits import ALL, SIZE
from kakuro.reasoning import ladder
from kakuro.reasoning.argument import Reason
from kakuro.reasoning.phrases import called, numerals, one_of
from kakuro.reasoning.position import Position
from kakuro.reasoning.premises import sourced, stated
from kakuro.reasoning.step import Step
from kakuro.reasoning.techniques import crossings, one_run_reasons

DECIDED = msg("That leaves only one digit here.")
BRIEF, LONG, LONGEST = 160, 200, 220
"""Lengths in English characters. A step gets its fullest wording within the lowest limit it can."""


class Told(NamedTuple):
    """Word a step before its digit is entered, as the words read the position."""

    reason: Message
    conclusion: Message
    teaser: Message = DECIDED
    """Stands for the conclusion, while a digit is left to the player."""
    shown: Mapping[int, int] = {}
    """The candidates that the words speak of, before the step."""
    via: Sequence[int] = ()
    """The crossing runs that the text names as sources of those candidates."""
    ringed: Sequence[int] = ()
    area: Sequence[int] = ()

    @property
    def text(self) -> Message:
        return sentences(self.reason, self.conclusion)


def told(position: Position, step: Step) -> Told:
    if step.technique is ladder.COMBINATIONS:
        lost = ALL & ~position.gap(step.runs[0]).options
        text = msg("{clause}.", clause=crossings.offer(position, step.runs[0], lost))
        return Told(text, one_run_reasons.none_is(lost), shown=step.premises)
    if step.technique.tier == ladder.Tier.EASY:
        text, teaser, conclusion = crossings.told(position, step)
        return Told(text, conclusion, teaser, step.premises)
    if step.argument:
        reason = step.argument.reason(step.premises, step.result)
    else:
        reason = one_run_reasons.reason(position, step)
    return _fitting(position, step, reason)


def _fitting(position: Position, step: Step, fullest: Reason) -> Told:
    ranked = []
    for reason, is_terse in product((fullest, *fullest.briefer), (False, True)):
        words = _concluded(position, step, reason, is_terse=is_terse)
        length = len(str(words.text))
        if length <= BRIEF and not reason.is_last_resort:
            return words
        is_long = length > LONG and not reason.is_last_resort
        ranked.append(((max(length, LONGEST), reason.is_last_resort, is_long), words))
    return min(ranked, key=itemgetter(0))[1]


def _concluded(position: Position, step: Step, reason: Reason, *, is_terse: bool) -> Told:
    known = step.premises
    (square, left), text = next(iter(step.result.items())), reason.text
    rests_on = [*reason.rests_on]
    if not step.placed:
        conclusion = reason.conclusion or _limit(known[square], left, reason.leaves)
    else:
        conclusion = crossings.so_it_is(step.placed[1])
        if avoided := reason.leaves & ~left:
            said = stated(known[square], avoided)
            # A longer reason leaves its sources to the board.
            is_brief = len(step.runs) == 1 and len(known) == 2
            own = sourced(position, step.runs, square, said) if is_brief else said.words
            if is_terse:
                text = sentences(text, msg("This was {digits}.", digits=said.words))
            else:
                text = sentences(text, msg("We know this is {digits}.", digits=own))
            rests_on.append(square)
    shown = {each: known[each] for each in (*rests_on, *step.result)}
    crossed = {run: None for each in rests_on for run in position.runs_of(each)}
    parts = _parts(text) if crossed.keys() - step.runs else set()
    via = [run for run in crossed if run not in step.runs and id(called(position, run)) in parts]
    return Told(text, conclusion, DECIDED, shown, via, reason.ringed, reason.area)


def _parts(text: Message) -> set[int]:
    """The `id` of every phrase in the text. A run's name is always the same object."""
    found = [text]
    for part in found:
        for value in part.values.values():
            if isinstance(value, Message):
                found.append(value)
    return {*map(id, found)}


def where_to_look(position: Position, step: Step, *, is_area: bool) -> Message:
    if is_area:
        place = msg("the shaded area")
    elif not step.runs:
        place = msg("the ringed squares")
    elif len(step.runs) == 1:
        place = called(position, step.runs[0])
    else:
        place = msg("the marked runs")
    text = msg("Look at {place}, and try this technique: {technique}.")
    return text.filled(place=place, technique=step.technique.title)


def _limit(known: int, left: int, leaves: int) -> Message:
    """The conclusion: the digits left, if the reason gives them briefly; else those removed."""
    lost, said = known & ~left, stated(leaves, ALL & ~leaves)
    is_from_1, is_up_to_9 = (leaves & (leaves + 1)) == 0, (leaves | (leaves - 1)) == ALL
    is_bound = SIZE[leaves] > 1 and (is_from_1 or is_up_to_9)
    if (known & leaves) == left and (
        is_bound or (leaves == left and numerals(left) <= numerals(lost) + 1)
    ):
        digits = said.words if is_bound else one_of(leaves)
        return msg("So this is {digits}.", digits=digits)
    return msg("So this is not {digits}.", digits=one_of(lost))
