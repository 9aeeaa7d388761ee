"""Adding imported progress to the player's own. Nothing is lost, and a second time adds nothing."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import count

from kakuro.game.content import stored
from kakuro.game.drafts import Drafts, Kept
from kakuro.game.progress import Paused, Progress
from kakuro.game.store import Play, Record, Store

Tally = Counter[str]
"""How many games were `solved`, `paused` or `advanced`, and the `drafts` and `settings` added."""


def merge(progress: Progress, store: Store, drafts: Drafts) -> Tally:
    games = _Games(store)
    # Those that are here already go first, so that no other is taken for a later state of them.
    # Among them an abandoned game goes last: with no board to compare, it may pass for its fork.
    plays = sorted(progress.plays, key=lambda play: (not play[0].solved, play[1] is None))
    for record, paused in [each for each in plays if not games.has(*each)]:
        games.take(record, paused)
    tally, chosen = games.tally, store.chosen()
    for name in sorted(progress.settings.keys() - chosen.keys()):
        store.change_setting(name, progress.settings[name])
        tally["settings"] += 1
    tally["drafts"] = _merge_drafts(progress.drafts, drafts)
    return tally


def _merge_drafts(incoming: list[Kept], drafts: Drafts) -> int:
    own = drafts.all()
    names, known = {each.name for each in own}, {each.draft for each in own}
    spare_names = (name for n in count(1) if (name := f"imported-{n}") not in names)
    added = 0
    for name, version, draft in incoming:
        if draft not in known:
            name = next(spare_names) if name in names else name
            drafts.keep(Kept(name, version, draft))
            names.add(name)
            known.add(draft)
            added += 1
    if own and added:
        drafts.keep(own[0])  # The editor still opens on this one.
    return added


class _Games:
    def __init__(self, store: Store) -> None:
        self.tally = Tally()
        self._store, self._trail = store, store.trail
        self._plays = {play.id: play for play in store.plays()}
        self._seated = {play.slot: play for play in self._plays.values() if not play.is_extra}
        self._unmatched: dict[tuple[object, ...], dict[int, Record]] = defaultdict(dict)
        """The player's own records, by name and puzzle. Each answers for one imported record."""
        for id, record in store.records().items():
            self._unmatched[record[:4]][id] = record

    def has(self, record: Record, paused: Paused | None) -> bool:
        """Whether the game is here: at this point, a later one, or an earlier that catches up."""
        twins = self._unmatched[record[:4]]
        for id, own in twins.items():
            if self._catch_up(id, paused) if paused else own == record:
                del twins[id]
                return True
        return False

    def take(self, record: Record, paused: Paused | None) -> None:
        twins = self._unmatched[record[:4]]
        unsolved = [id for id, own in twins.items() if not own.solved]
        dropped = [id for id in unsolved if id not in self._plays]
        if record.solved:
            self.tally["solved"] += 1
            if not unsolved:
                self._store.add(record)
                return
            # The game that is unfinished here was finished there.
            id = (dropped or unsolved)[0]
            del twins[id]
            self._store.set_outcome(id, record.milliseconds, True)
            if play := self._plays.pop(id, None):
                self._store.discard(play)
                if not play.is_extra:
                    del self._seated[play.slot]
        elif not paused and not twins:
            self._store.add(record)
        elif dropped:
            time = max(record.milliseconds, twins.pop(dropped[0]).milliseconds)
            self._store.set_outcome(dropped[0], time, False)
            if paused:
                self._seat(dropped[0], record._replace(milliseconds=time), paused)
        elif paused and len(unsolved) == len(twins):
            # New here, or it went on differently on each device: then both are kept.
            self._seat(self._store.add(record), record, paused)

    def _catch_up(self, id: int, theirs: Paused) -> bool:
        play = self._plays.get(id)
        if not play or play.game.board.puzzle != theirs.game.board.puzzle:
            return False
        own, game = self._trail.moves(id, play.game), play.game
        if any(a.change != b.change for a, b in zip(own, theirs.moves, strict=False)):
            return False
        if game.is_won:
            return True
        if is_behind := len(theirs.moves) > len(own):
            self._trail.replace_moves(id, theirs.moves)
            game = replace(game, board=theirs.game.board)
        if self._trail.add_bookmarks(id, game, theirs.bookmarks) or is_behind:
            self.tally["advanced"] += 1
        counts = ("milliseconds", "mistakes", "hints")
        game = replace(game, **{n: max(getattr(game, n), getattr(theirs.game, n)) for n in counts})
        if game != play.game:
            self._plays[id] = replace(play, game=game, revision=play.revision + 1, last_move="")
            self._store.save(self._plays[id])
            if not play.is_extra:
                self._seated[play.slot] = self._plays[id]
        return True

    def _seat(self, id: int, record: Record, paused: Paused) -> None:
        game = replace(paused.game, milliseconds=record.milliseconds)
        play = Play(id, stored(record.source), game)
        held = self._seated.get(play.slot)
        if held and not game.holds_work and not paused.bookmarks:
            return
        if held and self._store.is_worth_keeping(held):
            play = replace(play, is_extra=True)
        else:
            self._seated[play.slot] = play
            self._plays.pop(held.id if held else 0, None)
        self._store.seat(play)
        self._trail.replace_moves(id, paused.moves)
        self._trail.add_bookmarks(id, game, paused.bookmarks)
        self.tally["paused"] += 1
