"""The built-in boards. What is said of each is tested, never looked up."""

from dataclasses import dataclass

from kakuro.messages import Message, msg
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import BLOCK, EMPTY, Clue

X, _ = BLOCK, EMPTY


@dataclass(frozen=True, slots=True)
class Sample:
    name: Message
    about: Message
    puzzle: Puzzle


CROSS = Sample(
    msg("Smallest cross"),
    msg("One solution, but two if a run could repeat a digit."),
    Puzzle(
        [
            [X, Clue(down=3), Clue(down=4)],
            [Clue(across=3), _, _],
            [Clue(across=4), _, _],
        ]
    ),
)
CORNER = Sample(
    msg("16-in-two corner"),
    msg("No solution: the down sums want 8+8, and 16 in two is only 7+9."),
    Puzzle(
        [
            [X, Clue(down=9), Clue(down=11)],
            [Clue(across=16), _, _],
            [Clue(across=4), _, _],
        ]
    ),
)
ALL_23 = Sample(
    msg("Every clue 23"),
    msg("Three across and three down, and every run is 6, 8 and 9 in some order."),
    Puzzle(
        [
            [X, Clue(down=23), Clue(down=23), Clue(down=23)],
            [Clue(across=23), _, _, _],
            [Clue(across=23), _, _, _],
            [Clue(across=23), _, _, _],
        ]
    ),
)
L_OF_RUNS = Sample(
    msg("L of runs"),
    msg("Two runs meet in one square, and only that square is decided."),
    Puzzle(
        [
            [X, Clue(down=7), X, X],
            [X, _, X, X],
            [X, _, X, X],
            [Clue(across=21), _, _, _],
        ]
    ),
)
HOLE = Sample(
    msg("4×4 with a hole"),
    msg("Two corners that face each other across a block, and share no run."),
    Puzzle(
        [
            [X, Clue(down=4), X, X],
            [Clue(across=3), _, _, Clue(down=17)],
            [X, _, X, _],
            [X, Clue(across=16), _, _],
        ]
    ),
)
SAMPLES = (CROSS, CORNER, ALL_23, L_OF_RUNS, HOLE)
