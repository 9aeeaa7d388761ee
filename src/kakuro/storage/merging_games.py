"""Adding imported games to the player's own. The rules are in docs/programmers/progress-file.md."""

import heapq
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

from kakuro.game.game import Game
from kakuro.storage.games import Games
from kakuro.storage.saved_games import EncodedGame, fresh_key, is_key


def merge_games(incoming: list[EncodedGame], games: Games) -> Counter[str]:
    """Returns how many were `solved`, `paused` or `advanced`, and how many `others` came."""
    own = games.encoded_games()
    merging = _Merging(own, incoming)
    left = dict(enumerate(incoming))
    changed: dict[int, EncodedGame] = {}
    # Each of the player's games can match only one in the file, so the surest matches come first.
    for match in (merging.find_copy, merging.catch_up, merging.finish, merging.add):
        for at, theirs in list(left.items()):
            if found := match(theirs):
                del left[at]
                changed |= {at: found} if found != merging.held.get(found.key) else {}
    news = [changed[at] for at in sorted(changed)]
    for encoded in news:
        games.keep_encoded(encoded)
    if news:
        # Home goes on with the game that was played last, on whichever device.
        keys = {encoded.key for encoded in news}
        paused = [each for each in own if each.stage == "paused" and each.key not in keys]
        in_order = heapq.merge(news, paused, key=lambda encoded: encoded.time)
        games.move_to_the_end(encoded.key for encoded in in_order)
    return Counter(_news(merging.held.get(encoded.key), encoded) for encoded in news)


def _news(before: EncodedGame | None, after: EncodedGame) -> str:
    if not before or before.stage != after.stage:
        return {"won": "solved", "paused": "paused"}.get(after.stage, "others")
    has_more = (before.log, before.bookmarks) != (after.log, after.bookmarks)
    return "advanced" if has_more else ""


class _Merging:
    """Each way of matching gives the game as it is to be kept, or None if it does not apply."""

    def __init__(self, own: list[EncodedGame], incoming: list[EncodedGame]) -> None:
        self.held = {encoded.key: encoded for encoded in own}
        self._keys = set(self.held)
        self._decoded = cache(EncodedGame.decoded)
        self._unmatched: dict[object, dict[str, EncodedGame]] = defaultdict(dict)
        for encoded in own:
            self._unmatched[_identity(encoded)][encoded.key] = encoded
        self._wins = {_identity(encoded): encoded for encoded in own if encoded.stage == "won"}
        # If the file has both the win and an unfinished copy, they diverged, so keep that copy.
        for encoded in incoming:
            if encoded.stage == "won":
                self._wins.pop(_identity(encoded), None)

    def find_copy(self, theirs: EncodedGame) -> EncodedGame | None:
        """The same game at the same point, or the same win."""
        for own in self._twins(theirs):
            if (own.stage, own.milliseconds) != (theirs.stage, theirs.milliseconds):
                continue
            if own.stage == "won" or own._replace(key=theirs.key) == theirs:
                # An earlier release kept only a win's time.
                return self._matched(own, own if own.puzzle else theirs)
        return None

    def catch_up(self, theirs: EncodedGame) -> EncodedGame | None:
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
                return self._matched(own, EncodedGame.of(saved))
        return None

    def finish(self, theirs: EncodedGame) -> EncodedGame | None:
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

    def add(self, theirs: EncodedGame) -> EncodedGame:
        """Add a game that is new here, or that went on differently on each device."""
        is_free = is_key(theirs.name) and theirs.name not in self._keys
        key = theirs.name if is_free else fresh_key()
        self._keys.add(key)
        return theirs._replace(key=key)

    def _twins(self, encoded: EncodedGame) -> list[EncodedGame]:
        return [*self._unmatched[_identity(encoded)].values()]

    def _matched(self, own: EncodedGame, kept: EncodedGame) -> EncodedGame:
        del self._unmatched[_identity(own)][own.key]
        return kept._replace(key=own.key)


def _identity(encoded: EncodedGame) -> object:
    """What all copies of a game have in common, however far each has got."""
    return encoded.name, encoded.source, encoded.rows, encoded.cols


def _leads_to(earlier: EncodedGame, later: EncodedGame) -> bool:
    return later.log.startswith(earlier.log[:-1])


def _joined(own: Game, theirs: Game) -> Game | None:
    """Merge two copies of a game. None if their moves diverge, or if work would be lost."""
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
