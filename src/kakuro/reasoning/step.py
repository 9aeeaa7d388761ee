"""A deduction as data. It has no words: `wording` gives those, where they are wanted."""

from collections.abc import Sequence

from kakuro.reasoning import ladder
from kakuro.reasoning.argument import Argument
from kakuro.reasoning.ladder import Technique
from kakuro.reasoning.position import FILLED_BY, RESTS_ON, Position

ACROSS, DOWN, REMEMBERED = RESTS_ON
DIRECT = dict(zip(FILLED_BY, (ladder.LAST_SQUARE, ladder.NO_REPEATS, ladder.CROSSING), strict=True))


class Step:
    def __init__(
        self,
        technique: Technique,
        runs: tuple[int, ...],
        premises: dict[int, int],
        result: dict[int, int],
        argument: Argument | None = None,
    ) -> None:
        self.technique = technique
        self.runs = runs
        """The runs that prove it."""
        self.premises = premises
        """The candidates that it starts from, by square."""
        self.result = result
        """The candidates that it leaves in the squares that it narrows."""
        self.argument = argument
        """The evidence of a technique that needs more than a run."""
        self.effort = 0
        self.placed: tuple[int, int] | None = None
        """The square that the step fills, and its digit. Such a step narrows no other square."""
        for square, left in result.items():
            if not left & (left - 1):  # One candidate.
                self.placed, self.result = (square, left.bit_length()), {square: left}
                break

    def is_shown_by(self, notes: Sequence[int]) -> bool:
        """Whether the player's notes already rule out all that this narrowing would."""
        return self.placed is None and all(
            notes[square] and not notes[square] & ~left for square, left in self.result.items()
        )


def direct_step(position: Position, square: int) -> Step:
    """The step that fills a square which needs no narrowing."""
    reason = position.reason(square)
    across, down = position.run_of[2 * square], position.run_of[2 * square + 1]
    runs: tuple[int, ...] = (across, down)
    if not (reason & ACROSS and reason & DOWN):
        runs = (across if reason & ACROSS else down,)
    premises = {square: position.known[square]} if reason & REMEMBERED else {}
    technique = DIRECT[reason & ~(ACROSS | DOWN | REMEMBERED)]
    step = Step(technique, runs, premises, {square: position.candidates[square]})
    step.effort = technique.cost + position.weighing(runs)
    return step
