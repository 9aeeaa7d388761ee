"""A player who uses only the requests that the page uses."""

import secrets
from itertools import count

import kakuro
from tests.support.answers import checked

TODAY = "2026-12-25"


class Player:
    """Like a page, it has an outbox of its own, and sends every move through that."""

    def __init__(self, app, today=TODAY, visit="first"):
        self.app, self.today, self.visit = app, today, visit
        self.outbox, self.serials = secrets.token_hex(4), count(1)

    def ask(self, action, **fields):
        request = {"action": action, "today": self.today, "visit": self.visit} | fields
        return checked(action, self.app.handle(request))

    def post(self, action, **fields):
        return self.ask(action, **{"outbox": self.outbox, "serial": next(self.serials)} | fields)

    def overview(self):
        return self.ask("overview")

    def learnt(self):
        """The digits that count for each technique, once every game has been searched."""
        while not (answer := self.ask("examine"))["is_examined"]:
            pass
        assert self.overview()["learnt"] == answer["learnt"]
        return answer["learnt"]

    def games(self, *stages):
        """Their facts, the one played last coming last."""
        return [game for game in self.overview()["games"] if game["stage"] in stages]

    def paused(self):
        return [game["source"] for game in self.games("paused")]

    def filled(self):
        """Each paused game's source, and how many digits it has."""
        return [(game["source"], game["filled"]) for game in self.games("paused")]

    def wins(self):
        return [(game["source"], game["milliseconds"]) for game in self.games("won")]

    def counts(self):
        """How many games were started, and how many solved."""
        return len(self.games("paused", "dismissed", "won")), len(self.games("won"))

    def open(self, source, **fields):
        return self._take(self.ask("open", source=source, **fields))

    def open_afresh(self, source, **fields):
        """Whatever unfinished game the puzzle has is dismissed first."""
        self.ask("dismiss", key=self.open(source).key)
        return self.open(source, **fields)

    def resume(self, key=None):
        return self._take(self.ask("resume", key=key or self.key))

    def _take(self, answer):
        assert "error" not in answer, answer
        self.game, self.puzzle = answer["game"], answer["puzzle"]
        return self

    @property
    def key(self):
        return self.game["key"]

    @property
    def has_won(self):
        return self.game["stage"] == "won"

    def name(self, square):
        return "r{row}c{col}".format(**self.puzzle["whites"][square])

    def attempt(self, action, square=None, digit=None, **fields):
        fields |= {} if square is None else {"square": self.name(square)}
        fields |= {} if digit is None else {"digit": digit}
        if action == "enter" and square is not None:
            fields["seen"] = [{"square": self.name(square), "digit": self.game["digits"][square]}]
        return self.post(action, key=self.key, **fields)

    def move(self, action, square=None, digit=None, **fields):
        answer = self.attempt(action, square, digit, **fields)
        assert "error" not in answer, answer
        self.game = answer["game"]
        return self.game

    def enter(self, digits, **fields):
        """Digits in reading order, with a dot for a square to leave alone."""
        for square, digit in enumerate(digits):
            if digit != ".":
                self.move("enter", square, int(digit), **fields)
        return self.game

    def hint(self, square=None):
        return self.move("hint", square)["hint"]

    def win(self, source, **fields):
        self.open(source).enter(solution_of(source), **fields)
        assert self.has_won
        return self.game

    def follow_hints(self, *, writes_notes):
        """Does what Hint says until the game is won. Returns the presses that each digit took."""
        presses, count, square = [], 0, None
        while not self.has_won:
            hint = self.hint(square)
            count += 1
            assert count < 100, "Hint is going round in circles"
            assert hint["kind"] != "nothing"
            for blamed in hint["blamed"]:
                self.move("erase", blamed)
            if hint["kind"] == "narrow" and writes_notes:
                self.write_down(hint)
            if hint["kind"] == "digit":
                (square,) = hint["squares"]
                self.move("enter", square, hint["digit"])
                presses.append(count)
                count = 0
        return presses

    def write_down(self, hint):
        for faint in hint["candidates"]:
            square = faint["square"]
            if square in hint["squares"]:
                for digit in sorted(set(faint["digits"]) ^ set(self.game["notes"][square])):
                    self.move("note", square, int(digit))


def puzzle_of(source):
    return kakuro.loads(source) if "\n" in source else kakuro.load(source)


def solution_of(source):
    return kakuro.solve(puzzle_of(source)).solutions[0]
