"""The next digit and the steps that prove it: the shortest, simplest proof that was found."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kakuro.puzzle.digits import SIZE, SUM
from kakuro.reasoning import sentences
from kakuro.reasoning.chains import Link, Waves
from kakuro.reasoning.position import Position, runs_outward
from kakuro.reasoning.step import Step
from kakuro.reasoning.techniques import CROSSING, LAST_SQUARE, NO_REPEATS, Technique, Tier
from kakuro.reasoning.trial import trial_step

NEIGHBOURHOOD = 64
"""The runs searched first. That is all of a level; on a big board it keeps Hint near and quick."""
TARGETS = 8
"""How many of a wave's squares get a proof worked out, nearest first."""


def next_proof(position: Position, near: int) -> list[Step]:
    """Steps that end in a digit, near the square `near`. Empty when no technique gets one."""
    for tier in (Tier.MEDIUM, Tier.HARD):
        for runs in _wider_and_wider(position, near):
            if proof := _direct(position, runs, near) or _chained(position, runs, near, tier):
                return proof
    step = trial_step(position)
    return [step] if step else []


def _wider_and_wider(position: Position, near: int) -> Iterator[Sequence[int]]:
    puzzle, limit = position.puzzle, NEIGHBOURHOOD
    while limit < len(puzzle.runs):
        yield runs_outward(puzzle, puzzle.runs_of[near], limit)
        limit *= 4
    yield range(len(puzzle.runs))


def _distance(position: Position, one: int, other: int) -> int:
    first, second = position.puzzle.whites[one], position.puzzle.whites[other]
    return abs(first.row - second.row) + abs(first.col - second.col)


def _direct(position: Position, runs: Sequence[int], near: int) -> list[Step]:
    """A square that its own two runs decide."""
    ready = {s for run in runs for s in position.empty[run] if SIZE[position.crossing(s)] == 1}
    if not ready:
        return []

    def effort(square: int) -> tuple[int, int, int, int]:
        technique, reasons = _direct_reason(position, square)
        choices = sum(SIZE[position.options[run]] for run in reasons)
        return technique.cost, choices, _distance(position, square, near), square

    square = min(ready, key=effort)
    technique, reasons = _direct_reason(position, square)
    left = position.crossing(square)
    text = sentences.direct(position, technique, reasons)
    return [Step(technique, text, reasons, {}, {square: left}, (square, SUM[left]))]


def _direct_reason(position: Position, square: int) -> tuple[Technique, tuple[int, ...]]:
    across, down = position.puzzle.runs_of[square]
    for run in (across, down):
        if SIZE[position.options[run]] == 1:
            return (NO_REPEATS if position.rest[run] is None else LAST_SQUARE), (run,)
    for run, other in ((across, down), (down, across)):
        if SIZE[position.options[run] & ~position.used[other]] == 1:
            return NO_REPEATS, (run, other)
    return CROSSING, (across, down)


def _chained(position: Position, runs: Sequence[int], near: int, tier: Tier) -> list[Step]:
    """A square that takes narrowings in other squares first."""
    waves = Waves(position, runs, tier)
    proofs: list[list[Step]] = []
    first_success = 0
    for wave, decided in enumerate(waves, 1):
        decided.sort(key=lambda square: _distance(position, square, near))
        proofs += [_tell(position, waves.chain_to(square)) for square in decided[:TARGETS]]
        if proofs:
            first_success = first_success or wave
            # A deeper proof can still be shorter than a wide one, so look one wave further.
            if wave > first_success or min(map(len, proofs)) <= wave + 2:
                break
    return min(proofs, key=lambda steps: sum(4 + step.technique.cost for step in steps), default=[])


def _replay(position: Position, chain: Sequence[Link]) -> int | None:
    """How many links of the chain it takes until a square is decided, if one ever is."""
    known: dict[int, int] = {}
    for count, link in enumerate(chain, 1):
        gap = position.gap(link.run, known)
        left = link.technique.narrow(gap)[position.empty[link.run].index(link.square)]
        known[link.square] = left
        if SIZE[left & position.crossing(link.square)] == 1:
            return count
    return None


def _shorten(position: Position, chain: list[Link]) -> list[Link]:
    """Drop every link without which the chain still decides a square."""
    chain = chain[: _replay(position, chain)]
    for link in reversed(chain):
        shorter = [other for other in chain if other is not link]
        if count := _replay(position, shorter):
            chain = shorter[:count]
    return chain


def _tell(position: Position, chain: list[Link]) -> list[Step]:
    """Replay a chain as steps, so that each sentence rests only on the steps before it."""
    chain = _shorten(position, chain)
    known: dict[int, int] = {}
    steps = []

    def sentence_of(link: Link) -> object:
        return (link.technique, link.run) if link.technique.whole_run else link

    for _, group in groupby(chain, sentence_of):
        links = list(group)
        technique, run = links[0].technique, links[0].run
        squares = position.empty[run]
        gap = position.gap(run, known)
        narrowed = dict(zip(squares, technique.narrow(gap), strict=True))
        result = {link.square: narrowed[link.square] for link in links}
        last = links[-1].square
        placed = (last, SUM[result[last]]) if SIZE[result[last]] == 1 else None
        premises = {
            square: mask & gap.options
            for square, mask in zip(squares, gap.candidates, strict=True)
            if technique.tier > Tier.EASY
        }
        text = sentences.narrowing(position, technique, run, gap, result)
        steps.append(Step(technique, text, (run,), premises, result, placed))
        known |= result

    if steps[-1].placed is None:
        square, run = chain[-1].square, chain[-1].run
        other = sum(position.puzzle.runs_of[square]) - run
        left = known[square] & position.options[other]
        by_repeats = known[square] & ~position.used[other] == left
        steps.append(
            Step(
                NO_REPEATS if by_repeats else CROSSING,
                sentences.final_crossing(position, run, other, known[square], by_repeats),
                (run, other),
                {square: known[square]},
                {square: left},
                (square, SUM[left]),
            )
        )
    return steps
