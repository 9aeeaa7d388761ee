"""The puzzle of each seed in turn, made here or on an executor."""

import os
from collections import deque
from collections.abc import Callable, Generator
from contextlib import suppress
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from kakuro.generator.finishing import Round
from kakuro.generator.making import make, rounds
from kakuro.generator.random_numbers import Random
from kakuro.generator.recipe import Recipe
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

WAIT_SECONDS = 0.1
"""Between two rounds, while an executor works."""
TASK_SECONDS = 0.2
"""Handing a task to a cluster costs more than a small puzzle, so one task makes several."""
MOST_TASKS = 1000
"""The most tasks submitted at once. An executor does not say how many workers it has, so the number
of tasks grows gradually towards this."""


class _Made(NamedTuple):
    puzzles: list[Puzzle]
    error: KakuroError | None
    """The error of the first seed that failed. It is raised only if that puzzle is wanted."""
    seconds: float


def made_here(recipe: Recipe, seeds: Random) -> Generator[Round, None, None]:
    while True:
        for each in rounds(recipe, seeds.word()):
            yield each
            if isinstance(each, Puzzle):
                break


def made_by(
    executor: "Executor", recipe: Recipe, seeds: Random, still_wanted: Callable[[], int]
) -> Generator[Round, None, None]:
    """The same puzzles as `made_here`, in order. Closing it cancels tasks that have not started."""
    tasks: deque[Future[_Made]] = deque()
    most_tasks, size, coming = 8 * (os.cpu_count() or 1), 1, 0
    try:
        while True:
            while len(tasks) < most_tasks and (more := min(size, still_wanted() - coming)) > 0:
                tasks.append(executor.submit(_make, recipe, [seeds.word() for _ in range(more)]))
                coming += more
            while not tasks[0].done():
                yield 0.0
                with suppress(TimeoutError):
                    tasks[0].result(WAIT_SECONDS)
            made = tasks.popleft().result()
            yield from made.puzzles
            if made.error:
                raise made.error
            coming -= len(made.puzzles)
            most_tasks = min(most_tasks + 1, max(most_tasks, MOST_TASKS))
            # The task size grows by only one, since one quick puzzle says little of the next.
            if made.seconds > TASK_SECONDS:
                size = max(1, len(made.puzzles) // 2)
            elif made.seconds * (size + 1) < TASK_SECONDS * len(made.puzzles):
                size += 1
    finally:
        for task in tasks:
            task.cancel()


def _make(recipe: Recipe, seeds: list[int]) -> _Made:
    start, puzzles, failure = perf_counter(), [], None
    try:
        for seed in seeds:
            puzzles.append(make(recipe, seed))
    except KakuroError as error:
        failure = error
    return _Made(puzzles, failure, perf_counter() - start)
