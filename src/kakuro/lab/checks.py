"""Self-checks. Each computes its claim when it is run, and words it from what it found."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations, product

from kakuro.lab.comparison import Attempt, Comparison, nodes
from kakuro.lab.samples import ALL_23, CORNER, CROSS, SAMPLES
from kakuro.lab.solvers import CANDIDATE_SETS, KERNEL, RULES_ONLY, RUN_AT_A_TIME, SOLVERS
from kakuro.lab.wrong_baseline import WRONG_BASELINE
from kakuro.messages import Message, Value, msg, one_among, sentences
from kakuro.puzzle import digits
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import is_solved

BUDGET = 2_000
"""Small, so that a check is one short slice of work."""


@dataclass(frozen=True, slots=True)
class CheckResult:
    passed: bool
    text: Message
    shown: tuple[tuple[Puzzle, str], ...] = ()
    """Filled boards to look at."""


@dataclass(frozen=True, slots=True)
class SelfCheck:
    id: str
    claim: Message
    run: Callable[[], CheckResult]


def _table(total: int, length: int) -> list[tuple[int, ...]]:
    return [digits.DIGITS[mask] for mask in digits.combinations(total, length)]


def _combination_table() -> CheckResult:
    subsets = [
        tuple(digit for digit, is_in in enumerate(picks, 1) if is_in)
        for picks in product((False, True), repeat=9)
    ]
    by_clue: dict[tuple[int, int], list[tuple[int, ...]]] = {}
    for subset in sorted(subsets):
        by_clue.setdefault((sum(subset), len(subset)), []).append(subset)
    clues = list(product(range(1, 46), range(1, 10)))
    wrong = [clue for clue in clues if _table(*clue) != by_clue.get(clue, [])]
    return CheckResult(
        not wrong,
        msg(
            "{right} of {pairs} pairs of sum and length match a pass over all {sets} "
            "sets of digits.",
            right=len(clues) - len(wrong),
            pairs=len(clues),
            sets=len(subsets),
        ),
    )


def _corner() -> CheckResult:
    pairs = [(low, high) for low, high in product(range(1, 10), repeat=2) if low + high == 16]
    differing = [f"{low}+{high}" for low, high in pairs if low < high]
    compared = Comparison(CORNER.puzzle, BUDGET).finish()
    return CheckResult(
        differing == ["7+9"]
        and _table(16, 2) == [(7, 9)]
        and len(compared.agreeing) == len(SOLVERS)
        and compared.agreeing[0].found == 0,
        sentences(
            msg("Two different digits make 16 as {sums}.", sums=one_among(differing)),
            compared.verdict,
        ),
    )


def _three_counts() -> CheckResult:
    rows = list(permutations("689"))
    latin = {
        "".join(top + middle + bottom)
        for top, middle, bottom in product(rows, repeat=3)
        if all(len(set(column)) == 3 for column in zip(top, middle, bottom, strict=True))
    }
    ways = _table(23, 3)
    solvers = (CANDIDATE_SETS, RUN_AT_A_TIME)
    by_square, by_run = Comparison(ALL_23.puzzle, BUDGET, solvers).finish().attempts
    is_same = by_square.finished and by_run.finished and by_square.kept == by_run.kept == latin
    return CheckResult(
        is_same and ways == [(6, 8, 9)],
        sentences(
            msg("23 in three is {sums}.", sums=one_among("+".join(map(str, way)) for way in ways)),
            msg("Square by square: {found}.", found=_count(by_square)),
            msg("Run by run: {found}.", found=_count(by_run)),
            msg("Latin squares on 6, 8 and 9: {found}.", found=len(latin)),
            msg("They are the same boards.") if is_same else msg("The boards differ."),
        ),
    )


def _count(attempt: Attempt) -> Value:
    return attempt.found if attempt.finished else attempt.shortfall


def _rules_hold() -> CheckResult:
    verdicts = [
        is_solved(board.puzzle, [int(digit) for digit in solution])
        for board in SAMPLES
        for attempt in Comparison(board.puzzle, BUDGET).finish().attempts
        for solution in attempt.kept
    ]
    return CheckResult(
        bool(verdicts) and all(verdicts),
        msg(
            "{right} of the {found} solutions that the solvers found on the built-in "
            "boards would win the game.",
            right=sum(verdicts),
            found=len(verdicts),
        ),
    )


def _budget_holds() -> CheckResult:
    compared = Comparison(ALL_23.puzzle, BUDGET, (RULES_ONLY, KERNEL)).finish()
    slow = compared.attempts[0]
    if slow.solutions is None:
        stop = msg("On “{board}”, {solver} stopped after {nodes} with no count.")
    else:
        stop = msg("On “{board}”, {solver} stopped after {nodes} with a count.")
    stop = stop.filled(board=ALL_23.name, solver=slow.solver.name, nodes=nodes(slow.nodes))
    return CheckResult(
        slow.nodes == BUDGET and slow.solutions is None and not compared.agreeing,
        sentences(stop, compared.verdict),
    )


def _wrong_baseline() -> CheckResult:
    fillings = 9 ** len(CROSS.puzzle.whites)
    compared = Comparison(CROSS.puzzle, fillings, (RULES_ONLY, WRONG_BASELINE)).finish()
    shown = tuple((CROSS.puzzle, each) for each in sorted(compared.attempts[1].kept))
    return CheckResult(compared.disagreement is not None, compared.verdict, shown)


CHECKS = (
    SelfCheck("table", msg("The combination table equals brute force"), _combination_table),
    SelfCheck("corner", msg("16 in two is only 7+9, so the corner has no solution"), _corner),
    SelfCheck("latin", msg("Three independent counts of “Every clue 23” agree"), _three_counts),
    SelfCheck("rules", msg("Every solution keeps both rules"), _rules_hold),
    SelfCheck("budget", msg("A search that runs out gives no count"), _budget_holds),
)
DEMONSTRATION = SelfCheck(
    "wrong-baseline",
    msg("The agreement check catches a baseline that allows repeats"),
    _wrong_baseline,
)
