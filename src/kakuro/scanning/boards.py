"""Every Kakuro in a picture."""

from collections.abc import Iterator

import numpy as np

from kakuro.content.example import CHILDS_EXAMPLE
from kakuro.puzzle.squares import Clue, White
from kakuro.scanning.board import ScannedBoard
from kakuro.scanning.digits import read_digits
from kakuro.scanning.judging import Doubts, Judge, Judgement
from kakuro.scanning.lattice import Lattice, lattices
from kakuro.scanning.patches import blurred_patches, patches
from kakuro.scanning.picture import Array, Picture
from kakuro.scanning.readings import MENDABLE, place_of, sumless
from kakuro.scanning.shape import Shape
from kakuro.scanning.survey import Survey, ways_up
from kakuro.scanning.unreadable import bare_shape


def boards(picture: Picture) -> list[ScannedBoard]:
    """In reading order, without the answers to any of them, or a worksheet's example."""
    found: list[ScannedBoard] = []
    every = lattices(patches(picture))
    for lattice in every:
        # Skip the lattice only if its board is solvable, since it may give a better reading.
        if any(each.verdict.is_solvable and each.covers(lattice.middles) for each in found):
            continue
        for board in boards_on(picture, lattice):
            rivals = [each for each in found if each.covers(board.middles)]
            if not rivals or (board.verdict.is_solvable and not board.verdict.doubts):
                found = [each for each in found if all(each is not rival for rival in rivals)]
                found.append(board)
    for lattice in every + lattices(blurred_patches(picture)):
        if not any(each.covers(lattice.middles) for each in found):
            unread = _unreadable(picture, lattice)
            found += [new for new in unread if not any(new.covers(each.middles) for each in found)]
    puzzles = [each for each in found if not each.is_printed_full]
    found = _in_reading_order([each for each in found if not any(map(each.is_answer_to, puzzles))])
    return found[1:] if found[1:] and _is_worked_example(found[0]) else found


def _is_worked_example(board: ScannedBoard) -> bool:
    """Whether this is the example on our worksheets. Its arrows may hide some of its digits."""
    has_digits = any(digit.value for digit in board.digits.values())
    return has_digits and board.verdict.grid == CHILDS_EXAMPLE.emptied().grid


def boards_on(picture: Picture, lattice: Lattice, *, is_known: bool = False) -> list[ScannedBoard]:
    """The boards in the first rotation that gives a solvable one, or else in the likeliest.

    If the lattice `is_known` to be a board, a few sums are enough for it to count as one.
    """
    likeliest: list[ScannedBoard] = []
    for survey in ways_up(picture, lattice, is_known):
        found = list(_read(survey, is_known))
        if any(board.verdict.is_solvable for board in found):
            return found
        likeliest = likeliest or found
    return likeliest


def _read(survey: Survey, is_known: bool) -> Iterator[ScannedBoard]:
    """Two boards side by side may share a lattice."""
    squares = survey.squares()
    shape = Shape(squares)
    is_found = np.array([[tuple(spot) in survey.found for spot in row] for row in squares.spots])
    whites = _own(_own(shape.whites, is_found).T, is_found.T).T
    for rows in _spans(whites):
        for cols in _spans(whites[rows].T):
            lines = np.flatnonzero(whites[rows, cols].any(axis=1)) + rows.start
            own = slice(lines[0] - 1, lines[-1] + 1)
            part, margins = squares.part(own, cols), shape.margins[own, cols].copy()
            margins[0] = margins[:, 0] = np.inf
            judge = Judge(part, whites[own, cols], margins)
            if judge.is_kakuro(0 if is_known else 1 / 3):
                corners = survey.lattice.corners(part.spots.reshape(-1, 2))
                corners = corners.reshape(*margins.shape, 2, 2, 2)
                # Dark squares that the judge may yet turn white have their digits read too.
                digits = read_digits(
                    survey.picture, corners, whites[own, cols] | (margins < MENDABLE)
                )
                yield ScannedBoard(judge.verdict(digits), digits, corners)


def _unreadable(picture: Picture, lattice: Lattice) -> Iterator[ScannedBoard]:
    if found := bare_shape(picture, lattice):
        corners, whites = found
        grid = tuple(tuple(White() if each else Clue() for each in line) for line in whites)
        doubts: Doubts = dict.fromkeys(sorted(map(place_of, sumless(grid))))
        verdict = Judgement(grid, doubts, False, "unreadable")
        board = ScannedBoard(verdict, read_digits(picture, corners, whites), corners)
        # Many books print their answers without the sums.
        if not board.is_printed_full:
            yield board


def _own(whites: Array, is_found: Array) -> Array:
    """Drop the rows of a neighbouring board, which the survey reached with this board's lattice."""
    bands = np.cumsum(~whites.any(axis=1))
    own: Array = whites & np.isin(bands, bands[(whites & is_found).any(axis=1)])[:, None]
    return own


def _spans(whites: Array) -> list[slice]:
    """The lines of each board, with its clue border. Two lines without whites separate boards."""
    lines = np.flatnonzero(whites.any(axis=1))
    groups = np.split(lines, np.flatnonzero(np.diff(lines) > 2) + 1)
    return [slice(group[0] - 1, group[-1] + 1) for group in groups if len(group)]


def _in_reading_order(found: list[ScannedBoard]) -> list[ScannedBoard]:
    ordered: list[ScannedBoard] = []
    left = sorted(found, key=lambda board: board.box[0, 1])
    while left:
        middle = left[0].box[:, 1].mean()
        count = sum(board.box[0, 1] < middle for board in left)
        ordered += sorted(left[:count], key=lambda board: board.box[0, 0])
        left = left[count:]
    return ordered
