"""Saying what is known of squares: as little as a step needs, and no less."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from kakuro.messages import Message, Value, every, msg, msg_in, sentences
from kakuro.puzzle.digits import ALL, BIT, DIGITS, SIZE
from kakuro.reasoning.gap import MasksBySquare
from kakuro.reasoning.phrases import called, in_turn, nth, numerals, one_of
from kakuro.reasoning.position import Position

EARLIER = msg("earlier steps")
LEFT_BY, ALLOW_FOR = msg("Use the candidates left by {sources}."), msg("Allow for {sources}.")


class Stated(NamedTuple):
    words: Value
    """Such as '7 or 9', 'at least 4' or 'not 5'."""
    mask: int


def stated(known: int, avoided: int) -> Stated:
    """The simplest thing that is true of these candidates, and rules out the `avoided` digits."""
    lowest, highest = DIGITS[known][0], DIGITS[known][-1]
    above, below = ALL & ~(BIT[lowest] - 1), 2 * BIT[highest] - 1
    if not avoided:
        return Stated(lowest, known) if SIZE[known] == 1 else Stated(msg("any digit"), ALL)
    if SIZE[known] <= 2:
        return Stated(one_of(known), known)
    if not above & avoided:
        return Stated(msg("at least {digit}", digit=lowest), above)
    if not below & avoided:
        return Stated(msg("at most {digit}", digit=highest), below)
    if numerals(avoided) < numerals(known):
        return Stated(msg("not {digits}", digits=one_of(avoided)), ALL & ~avoided)
    return Stated(one_of(known), known)


def sourced(position: Position, runs: Sequence[int], square: int, said: Stated) -> Value:
    """The stated digits, with the name of the crossing run that implies them, if there is one."""
    for run in sources(position, runs, square, said.mask):
        return msg("{digits} ({run})", digits=said.words, run=called(position, run))
    return said.words


def sources(position: Position, runs: Sequence[int], square: int, mask: int) -> list[int]:
    """The square's runs, apart from these, whose combinations alone keep it within the mask."""
    others = (run for run in position.runs_of(square) if run not in runs)
    return [run for run in others if not position.gap(run).options & ~mask]


def of_squares(
    position: Position, run: int, said: Mapping[int, Stated], this: int | None = None
) -> list[Message]:
    """Clauses that name squares by their places in the run, one clause for each set of digits."""
    alike = defaultdict(list)
    for square in sorted(said.keys() - {this}):
        alike[said[square].mask].append(square)
    clauses: list[Message] = []
    for members in alike.values():
        if len(members) > 1:
            clause = msg("the {nth} squares are each {digits}")
        else:
            clause = (
                msg("the {nth} is {digits}") if clauses else msg("the {nth} square is {digits}")
            )
        clauses += [clause.filled(nth=nth(position, run, members), digits=said[members[0]].words)]
    if this is not None and this in said:
        clauses.insert(0, msg("this square is {digits}", digits=said[this].words))
    return clauses


def in_run(position: Position, run: int, clauses: Sequence[Message]) -> Message:
    return msg("In {run}, {facts}.", run=called(position, run), facts=in_turn(clauses))


class Grounds(NamedTuple):
    """What a step on several runs takes for known, beyond those runs' own combinations."""

    text: Message | None
    masks: MasksBySquare
    """The candidates that the text leaves in each square of the runs."""
    rests_on: Sequence[int]


def grounds(
    position: Position,
    runs: Sequence[int],
    known: MasksBySquare,
    holds: Callable[[MasksBySquare], bool],
) -> Iterator[Grounds]:
    """Wordings of the candidates that `holds` needs: first listed, then only by their sources."""
    plain = _allowed_by(position, runs)
    masks = {square: known[square] & mask for square, mask in plain.items()}
    if holds(plain):
        yield Grounds(None, plain, ())
        return

    def usefulness(square: int) -> tuple[bool, int]:
        """What a crossing run shows is easier to check than what must be remembered."""
        return masks[square] == position.crossing(square), SIZE[plain[square] & ~masks[square]]

    for square in sorted(masks, key=usefulness):
        if holds(masks | {square: plain[square]}):
            masks[square] = plain[square]
    needed = [square for square in masks if masks[square] != plain[square]]
    by_run: dict[int, dict[int, Stated]] = defaultdict(dict)
    for square in needed:
        run = next(run for run in runs if run in position.runs_of(square))
        by_run[run][square] = stated(masks[square], plain[square] & ~masks[square])
    facts = (in_run(position, run, of_squares(position, run, by_run[run])) for run in by_run)
    yield Grounds(sentences(*facts), masks, needed)
    crossing, is_earlier = _origins(position, runs, {square: masks[square] for square in needed})
    named = every([called(position, run) for run in crossing] + [EARLIER] * is_earlier)
    for text in (LEFT_BY, ALLOW_FOR):
        yield Grounds(text.filled(sources=named), masks, needed)
    for text in (LEFT_BY, ALLOW_FOR):
        yield all_grounds(position, runs, known, text)


def all_grounds(
    position: Position, runs: Sequence[int], known: MasksBySquare, text: Message = LEFT_BY
) -> Grounds:
    """Grounds that cite all the candidates of the runs, for when too many matter to name each."""
    plain = _allowed_by(position, runs)
    masks = {square: known[square] & mask for square, mask in plain.items()}
    crossing, is_earlier = _origins(position, runs, masks)
    named = [msg_in("the crossing runs of some squares", "crossings")] * bool(crossing) + [
        EARLIER
    ] * is_earlier
    return Grounds(text.filled(sources=every(named)) if named else None, masks, [*masks])


def _allowed_by(position: Position, runs: Sequence[int]) -> dict[int, int]:
    masks: dict[int, int] = {}
    for gap in map(position.gap, runs):
        masks |= {square: masks.get(square, ALL) & gap.options for square in gap.squares}
    return masks


def _origins(
    position: Position, runs: Sequence[int], masks: MasksBySquare
) -> tuple[list[int], bool]:
    """The other runs that narrow these squares, and whether earlier steps have done so too."""
    plain = _allowed_by(position, runs)
    crossing = {
        run: None
        for square, mask in masks.items()
        for run in position.runs_of(square)
        if plain[square] & ~mask & ~position.gap(run).options
    }
    return [*crossing], any(position.crossing(square) & ~mask for square, mask in masks.items())


def needed_removals(
    known: MasksBySquare, base: int, holds: Callable[[MasksBySquare], bool]
) -> dict[int, int]:
    """The digits of `base` that must stay ruled out for `holds` to be true, in few squares."""
    masks = dict(known)
    for square in sorted(known, key=lambda square: -SIZE[known[square]]):
        if holds(masks | {square: base | known[square]}):
            masks[square] |= base
    for square in known:
        for digit in DIGITS[base & ~masks[square]]:
            if holds(masks | {square: masks[square] | BIT[digit]}):
                masks[square] |= BIT[digit]
    return {square: base & ~mask for square, mask in masks.items() if base & ~mask}
