"""Making a puzzle for Free play."""

from typing import TypedDict

from kakuro import formats
from kakuro.app.answers.playing import GeneratedData, LinksData
from kakuro.app.context import Action, Context
from kakuro.app.request import Refusal, Request
from kakuro.content.origins import Free
from kakuro.generator.finishing import Round
from kakuro.generator.making import rounds
from kakuro.generator.recipe import GRADES, SIDES, Recipe
from kakuro.messages import msg
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.quick_grade import DIFFICULTIES


class Hardness(TypedDict, total=False):
    """Either a grade or a difficulty, as `Recipe` takes it."""

    grade: str
    difficulty: int


def _generate(context: Context, request: Request) -> GeneratedData:
    rows, cols = (request.number(side, SIDES[0], SIDES[-1]) for side in ("rows", "cols"))
    # A job that starts again comes to the same puzzle.
    key = Recipe(rows, cols, **hardness(request)), request.get("seed", int)
    try:
        reached = context.making.advance(key, rounds(*key), is_made)
    except BudgetError:
        failure = msg("No such puzzle was found at this size. Try again, or choose a larger one.")
        raise Refusal("puzzle", failure) from None
    if isinstance(reached, Puzzle):
        return {"progress": 1, "link": formats.write(reached, "link")}
    return {"progress": reached, "link": None}


def _played(context: Context, _: Request) -> LinksData:
    return {"links": context.games.free_play_links()}


def kind(request: Request) -> Free:
    """The request's `difficulty`, or else its `grade`."""
    if not request.get("difficulty", int, 0):
        return Free(request.choice("grade", GRADES))
    if request.get("grade", str, ""):
        raise Refusal("malformed", "a request must have a 'grade' or a 'difficulty', not both")
    return Free(str(request.number("difficulty", DIFFICULTIES[0], DIFFICULTIES[-1])))


def hardness(request: Request) -> Hardness:
    free = kind(request)
    return {"difficulty": free.difficulty} if free.difficulty else {"grade": free.asked}


def is_made(reached: Round) -> bool:
    return isinstance(reached, Puzzle)


ACTIONS: dict[str, Action] = {"free-play-links": _played}
UNSAVED_ACTIONS: dict[str, Action] = {"generate": _generate}
