"""`Argument` is a use of a technique with its evidence. `Reason` is the wording of any step."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from kakuro.messages import Message
from kakuro.reasoning.area_sum import AreaSum
from kakuro.reasoning.gap import MasksBySquare
from kakuro.reasoning.ladder import Technique
from kakuro.reasoning.position import Position


@dataclass(frozen=True, slots=True)
class Reason:
    """All that a step rests on, in words. The conclusion is appended later."""

    text: Message
    leaves: int
    """The mask of digits that the text alone still allows in the step's square."""
    rests_on: Sequence[int] = ()
    """The squares whose candidates the words speak of."""
    ringed: Sequence[int] = ()
    area: Sequence[int] = ()
    conclusion: Message | None = None
    """One conclusion for all the squares, if the step narrows several in the same way."""
    briefer: Sequence["Reason"] = ()
    """Ever briefer wordings, for when `text` is too long to read."""
    is_last_resort: bool = False
    """Whether the reader must try the cases unaided. Such a text is used only if no other fits."""


def fullest(reasons: Iterable[Reason]) -> Reason:
    first, *briefer = reasons
    return replace(first, briefer=briefer)


@dataclass(frozen=True)
class Argument:
    """`narrow` must be sound for any candidates, as a proof tests which removals it can omit."""

    is_one_sentence: ClassVar[bool] = False
    """Whether one step covers all the squares that it narrows."""
    position: Position = field(compare=False, repr=False)
    technique: Technique
    runs: tuple[int, ...]

    @property
    def squares(self) -> tuple[int, ...]:
        """The empty squares whose candidates it reads or narrows."""
        return (*dict.fromkeys(s for run in self.runs for s in self.position.gap(run).squares),)

    def narrow(self, known: MasksBySquare) -> MasksBySquare:
        """The candidates that remain in each square that the argument can narrow."""
        raise NotImplementedError

    def reason(self, known: MasksBySquare, result: MasksBySquare) -> Reason:
        raise NotImplementedError

    @property
    def added_up(self) -> tuple[AreaSum, ...]:
        """The area sums that it establishes, besides its candidates."""
        return ()


Finder = Callable[[Position, MasksBySquare, Sequence[int]], Iterator[Argument]]
"""Yields the arguments that may narrow something, given the runs that changed since it last ran."""
