"""Long work, a short slice for each request. To cancel is to stop asking."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

from kakuro.app.request import SLICE_SECONDS

OPEN_JOBS = 4
T = TypeVar("T")


class Jobs:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._open: dict[Hashable, Iterator[Any]] = {}

    def advance(self, key: Hashable, fresh: Iterator[T], is_done: Callable[[T], bool]) -> T:
        """Run a slice of the job, and return its last value. An unknown key starts `fresh`."""
        job: Iterator[T] = self._open.pop(key, fresh)
        deadline = self._clock() + SLICE_SECONDS
        while not is_done(reached := next(job)):
            if self._clock() >= deadline:
                self._open = dict([*self._open.items(), (key, job)][-OPEN_JOBS:])
                break
        return reached
