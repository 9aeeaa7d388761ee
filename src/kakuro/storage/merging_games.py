"""Adding imported games to the player's own. The rules are in docs/formats.md."""

import heapq
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

from kakuro.game.game import Game
from kakuro.storage.games import Games
from kakuro.storage.records import Record, fresh_key, is_key


def merge_games(incoming: list[Record], games: Games) -> Counter[str]:
    """Returns how many were `solved`, `paused` or `advanced`, and how many `others` came."""
    own = games.records()
    merging = _Merging(own, incoming)
    left = dict(enumerate(incoming))
    changed: dict[int, Record] = {}
    # Each of the player's games answers for one in the file, so the surest matches come first.
    for match in (merging.find_copy, merging.catch_up, merging.finish, merging.add):
        for at, theirs in list(left.items()):
            if found := match(theirs):
                del left[at]
                changed |= {at: found} if found != merging.held.get(found.key) else {}
    news = [changed[at] for at in sorted(changed)]
    for record in news:
        games.keep_record(record)
    if news:
        # Home goes on with the game that was played last, on whichever device.
        keys = {record.key for record in news}
        paused = [each for each in own if each.stage == "paused" and each.key not in keys]
        in_order = heapq.merge(news, paused, key=lambda record: record.time)
        games.move_to_the_end(record.key for record in in_order)
    return Counter(_news(merging.held.get(record.key), record) for record in news)


def _news(before: Record | None, after: Record) -> str:
    if not before or before.stage != after.stage:
        return {"won": "solved", "paused": "paused"}.get(after.stage, "others")
    has_more = (before.log, before.bookmarks) != (after.log, after.bookmarks)
    return "advanced" if has_more else ""


class _Merging:
    """Each way of matching gives the game as it is to be kept, or None if it does not apply."""

    def __init__(self, own: list[Record], incoming: list[Record]) -> None:
        self.held = {record.key: record for record in own}
        self._keys = set(self.held)
        self._decoded = cache(Record.decoded)
        self._unmatched: dict[object, dict[str, Record]] = defaultdict(dict)
        for record in own:
            self._unmatched[_identity(record)][record.key] = record
        self._wins = {_identity(record): record for record in own if record.stage == "won"}
        # What is unfinished beside a win in the same file went its own way, and is still wanted.
        for record in incoming:
            if record.stage == "won":
                self._wins.pop(_identity(record), None)

    def find_copy(self, theirs: Record) -> Record | None:
        """The same game at the same point, or the same win."""
        for own in self._twins(theirs):
            if (own.stage, own.milliseconds) != (theirs.stage, theirs.milliseconds):
                continue
            if own.stage == "won" or own._replace(key=theirs.key) == theirs:
                # An earlier release kept only a win's time.
                return self._matched(own, own if own.puzzle else theirs)
        return None

    def catch_up(self, theirs: Record) -> Record | None:
        """The same unfinished game, further on or less far."""
        if theirs.stage == "won" or not theirs.puzzle:
            return None
        twins = [each for each in self._twins(theirs) if each.puzzle == theirs.puzzle]
        for own in sorted(twins, key=lambda each: abs(len(each.log) - len(theirs.log))):
            saved = self._decoded(own)
            if own.stage != "won" and (game := _joined(saved.game, self._decoded(theirs).game)):
                # A game stays dismissed unless the file has work in it that is still wanted.
                is_dismissed = saved.is_dismissed and theirs.stage != "paused"
                label = saved.label._replace(time=max(own.time, theirs.time))
                saved = replace(saved, game=game, label=label, is_dismissed=is_dismissed)
                return self._matched(own, Record.of(saved))
        return None

    def finish(self, theirs: Record) -> Record | None:
        """A game that was won on one side, or of which one side has only the time."""
        twins = self._twins(theirs)
        if theirs.stage == "won":
            unfinished = [each for each in twins if each.stage != "won"]
            own = min(unfinished, key=lambda each: not _leads_to(each, theirs), default=None)
            return own and self._matched(own, theirs)
        if win := self._wins.get(_identity(theirs)):
            return win
        for own in twins:
            if not (own.puzzle and theirs.puzzle):
                time = max(own.milliseconds, theirs.milliseconds)
                kept = own if own.puzzle else theirs._replace(milliseconds=time)
                return self._matched(own, kept)
        return None

    def add(self, theirs: Record) -> Record:
        """It is new here, or it went on differently on each device."""
        is_free = is_key(theirs.name) and theirs.name not in self._keys
        key = theirs.name if is_free else fresh_key()
        self._keys.add(key)
        return theirs._replace(key=key)

    def _twins(self, record: Record) -> list[Record]:
        return [*self._unmatched[_identity(record)].values()]

    def _matched(self, own: Record, kept: Record) -> Record:
        del self._unmatched[_identity(own)][own.key]
        return kept._replace(key=own.key)


def _identity(record: Record) -> object:
    """What all copies of a game have in common, however far each has got."""
    return record.name, record.source, record.rows, record.cols


def _leads_to(earlier: Record, later: Record) -> bool:
    return later.log.startswith(earlier.log[:-1])


def _joined(own: Game, theirs: Game) -> Game | None:
    """One game of the two, unless that would rub out what is written on either board."""
    if any(a.change != b.change for a, b in zip(own.moves, theirs.moves, strict=False)):
        return None
    earlier, later = sorted((theirs, own), key=lambda game: (len(game.moves), len(game.log)))
    if not later.board.covers(earlier.board):
        if later.holds_work:
            return None
        # The later board has only been cleared, so the earlier one has all the work.
        later = earlier
    return replace(
        own.with_bookmarks(theirs.bookmarks.values()),
        board=later.board,
        log=later.log,
        milliseconds=max(own.milliseconds, theirs.milliseconds),
        mistakes=max(own.mistakes, theirs.mistakes),
        hints=max(own.hints, theirs.hints),
        hints_seen=own.hints_seen | theirs.hints_seen,
    )
