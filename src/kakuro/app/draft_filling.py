"""Filling a draft round what is pinned."""

from dataclasses import asdict, replace

from kakuro.app import free_play, views
from kakuro.app.answers.editing import FillingData
from kakuro.app.context import Action, Context
from kakuro.app.request import Refusal, Request
from kakuro.checking.verdicts import why_unfillable
from kakuro.formats.draft import draft_fields
from kakuro.generator.making import UnfinishedError, rounds
from kakuro.generator.pins import PinsError
from kakuro.generator.recipe import Recipe
from kakuro.messages import Message, counted, msg
from kakuro.puzzle.draft import Draft
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Clue
from kakuro.solver import solve

UNSETTLED = msg(
    "The marked squares would not settle. Try fewer pins or hidden sums, a higher difficulty, or a "
    "dark square there."
)


def _fill(context: Context, request: Request) -> FillingData:
    draft = request.draft()
    if reason := why_unfillable(draft):
        raise Refusal("puzzle", reason)
    kept = draft.puzzle(only_pinned=True)
    recipe, seed = _recipe(request, draft, kept), request.get("seed", int)
    # Skip a puzzle with the sums that the draft already has, so that Fill gives a new one.
    others = (1.0 if _is_held(made, draft) else made for made in rounds(recipe, seed))
    try:
        reached = context.making.advance((recipe, draft, seed), others, free_play.is_made)
    except PinsError as error:
        runs = [kept.runs[run] for run in error.pins.runs]
        clues = [views.sum_place(run.clue, run.direction) for run in runs if run.clue]
        squares = [views.place(kept.whites[square]) for square in error.pins.squares]
        code = "pins" if clues or squares else "puzzle"
        raise Refusal(code, error.message, clues=clues, squares=squares) from None
    except UnfinishedError as error:
        if not error.unsettled:
            raise Refusal("puzzle", _not_found(recipe)) from None
        squares = [*map(views.place, error.unsettled)]
        raise Refusal("unsettled", UNSETTLED, clues=[], squares=squares) from None
    if isinstance(reached, Puzzle):
        return {"progress": 1, "filled": draft_fields(_filled(draft, reached))}
    return {"progress": reached, "filled": None}


def _recipe(request: Request, draft: Draft, kept: Puzzle) -> Recipe:
    """The recipe for Fill. The draft's hidden sums stay hidden, up to the number `hide_sums`."""
    hidden, free = request.number("hide_sums", 0, 9999, 0), len(kept.sumless)
    if hidden > free:
        text = counted(
            "Only {count} sum is not pinned, so no more can be hidden.",
            "Only {count} sums are not pinned, so no more can be hidden.",
            free,
        )
        raise Refusal("puzzle", text)
    runs = enumerate(draft.stretches())
    named = tuple(at for at, run in runs if run.mark == "hidden")[:hidden]
    recipe = Recipe(
        kept.rows, kept.cols, layout=kept, keeps=True, hide_sums=hidden, hidden_runs=named
    )
    if not (request.get("grade", str, "") or request.get("difficulty", int, 0)):
        return recipe
    return replace(recipe, **free_play.hardness(request))


def _is_held(made: object, draft: Draft) -> bool:
    if not isinstance(made, Puzzle):
        return False
    return [run.total for run in made.runs] == [each.total for each in draft.stretches()]


def _filled(draft: Draft, puzzle: Puzzle) -> Draft:
    """The puzzle as a draft. Its hidden sums are filled in, so that the setter can show them."""
    grid, digits = [[*row] for row in puzzle.grid], solve(puzzle).solutions[0]
    for run in puzzle.sumless:
        assert run.clue
        row, col = run.clue.row - 1, run.clue.col - 1
        sums = {run.direction: sum(int(digits[square]) for square in run.squares)}
        grid[row][col] = Clue(**asdict(grid[row][col]) | sums)
    whole = tuple(map(tuple, grid))
    return Draft(whole, Draft.of(puzzle).marks | (draft.marks & Draft.typed(whole).marks))


def _not_found(recipe: Recipe) -> Message:
    if recipe.difficulty:
        return msg(
            "No puzzle of difficulty {difficulty} was found on this shape. Try again or at another "
            "difficulty. A low one needs short runs, and a high one needs long runs.",
            difficulty=recipe.difficulty,
        )
    if recipe.grade:
        return msg(
            "No {grade} puzzle was found on this shape. Try again or at another grade, or break "
            "up wide white areas with dark squares.",
            grade=recipe.tier.word,
        )
    return msg("The search ran out before it found another puzzle. Unpin some sums.")


UNSAVED_ACTIONS: dict[str, Action] = {"draft-fill": _fill}
