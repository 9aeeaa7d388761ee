"""The progress file: a player's games, drafts and settings as JSON.

See docs/programmers/progress-file.md.
"""

import json
from typing import Any, NamedTuple, TypeVar

from kakuro.content.origins import Free, ListedPuzzle, stored
from kakuro.formats.draft import fewest_fields, read_draft
from kakuro.game import free_play
from kakuro.game.game import Game
from kakuro.game.settings import CHOICES
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError, KakuroError
from kakuro.puzzle.model import MAX_SIDE
from kakuro.storage import codec, spelt_out
from kakuro.storage.codec import count, listed
from kakuro.storage.drafts import MOST_EARLIER, SavedDraft
from kakuro.storage.labels import Label
from kakuro.storage.saved_games import UNSTARTED, EncodedGame, SavedGame, author_in

FORMAT, VERSION = "kakuro-progress", 1
T = TypeVar("T")


class ProgressFile(NamedTuple):
    games: list[EncodedGame]
    settings: dict[str, str]
    drafts: list[SavedDraft]
    """Both lists end with the one that was changed last."""
    learnt: dict[str, list[str]]


def write(progress: ProgressFile, *, is_copy: bool = False) -> str:
    """With `is_copy`, the file is for this release only. It also has every unstarted game."""
    started = [each for each in progress.games if each.stage not in UNSTARTED]
    unstarted = [
        each
        for each in progress.games
        if each.stage in UNSTARTED and each.puzzle and (is_copy or _is_own(each))
    ]
    members = {
        "format": codec.compact(FORMAT),
        "version": str(VERSION),
        "settings": codec.compact(progress.settings),
        "plays": _list([_game_text(each, is_copy) for each in started]),
        "drafts": codec.compact([_draft_fields(each) for each in progress.drafts]),
    }
    if unstarted:
        members["unstarted"] = _list([_game_text(each, is_copy) for each in unstarted])
    if progress.learnt:
        members["learnt"] = codec.compact(progress.learnt)
    return _object(members)


def _is_own(encoded: EncodedGame) -> bool:
    return not isinstance(stored(encoded.source), ListedPuzzle)


def _game_text(encoded: EncodedGame, is_copy: bool) -> str:
    fields: dict[str, object] = {
        **{name: getattr(encoded, name) for name in ("name", "source", "rows", "cols")},
        "milliseconds": encoded.milliseconds,
        "solved": encoded.stage == "won",
    }
    label = Label(encoded.title, encoded.time).fields
    if not encoded.puzzle:
        return codec.compact(fields)
    if encoded.stage == "paused" and not is_copy:
        saved = encoded.decoded()
        return codec.compact(
            fields | {"paused": spelt_out.write(saved.game) | label | saved.credit}
        )
    # These three are JSON already, and are nearly all of a large file.
    texts = _object({"state": encoded.state, "log": encoded.log, "bookmarks": encoded.bookmarks})
    head = codec.compact(fields | {"stage": encoded.stage, "puzzle": encoded.puzzle} | label)
    return f"{head[:-1]},{texts[1:]}"


def _object(members: dict[str, str]) -> str:
    return "{" + ",".join(f'"{name}":{text}' for name, text in members.items()) + "}"


def _list(texts: list[str]) -> str:
    return f"[{','.join(texts)}]"


def _draft_fields(kept: SavedDraft) -> dict[str, object]:
    past = {"earlier": kept.earlier} if kept.earlier else {}
    return {"name": kept.name, **fewest_fields(kept.draft), **kept.credit, **past}


