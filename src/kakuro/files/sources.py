"""Where puzzles come from: a file of any kind, a link, standard input, or the game's own."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BufferedReader, TextIOWrapper
from itertools import chain, islice
from pathlib import Path
from typing import cast

from kakuro import formats
from kakuro.content.keys import Calendar
from kakuro.content.origins import named
from kakuro.files import pictures
from kakuro.formats import layout
from kakuro.formats.links import link
from kakuro.formats.outlines import OUTLINES, outline
from kakuro.formats.reading import Found, Reading, attempt
from kakuro.puzzle.errors import FormatError, KakuroError

MAX_BYTES = 50_000_000
TOO_LARGE = f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB"
PACKED = (b"PK\3\4", b"PK\5\6", b"\xd0\xcf\x11\xe0")
"""How a zip archive starts, and so a workbook; and how an old Office file does."""
Source = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class SourceEntry:
    """One puzzle of a source, or the reason why it could not be read."""

    name: str
    outcome: Reading | KakuroError

    def reading(self) -> Reading:
        if isinstance(self.outcome, KakuroError):
            raise type(self.outcome)(f"{self.name}: {self.outcome}")
        return self.outcome


def entries(
    source: Source, progress: pictures.PageProgress = lambda *_: None, *, is_single: bool = False
) -> Iterator[SourceEntry]:
    """Each puzzle in turn. An unreadable one gives an entry with its error, and the rest go on."""
    name = _name(source)
    try:
        if isinstance(source, str) and (listed := named(source)):
            keys = listed.collection.keys
            title = keys.write(listed.key) if isinstance(keys, Calendar) else ""
            yield SourceEntry(name, Reading(listed.puzzle(), title=title))
            return
        found = _find(source, progress)
        head = list(islice(found, 2 + is_single))
        head = formats.without_citation(head) if is_single else head
        for each in chain(head, found):
            yield SourceEntry(f"{name}, {each.where}" if head[1:] else name, each.outcome)
    except KakuroError as error:
        yield SourceEntry(name, error)


def _find(source: Source, progress: pictures.PageProgress) -> Iterator[Found]:
    head = _head(source)
    if head.startswith(PACKED):
        from kakuro.files import workbooks

        return workbooks.find(_bytes(source))
    if pictures.is_picture(head):
        return pictures.find(_bytes(source), progress)
    return formats.find(_lines(source))


def count(source: str) -> int | None:
    """How many entries the source has. None for a pipe, picture or workbook: it is read once."""
    if source == "-" or (os.path.exists(source) and not os.path.isfile(source)):  # noqa: PTH110, PTH113
        return None
    if _is_binary(source):
        return None
    try:
        return sum(1 for _ in formats.find(_lines(source)))
    except KakuroError:
        return 1


def only_entry(source: Source) -> SourceEntry:
    first, *others = islice(entries(source, is_single=True), 2)
    if others:
        return SourceEntry(_name(source), FormatError("expected one puzzle, but found several"))
    return first


def shape(source: str) -> SourceEntry:
    """Read a layout, the name of a built-in outline, or any one puzzle."""

    def read() -> Reading:
        if listed := named(source):
            return Reading(listed.puzzle())
        if source.lower() in OUTLINES and not os.path.isfile(source):  # noqa: PTH113
            return Reading(outline(source))
        if source.isalpha() and not os.path.exists(source):  # noqa: PTH110
            raise FormatError(f"there is no such file, and the shapes are {', '.join(OUTLINES)}")
        text = "".join(_lines(source))
        return Reading(layout.read(text)) if layout.is_drawing(text) else formats.read_one(text)

    return only_entry(source) if _is_binary(source) else SourceEntry(_name(source), attempt(read))


def names_a_file(source: str, path: Path) -> bool:
    """Whether the source names a file. A link, `level:3` or `-` does only if `path` exists."""
    with suppress(KakuroError):
        if not (source == "-" or named(source) or link.is_link(source)):
            return True
    return os.path.isfile(path)  # noqa: PTH113


def is_empty(source: str) -> bool:
    return os.path.isfile(source) and not Path(source).stat().st_size  # noqa: PTH113


def _is_link(source: Source) -> bool:
    return isinstance(source, str) and link.is_link(source) and not os.path.exists(source)  # noqa: PTH110


def _name(source: Source) -> str:
    name = "standard input" if source == "-" else " ".join(os.fspath(source).splitlines())
    return f"{name[:57]}..." if len(name) > 60 and _is_link(source) else name


def _is_binary(source: Source) -> bool:
    head = _head(source)
    return head.startswith(PACKED) or pictures.is_picture(head)


def _head(source: Source) -> bytes:
    """The source's first bytes. They are not consumed, so they can be read again."""
    with suppress(OSError, ValueError, AttributeError):
        if source == "-":
            return cast(BufferedReader, sys.stdin.buffer).peek(pictures.HEAD)
        if Path(source).is_file():
            with Path(source).open("rb") as file:
                return file.read(pictures.HEAD)
    return b""


def _bytes(source: Source) -> bytes:
    with _opened(source) as file:
        data = bytes(file.buffer.read(MAX_BYTES + 1))
    if len(data) > MAX_BYTES:
        raise FormatError(TOO_LARGE)
    return data


def _lines(source: Source) -> Iterator[str]:
    if _is_link(source):
        yield from str(source).splitlines(keepends=True)
        return
    try:
        with _opened(source) as file:
            # A pipe has no size, so it is measured as it comes.
            size = 0 if source == "-" else os.fstat(file.fileno()).st_size
            read = 0
            while size <= MAX_BYTES and (line := file.readline(MAX_BYTES + 1)):
                read += len(line)
                size = max(size, read)
                if size <= MAX_BYTES:
                    yield line
    except UnicodeDecodeError:
        raise FormatError("it is not UTF-8 text; save it as UTF-8") from None
    except (OSError, ValueError) as error:
        raise FormatError(f"cannot be read: {getattr(error, 'strerror', error)}") from None
    if size > MAX_BYTES:
        raise FormatError(TOO_LARGE)


@contextmanager
def _opened(source: Source) -> Iterator[TextIOWrapper]:
    if source != "-":
        with Path(source).open(encoding="utf-8") as file:
            yield file
        return
    file = TextIOWrapper(sys.stdin.buffer, encoding="utf-8")
    try:
        yield file
    finally:
        file.detach()  # Standard input stays open.
