"""The requests of the walkthrough and of Learn. They keep nothing and touch no game."""

from kakuro.app import lookup, views
from kakuro.app.answers.learning import (
    ExerciseData,
    GistData,
    LessonData,
    LessonsData,
    WalkthroughData,
)
from kakuro.app.context import Action, Context
from kakuro.app.request import SLICE_SECONDS, Refusal, Request
from kakuro.checking.givens import wrong_givens
from kakuro.content.lessons import LESSONS
from kakuro.game.game import first_search
from kakuro.game.hints import of_proof
from kakuro.game.practice import Exercise, exercises
from kakuro.puzzle.digits import DIGITS
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import violations
from kakuro.reasoning.explanation import Walkthrough
from kakuro.reasoning.ladder import LADDER, Technique
from kakuro.reasoning.position import Position


def _walkthrough(context: Context, request: Request) -> WalkthroughData:
    """A slice of the steps."""
    puzzle, clock = lookup.puzzle(context, request), context.clock
    text = request.get("digits", str, "")
    answer: WalkthroughData = {
        "puzzle": None if text else views.puzzle(puzzle),
        "digits": list(puzzle.givens),
        "steps": [],
        "stopped": None,
        "next": None,
    }
    near = request.number("near", 0, len(puzzle.whites) - 1, 0)
    digits, position = _digits(puzzle, text) if text else None, context.walked
    if not (position and position.puzzle == puzzle and position.digits == digits):
        position = Position(puzzle, digits)
    context.walked, status = position, first_search(puzzle).status
    walk = Walkthrough(position, near, status, blame=wrong_givens(puzzle, status))
    deadline = clock() + SLICE_SECONDS
    for proof in walk:
        if answer["steps"] and clock() >= deadline:
            answer["next"] = {"digits": "".join(map(str, position.digits)), "near": walk.near}
            return answer
        answer["steps"] += views.steps(of_proof(position, proof))
    return answer | {"stopped": walk.stopped}


def _digits(puzzle: Puzzle, text: str) -> list[int]:
    if len(text) == len(puzzle.whites) and text.isascii() and text.isdigit():
        digits = [int(digit) for digit in text]
        if not any(violations(puzzle, digits)):
            return digits
    raise Refusal("malformed", "the request's 'digits' must be those of the last answer's 'next'")


def _lessons(_: Context, __: Request) -> LessonsData:
    return {"lessons": [*map(_gist, LADDER)]}


def _gist(technique: Technique) -> GistData:
    return {**views.technique(technique), "gist": LESSONS[technique].gist}


def _lesson(_: Context, request: Request) -> LessonData:
    named = {technique.name: technique for technique in LADDER}
    technique = named[request.choice("technique", named)]
    return {
        **_gist(technique),
        "idea": LESSONS[technique].idea,
        "look_for": LESSONS[technique].look_for,
        "positions": [_position(exercise) for exercise in exercises(technique)],
    }


def _position(exercise: Exercise) -> ExerciseData:
    return {
        "puzzle": views.puzzle(exercise.position.puzzle),
        "digits": exercise.position.digits,
        "notes": views.candidates(exercise.notes),
        "square": exercise.square,
        "answers": list(DIGITS[exercise.answers]),
        "step": views.hint(exercise.hint),
    }


ACTIONS: dict[str, Action] = {"walkthrough": _walkthrough}


UNSAVED_ACTIONS: dict[str, Action] = {"lessons": _lessons, "lesson": _lesson}
