"""The ladder as its lessons tell it, on sets of candidates. No engine code is used.

It shows that a puzzle cannot be finished below a technique, so it has none above the X-wing.
"""

from functools import partial
from itertools import combinations

from tests.support.fillings import ANY, Board, can_fill, meets_sum, ways

SIGNS = {"across": 1, "down": -1}


def is_finished_below(puzzle, technique):
    """By the techniques that come before this one."""
    board = PencilledBoard(puzzle)
    usable = list(TECHNIQUES.values())[: [*TECHNIQUES, "rectangle"].index(technique)]
    while any(board.keep(use(board)) for use in usable):
        pass
    return all(board.digits.values())


class PencilledBoard(Board):
    def keep(self, narrowings):
        """Of each square and its digits. Returns whether any candidate went."""
        is_changed = False
        for square, digits in list(narrowings):
            left = self.candidates(square) & digits
            if not self.digits[square] and (left != self.candidates(square) or len(left) == 1):
                self.removed[square] |= ANY - left
                self.digits[square], is_changed = min(left) if len(left) == 1 else 0, True
        return is_changed

    def ways(self, run):
        return ways(self.rest(run), len(self.empty(run)), self.used(run))

    def live_ways(self, run):
        notes = list(self.notes(run).values())
        return [w for w in self.ways(run) if all(w & n for n in notes) and w <= set().union(*notes)]

    def notes(self, run):
        return {square: self.candidates(square) for square in self.empty(run)}

    def open_runs(self):
        return [run for run in self.runs if self.empty(run)]


def with_no_repeat(board, most_empty):
    for run in board.open_runs():
        for square in board.empty(run) if len(board.empty(run)) <= most_empty else ():
            left = set().union(*board.ways(run)).difference(*map(board.used, board.through[square]))
            if len(left) == 1:
                yield square, left


def crossing(board):
    return [(square, ANY) for square in board.digits]


def needed_digit(board):
    for run in board.open_runs():
        for digit in ANY.intersection(*board.live_ways(run)):
            homes = [square for square, notes in board.notes(run).items() if digit in notes]
            if len(homes) == 1:
                yield homes[0], {digit}


def bounds(board):
    for run in board.open_runs():
        for square in board.empty(run):
            others = [notes for other, notes in board.notes(run).items() if other != square]
            least, most = sum(map(min, others)), sum(map(max, others))
            yield square, set(range(board.rest(run) - most, board.rest(run) - least + 1))


def struck_combinations(board):
    for run in board.open_runs():
        yield from ((square, set().union(*board.live_ways(run))) for square in board.empty(run))


def naked(board, size):
    for notes in map(board.notes, board.open_runs()):
        for members in combinations(notes, size):
            if len(digits := set().union(*map(notes.get, members))) == size:
                yield from ((square, ANY - digits) for square in notes if square not in members)


def hidden(board, size):
    for run in board.open_runs():
        for digits in map(set, combinations(ANY.intersection(*board.ways(run)), size)):
            homes = [square for square, notes in board.notes(run).items() if notes & digits]
            if len(homes) == size:
                yield from ((square, digits) for square in homes)


def dealing(board):
    for run in board.open_runs():
        notes = board.notes(run)
        for size in range(2, 5) if len(notes) > 2 else ():
            for members in combinations(notes.values(), size):
                dealt = [way for way in board.ways(run) if len(way & set().union(*members)) >= size]
                yield from ((square, set().union(*dealt)) for square in notes)


def orderings(board):
    for run in board.open_runs():
        notes, fills = board.notes(run), partial(can_fill, board.rest(run), board.used(run))
        for square, digits in notes.items():
            tries = {digit: notes | {square: frozenset([digit])} for digit in digits}
            yield square, {digit for digit in digits if fills(tuple(tries[digit].values()))}


def area_sum(board):
    notes = {s: board.candidates(s) for s, digit in board.digits.items() if not digit}
    for joins in (cut for size in (1, 2, 3) for cut in combinations(notes, size)):
        area = [board.through[joins[0]][0]]
        for run in area:
            inner = (square for square in board.empty(run) if square not in joins)
            area += [
                other for square in inner for other in board.through[square] if other not in area
            ]
        signs = {s: sum(SIGNS[run.way] for run in board.through[s] if run in area) for s in joins}
        if all(signs.values()):
            total = sum(board.rest(run) * SIGNS[run.way] for run in area)
            for s in joins:
                meets = partial(meets_sum, board, signs, total, not_twice=ANY)
                yield s, {digit for digit in notes[s] if meets(notes | {s: [digit]})}


def x_wing(board):
    wings = {}
    for run in board.open_runs():
        for digit in ANY.intersection(*board.live_ways(run)):
            homes = [square for square, notes in board.notes(run).items() if digit in notes]
            crossed = tuple(
                other for home in homes for other in board.through[home] if other != run
            )
            if len(homes) == 2:
                wings.setdefault((digit, crossed), []).extend(homes)
    for (digit, crossed), corners in wings.items():
        for run in crossed if len(corners) == 4 else ():
            yield from ((s, ANY - {digit}) for s in board.empty(run) if s not in corners)


TECHNIQUES = {
    "last-square": partial(with_no_repeat, most_empty=1),
    "no-repeats": partial(with_no_repeat, most_empty=2),
    "combinations": partial(with_no_repeat, most_empty=9),
    "crossing": crossing,
    "needed-digit": needed_digit,
    "bounds": bounds,
    "struck-combinations": struck_combinations,
    **{
        f"{kind.__name__}-{word}": partial(kind, size=size)
        for size, word in enumerate(("pair", "triple", "quad"), 2)
        for kind in (naked, hidden)
    },
    "dealing": dealing,
    "orderings": orderings,
    "area-sum": area_sum,
    "x-wing": x_wing,
}