def read(text: str) -> ProgressFile:
    """Checked whole. Raises FormatError."""
    fields = _fields(text)
    where, progress = msg("its settings"), ProgressFile([], {}, [], {})
    try:
        for name, value in _of_type(fields["settings"], dict).items():
            # A setting or a value that a later release has added is ignored.
            if _of_type(value, str) in CHOICES.get(name, ()):
                progress.settings[name] = value
        where = msg("its list of games")
        unstarted = listed(fields.get("unstarted", []))
        for number, play in enumerate(listed(fields["plays"]) + unstarted, 1):
            where = msg("game {number}", number=number)
            progress.games.append(_record(play))
        where = msg("its list of drafts")
        for number, kept in enumerate(listed(fields["drafts"]), 1):
            where = msg("draft {number}", number=number)
            progress.drafts.append(_draft(kept))
        where = msg("its list of techniques")
        for technique, digits in _of_type(fields.get("learnt", {}), dict).items():
            progress.learnt[codec.name(technique)] = [codec.name(each) for each in listed(digits)]
    except KakuroError as error:
        damage = msg("this progress file is damaged in {part}: {cause}", cause=error.message)
        raise FormatError(damage.filled(part=where)) from None
    except codec.BAD_RECORD:
        raise FormatError(msg("this progress file is damaged in {part}", part=where)) from None
    return progress


def _of_type(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError
    return value


def _fields(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        if FORMAT in text and isinstance(error, json.JSONDecodeError):
            raise FormatError(
                msg("this progress file is cut off or damaged at line {line}", line=error.lineno)
            ) from None
        if FORMAT in text:
            raise FormatError(msg("this progress file is cut off or damaged")) from None
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise FormatError(msg("this is not a progress file; choose one that Export made"))
    if type(version := fields.get("version")) is not int or version < 1:
        raise FormatError(msg("this progress file is damaged in its version number"))
    if version > VERSION:
        raise FormatError(
            msg("this progress file is from a newer release of Kakuro; upgrade first")
        )
    return fields


def _record(play: dict[str, Any]) -> EncodedGame:
    name, source, solved = codec.name(play["name"]), _of_type(play["source"], str), play["solved"]
    rows, cols = (count(play[side], MAX_SIDE) for side in ("rows", "cols"))
    milliseconds, origin = count(play["milliseconds"]), stored(source)
    if str(origin or "") != source or (isinstance(origin, Free) and origin not in free_play.KINDS):
        raise FormatError(msg("its source is not known"))
    if type(solved) is not bool or not (rows and cols):
        raise ValueError
    if "paused" not in play and "puzzle" not in play:
        return EncodedGame(
            name, name, source, rows, cols, milliseconds, "won" if solved else "dismissed"
        )
    if "paused" in play:
        game, label = spelt_out.read(play["paused"], milliseconds), _label(play["paused"])
        author = author_in(play["paused"])
    else:
        game, label = _game(play, milliseconds), _label(play)
        author = author_in(play["state"])
    puzzle = game.board.puzzle
    if isinstance(origin, ListedPuzzle) and origin.collection.links and origin.puzzle() != puzzle:
        raise FormatError(msg("its puzzle is not that of {source}", source=source))
    is_dismissed = play.get("stage") in ("dismissed", "closed")
    saved = SavedGame(
        key=name,
        name=name,
        source=source,
        game=game,
        label=label,
        author=author,
        is_dismissed=is_dismissed,
    )
    encoded = EncodedGame.of(saved)
    if (encoded.stage == "won", encoded.rows, encoded.cols) != (solved, rows, cols):
        raise ValueError
    return encoded


def _game(play: dict[str, Any], milliseconds: int) -> Game:
    puzzle, bookmarks = _of_type(play["puzzle"], str), _of_type(play["bookmarks"], dict)
    return codec.game_of_entries(puzzle, play["state"], milliseconds, play["log"], bookmarks)


def _draft(fields: dict[str, Any]) -> SavedDraft:
    name, draft = codec.name(fields["name"]), read_draft(fields["grid"], fields.get("marks"))
    earlier = fields.get("earlier", [])
    if not isinstance(earlier, list) or not all(codec.name(digest).isalnum() for digest in earlier):
        raise ValueError
    return SavedDraft(
        name, "", draft, _label(fields), tuple(earlier[-MOST_EARLIER:]), author_in(fields)
    )


def _label(fields: dict[str, Any]) -> Label:
    return Label.read(fields.get("title", ""), fields.get("time", ""))
