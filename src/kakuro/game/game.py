"""One game: what is saved of it, and what lasts only while the player has its board open."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count

from kakuro.game.board import Board, Change
from kakuro.game.hints import ShownHint, hints_for
from kakuro.game.moments import Hinted, Moment
from kakuro.game.scanned_work import in_stages
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import is_solved
from kakuro.reasoning.established import Established
from kakuro.solver import SolveResult, Status, solve

HISTORY = 2000
OPENING_BUDGET = 20_000
"""The nodes spent on learning whether an imported puzzle has one solution."""


@lru_cache(maxsize=4)
def first_search(puzzle: Puzzle) -> SolveResult:
    """Remembered, since the diagnosis and every slice of a walkthrough ask again."""
    return solve(puzzle, budget=OPENING_BUDGET)


@dataclass(frozen=True, slots=True)
class Visit:
    """One stay at a board: its undo history and the Hint on show. None of it is saved."""

    undo: tuple[Change, ...] = ()
    redo: tuple[Change, ...] = ()
    hints: tuple[ShownHint, ...] = ()
    """The Hint on show, and then those that further presses will show on these digits."""
    established: Established = field(default_factory=Established)
    """What Hints had established before the board's digits last changed."""
    shown: Established = field(default_factory=Established)
    """`established`, plus what the Hints on the present digits have added."""


@dataclass(frozen=True, slots=True)
class Game:
    board: Board
    status: Status
    solution: str | None
    """The solution, if there is exactly one. It is used only to tell mistakes."""
    milliseconds: int = 0
    mistakes: int = 0
    hints: int = 0
    log: tuple[Moment, ...] = ()
    """Every move and every counted Hint. The moves lead from the untouched board to this one."""
    bookmarks: Mapping[int, Moment] = field(default_factory=dict)
    hints_seen: frozenset[str] = frozenset()
    """The digests of the Hints shown so far, so that none is counted twice."""
    visit: Visit = Visit()

    @classmethod
    def start(cls, puzzle: Puzzle) -> "Game":
        result = first_search(puzzle)
        solution = result.solutions[0] if result.status == "unique" else None
        return cls(Board.untouched(puzzle), result.status, solution)

    @property
    def is_won(self) -> bool:
        return is_solved(self.board.puzzle, self.board.digits)

    @property
    def is_started(self) -> bool:
        return bool(self.log or self.bookmarks or self.hints or self.mistakes)

    @property
    def moves(self) -> list[Moment]:
        return [moment for moment in self.log if not moment.hint]

    @property
    def holds_work(self) -> bool:
        return not self.is_won and self.board != Board.untouched(self.board.puzzle)

    @property
    def hint(self) -> ShownHint | None:
        return self.visit.hints[0] if self.visit.hints else None

    @property
    def wrong(self) -> list[int]:
        pairs = enumerate(zip(self.board.digits, self.solution or "", strict=False))
        return [square for square, (digit, right) in pairs if digit and digit != int(right)]

    def enter(self, square: int, digit: int) -> "Game":
        game = self.move_to(self.board.enter(square, digit))
        if game is not self and self.solution and digit != int(self.solution[square]):
            log = (*self.log, game.log[-1]._replace(is_mistake=True))
            return replace(game, mistakes=self.mistakes + 1, log=log)
        return game

    def move_to(self, board: Board) -> "Game":
        if board == self.board:
            return self
        return self._showing(board, (*self.visit.undo, board.change_to(self.board))[-HISTORY:], ())

    def undo(self) -> "Game":
        if not self.visit.undo:
            return self
        board = self.board.changed(self.visit.undo[-1])
        redo = (*self.visit.redo, board.change_to(self.board))
        return self._showing(board, self.visit.undo[:-1], redo)

    def redo(self) -> "Game":
        if not self.visit.redo:
            return self
        board = self.board.changed(self.visit.redo[-1])
        undo = (*self.visit.undo, board.change_to(self.board))
        return self._showing(board, undo, self.visit.redo[:-1])

    def _showing(self, board: Board, undo: tuple[Change, ...], redo: tuple[Change, ...]) -> "Game":
        visit = replace(self.visit, undo=undo, redo=redo)
        # A Hint outlasts notes, since writing them down is how a player follows it.
        if board.digits != self.board.digits:
            visit = replace(visit, hints=(), established=visit.shown)
        log = (*self.log, Moment(self.milliseconds, self.board.change_to(board)))
        return replace(self, board=board, log=log, visit=visit)

    def with_bookmarks(self, bookmarks: Iterable[Moment]) -> "Game":
        """Adds those whose position is not bookmarked yet."""
        kept, numbers = dict(self.bookmarks), count(max(self.bookmarks, default=0) + 1)
        positions = {each.change.frozen for each in kept.values()}
        for bookmark in bookmarks:
            if bookmark.change.frozen not in positions:
                positions.add(bookmark.change.frozen)
                kept[next(numbers)] = bookmark
        return replace(self, bookmarks=kept)

    def ask_hint(self, near: int, *, is_staged: bool = False) -> "Game":
        """Show the next Hint. A press that has nothing new to show is not counted."""
        board, visit = self.board, self.visit
        if len(visit.hints) == 1:
            return self
        ahead, shown = [*visit.hints[1:]], visit.shown
        if not ahead:
            shown = visit.established.on(board.digits)
            ahead = hints_for(board, near, self.status, shown)
            ahead = in_stages(ahead, board, self.wrong) if is_staged else ahead
        while (step := ahead[0].step) and ahead[0].kind in ("narrow", "fill"):
            shown = shown.after(step)
            if not step.is_shown_by(board.notes):
                break
            del ahead[0]
        game = replace(self, visit=replace(visit, hints=(*ahead,), shown=shown))
        return game._counting(ahead[0])

    def _counting(self, hint: ShownHint) -> "Game":
        if hint.digest in self.hints_seen:
            return self
        technique = hint.step.technique.name if hint.step else ""
        about = Hinted(hint.kind, hint.squares or hint.blamed, technique)
        return replace(
            self,
            hints=self.hints + 1,
            hints_seen=self.hints_seen | {hint.digest},
            log=(*self.log, Moment(self.milliseconds, Change({}), hint=about)),
        )

    def close_hint(self) -> "Game":
        return replace(self, visit=replace(self.visit, hints=()))
