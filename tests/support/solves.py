"""Real solves, and holding a review's proofs to the independent reader."""

import re

import kakuro
from tests.support.boards import SHARED
from tests.support.fillings import Board
from tests.support.reader import Reading


def real_solves(folder=SHARED):
    """Each a link, and its moves in the order in which a person entered them."""
    for line in (folder / "solves.tsv").read_text().splitlines()[1:]:
        link, moves = line.split("\t")
        yield link, [tuple(map(int, move)) for move in re.findall(r"r(\d+)c(\d+)=(\d)", moves)]


def false_steps(puzzle, review: kakuro.Review):
    """Those that do not follow from their own words, given the right digits then on the board."""
    board = Board(puzzle)
    for move in review.moves:
        board.digits[move.row, move.col] = 0
        right = dict(board.digits)
        for step in move.steps:
            try:
                Reading(board, step).check()
            except AssertionError as error:
                yield f"{error}: {step}"
            board.take(step)
        board.digits = right | {(move.row, move.col): move.digit if move.right else 0}
        board.removed, board.areas = {square: set() for square in right}, []
