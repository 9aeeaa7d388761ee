"""What the requests work on."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from kakuro.app.jobs import Jobs
from kakuro.app.request import Request
from kakuro.content.editions import Edition
from kakuro.content.origins import ListedPuzzle, named
from kakuro.game.game import Game
from kakuro.lab.comparison import Comparison
from kakuro.reasoning.position import Position
from kakuro.storage.database import Database
from kakuro.storage.drafts import Drafts
from kakuro.storage.games import Games
from kakuro.storage.learnt import Learnt
from kakuro.storage.outboxes import Outboxes
from kakuro.storage.saved_games import SavedGame
from kakuro.storage.settings import Settings

MOST_VISITS = 8


class Context:
    def __init__(
        self, database: Database, featured: str | None, clock: Callable[[], float], edition: Edition
    ) -> None:
        self.edition = edition
        self.games, self.settings = Games(database), Settings(database)
        self.drafts, self.outboxes = Drafts(database), Outboxes(database)
        self.learnt = Learnt(database)
        self.featured, self.clock = featured, clock
        self.making, self.checking = Jobs(clock), Jobs(clock)
        self.reviewing, self.examining = Jobs(clock), Jobs(clock)
        self.searches: dict[str, Comparison] = {}
        """The Lab's searches, by name."""
        self.walked: Position | None = None
        """Where the last slice of a walkthrough ended, with all that its steps have established."""
        self.visits: dict[tuple[str, str], Game] = {}
        """By the game's key and the visit's name, the game after that visit's last move.

        Only its undo history and its Hint are used, and only while the saved board is the same.
        """

    @property
    def shows_mistakes(self) -> bool:
        return self.settings.all()["mistakes"] == "show"

    def named(self, source: str) -> ListedPuzzle | None:
        return named(source, self.edition.collections)

    def with_visit(self, saved: SavedGame, request: Request) -> SavedGame:
        left = self.visits.get((saved.key, request.label("visit")))
        if left and left.board == saved.game.board:
            return replace(saved, game=replace(saved.game, visit=left.visit))
        return saved

    def keep_visit(self, saved: SavedGame, request: Request) -> None:
        name = saved.key, request.label("visit")
        others = [each for each in self.visits.items() if each[0] != name]
        self.visits = dict([*others, (name, saved.game)][-MOST_VISITS:])


Action = Callable[[Context, Request], Mapping[str, object]]
"""Answers one request, with one of the types in `answers/`."""
