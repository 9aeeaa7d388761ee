"""Many searches of one puzzle, with some sums changed or left out, all paid from one budget."""

from collections.abc import Container, Mapping, Sequence

from kakuro.puzzle.model import WHITE, Puzzle
from kakuro.solver.deciding import Decision, decide

SLOTS_A_NODE = 400
"""Setting a search up costs one node per this many slots. On a large board it is the main cost."""


class Searches:
    def __init__(self, puzzle: Puzzle, budget: int) -> None:
        self.puzzle, self.budget, self.spent = puzzle, budget, 0

    @property
    def is_spent(self) -> bool:
        return self.spent >= self.budget

    def changing(self, totals: Mapping[int, int | None], enough: int) -> Decision:
        """Up to `enough` solutions of the whole board, with these runs' sums changed or erased."""
        if self.is_spent:
            return Decision((), 0, True, -1)
        puzzle, lines = self.puzzle, bytearray(self.puzzle.lines)
        for number, total in totals.items():
            run = puzzle.runs[number]
            lines[puzzle.slot(puzzle.whites[run.squares[0]], run.direction) - 1] = total or 0
        return self._decide(lines, puzzle.rows, puzzle.cols, enough)

    def keeping(self, numbers: Sequence[int], givens: Container[int] | None = None) -> Decision:
        """A filling of these runs with all other sums gone, and with only these `givens`, or all.

        The runs that cross them still bar repeats. The rest of the board is cut away, so that the
        cost does not grow with it.
        """
        if self.is_spent:
            return Decision((), 0, True, -1)
        puzzle, runs = self.puzzle, [self.puzzle.runs[number] for number in numbers]
        met = {each for run in runs for square in run.squares for each in puzzle.runs_of[square]}
        squares = {square for each in met for square in puzzle.runs[each].squares}
        in_rows, in_cols = zip(*(puzzle.whites[square] for square in squares), strict=True)
        top, left = min(in_rows), min(in_cols)
        rows, cols = max(in_rows) - top + 1, max(in_cols) - left + 1

        def slots(row: int, col: int) -> tuple[int, int]:
            across = (row - top) * (cols + 1) + col - left + 1
            return across, rows * (cols + 1) + (col - left) * (rows + 1) + row - top + 1

        lines = bytearray(2 * rows * cols + rows + cols)
        for square in squares:
            across, down = slots(*puzzle.whites[square])
            is_kept = givens is None or square in givens
            lines[across] = lines[down] = WHITE + puzzle.givens[square] * is_kept
        for run in runs:
            across, down = slots(*puzzle.whites[run.squares[0]])
            lines[(across if run.direction == "across" else down) - 1] = run.total or 0
        self.spent += len(runs)
        return self._decide(lines, rows, cols, 1)

    def _decide(self, lines: bytearray, rows: int, cols: int, enough: int) -> Decision:
        decision = decide(bytes(lines), rows, cols, max(0, self.budget - self.spent), enough)
        self.spent += decision.nodes + len(lines) // SLOTS_A_NODE
        return decision
