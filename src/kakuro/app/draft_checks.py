"""What is worked out of a draft: its verdict, changes that would mend it, and its solve map."""

from collections.abc import Iterator

from kakuro.app import views
from kakuro.app.context import Action, Context
from kakuro.app.request import Json, Request
from kakuro.checking.searches import Searches
from kakuro.checking.suggestions import Suggestion, suggesting
from kakuro.checking.verdicts import budget_for, verdicts
from kakuro.game.hints import of_proof
from kakuro.puzzle.draft import Draft, Spot
from kakuro.reasoning.solve_map import KEY, LETTERS, SolveMap
from kakuro.solver import solve

SUGGESTIONS_BUDGET = 10_000


def _check(context: Context, request: Request) -> Json:
    draft = request.draft()
    verdict = context.checking.advance(draft, verdicts(draft), lambda reached: reached.is_final)
    return {
        "status": verdict.status,
        "text": verdict.text,
        "grade": verdict.grade,
        "difficulty": verdict.difficulty,
        "missing": verdict.missing,
        "clues": [
            place._asdict() | {"direction": way, "suggested": suggested}
            for place, way, suggested in verdict.clues
        ],
        "squares": [place._asdict() for place in verdict.squares],
        "final": verdict.is_final,
    }


def _suggest(context: Context, request: Request) -> Json:
    draft = request.draft()
    return context.checking.advance(("suggest", draft), _suggestions(draft), _is_final)


def _suggestions(draft: Draft) -> Iterator[Json]:
    puzzle, marks = draft.puzzle(), dict(draft.marks)
    spots = {at: Spot(*run.clue, run.direction) for at, run in enumerate(puzzle.runs) if run.clue}
    free = {at for at, spot in spots.items() if spot not in marks}
    # A lone square is given no sum.
    free -= {at for at, run in enumerate(puzzle.runs) if not run.total and len(run.squares) == 1}
    searches = Searches(puzzle, SUGGESTIONS_BUDGET)

    def answer(found: list[Suggestion], *, is_final: bool) -> Json:
        changes = [
            [
                spots[run]._asdict() | {"total": puzzle.runs[run].total, "suggested": total}
                for run, total in each.items()
            ]
            for each in found
        ]
        return {"changes": changes, "ran_out": searches.is_spent, "final": is_final}

    found: list[Suggestion] = []
    for found in suggesting(searches, free):
        yield answer(found, is_final=False)
    yield answer(found, is_final=True)


def _map(context: Context, request: Request) -> Json:
    draft = request.draft()
    return context.checking.advance(("map", draft), _mapping(draft), _is_final)


def _mapping(draft: Draft) -> Iterator[Json]:
    puzzle, squares = draft.puzzle(), []
    solve_map = SolveMap(puzzle, solve(puzzle, budget=budget_for(draft)).status)
    for fallen in solve_map:
        for each in fallen:
            technique = views.technique(each.technique) | {"letter": LETTERS[each.technique]}
            steps = views.steps(of_proof(solve_map.position, each.proof))
            told = {"bottleneck": each.is_bottleneck, "technique": technique, "steps": steps}
            squares.append({"square": each.square, "round": each.round, "shade": each.shade} | told)
            yield {"final": False}
    whole = {"layout": views.layout(puzzle), "digits": list(puzzle.givens), "key": KEY}
    yield whole | {"squares": squares, "stopped": solve_map.stopped, "final": True}


def _is_final(answer: Json) -> bool:
    return bool(answer["final"])


UNSAVED_ACTIONS: dict[str, Action] = {
    "draft-check": _check,
    "draft-suggest": _suggest,
    "draft-map": _map,
}
