"""What Hint says about a board, press by press."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal
from zlib import crc32

from kakuro.checking.givens import wrong_givens
from kakuro.game.board import Board
from kakuro.messages import Message, msg, sentences
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.rules import violations
from kakuro.reasoning import dead_ends
from kakuro.reasoning.established import Established
from kakuro.reasoning.explanation import why_ran_out
from kakuro.reasoning.ladder import LAST_SQUARE, Tier
from kakuro.reasoning.position import PROOF_BUDGET, Position, runs_outward
from kakuro.reasoning.proofs.prover import Prover
from kakuro.reasoning.propagation import candidates_from, propagate
from kakuro.reasoning.reviewing import while_entering
from kakuro.reasoning.step import Step, direct_step
from kakuro.reasoning.wording import told, where_to_look
from kakuro.solver import Status, complete

SEARCH_BUDGET = 5_000
"""The nodes that one Hint may spend on asking whether the board can be completed."""
NEAREST_RUNS = 1_000
"""If that search runs out, the techniques look for a dead end in only this many nearby runs."""
NOTHING = msg("Nothing is left that Hint can work out.")
DEEP = msg("The next digit takes deeper reasoning.")
ADVICE = {"multiple": msg("This puzzle has more than one solution, so try a digit that fits.")}
HintKind = Literal["violation", "dead-end", "look", "narrow", "fill", "digit", "nothing"]


@dataclass(frozen=True, slots=True)
class ShownHint:
    kind: HintKind
    text: Message
    runs: tuple[int, ...] = ()
    squares: tuple[int, ...] = ()
    """The squares that the sentence is about."""
    blamed: tuple[int, ...] = ()
    via: tuple[int, ...] = ()
    candidates: Mapping[int, int] = field(default_factory=dict)
    """What the steps so far have established, to be drawn faintly."""
    struck: Mapping[int, int] = field(default_factory=dict)
    """The candidates that the step rules out. None may give a digit away."""
    ringed: Sequence[int] = ()
    area: Sequence[int] = ()
    step: Step | None = None

    @property
    def digit(self) -> int | None:
        placed = self.step and self.kind == "digit" and self.step.placed
        return placed[1] if placed else None

    @property
    def digest(self) -> str:
        """The same for two Hints that tell the player the same thing."""
        told = self.kind, self.runs, self.squares, self.blamed, str(self.text)
        return f"{crc32(repr(told).encode()):08x}"


def hints_for(
    board: Board, near: int | None, status: Status, established: Established
) -> list[ShownHint]:
    """One Hint for each press on this board. Among equals, those by the square `near` win.

    If it is not known where the player is, the digit is the one that they are likeliest to want.
    `established` must be on the board's digits. Notes only spare the steps that they already show.
    """
    puzzle, digits, is_anywhere = board.puzzle, board.digits, near is None
    near = digits.index(min(digits)) if near is None else near
    if broken := list(violations(puzzle, digits)):
        violation = min(broken, key=lambda violation: near not in violation.squares)
        found = dead_ends.broken_rule(Position(puzzle), digits, violation)
        return [_of_dead_end("violation", found)]
    position = established.position(puzzle)
    if stuck := _dead_ends(position, near):
        blame = not stuck[0].blamed and wrong_givens(puzzle, status)
        return [replace(stuck[0], text=blame, via=())] if blame else stuck
    if status != "unique":
        position.limit = PROOF_BUDGET
    try:
        prover, chosen = Prover(position), _likeliest(position) if is_anywhere else None
        proof = prover.next_proof(near) if chosen is None else prover.proof_of(chosen)
    except BudgetError as error:
        return [ShownHint("nothing", sentences(why_ran_out(error), ADVICE.get(status)))]
    if not proof:
        return [ShownHint("nothing", sentences(NOTHING, ADVICE.get(status, DEEP)))]
    hints = of_proof(position, proof)
    at = next(at for at, step in enumerate(proof) if not step.is_shown_by(board.notes))
    if proof[at].technique.tier > Tier.EASY:
        hints.insert(at, _look(position, proof[at], hints[at]))
    return hints


def _likeliest(position: Position) -> int | None:
    """The ready square that a player would likeliest fill: people finish the runs they began."""

    def unlikeliness(square: int) -> tuple[bool, bool, int, int]:
        gaps, step = [*map(position.gap, position.runs_of(square))], direct_step(position, square)
        is_untouched, empty = not any(gap.used for gap in gaps), sum(len(g.squares) for g in gaps)
        return step.technique is not LAST_SQUARE, is_untouched, empty, step.effort

    return min(position.ready_squares, key=unlikeliness, default=None)


def _look(position: Position, step: Step, reason: ShownHint) -> ShownHint:
    text = where_to_look(position, step, is_area=bool(reason.area))
    ringed = () if step.runs else reason.ringed
    return ShownHint(
        "look", text, step.runs, reason.squares, ringed=ringed, area=reason.area, step=step
    )


def _dead_ends(position: Position, near: int) -> list[ShownHint]:
    """The dead end, and then, where it rests on several digits, one of them that must go."""
    found = dead_ends.plain_dead_end(position) or _hidden_dead_end(position, near)
    if found is None:
        return []
    culprit = dead_ends.ruled_out(position, found.blamed) if len(found.blamed) > 1 else None
    return [_of_dead_end("dead-end", each) for each in (found, culprit) if each]


def _hidden_dead_end(position: Position, near: int) -> dead_ends.DeadEnd | None:
    puzzle = position.puzzle
    # The search is far quicker than the techniques, so they are asked only for the reason.
    searched = complete(puzzle, position.digits, SEARCH_BUDGET)
    if searched.solutions:
        return None
    within = None
    if searched.ran_out:
        within = dict.fromkeys(runs_outward(puzzle, puzzle.runs_of[near], NEAREST_RUNS))
    for tier in (Tier.EASY, Tier.MEDIUM, Tier.HARD):
        failing = propagate(position, candidates_from(position.digits), tier, within)
        if failing is not None:
            return dead_ends.distant_dead_end(position, failing, tier)
    if searched.ran_out:
        return None
    return _searched_dead_end(position, SEARCH_BUDGET - searched.nodes)


def _searched_dead_end(position: Position, budget: int) -> dead_ends.DeadEnd:
    """A dead end that only a search finds. Without this, Hint would build on a wrong digit."""
    puzzle = position.puzzle
    setting_up = len(puzzle.runs) // 10
    budget -= setting_up

    def is_hopeless(kept: Sequence[int]) -> bool:
        nonlocal budget
        result = complete(puzzle, dead_ends.keeping(position, kept), budget)
        budget -= result.nodes + setting_up
        return result.is_impossible

    entered = dead_ends.entered(position, range(len(puzzle.runs)))
    blamed = dead_ends.fewest(entered, is_hopeless, lambda: budget <= 0)
    if not blamed:
        text = msg("The clues contradict each other: no filling meets them all.")
        return dead_ends.DeadEnd(text, runs=(), blamed=())
    text = msg(
        "With {digits} in place, a search of every way on ends in a run that cannot be completed.",
        digits=dead_ends.yours(position, blamed),
    )
    return dead_ends.DeadEnd(text, runs=puzzle.runs_of[blamed[0]], blamed=tuple(blamed))


def _of_dead_end(kind: HintKind, found: dead_ends.DeadEnd) -> ShownHint:
    squares = () if found.square is None else (found.square,)
    return ShownHint(kind, found.text, found.runs, squares, blamed=found.blamed, via=found.via)


def of_proof(position: Position, proof: Sequence[Step]) -> list[ShownHint]:
    """A Hint for each narrowing, and two for the step that fills: without its digit, and with."""
    hints = []
    narrowed: dict[int, int] = {}
    for step in while_entering(position, proof):
        words = told(position, step)
        before = narrowed | dict(words.shown)
        struck = {s: before[s] & ~left for s, left in step.result.items() if s in before}
        hint = ShownHint(
            "narrow",
            words.text,
            step.runs,
            (*step.result,),
            via=(*words.via,),
            candidates=before | {square: step.result[square] for square in struck},
            struck=struck,
            ringed=words.ringed,
            area=words.area,
            step=step,
        )
        if step.placed:
            text = sentences(words.reason, words.teaser)
            hints.append(replace(hint, kind="fill", text=text, candidates=before, struck={}))
        hints.append(replace(hint, kind="digit") if step.placed else hint)
        narrowed |= step.result
        if step.placed:
            del narrowed[step.placed[0]]
    return hints
