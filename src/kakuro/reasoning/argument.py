"""One use of a technique that has evidence of its own, and the reason that any step gives."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from kakuro.messages import Message
from kakuro.reasoning.area_sum import AreaSum
from kakuro.reasoning.gap import Candidates
from kakuro.reasoning.ladder import Technique
from kakuro.reasoning.position import Position


@dataclass(frozen=True, slots=True)
class Reason:
    """All that a step rests on, in words. Its conclusion is added to it."""

    text: Message
    leaves: int
    """What the words alone leave in the square that it is about."""
    rests_on: Sequence[int] = ()
    """The squares whose candidates the words speak of."""
    ringed: Sequence[int] = ()
    area: Sequence[int] = ()
    conclusion: Message | None = None
    """Where it narrows several squares alike."""
    briefer: Sequence["Reason"] = ()
    """Other ways to say it, each less full than the last, for when it is too long to read."""
    is_last_resort: bool = False
    """Whether it leaves the trying of cases to the reader. It is said only if nothing else fits."""


def fullest(reasons: Iterable[Reason]) -> Reason:
    first, *briefer = reasons
    return replace(first, briefer=briefer)


@dataclass(frozen=True)
class Argument:
    """`narrow` must hold for any candidates, since a proof asks which of them it can do without."""

    is_one_sentence: ClassVar[bool] = False
    """Whether one step covers all the squares that it narrows."""
    position: Position = field(compare=False, repr=False)
    technique: Technique
    runs: tuple[int, ...]

    @property
    def squares(self) -> tuple[int, ...]:
        """The empty squares whose candidates it reads or narrows."""
        return (*dict.fromkeys(s for run in self.runs for s in self.position.gap(run).squares),)

    def narrow(self, known: Candidates) -> Candidates:
        """What is left in the squares that it can narrow."""
        raise NotImplementedError

    def reason(self, known: Candidates, result: Candidates) -> Reason:
        raise NotImplementedError

    @property
    def added_up(self) -> tuple[AreaSum, ...]:
        """The area sums that it establishes, besides its candidates."""
        return ()


Finder = Callable[[Position, Candidates, Sequence[int]], Iterator[Argument]]
"""Yields the arguments that may narrow something, given the runs that changed since it last ran."""
