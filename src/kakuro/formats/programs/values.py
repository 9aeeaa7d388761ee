"""The puzzles in JSON, or in a program's lists, at any depth."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from kakuro.formats.grids.neighbours import Piece, settled
from kakuro.formats.grids.table import Table
from kakuro.formats.lines import Lines
from kakuro.formats.links import link
from kakuro.formats.programs import lists, literals, members
from kakuro.formats.reading import Found, NoPuzzle, Reading, cut_off, fault, line_name
from kakuro.formats.titles import title_from
from kakuro.messages import Message, msg
from kakuro.puzzle.errors import KakuroError

Cut = Callable[[Lines], Iterator[Found | NoPuzzle]]
_JSON = re.compile(r'(?:\[\s*)*\{\s*\w*"|\[\s*\[\s*"')
_ROW = re.compile("[\t ,;|]")
_KNOWN = ("format", "link", "problem", "nRows")
_DOCUMENT = re.compile(r'"format"\s*:\s*"kakuro|"(?:link|problem|nRows)"\s*:')
_DOCUMENT_START = re.compile(rf'\{{(?=\s*"(?:id|title|{"|".join(_KNOWN)})"\s*:)')
_HOLDERS = ("grid", "board", "cells", "clues", "link", "problem", "puzzle")
_PUZZLE_MEMBER = re.compile(rf'(?i)"(?:{"|".join(_HOLDERS)})"\s*:\s*[\[{{"0-9]')
"""JSON with such a member is reported if it holds no puzzle. Other JSON is skipped."""
_CATEGORY = re.compile("single|unique|multi|many|several|with|^one|^no", re.IGNORECASE)
"""`single_solution` holds puzzles, where `solution` holds an answer."""


def take(lines: Lines, line: str, cut: Cut) -> tuple[int, list[Piece]] | None:
    if not re.search(r"""[\[({`]|\"\"\"|'''|\\n""", line):
        return None
    place, value = _ValuePath(cut, lines.number), _from_json(line)
    count = 1 if value else literals.length(lines, line)
    text = "\n".join(lines.texts(count))
    if value := value or _from_json(lines.text(count)):
        blocks = place.walk(value)
    else:
        blocks = place.salvage(text) if _DOCUMENT.search(text) else place.walk(literals.parse(text))
    if found := _found(blocks):
        title = title_from(lines.nearest()) if value and not found[1:] else ""
        return count, [each.titled(title)._replace(lines=[place.line]) for each in found]
    if _JSON.match(text) and not value:
        return count, place.salvage(text)
    if _JSON.match(text):
        refusal = members.refusal(value)
        if not _PUZZLE_MEMBER.search(text):
            return count, [NoPuzzle(refusal.message)]
        return count, [members.described(place.found(refusal), value)]
    # An answer or a table of figures is passed over whole.
    return (count, blocks) if blocks and "=" in line else None


def _from_json(text: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text) if text.lstrip().startswith(("{", "[")) else None
    return None


def _found(blocks: Iterable[Piece]) -> list[Found]:
    return [each for each in settled(blocks) if isinstance(each, Found)]


@dataclass(frozen=True, slots=True)
class _ValuePath:
    """Where a value stands: its line, and the members and indices that lead to it."""

    cut: Cut
    line: int
    path: tuple[str, ...] = ()

    @property
    def where(self) -> Message:
        path = " ".join("".join(self.path).lstrip(".").split())[-80:]
        inner = msg("line {line}, at {path}", line=self.line, path=path)
        return inner if path else line_name(self.line)

    def found(self, outcome: Reading | KakuroError) -> Found:
        return Found(self.where, outcome, [self.line])

    def walk(self, value: object, step: str = "") -> list[Piece]:
        place = replace(self, path=(*self.path, step))
        value = value if len(self.path) < literals.DEEPEST else None
        match value:
            case dict():
                blocks = place._in_object(value)
                return [members.described(each, value) for each in _found(blocks)] or blocks
            case str() if value.count("\n") > 1 or link.looks_like_one(value):
                return place._in_text(value)
            case list():
                return place._in_list(value)
            case tuple() if value[2:] and all(isinstance(each, list) for each in value):
                return place._in_list(list(value))
            case tuple():
                return [block for statement in value for block in place.walk(statement)]
        return []

    def salvage(self, text: str) -> list[Piece]:
        """The sound documents in damaged JSON, and a fault for each stretch that is not one."""
        blocks: list[Piece] = []
        line, starts = self.line, [found.start() for found in _DOCUMENT_START.finditer(text)]
        for start, end in pairwise([0, *starts, len(text)]):
            piece, place = text[start:end].lstrip(), replace(self, line=line)
            line += text.count("\n", start, end)
            try:
                if '"' in piece:
                    value, length = json.JSONDecoder().raw_decode(piece)
                    blocks += place.walk(value)
                    if '"' in piece[length:]:
                        json.loads(piece)  # Raises an error that describes the extra text.
            except (ValueError, RecursionError) as error:
                blocks.append(place.found(fault("the JSON is damaged: {cause}", cause=str(error))))
        return blocks

    def _in_text(self, text: str) -> list[Piece]:
        found = _found(self.cut(Lines(text.splitlines())))
        return [self.found(each.outcome)._replace(is_link=each.is_link) for each in found]

    def _in_object(self, value: dict[str, object]) -> list[Piece]:
        try:
            if reading := members.read(value):
                return [self.found(reading)]
        except KakuroError as error:
            return [self.found(error)]
        blocks: list[Piece] = []
        answers: list[Piece] = []
        for key, member in value.items():
            is_answer = lists.ANSWER.search(key) and not _CATEGORY.search(key)
            (answers if is_answer else blocks).extend(self.walk(member, f".{key[:40]}"))
        if kept := _without_repeats(_found(blocks), _found(answers)):
            return kept
        if re.fullmatch(r"[\W\d]*", str(value.get("problem"))):
            return [self.found(members.refusal(value))]
        return [NoPuzzle()] if answers else blocks

    def _in_list(self, items: list[object]) -> list[Piece]:
        table = None
        if not any(isinstance(each, dict) and each.keys() & _KNOWN for each in items):
            rows = lists.in_rows(items)
            error = cut_off(len(rows)) if isinstance(items, literals.Unclosed) else None
            table = Table(rows, self.where, error=error) if rows else None
            if table and (table.puzzle or (error and table.is_like_a_puzzle)):
                return [table]
            if not error and (other := lists.rearranged(items, rows, self.where)):
                return [other]
            texts = [each for each in items if isinstance(each, str) and _ROW.search(each)]
            if len(texts) == len(items) > 1 and (found := self._in_text("\n".join(texts))):
                return found
        inner = [self.walk(item, f"[{at}]") for at, item in enumerate(items)]
        if not _found(block for blocks in inner for block in blocks):
            return [table] if table else []
        # In a list of puzzles, an object that looks like a puzzle but holds none is an error.
        for at, item in enumerate(items):
            names = item if isinstance(item, dict) and not inner[at] else ()
            if any(name in _KNOWN or name.lower() in _HOLDERS for name in names):
                place = replace(self, path=(*self.path, f"[{at}]"))
                inner[at] = [place.found(members.refusal(item))]
        return [block for blocks in inner for block in blocks]


def _without_repeats(found: list[Found], answers: list[Found]) -> list[Piece]:
    """An object may hold its puzzle again, as a link or with the answer in it."""
    grids = {each.puzzle.emptied() for each in found if each.puzzle and not each.is_link}

    def is_new(each: Found) -> bool:
        return not each.puzzle or each.puzzle.emptied() not in grids

    kept = [each for each in found if not each.is_link or is_new(each)]
    unfilled = (each for each in answers if each.puzzle and not all(each.puzzle.givens))
    return [*kept, *filter(is_new, unfilled)]
