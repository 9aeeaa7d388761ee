"""A plain backtracker, with one fault or none: `python faulty_solver.py [FAULT] < puzzle.json`.

It infers nothing, and does not even refuse an overshoot, so it is as slow as a solver comes.
"""

import json
import sys
from itertools import islice


def runs_in(grid, whites, fault):
    """Each run as its direction, its sum and its squares."""
    for row, col in whites:
        for direction, down, right in (("across", 0, 1), ("down", 1, 0)):
            if (row - down, col - right) in whites:
                continue
            squares = []
            while (at := (row + down * len(squares), col + right * len(squares))) in whites:
                squares.append(at)
            clue = grid[row - down][col - right]
            if fault == "swapped sums" and len(clue) == 2:
                clue = {"across": clue["down"], "down": clue["across"]}
            yield direction, clue.get(direction), squares


def rivals(square, whites, runs, fault):
    """The squares whose digits this one's must differ from."""
    for direction, _, squares in runs:
        for other in squares if square in squares else ():
            distance = abs(squares.index(square) - squares.index(other))
            excused = {
                "repeats": True,
                "repeats across": direction == "across",
                "repeats down": direction == "down",
                "repeats next door": distance == 1,
                "repeats unless next door": distance > 1,
                "repeats at the ends of eight": distance == 7,
            }
            if not excused.get(fault):
                yield other
    for line, name in enumerate(("once in a row", "once in a column")):
        yield from (other for other in whites if fault == name and other[line] == square[line])


def solutions(grid, fault, tick=lambda: None):
    cols = len(grid) if fault == "square only" else len(grid[0])
    whites = [(r, c) for r in range(len(grid)) for c in range(cols) if type(grid[r][c]) is int]
    runs = list(runs_in(grid, whites, fault))
    if any(fault == f"no run of {len(squares)}" for _, _, squares in runs):
        return []
    earlier = {at: [o for o in rivals(at, whites, runs, fault) if o < at] for at in whites}
    ending = {at: [run[1:] for run in runs if run[1] and run[2][-1] == at] for at in whites}
    order = sorted(whites, key=lambda at: at[::-1]) if fault == "column by column" else whites
    choices = range(0 if fault == "zero" else 1, 9 if fault == "no nine" else 10)
    digits = {}

    def adds_up(total, squares):
        made = sum(digits[square] for square in squares)
        return made <= total if fault == "short sums" else made == total

    def fill(count):
        if count == len(whites):
            yield "".join(str(digits[square]) for square in order)
            return
        row, col = square = whites[count]
        given = fault != "givens ignored" and grid[row][col]
        for digit in [given] if given else choices:
            tick()
            digits[square] = digit
            is_trusted = given and fault == "givens trusted"
            differs = all(digits[other] != digit for other in earlier[square])
            if is_trusted or (differs and all(adds_up(*run) for run in ending[square])):
                yield from fill(count + 1)

    found = list(islice(fill(0), 1 if fault == "first only" else None))
    if fault == "always answers" and not found:
        return ["".join(str(digits.get(square, 9)) for square in whites)]
    return found


if __name__ == "__main__":
    print(*solutions(json.load(sys.stdin)["grid"], " ".join(sys.argv[1:])), sep="\n")
