from statistics import mean

from tests.support.judge import runs_in


def clue_squares(puzzle):
    return (puzzle.rows - 1) * (puzzle.cols - 1) - len(puzzle.whites)


def assert_well_shaped(puzzle, off_centre=0.5):
    """Runs of 2 to 9 with sums, no givens, and one centred region that reaches every side."""
    assert all(total and 2 <= len(places) <= 9 for total, places in runs_in(puzzle.grid))
    assert not any(puzzle.givens)
    unreached, frontier = set(puzzle.whites[1:]), [puzzle.whites[0]]
    for row, col in frontier:
        around = unreached & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        unreached -= around
        frontier += around
    assert not unreached
    for side, lines in zip(
        (puzzle.rows, puzzle.cols), zip(*puzzle.whites, strict=True), strict=True
    ):
        assert set(lines) == set(range(2, side + 1))
        assert abs(mean(lines) - (side + 2) / 2) <= off_centre
