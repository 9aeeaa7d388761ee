"""What is worked out of a draft: its verdict, changes that would mend it, and its solve map."""

from collections.abc import Iterator

from kakuro.app import views
from kakuro.app.answers.editing import (
    DraftCheckData,
    MappedData,
    MappingData,
    SolveMapData,
    SuggestedData,
    SumChangeData,
)
from kakuro.app.context import Action, Context
from kakuro.app.request import Request
from kakuro.checking.searches import Searches
from kakuro.checking.suggestions import SumChanges, suggesting
from kakuro.checking.verdicts import budget_for, verdicts
from kakuro.game.hints import of_proof
from kakuro.puzzle.draft import Draft, Spot
from kakuro.reasoning.position import Position
from kakuro.reasoning.solve_map import KEY, LETTERS, Mapped, SolveMap
from kakuro.solver import solve

SUGGESTIONS_BUDGET = 10_000


def _check(context: Context, request: Request) -> DraftCheckData:
    draft = request.draft()
    verdict = context.checking.advance(draft, verdicts(draft), lambda reached: reached.is_final)
    return {
        "status": verdict.status,
        "text": verdict.text,
        "grade": verdict.grade,
        "difficulty": verdict.difficulty,
        "missing": verdict.missing,
        "clues": [
            {**views.sum_place(place, way), "suggested": suggested}
            for place, way, suggested in verdict.clues
        ],
        "squares": [*map(views.place, verdict.squares)],
        "final": verdict.is_final,
    }


def _suggest(context: Context, request: Request) -> SuggestedData:
    draft = request.draft()
    return context.checking.advance(("suggest", draft), _suggestions(draft), _is_final)


def _suggestions(draft: Draft) -> Iterator[SuggestedData]:
    puzzle, marks = draft.puzzle(), dict(draft.marks)
    clues = {at: run.clue for at, run in enumerate(puzzle.runs) if run.clue}
    free = {at for at, clue in clues.items() if Spot(*clue, puzzle.runs[at].direction) not in marks}
    # A lone square is given no sum.
    free -= {at for at, run in enumerate(puzzle.runs) if not run.total and len(run.squares) == 1}
    searches = Searches(puzzle, SUGGESTIONS_BUDGET)

    def change(number: int, total: int) -> SumChangeData:
        run = puzzle.runs[number]
        place = views.sum_place(clues[number], run.direction)
        return {**place, "total": run.total, "suggested": total}

    def answer(found: list[SumChanges], *, is_final: bool) -> SuggestedData:
        changes = [[change(run, total) for run, total in each.items()] for each in found]
        return {"changes": changes, "ran_out": searches.is_spent, "final": is_final}

    found: list[SumChanges] = []
    for found in suggesting(searches, free):
        yield answer(found, is_final=False)
    yield answer(found, is_final=True)


def _map(context: Context, request: Request) -> MappingData:
    draft = request.draft()
    return context.checking.advance(("map", draft), _mapping(draft), _is_final)


def _mapping(draft: Draft) -> Iterator[MappingData]:
    puzzle = draft.puzzle()
    solve_map = SolveMap(puzzle, solve(puzzle, budget=budget_for(draft)).status)
    squares: list[MappedData] = []
    for filled in solve_map:
        for each in filled:
            squares.append(_mapped(solve_map.position, each))
            yield {"map": None, "final": False}
    whole: SolveMapData = {
        "puzzle": views.puzzle(puzzle),
        "digits": list(puzzle.givens),
        "squares": squares,
        "key": KEY,
        "stopped": solve_map.stopped,
    }
    yield {"map": whole, "final": True}


def _mapped(position: Position, mapped: Mapped) -> MappedData:
    return {
        "square": mapped.square,
        "round": mapped.round,
        "shade": mapped.shade,
        "bottleneck": mapped.is_bottleneck,
        "technique": {**views.technique(mapped.technique), "letter": LETTERS[mapped.technique]},
        "steps": views.steps(of_proof(position, mapped.proof)),
    }


def _is_final(answer: SuggestedData | MappingData) -> bool:
    return answer["final"]


UNSAVED_ACTIONS: dict[str, Action] = {
    "draft-check": _check,
    "draft-suggest": _suggest,
    "draft-map": _map,
}
