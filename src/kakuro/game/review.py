"""What the moves of a won game show: stalls, mistakes, the hardest digits and a suggestion."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from kakuro.content.course import TAUGHT
from kakuro.game.entries import Entry, entries
from kakuro.game.game import Game
from kakuro.game.hints import ShownHint, of_proof
from kakuro.game.learning import worked_out
from kakuro.game.mistakes import ruling_out
from kakuro.reasoning.ladder import LADDER, Technique, Tier
from kakuro.reasoning.needs import Needs
from kakuro.reasoning.reviewing import RightDigits

MOST_STALLS = MOST_HARDEST = 3
SHORTEST_STALL, STALL_TIMES = 5_000, 3
"""A stall lasts at least so many milliseconds, and so many times the game's median digit."""
SETBACK = 30_000
"""For the suggestion, a mistake or a Hint weighs as much as a stall of so many milliseconds."""
FindingKind = Literal["stall", "mistake", "unaided"]
Cause = Literal["stall", "mistake", "hint", "onward"]


@dataclass(frozen=True, slots=True)
class Finding:
    kind: FindingKind
    at: int
    """The finding is about the board after this many moments of the log."""
    until: int
    """The number of moments in the log when it was over."""
    milliseconds: int
    """How long it lasted."""
    square: int | None
    digit: int | None
    technique: Technique | None
    """For an unaided digit the one that it needed, and otherwise the hardest in the steps."""
    steps: Sequence[ShownHint]
    """The proof, from the right digits then on the board. Empty if no short proof was found."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    technique: Technique
    cause: Cause


def waits(game: Game) -> list[tuple[Entry | None, Entry, int]]:
    """Each right digit, after the one before it, with the milliseconds between the two."""
    right = [entry for entry in entries(game, RightDigits(game.board.puzzle)) if entry.is_right]
    befores: list[Entry | None] = [None, *right]
    return [
        (before, entry, entry.milliseconds - (before.milliseconds if before else 0))
        for before, entry in zip(befores, right, strict=False)
    ]


def review(game: Game, learnt: Collection[str]) -> Iterator[Finding | Suggestion | None]:
    """The suggestion comes last. None is a place to pause. `learnt` names techniques."""
    findings = []
    for part in (_stalls, _mistakes, _hardest):
        for finding in part(game):
            findings += [finding] if finding else []
            yield finding
    yield _suggestion(game, findings, learnt)


def _stalls(game: Game) -> Iterator[Finding]:
    """The longest first."""
    timed = sorted(waits(game), key=lambda wait: -wait[2])
    median = timed[len(timed) // 2][2] if timed else 0
    for before, entry, milliseconds in timed[:MOST_STALLS]:
        if milliseconds >= max(SHORTEST_STALL, STALL_TIMES * median):
            board = RightDigits(game.board.puzzle)
            if before:
                next(each for each in entries(game, board) if each.at == before.at)
                board.position.place(before.square, before.digit)
            proof = board.easiest(before.square if before else 0).steps
            square, digit = (proof and proof[-1].placed) or (None, None)
            steps, at = of_proof(board.position, proof), before.at + 1 if before else 0
            yield Finding(
                "stall", at, entry.at + 1, milliseconds, square, digit, _key(steps), steps
            )


def _mistakes(game: Game) -> Iterator[Finding]:
    board, log = RightDigits(game.board.puzzle), game.log
    for at, milliseconds, square, digit, is_right, *_ in entries(game, board):
        if not is_right:
            marks = (log[later].change.marks.get(square) for later in range(at, len(log)))
            end = at + next(n for n, mark in enumerate(marks) if mark and mark[0] != digit)
            steps, stood = ruling_out(board, square, digit), log[end].milliseconds - milliseconds
            yield Finding("mistake", at + 1, end + 1, stood, square, digit, _key(steps), steps)


def _hardest(game: Game) -> Iterator[Finding | None]:
    """For each of the hardest techniques used, the digit whose proof shows it best."""
    board, needs = RightDigits(game.board.puzzle), Needs(game.board.puzzle)
    best: dict[Technique, Finding] = {}
    wanted = TAUGHT
    for entry in entries(game, board):
        yield None
        if not (found := worked_out(entry, board, needs, wanted)):
            continue
        technique, steps = found.technique, of_proof(board.position, found.proof)
        fresh = Finding(
            "unaided", entry.at, entry.at + 1, 0, entry.square, entry.digit, technique, steps
        )
        best[technique] = min(best.get(technique, fresh), fresh, key=_obscurity)
        if len(best) >= MOST_HARDEST:
            wanted = TAUGHT[sorted(map(TAUGHT.index, best))[-MOST_HARDEST] :]
    yield from (best[each] for each in reversed(wanted) if each in best)


def _obscurity(finding: Finding) -> tuple[bool, int]:
    return _key(finding.steps) is not finding.technique, len(finding.steps)


def _key(steps: Sequence[ShownHint]) -> Technique | None:
    return max((hint.step.technique for hint in steps if hint.step), key=LADDER.index, default=None)


def _suggestion(game: Game, findings: Sequence[Finding], learnt: Collection[str]) -> Suggestion:
    """The technique behind most of the trouble; with no trouble, the next beyond those used.

    A technique that is not learnt yet is preferred to any that is.
    """
    trouble = _trouble(game, findings)
    if not trouble:
        used = [TAUGHT.index(each.technique) for each in findings if each.kind == "unaided"]
        beyond = TAUGHT[max(used, default=-1) + 1 :] or TAUGHT[-1:]
        return Suggestion(min(beyond, key=lambda each: each.name in learnt), "onward")
    worst = max(trouble, key=lambda t: (t.name not in learnt, trouble[t].total(), t.cost))
    return Suggestion(worst, trouble[worst].most_common(1)[0][0])


def _trouble(game: Game, findings: Sequence[Finding]) -> dict[Technique, Counter[Cause]]:
    """The time that each technique cost the player, in milliseconds, by cause."""
    trouble: dict[Technique, Counter[Cause]] = defaultdict(Counter)
    for finding in findings:
        if finding.technique and finding.kind == "stall":
            trouble[finding.technique]["stall"] += finding.milliseconds
    # The presses for one step name the same squares, and count once.
    hinted = {(each.hint.technique, each.hint.squares) for each in game.log if each.hint}
    for technique in LADDER:
        if count := sum(name == technique.name for name, _ in hinted):
            trouble[technique]["hint"] += SETBACK * count
    # A digit that was entered too early may take a harder proof than anything that the game needed.
    unaided = (each.technique for each in findings if each.technique and each.kind == "unaided")
    needed = max((technique.tier for technique in (*trouble, *unaided)), default=Tier.EASY)
    for finding in findings:
        if finding.technique and finding.kind == "mistake" and finding.technique.tier <= needed:
            trouble[finding.technique]["mistake"] += SETBACK
    return trouble
