"""Where puzzles come from: a file, a link, standard input, a level or a Daily."""

import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from kakuro import formats
from kakuro.formats import link
from kakuro.formats.reading import Reading
from kakuro.game.content import named
from kakuro.puzzle.errors import FormatError, KakuroError

MAX_BYTES = 50_000_000
Source = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class Entry:
    """One puzzle of a source, or the reason why it could not be read."""

    name: str
    outcome: Reading | KakuroError

    def reading(self) -> Reading:
        if isinstance(self.outcome, KakuroError):
            raise type(self.outcome)(f"{self.name}: {self.outcome}")
        return self.outcome


def entries(source: Source) -> Iterator[Entry]:
    """Each puzzle in turn. A bad one is an entry too, so that it does not stop the others."""
    name = _name(source)
    try:
        if isinstance(source, str) and (builtin := named(source)):
            yield Entry(name, Reading(builtin.puzzle()))
            return
        found = formats.find(_text(source))
        head = list(islice(found, 2))
        for each in chain(head, found):
            yield Entry(f"{name}, line {each.line}" if head[1:] else name, _attempt(each.read))
    except KakuroError as error:
        yield Entry(name, error)


def only_entry(source: Source) -> Entry:
    first, *others = islice(entries(source), 2)
    if others:
        return Entry(_name(source), FormatError("expected one puzzle, but found several"))
    return first


def _attempt(read: Callable[[], Reading]) -> Reading | KakuroError:
    try:
        return read()
    except KakuroError as error:
        return error


def _is_link(source: Source) -> bool:
    return isinstance(source, str) and link.is_link(source) and not os.path.exists(source)  # noqa: PTH110


def _name(source: Source) -> str:
    name = "standard input" if source == "-" else " ".join(os.fspath(source).splitlines())
    return f"{name[:57]}..." if len(name) > 60 and _is_link(source) else name


def _text(source: Source) -> str:
    if _is_link(source):
        return str(source)
    try:
        if source == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(source).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise FormatError(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB")
        return data.decode("utf-8")
    except UnicodeDecodeError:
        raise FormatError("it is not UTF-8 text; save it as UTF-8") from None
    except (OSError, ValueError) as error:
        raise FormatError(f"cannot be read: {getattr(error, 'strerror', error)}") from None
