"""The Lab's requests. A search lives between them, and each one takes it a short slice further."""

from kakuro import formats
from kakuro.app import views
from kakuro.app.answers.common import DoneData
from kakuro.app.answers.lab import (
    AttemptData,
    CheckResultData,
    CombinationsData,
    FilledBoardData,
    LabData,
    SearchData,
    StartedSearchData,
)
from kakuro.app.context import Action, Context
from kakuro.app.request import Refusal, Request
from kakuro.lab.checks import CHECKS, DEMONSTRATION
from kakuro.lab.comparison import DEFAULT_BUDGET, Attempt, Comparison
from kakuro.lab.samples import SAMPLES
from kakuro.lab.solvers import NODE, SOLVERS
from kakuro.messages import msg
from kakuro.puzzle.digits import ALL, DIGITS, combinations_with, sum_range, union
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import violations

SLICE_SECONDS = 0.01
"""Less than a frame, so that a move in another tab never waits on the Lab."""
STRIDE = 8
"""The nodes between two looks at the clock."""
OPEN_SEARCHES = 8
MAX_BUDGET = 10**12


def _start(context: Context, request: Request) -> StartedSearchData:
    text, name = request.get("source", str), request.label("search")
    listed = context.named(text)
    reading = listed.reading(request.get("link", str, "")) if listed else formats.read_one(text)
    puzzle = reading.puzzle
    solvers = [SOLVERS[id] for id in request.choices("solvers", SOLVERS)]
    budget = request.number("budget", 0, MAX_BUDGET, DEFAULT_BUDGET)
    context.searches[name] = Comparison(puzzle, budget, solvers)
    # A closed tab never says stop.
    for forgotten in list(context.searches)[:-OPEN_SEARCHES]:
        del context.searches[forgotten]
    return {**_progress(context.searches[name], request), "puzzle": views.puzzle(puzzle)}


def _advance(context: Context, request: Request) -> SearchData:
    name, left = request.label("search"), request.number("nodes", 1, MAX_BUDGET, MAX_BUDGET)
    if name not in context.searches:
        raise Refusal("gone", msg("That search is no longer running. Start it again."))
    search = context.searches[name] = context.searches.pop(name)
    deadline = context.clock() + SLICE_SECONDS
    while left > 0 and search.is_running:
        search.advance(min(left, STRIDE))
        left -= STRIDE
        if context.clock() >= deadline:
            break
    return _progress(search, request)


def _stop(context: Context, request: Request) -> DoneData:
    context.searches.pop(request.label("search"), None)
    return {}


def _overview(_: Context, __: Request) -> LabData:
    return {
        "node": NODE,
        "budget": DEFAULT_BUDGET,
        "solvers": [{"id": s.id, "name": s.name, "about": s.about} for s in SOLVERS.values()],
        "boards": [
            {
                "name": board.name,
                "about": board.about,
                "source": formats.write(board.puzzle, "link"),
                "puzzle": views.puzzle(board.puzzle),
            }
            for board in SAMPLES
        ],
        "checks": [{"id": check.id, "claim": check.claim} for check in CHECKS],
        "demonstration": {"id": DEMONSTRATION.id, "claim": DEMONSTRATION.claim},
    }


def _progress(search: Comparison, request: Request) -> SearchData:
    with_digits = request.get("digits", bool, False)
    return {
        "running": search.is_running,
        "results": [_result(attempt, with_digits) for attempt in search.attempts],
        "disagreement": search.disagreement,
        "verdict": None if search.is_running else search.verdict,
        "gains": [] if search.is_running else search.gains,
    }


def _result(attempt: Attempt, with_digits: bool) -> AttemptData:
    result: AttemptData = {
        "solver": attempt.solver.id,
        "running": attempt.is_running,
        "finished": attempt.finished,
        "nodes": attempt.nodes,
        "solutions": attempt.solutions,
        "found": attempt.found if attempt.is_running else None,
        "shortfall": None if attempt.is_running or attempt.finished else attempt.shortfall,
    }
    return result | {"digits": list(attempt.digits())} if with_digits else result


def _check(_: Context, request: Request) -> CheckResultData:
    checks = {check.id: check for check in (*CHECKS, DEMONSTRATION)}
    finding = checks[request.choice("check", checks)].run()
    shown = [_filled(puzzle, [int(d) for d in digits]) for puzzle, digits in finding.shown]
    return {"passed": finding.passed, "text": finding.text, "shown": shown}


def _filled(puzzle: Puzzle, digits: list[int]) -> FilledBoardData:
    broken = sorted({square for found in violations(puzzle, digits) for square in found.squares})
    return {"puzzle": views.puzzle(puzzle), "digits": digits, "broken": broken}


def _combinations(_: Context, request: Request) -> CombinationsData:
    length = request.number("length", 1, 9)
    digits = request.digits("with"), request.digits("without")
    ways = combinations_with(request.number("sum", 1, 45), length, *digits)
    lowest, highest = sum_range(length)
    return {
        "combinations": [list(DIGITS[way]) for way in ways],
        "always": list(DIGITS[ALL & ~union(~way for way in ways)]) if ways else [],
        "never": list(DIGITS[ALL & ~union(ways)]),
        "sums": [
            {"sum": total, "ways": len(combinations_with(total, length, *digits))}
            for total in range(lowest, highest + 1)
        ],
    }


UNSAVED_ACTIONS: dict[str, Action] = {
    "lab": _overview,
    "lab-start": _start,
    "lab-advance": _advance,
    "lab-stop": _stop,
    "lab-check": _check,
    "combinations": _combinations,
}
