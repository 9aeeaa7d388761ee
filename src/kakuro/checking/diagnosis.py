"""Why a puzzle does not have exactly one solution, in terms that help to find the typing slip."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kakuro.checking.conflicts import smaller_conflicts
from kakuro.checking.searches import Searches
from kakuro.checking.suspects import Suspect, examined, totals
from kakuro.messages import Message, counted, every, msg, msg_in, one_among, sentences
from kakuro.puzzle.model import Puzzle, Run
from kakuro.reasoning.phrases import name
from kakuro.solver import SolveResult

MOST_NAMED = 30
"""More clues are counted, not listed."""
MOST_REPAIRS, MOST_REPAIRS_ON_BOARD = 10, 2


@dataclass(frozen=True, slots=True)
class Diagnosis:
    account: tuple[str, ...]
    """The full explanation, for the command line. It names clues by their places."""
    caption: Message
    """Short enough for a phone, beside a board that marks the suspects, or else the conflict."""
    squares: tuple[int, ...] = ()
    """The white squares in which two solutions differ."""
    runs: tuple[int, ...] = ()
    """Runs that cannot all be completed."""
    suspects: tuple[Suspect, ...] = ()
    """Those of them that may be the one mistyped sum, in reading order."""

    @property
    def marked(self) -> tuple[Suspect, ...]:
        return self.suspects or tuple(Suspect(run, None) for run in self.runs)


def diagnosing(
    puzzle: Puzzle, result: SolveResult, budget: int, *, is_unfinished: bool = False
) -> Iterator[int | Diagnosis]:
    """Yields the nodes spent now and then, and last a Diagnosis if solutions are several or none.

    The conflict and the suspects each have the `budget`. `is_unfinished` says that the missing
    sums are still to come.
    """
    if result.status == "multiple":
        squares = [at for at, (a, b) in enumerate(zip(*result.solutions, strict=True)) if a != b]
        text = counted(
            "Two solutions differ in the square marked.",
            "Two solutions differ in the {count} squares marked.",
            len(squares),
        )
        yield Diagnosis((str(text),), text, tuple(squares))
    if result.status != "none":
        return
    narrowing, repairing = Searches(puzzle, budget), Searches(puzzle, budget)
    tries = smaller_conflicts(narrowing)
    runs, has_spares = next(tries), narrowing.is_spent
    for smaller in tries:
        runs = smaller
        yield narrowing.spent
    suspects = []
    for suspect in examined(repairing, runs, is_unfinished=is_unfinished):
        suspects += [suspect] if suspect else []
        yield narrowing.spent + repairing.spent
    suspects.sort(key=lambda suspect: _place(puzzle, puzzle.runs[suspect.run]))
    is_cut_short = repairing.is_spent and not all(each.suggested for each in suspects)
    yield Diagnosis(
        tuple(_account(puzzle, runs, suspects, has_spares, is_cut_short)),
        _caption(puzzle, suspects, is_cut_short if suspects else has_spares),
        runs=tuple(runs),
        suspects=tuple(suspects),
    )


def _account(
    puzzle: Puzzle,
    runs: Sequence[int],
    suspects: Sequence[Suspect],
    has_spares: bool,
    is_cut_short: bool,
) -> Iterator[str]:
    if uneven := _uneven(puzzle):
        yield f"{str(uneven).removesuffix('.')}: a typing slip?"
    if len(runs) > MOST_NAMED:
        yield f"{len(runs):,} clues conflict together; --json lists them."
    else:
        called = every(_called(puzzle, run) for run in runs)
        yield (
            f"These clues conflict: {called}." if runs[1:] else f"The given digits spoil {called}."
        )
    if has_spares:
        yield "The budget ran out before the set could be made smaller."
    repairs = [f"{_called(puzzle, run)} were {total}" for run, total in suspects if total]
    if len(repairs) > MOST_REPAIRS:
        yield f"Any of {len(repairs):,} single changes would leave one solution; --json lists them."
    elif repairs:
        yield f"It would have one solution if {one_among(repairs)}."
    if is_cut_short:
        yield "The budget ran out before every single change was tried."


def _caption(puzzle: Puzzle, suspects: Sequence[Suspect], ran_out: bool) -> Message:
    repairs = [
        msg_in("a change", "{clue} to {total}", clue=name(puzzle.runs[run]), total=total)
        for run, total in suspects
        if total
    ]
    if ran_out:
        advice = msg("The search ran out; any marked clue may be wrong.")
    elif not suspects:
        advice = msg("The marked clues conflict.")
    elif len(suspects) == len(repairs) <= MOST_REPAIRS_ON_BOARD:
        advice = msg("Try changing {changes}.", changes=one_among(repairs))
    else:
        advice = counted(
            "The marked clue may be mistyped.",
            "One of the {count} marked clues may be mistyped.",
            len(suspects),
        )
    return sentences(_uneven(puzzle), advice)


def _uneven(puzzle: Puzzle) -> Message | None:
    across, down = totals(puzzle) or (0, 0)
    if across == down:
        return None
    return msg(
        "The across clues add up to {across} but the down clues to {down}.",
        across=across,
        down=down,
    )


def _place(puzzle: Puzzle, run: Run) -> tuple[int, int]:
    return run.clue if run.clue and run.total else puzzle.whites[run.squares[0]]


def _called(puzzle: Puzzle, number: int) -> str:
    row, col = _place(puzzle, puzzle.runs[number])
    return f"{name(puzzle.runs[number])} at r{row}c{col}"
