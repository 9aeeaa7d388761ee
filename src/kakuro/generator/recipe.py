"""What kind of puzzle to make."""

from dataclasses import dataclass
from functools import cached_property

from kakuro.generator.aims import STARTS, USUAL_START, Aim, Start
from kakuro.messages import one_among
from kakuro.puzzle.digits import longest_run
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import BLOCK, EMPTY
from kakuro.reasoning.ladder import Tier
from kakuro.reasoning.quick_grade import DIFFICULTIES

GRADES = {str(tier): tier for tier in Tier if tier != Tier.TRIAL}
SYMMETRIES = ("half-turn", "mirror", "none")
SIDES = range(3, 61)
NARROW = 4
"""A board with a side this short has a run from end to end, so its other side is limited."""
SHARES = range(40, 91)
ROUNDS_A_FREE_SUM = 400
MAX_DIGITS, MAX_SUMS = range(3, 10), range(6, 46)


@dataclass(frozen=True)
class Recipe:
    rows: int
    cols: int
    grade: str | None = None
    difficulty: int | None = None
    """In place of a grade. With neither it is medium, or for children easy if it can be."""
    white: int | None = None
    """The percentage of the squares inside the border."""
    symmetry: str = SYMMETRIES[0]
    layout: Puzzle | None = None
    """A shape to fill, in place of `white` and `symmetry`. Its sums and digits are ignored."""
    keeps: bool = False
    """Whether the layout's sums and digits are pinned, instead of ignored."""
    hide_sums: int = 0
    hidden_runs: tuple[int, ...] = ()
    """Runs of the layout whose sums must be among the hidden ones."""
    max_digit: int = MAX_DIGITS[-1]
    max_sum: int = MAX_SUMS[-1]
    givens: int = 0
    budget: int | None = None
    """In rounds of the search, for each puzzle."""

    def __post_init__(self) -> None:
        self._check_size()
        if self.grade is not None and self.difficulty is not None:
            raise KakuroError("give a grade or a difficulty, not both")
        if self.grade not in (None, *GRADES):
            raise KakuroError(f"the grade must be {one_among(GRADES)}")
        if self.symmetry not in SYMMETRIES:
            raise KakuroError(f"the symmetry must be {one_among(SYMMETRIES)}")
        if self.white is not None and not _is_in(self.white, SHARES):
            raise KakuroError(f"white must be a percentage from {SHARES[0]} to {SHARES[-1]}")
        if self.difficulty is not None:
            _check("the difficulty", self.difficulty, DIFFICULTIES)
        _check("the largest digit", self.max_digit, MAX_DIGITS)
        _check("the largest sum", self.max_sum, MAX_SUMS)
        _check("the number of givens", self.givens, range(self._empty_whites))
        _check("the number of hidden sums", self.hide_sums, range(self._most_hidden + 1))
        if self.layout:
            self._check_layout(self.layout)
        elif min(self.rows, self.cols) <= NARROW and max(self.rows, self.cols) > self.longest + 1:
            raise KakuroError(
                f"cannot make {self.rows}x{self.cols}: with a side of {NARROW} or less a run goes "
                f"from end to end, so the other side must be {self.longest + 1} or less"
            )

    def _check_size(self) -> None:
        smallest = 2 if self.layout else SIDES[0]
        if not all(_is_in(side, range(smallest, SIDES.stop)) for side in (self.rows, self.cols)):
            size = f"{self.rows}x{self.cols}"
            raise KakuroError(f"cannot make {size}: a side must be {smallest} to {SIDES[-1]}")

    def _check_layout(self, layout: Puzzle) -> None:
        if (layout.rows, layout.cols) != (self.rows, self.cols):
            size = f"{self.rows}x{self.cols}"
            raise KakuroError(f"the layout is {layout.rows}x{layout.cols}, not {size}")
        for run in layout.runs:
            first = layout.whites[run.squares[0]]
            if not run.clue:
                raise KakuroError(f"{first}: the {run.direction} run has no square for its clue")
            if len(run.squares) > self.longest:
                raise KakuroError(
                    f"{first}: the {run.direction} run has {len(run.squares)} squares, but the "
                    f"largest digit and sum allow {self.longest}"
                )

    @cached_property
    def pins(self) -> Puzzle | None:
        """The layout, if anything in it is pinned."""
        layout = self.layout if self.keeps else None
        squares = {square for row in layout.grid for square in row} if layout else set()
        return layout if squares - {BLOCK, EMPTY} else None

    @property
    def _empty_whites(self) -> int:
        return max(1, self.pins.givens.count(0)) if self.pins else self._wanted_whites

    @property
    def _most_hidden(self) -> int:
        if not self.layout:
            return self._wanted_whites
        runs = self.pins.sumless if self.pins else self.layout.runs
        return sum(len(run.squares) > 1 for run in runs)

    @property
    def takes_any_grade(self) -> bool:
        """True when filling round pins with no grade asked for, since pins may leave no choice."""
        return self.keeps and not (self.grade or self.difficulty or self.is_for_children)

    @property
    def highest_settling_tier(self) -> Tier:
        """The highest tier to try on a layout that will not settle with the tier of `start`."""
        if self.difficulty:
            return Tier(Aim.of(self.difficulty, self._wanted_whites).tier)
        return Tier.HARD if self.takes_any_grade else min(self.tier, Tier.HARD)

    @property
    def is_for_children(self) -> bool:
        """No grade or difficulty is set, and the puzzle has low limits, givens or a short side."""
        is_narrow = min(self.rows, self.cols) <= NARROW and not self.layout
        is_gentle = self.longest < 9 or self.givens > 0 or is_narrow
        return is_gentle and not self.grade and not self.difficulty

    @property
    def tier(self) -> Tier:
        """The tier of the grade that was asked for, or of the default grade."""
        return GRADES[self.grade or ("easy" if self.is_for_children else "medium")]

    @property
    def start(self) -> Start:
        if self.difficulty:
            return STARTS.get(self.difficulty, USUAL_START)
        return USUAL_START._replace(tier=min(self.tier, Tier.MEDIUM))

    @property
    def longest(self) -> int:
        """The longest run that the limits on digits and sums allow."""
        return longest_run(self.max_digit, self.max_sum)

    @property
    def whites(self) -> range:
        """How many white squares a shape may have. The middle of the range is aimed at."""
        inner = (self.rows - 1) * (self.cols - 1)
        is_cramped = self.longest < 9 or min(self.rows, self.cols) <= NARROW
        slack = inner if is_cramped and self.white is None else max(1, inner // 100)
        return range(self._wanted_whites - slack, self._wanted_whites + slack + 1)

    @property
    def _wanted_whites(self) -> int:
        if self.layout:
            return len(self.layout.whites)
        share = self.white or min(self.start.white, 34 + 6 * self.longest)
        if min(self.rows, self.cols) == SIDES[0]:
            share = 100  # Two rows have no room for a dark square.
        return ((self.rows - 1) * (self.cols - 1) * share + 50) // 100

    @property
    def rounds(self) -> int:
        if self.budget is not None:
            return self.budget
        usual = 5000 + 10 * self.rows * self.cols
        if not self.pins:
            return usual
        # Few free sums leave little to try, and the setter should soon hear that.
        return min(usual, ROUNDS_A_FREE_SUM * max(1, sum(not run.total for run in self.pins.runs)))

    def __str__(self) -> str:
        parts = (
            not (self.difficulty or self.is_for_children or self.takes_any_grade)
            and str(self.tier),
            f"{self.rows}x{self.cols} puzzle",
            self.difficulty and f"of difficulty {self.difficulty}",
            self.layout and ("round these pins" if self.pins else "on this layout"),
            self.white and not self.layout and f"with {self.white}% white",
            self.max_digit < MAX_DIGITS[-1] and f"with digits up to {self.max_digit}",
            self.max_sum < MAX_SUMS[-1] and f"with sums up to {self.max_sum}",
            self.givens and f"with {self.givens} given",
            self.hide_sums and f"with {self.hide_sums} of its sums hidden",
        )
        return " ".join(part for part in parts if isinstance(part, str))


def _is_in(number: object, allowed: range) -> bool:
    return isinstance(number, int) and number in allowed


def _check(what: str, number: object, allowed: range) -> None:
    if not _is_in(number, allowed):
        raise KakuroError(f"{what} must be from {allowed[0]} to {allowed[-1]}")
