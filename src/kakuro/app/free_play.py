"""Making a puzzle for Free play, a short slice for each request. To cancel is to stop asking."""

from collections.abc import Callable, Iterator

from kakuro import formats
from kakuro.app.request import SLICE_SECONDS, Json, Request
from kakuro.generator.making import Round, rounds
from kakuro.generator.recipe import GRADES, SIDES, Recipe
from kakuro.puzzle.model import Puzzle

OPEN_JOBS = 4


class FreePlay:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._jobs: dict[tuple[Recipe, int], Iterator[Round]] = {}

    def generate(self, request: Request) -> Json:
        """A job that was forgotten starts again, and comes to the same puzzle."""
        rows, cols = (request.number(side, SIDES[0], SIDES[-1]) for side in ("rows", "cols"))
        key = Recipe(rows, cols, request.choice("grade", GRADES)), request.get("seed", int)
        job, deadline = self._jobs.pop(key, None) or rounds(*key), self._clock() + SLICE_SECONDS
        while not isinstance(reached := next(job), Puzzle):
            if self._clock() >= deadline:
                self._jobs = dict([*self._jobs.items(), (key, job)][-OPEN_JOBS:])
                return {"progress": reached, "link": None}
        return {"progress": 1, "link": formats.write(reached, "link")}
