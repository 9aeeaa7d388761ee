"""Steps as numbered lines that need no board: under each, all that the page would draw for it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from gettext import NullTranslations

from kakuro.messages import Message, Value, msg, series
from kakuro.puzzle.digits import ALL, SIZE, mask_of
from kakuro.puzzle.squares import DIRECTIONS
from kakuro.reasoning.explanation import ExplainedStep, run_starts
from kakuro.reasoning.ladder import AREA_SUM, LADDER, Tier
from kakuro.reasoning.phrases import added, all_of, called, in_turn, one_of, squares, sums
from kakuro.reasoning.position import Position

EASY = {technique.name for technique in LADDER if technique.tier == Tier.EASY}
RowAndColumn = tuple[int, int]


def transcript(
    position: Position, steps: Sequence[ExplainedStep], language: NullTranslations
) -> Iterator[str]:
    """`position` is the board before the first step. Each step's digit is entered in it."""
    replay = _Replay(position)
    for number, step in enumerate(steps, 1):
        yield f"{number:3}. {_about(step):<11} {step.text}"
        yield from (f"{'':17}{line.worded(language)}" for line in replay.leant_on(step))
        replay.take(number, step)


def listed(places: Iterable[RowAndColumn]) -> Value:
    return series(_at(*place) for place in places)


def _runs_from(starts: Iterable[tuple[int, int, str]]) -> Message:
    runs = (
        msg("{square} {direction}", square=_at(row, col), direction=DIRECTIONS[way])
        for row, col, way in starts
    )
    return msg("Runs from: {runs}", runs=series(runs))


def _at(row: int, col: int) -> str:
    return f"r{row}c{col}"


def _about(step: ExplainedStep) -> str:
    """The square and its digit, or the squares that the step narrows."""
    placed = [f"{_at(row, col)} = {digit}" for row, col, digit in step.placed]
    return " ".join(placed + [_at(row, col) for row, col, _ in step.removed])


class _Replay:
    """The board as the steps go by, with the number of the step that showed each thing."""

    def __init__(self, position: Position) -> None:
        self.position, puzzle = position, position.puzzle
        self.square_at = {(row, col): square for square, (row, col) in enumerate(puzzle.whites)}
        self.run_from: dict[tuple[int, int, str], int] = {
            start: run for run, start in enumerate(run_starts(puzzle))
        }
        self.removals: dict[RowAndColumn, list[tuple[int, int]]] = defaultdict(list)
        self.areas: dict[tuple[RowAndColumn, ...], int] = {}

    def take(self, number: int, step: ExplainedStep) -> None:
        for row, col, digit in step.placed:
            self.position.place(self.square_at[row, col], digit)
        for row, col, digits in step.removed:
            self.removals[row, col].append((number, mask_of(digits)))
        if step.technique == AREA_SUM.name and step.runs:
            self.areas[step.ringed] = number

    def leant_on(self, step: ExplainedStep) -> Iterator[Message]:
        is_area = step.technique == AREA_SUM.name
        if is_area:
            yield from self._area(step)
        if step.ringed:
            yield msg("Ringed: {squares}", squares=listed(step.ringed))
        # An easy step's own sentence says all that its runs allow.
        if not is_area and step.technique not in EASY:
            yield from (self._run(self.run_from[start]) for start in step.runs)
        for row, col, digits in step.candidates:
            yield self._candidates((row, col), mask_of(digits))

    def _area(self, step: ExplainedStep) -> Iterator[Message]:
        if not step.runs:
            yield msg("Step {number} added up this area.", number=self.areas[step.ringed])
            return
        rests = defaultdict(list)
        for start in step.runs:
            rests[start[2]].append(self.position.gap(self.run_from[start]).rest or 0)
        yield _runs_from(step.runs)
        text = msg("Those are the shaded runs. Across they need {across}, and down {down}.")
        yield text.filled(across=added(rests["across"]), down=added(rests["down"]))

    def _run(self, run: int) -> Message:
        puzzle, gap = self.position.puzzle, self.position.gap(run)
        first, last = (_at(*puzzle.whites[puzzle.runs[run].squares[end]]) for end in (0, -1))
        name = msg("{run} ({first} to {last})", first=first, last=last)
        name = name.filled(run=called(self.position, run))
        if gap.rest is None:
            return msg("{clause}.", clause=msg("{run} has no sum", run=name))
        text = msg("{run} needs {rest} in {squares}: {sums}.")
        if gap.used:
            text = msg("{run} already has {digits}, so it needs {rest} in {squares}: {sums}.")
        return text.filled(
            digits=all_of(gap.used),
            run=name,
            rest=gap.rest,
            squares=squares(len(gap.squares)),
            sums=sums(gap.combinations),
        )

    def _candidates(self, place: RowAndColumn, mask: int) -> Message:
        """A square's candidates, with the runs and earlier steps that ruled out the rest."""
        position, unexplained, causes = self.position, ALL & ~mask, []
        runs = position.runs_of(self.square_at[place])
        for run in sorted(runs, key=lambda run: SIZE[position.gap(run).options]):
            if unexplained & ~(options := position.gap(run).options):
                text = msg("{run} allows {digits}", run=called(position, run))
                causes.append(text.filled(digits=one_of(options)))
                unexplained &= options
        for number, removed in self.removals[place]:
            if gone := unexplained & removed:
                causes += [
                    msg("step {number} removed {digits}", number=number, digits=all_of(gone))
                ]
        fact = msg("{square} is {digits}", square=_at(*place), digits=one_of(mask))
        return msg("{fact}: {causes}", fact=fact, causes=in_turn(causes)) if causes else fact
