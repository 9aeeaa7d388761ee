"""JSON request in, JSON view out: all that a front end can ask. See docs/requests.md."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path

from kakuro.app import aids, editing, importing, teaching, transfer, views
from kakuro.app.free_play import generate
from kakuro.app.jobs import Jobs
from kakuro.app.lab import Lab
from kakuro.app.moves import MOVES
from kakuro.app.request import Json, Refusal, Request
from kakuro.game.content import Daily, Free, Level, Source, named, open_days
from kakuro.game.database import DamageError, Database, StorageError
from kakuro.game.drafts import Drafts
from kakuro.game.game import Game, Sitting
from kakuro.game.progress import LARGEST
from kakuro.game.store import CHOICES, Play, Store, slot_for
from kakuro.generator.recipe import GRADES
from kakuro.puzzle.errors import KakuroError
from kakuro.puzzle.model import Puzzle

SAVE_FILE = "kakuro.sqlite3"


class App:
    """One player's game, stored in `folder`. Raises StorageError if it cannot be stored there.

    `featured` is a source for the page to open on, in place of the home screen. `clock`, in
    seconds, only cuts long jobs into slices.
    """

    def __init__(
        self, folder: Path, featured: str | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.database = Database(folder / SAVE_FILE)
        self._store = store = Store(self.database)
        drafts = Drafts(self.database)
        self._featured = featured
        # The file is the truth. Only undo history and the Hint live here, and they hold only for
        # the visit that made them and while nobody else has moved.
        self._sittings: dict[int, tuple[tuple[int, str], Sitting]] = {}
        self._actions: dict[str, Callable[[Request], Json]] = {
            "overview": self._overview,
            "set": self._set,
            "open": self._open,
            "resume": self._resume,
            "clock": self._clock,
            "share": lambda asked: importing.shared(self._puzzle(asked)),
            "walkthrough": lambda asked: teaching.walkthrough(self._puzzle(asked), asked, clock),
            **dict.fromkeys(MOVES, self._move),
            "ways": lambda asked: aids.ways(self._play(asked).game.board, asked),
            "bookmarks": lambda asked: aids.bookmarks(store, self._play(asked)),
            "replay": lambda asked: aids.replay(store, self._play(asked)),
            "drafts": lambda _: editing.listed(drafts),
            "draft": lambda asked: editing.opened(drafts, asked),
            "draft-copy": lambda asked: editing.copied(drafts, self._puzzle(asked), asked),
            "draft-save": lambda asked: editing.save(drafts, asked),
            "draft-remove": lambda asked: editing.remove(drafts, asked),
            "export": lambda _: transfer.exported(store, drafts),
            "import": lambda asked: transfer.imported(store, drafts, asked),
        }
        making, checking = Jobs(clock), Jobs(clock)
        self._unsaved_actions = Lab(clock).actions | {
            "generate": lambda asked: generate(making, asked),
            "draft-fill": lambda asked: editing.fill(making, asked),
            "draft-check": lambda asked: editing.check(checking, asked),
            "lessons": teaching.lessons,
            "lesson": teaching.lesson,
        }

    def close(self) -> None:
        self.database.close()

    def handle(self, fields: object) -> Json:
        """The answer, once any change is on disk; or `{"error": ...}`, and nothing has changed."""
        sittings = self._sittings.copy()
        try:
            return self._answer(Request(fields))
        except Refusal as refusal:
            error = {"code": refusal.code, "message": str(refusal), **refusal.details}
        except StorageError as failure:
            error = {"code": "storage", "message": str(failure)}
        except KakuroError as failure:
            error = {"code": "puzzle", "message": str(failure)}
        self._sittings = sittings
        return {"error": error}

    def _answer(self, request: Request) -> Json:
        name = request.choice("action", [*self._actions, *self._unsaved_actions])
        if name in self._unsaved_actions:
            return self._unsaved_actions[name](request)
        action = self._actions[name]
        try:
            with self.database.transaction():
                answer = action(request)
        except DamageError:
            self.database.recover()
            self._sittings.clear()
            with self.database.transaction():
                answer = action(request)
        notice, self.database.notice = self.database.notice, None
        return answer | {"notice": notice} if notice else answer

    def _overview(self, request: Request) -> Json:
        return views.overview(self._store, request.today()) | {"featured": self._featured}

    def _set(self, request: Request) -> Json:
        name = request.choice("name", CHOICES)
        self._store.change_setting(name, request.choice("value", CHOICES[name]))
        return views.settings(self._store)

    def _open(self, request: Request) -> Json:
        text, today = request.get("source", str), request.today()
        source, warnings = named(text), []
        if source:
            puzzle = source.puzzle()
        else:
            reading = importing.reading(text, request)
            puzzle, warnings = reading.puzzle, list(reading.warnings)
        play = self._holding(source, puzzle)
        if play is None:
            if source and (reason := self._why_closed(source, today)):
                if text != self._featured:
                    raise Refusal("closed", reason)
                # The command line may open any puzzle, but that unlocks and records no level.
                source, warnings = None, [f"{reason} This game will not count towards it."]
            is_free = not source and request.get("grade", str, "")
            origin = Free(request.choice("grade", GRADES)) if is_free else source
            play = self._holding(source, puzzle) or self._start(origin, puzzle, request)
        return self._whole(play, request) | {"warnings": warnings}

    def _holding(self, source: Level | Daily | None, puzzle: Puzzle) -> Play | None:
        """The paused game that opening this puzzle resumes."""
        for play in self._store.plays():
            is_same = play.source == source if source else play.game.board.puzzle == puzzle
            if is_same and not play.game.is_won:
                return play
        return None

    def _why_closed(self, source: Level | Daily, today: date) -> str | None:
        if isinstance(source, Level):
            if source.number > views.unlocked_level(self._store.best_times()):
                return f"Level {source.number} is still locked."
        elif source.day not in open_days(today):
            state = "is not open yet" if source.day > today else "has closed"
            return f"The Daily of {source.day} {state}."
        return None

    def _start(self, source: Source, puzzle: Puzzle, request: Request) -> Play:
        game = Game.start(puzzle)
        for held in self._store.plays():
            is_in_slot = held.slot == slot_for(source) and not held.is_extra
            if (
                is_in_slot
                and self._store.is_worth_keeping(held)
                and request.get("replace", int, 0) != held.id
            ):
                raise Refusal("replace", "the slot holds a paused game", paused=views.summary(held))
        play = self._store.start(source, game)
        kept = {each.id for each in self._store.plays()}
        self._sittings = {id: sitting for id, sitting in self._sittings.items() if id in kept}
        return play

    def _resume(self, request: Request) -> Json:
        return self._whole(self._play(request), request)

    def _whole(self, play: Play, request: Request) -> Json:
        return {
            "game": views.game(self._store, self._seated(play, request)),
            "layout": views.layout(play.game.board.puzzle),
            "diagnosis": importing.diagnosis(play.game),
        }

    def _play(self, request: Request) -> Play:
        for play in self._store.plays(request.number("game", 1, LARGEST)):
            return play
        raise Refusal("gone", "That game was replaced by another, perhaps in another tab.")

    def _puzzle(self, request: Request) -> Puzzle:
        """That of the `source`, or else of the `game`."""
        if not (text := request.get("source", str, "")):
            return self._play(request).game.board.puzzle
        source = named(text)
        return source.puzzle() if source else importing.reading(text, request).puzzle

    def _seated(self, play: Play, request: Request) -> Play:
        key, sitting = self._sittings.get(play.id, (None, None))
        if sitting and key == (play.revision, request.label("visit")):
            return replace(play, game=replace(play.game, sitting=sitting))
        return play

    @staticmethod
    def _timed(game: Game, request: Request) -> Game:
        """The front end sends its clock's reading, not a difference, so a resend adds nothing."""
        reading = request.number("milliseconds", 0, LARGEST, 0)
        return replace(game, milliseconds=max(game.milliseconds, reading))

    def _clock(self, request: Request) -> Json:
        play = self._play(request)
        if not play.game.is_won:
            self._store.save(replace(play, game=self._timed(play.game, request)))
        return {"revision": play.revision}

    def _move(self, request: Request) -> Json:
        play = self._seated(self._play(request), request)
        name, revision = request.label("move"), request.number("revision", 0, LARGEST)
        is_resent = bool(name) and name == play.last_move
        if not is_resent and revision != play.revision:
            message = "This game went on in another tab. The board is now up to date."
            raise Refusal("stale", message, game=views.game(self._store, play))
        if is_resent or play.game.is_won:
            return {"game": views.game(self._store, play)}
        before, since = play.game, play.game.board if request.get("changes", bool, False) else None
        play = replace(play, game=self._timed(before, request))
        game = MOVES[request.get("action", str)](self._store, play, request)
        play = replace(play, game=game, revision=revision + 1, last_move=name)
        self._store.save(play)
        self._store.trail.record(play.id, before, game)
        self._sittings[play.id] = (play.revision, request.label("visit")), game.sitting
        return {"game": views.game(self._store, play, since)}
