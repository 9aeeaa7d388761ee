"""Why a puzzle does not have exactly one solution, in terms that help to find the typing slip."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from kakuro.puzzle.digits import sum_range
from kakuro.puzzle.model import Clue, Puzzle, Run
from kakuro.reasoning.position import runs_outward
from kakuro.reasoning.trouble import fewest
from kakuro.reasoning.words import listed, name
from kakuro.solver import SolveResult, solve
from kakuro.solver.deciding import decide

MOST_NAMED = 30
"""A larger conflict is counted, not listed."""
MOST_REPAIRS, MOST_REPAIRS_ON_BOARD = 10, 4
RETRIES = 12
"""A conflict with nothing to spare may still be large, so others are sought from its runs."""


@dataclass(frozen=True, slots=True)
class Diagnosis:
    sentences: tuple[str, ...]
    squares: tuple[int, ...] = ()
    """The white squares in which two solutions differ."""
    runs: tuple[int, ...] = ()
    """Runs that cannot all be completed."""
    suspects: tuple[int, ...] = ()
    """Those of them that the last sentence offers to repair."""


def diagnose(
    puzzle: Puzzle, result: SolveResult, budget: int, *, on_board: bool = False
) -> Diagnosis | None:
    """None unless `result` shows several solutions or none. Each search has the `budget`.

    `on_board` leaves out the list of clues, for a front end that marks them.
    """
    if result.status == "multiple":
        squares = [at for at, (a, b) in enumerate(zip(*result.solutions, strict=True)) if a != b]
        marked = "square" if len(squares) == 1 else f"{len(squares)} squares"
        return Diagnosis((f"Two solutions differ in the {marked} marked.",), tuple(squares))
    if result.status != "none":
        return None
    inquiry = _Inquiry(puzzle, budget)
    runs = inquiry.conflict()
    sentences = ["The marked clues conflict." if on_board else _conflict(puzzle, runs)]
    if inquiry.ran_out:
        sentences.append("The budget ran out before the set could be made smaller.")
    across, down = _totals(puzzle)
    if across != down:
        sentences.insert(
            0,
            f"The across clues add up to {across} but the down clues to {down}: a typing slip?",
        )
        # They have a budget of their own, since the retries may have used up the first.
        found = list(_Inquiry(puzzle, budget).repairs(runs, across - down))
        repairs = [
            f"{name(run) if on_board else _called(puzzle, run)} were {total}"
            for run, total in found
        ]
        if 0 < len(repairs) <= (MOST_REPAIRS_ON_BOARD if on_board else MOST_REPAIRS):
            sentences.append(f"It would have one solution if {listed(repairs, 'or')}.")
            suspects = tuple(puzzle.runs.index(run) for run, _ in found)
            return Diagnosis(tuple(sentences), runs=tuple(runs), suspects=suspects)
    return Diagnosis(tuple(sentences), runs=tuple(runs))


def _totals(puzzle: Puzzle) -> tuple[int, int]:
    """Each direction adds up every digit once, but only if no run lacks its sum."""
    totals = {"across": 0, "down": 0}
    for run in puzzle.runs:
        if run.total is None:
            return 0, 0
        totals[run.direction] += run.total
    return totals["across"], totals["down"]


def _called(puzzle: Puzzle, run: Run) -> str:
    row, col = run.clue if run.clue and run.total else puzzle.whites[run.squares[0]]
    return f"{name(run)} at r{row}c{col}"


def _conflict(puzzle: Puzzle, runs: Sequence[int]) -> str:
    if len(runs) > MOST_NAMED:
        return f"{len(runs):,} clues conflict together; --json lists them."
    called = listed((_called(puzzle, puzzle.runs[run]) for run in runs), "and")
    return f"These clues conflict: {called}." if runs[1:] else f"The given digits spoil {called}."


class _Inquiry:
    def __init__(self, puzzle: Puzzle, budget: int) -> None:
        self.puzzle, self.budget, self.ran_out = puzzle, budget, False
        self._first = [puzzle.slot(puzzle.whites[r.squares[0]], r.direction) for r in puzzle.runs]

    def conflict(self) -> list[int]:
        """Runs that have no filling, and none to spare, sought from where the solver failed."""
        puzzle = self.puzzle
        failed = decide(puzzle.lines, puzzle.rows, puzzle.cols, self.budget, 1).failed
        best = self._conflict_near(self._first.index(failed + 1) if failed >= 0 else 0)
        self.ran_out = self.budget <= 0
        for start in best[:: len(best) // RETRIES + 1]:
            if self.budget > 0 and len(best) > 3:
                best = min(best, self._conflict_near(start), key=len)
        return best

    def _conflict_near(self, start: int) -> list[int]:
        everything = range(len(self.puzzle.runs))
        near = runs_outward(self.puzzle, [start], len(everything))
        order = list(dict.fromkeys([*near, *everything]))
        size = 4
        while size < len(order) and not self._is_impossible(order[:size]):
            size *= 2
        return sorted(fewest(order[:size], self._is_impossible))

    def _is_impossible(self, runs: Sequence[int]) -> bool:
        """Whether these runs conflict with all other sums gone.

        The runs that cross them still bar repeats. All other squares go dark, to keep it quick.
        """
        if self.budget <= 0:
            return False
        puzzle = self.puzzle
        lines = bytearray(len(puzzle.lines))
        for run in runs:
            lines[self._first[run] - 1] = puzzle.runs[run].total or 0
        met = {each for run in runs for s in puzzle.runs[run].squares for each in puzzle.runs_of[s]}
        for square in {square for run in met for square in puzzle.runs[run].squares}:
            across, down = (puzzle.slot(puzzle.whites[square], d) for d in ("across", "down"))
            lines[across] = lines[down] = puzzle.lines[across]
        decision = decide(bytes(lines), puzzle.rows, puzzle.cols, self.budget, 1)
        self._spend(decision.nodes + len(runs))
        return not decision.solutions and not decision.ran_out

    def repairs(self, runs: Sequence[int], surplus: int) -> Iterator[tuple[Run, int]]:
        """Single clues that, changed to even the totals, leave exactly one solution."""
        puzzle = self.puzzle
        for run in (puzzle.runs[number] for number in runs):
            assert run.clue
            assert run.total
            total = run.total + (surplus if run.direction == "down" else -surplus)
            lowest, highest = sum_range(len(run.squares))
            if self.budget > 0 and lowest <= total <= highest:
                grid = [list(row) for row in puzzle.grid]
                row, col = run.clue.row - 1, run.clue.col - 1
                grid[row][col] = Clue(**asdict(grid[row][col]) | {str(run.direction): total})
                result = solve(Puzzle(grid), budget=self.budget)
                self._spend(result.nodes + len(puzzle.runs))
                if result.status == "unique":
                    yield run, total

    def _spend(self, nodes: int) -> None:
        # Setting a search up is work too, and on a large board most of it.
        self.budget -= nodes + len(self.puzzle.lines) // 200
