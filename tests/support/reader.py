"""A reader of explanations, who shares no code with the engine and believes only the sentence.

For each step it collects the runs that the text names or the board marks, and the candidates that
the text states. It checks that those are true, and then that no filling of just those runs, with
just those candidates, escapes the conclusion. Every other square may be any digit.
Where a sentence only adds up, a digit may even repeat, unless the sentence says that it cannot.
"""

import re

from tests.support.fillings import ANY, Board, has_filling, meets_sum, ways
from tests.support.phrase_forms import DIGITS, NAME, digits_of
from tests.support.sentence_forms import PHRASES


def read(puzzle, steps):
    """Fails at the first step that does not follow from its own words."""
    board = Board(puzzle)
    for step in steps:
        try:
            Reading(board, step).check()
        except AssertionError as error:
            raise AssertionError(f"{error}: {step}") from error
        board.take(step)


class Reading:
    def __init__(self, board, step):
        self.board, self.step = board, step
        self.gone = {(row, col): set(digits) for row, col, digits in step.removed}
        self.gone |= {(row, col): ANY - {digit} for row, col, digit in step.placed}
        self.this, self.ringed = next(iter(self.gone)), list(step.ringed)
        self.marked = [board.run_from(*start) for start in step.runs]
        self.runs, self.stated, self.area = [], {}, None
        self.sources, self.listed, self.run = [], [], None
        """Runs that are named only for their candidates; the last combinations; the last run."""
        self.not_twice, self.spoken_of = set(), {}
        """The digits said not to repeat in a sum; those said to be in a run already, by run."""

    def check(self):
        for row, col, digits in self.step.candidates:
            assert self.board.candidates((row, col)) <= set(digits), "a candidate is not listed"
        text = re.sub(rf"\({NAME}\)", self.source, self.step.text)
        text = re.sub(rf"[Tt]he (\d+) left in (?={NAME})", self.left_in, text)
        text = re.sub(NAME, self.name, text)
        text = re.sub(r"R(\d+) \(with no repeat\)", self.no_repeat, text)
        *premises, conclusion = re.split(r"(?<=\.) ", re.sub(r" \(\)", "", text))
        for sentence in premises:
            self.understand(sentence)
        denied = self.denied(conclusion)
        for square, digits in self.gone.items():
            assert digits <= denied.get(square, set()), "it removes more than it says"
        for square, digits in denied.items():
            supposed = self.stated | {square: self.stated.get(square, ANY) & digits}
            assert not self.can_fill(supposed), "it does not follow"

    def can_fill(self, supposed):
        if self.area:
            return meets_sum(self.board, *self.area, supposed, self.not_twice)
        runs = [run for at, run in enumerate(self.runs) if at not in self.sources]
        is_easy = self.step.technique in ("crossing", "no-repeats")
        return has_filling(self.board, runs, supposed, self.spoken_of if is_easy else None)

    def no_repeat(self, match):
        self.already_has(match[1], self.board.used(self.runs[int(match[1])]))
        return f"R{match[1]}"

    def already_has(self, run, digits):
        run = self.runs[int(run)]
        assert digits <= self.board.used(run), "the run has no such digit"
        self.spoken_of[run] = self.spoken_of.get(run, frozenset()) | digits

    def find(self, total, way, row, col):
        found = [
            run
            for run in self.board.runs
            if (run.total, run.way) == (total and int(total), way)
            and (not row or run.squares[0][0] == int(row))
            and (not col or run.squares[0][1] == int(col))
        ]
        assert len(found) == 1, "the name fits several runs, or none"
        return found[0]

    def source(self, match):
        """It says where candidates come from. They are checked for themselves."""
        self.find(*match.groups())
        return "()"

    def left_in(self, match):
        assert self.board.rest(self.find(*match.groups()[1:])) == int(match[1])
        return ""

    def name(self, match):
        self.runs.append(self.find(*match.groups()))
        return f"R{len(self.runs) - 1}"

    def state(self, square, digits):
        assert self.board.candidates(square) <= digits, "a premise is not known to be true"
        self.stated[square] = self.stated.get(square, ANY) & digits

    def state_each(self, squares, digits):
        assert len(squares) == len(digits)
        for square, each in zip(squares, digits, strict=True):
            self.state(square, each)

    def ring(self, which):
        """By its place among three or four."""
        by_row, by_col = sorted(self.ringed), sorted(self.ringed, key=lambda square: square[1])
        (top, _), *_, (bottom, _) = by_row
        (_, left), *_, (_, right) = by_col
        middle = by_row[1] if top < by_row[1][0] < bottom else by_col[1]
        fits = {
            "top": lambda square: square[0] == top,
            "bottom": lambda square: square[0] == bottom,
            "left": lambda square: square[1] == left,
            "right": lambda square: square[1] == right,
            "middle": lambda square: square == middle,
        }
        (square,) = (s for s in self.ringed if all(fits[word](s) for word in which.split()))
        return square

    def nth(self, run, ordinals):
        squares = [self.runs[int(run)].squares[int(n) - 1] for n in re.findall(r"\d", ordinals)]
        assert set(squares) <= set(self.board.empty(self.runs[int(run)])), "that square is filled"
        return squares

    def all_ways(self, run):
        run = self.runs[int(run)]
        return set(ways(self.board.rest(run), len(self.board.empty(run)), self.board.used(run)))

    def others(self, run, than=None):
        return [s for s in self.board.empty(self.runs[int(run)]) if s not in (than or [self.this])]

    def ways(self, run):
        """The combinations that the premises so far leave it."""
        squares, every = self.board.empty(self.runs[int(run)]), self.all_ways(run)
        domains = [self.stated.get(square, ANY) for square in squares]
        return [w for w in every if all(w & d for d in domains) and w <= set().union(*domains)]

    def understand(self, sentence):
        is_understood = False
        for pattern, believe in PHRASES:
            for match in re.finditer(pattern, sentence):
                believe(self, *match.groups())
                is_understood = True
        assert is_understood, f"cannot read {sentence!r}"

    def denied(self, conclusion):
        """The digits that the last sentence denies, by square."""
        if match := re.fullmatch(rf"So (?:this|its last square) is ({DIGITS})\.", conclusion):
            return {self.this: ANY - digits_of(match[1])}
        if match := re.fullmatch(r"Only (\d) is in both\.", conclusion):
            return {self.this: ANY - digits_of(match[1])}
        if match := re.fullmatch(rf"So no (other )?square of it is ({DIGITS})\.", conclusion):
            squares = set(self.board.empty(self.runs[-1])) - set(self.ringed if match[1] else ())
            return dict.fromkeys(squares, digits_of(match[2]))
        if match := re.fullmatch(rf"So each of those is ({DIGITS})\.", conclusion):
            return dict.fromkeys(self.ringed, ANY - digits_of(match[1]))
        match = re.fullmatch(r"So each crossing run has its only (\d) there\.", conclusion)
        assert match, f"cannot read {conclusion!r}"
        self.runs += self.marked
        squares = {square for run in self.marked[2:] for square in self.board.empty(run)}
        return dict.fromkeys(squares - set(self.ringed), digits_of(match[1]))
