"""Reading a board whose four corners a person has marked."""

import numpy as np

from kakuro.scanning.board import ScannedBoard
from kakuro.scanning.boards import boards, boards_on
from kakuro.scanning.lattice import Lattice
from kakuro.scanning.picture import Array, Picture

SIDE, MARGIN, TILES = 1000, 100, 12
"""The straightened board's side and margin in pixels, and the tiles along each of its sides."""
COUNTS = range(3, 33)


def between(picture: Picture, corners: list[tuple[int, int]]) -> tuple[Picture, list[ScannedBoard]]:
    """`corners` go clockwise from the top left. Gives the straightened picture and its board."""
    straight = _straightened(picture, np.array(corners, float))
    found = [each for each in boards(straight) if each.verdict.cause != "unreadable"]
    if not any(board.verdict.is_solvable for board in found):
        inner = straight.level(0)[MARGIN:-MARGIN, MARGIN:-MARGIN]
        counts = np.array([_count(inner), _count(inner.T)])
        spots = np.array(list(np.ndindex(*counts)))
        even = Lattice(spots, MARGIN + (spots + 0.5) * SIDE / counts)
        found += boards_on(straight, even, is_known=True)
    found.sort(key=lambda board: (not board.verdict.is_solvable, -board.corners.size))
    return straight, found[:1]


def _straightened(picture: Picture, corners: Array) -> Picture:
    rows = [
        row
        for (u, v), (x, y) in zip(((0, 0), (1, 0), (1, 1), (0, 1)), corners, strict=True)
        for row in ([u, v, 1, 0, 0, 0, -u * x, -v * x], [0, 0, 0, u, v, 1, -u * y, -v * y])
    ]
    perspective = np.append(np.linalg.solve(rows, corners.ravel()), 1).reshape(3, 3)
    shares = np.linspace(-MARGIN / SIDE, 1 + MARGIN / SIDE, TILES + 1)
    points = np.stack([*np.meshgrid(shares, shares), np.ones((TILES + 1,) * 2)], -1) @ perspective.T
    points = points[..., :2] / points[..., 2:].clip(1e-3)
    steps = range(TILES)
    tiles = np.array([[points[row : row + 2, col : col + 2] for col in steps] for row in steps])
    return Picture(picture.tiled(tiles, (SIDE + 2 * MARGIN) // TILES))


def _count(grey: Array) -> int:
    """The number of columns: the count whose grid lines fall best on edges in the picture."""
    edges = np.quantile(np.abs(grey[:, 3:] - grey[:, :-3]), 0.4, axis=0)

    def fit(count: int) -> float:
        lines, reach = np.arange(1, count) * SIDE // count, SIDE // count // 7
        on, off = (
            np.array([edges[max(0, at - reach) : at + reach].max() for at in lines - shift])
            for shift in (0, SIDE // count // 2)
        )
        return float((np.log(on + 1) - np.log(off + 1)).mean() * count**0.5)

    return max(COUNTS, key=fit)
