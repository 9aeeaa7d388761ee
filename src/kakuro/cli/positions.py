"""The check and hint commands, which treat the digits in a grid as a player's entries."""

from collections.abc import Sequence
from dataclasses import asdict
from gettext import NullTranslations

import kakuro
from kakuro.cli.batch import AsJson, Batch, Language, Sources
from kakuro.formats.reading import Reading
from kakuro.library.languages import catalogue
from kakuro.messages import counted, msg
from kakuro.messages.message import ENGLISH
from kakuro.puzzle.squares import Place
from kakuro.reasoning.position import Position
from kakuro.reasoning.transcript import listed, transcript

MOST_EMPTY_NAMED = 10
NOTHING_FILLED = (
    "Write the digits in the grid. An answer beside it counts if it is full and has the border too."
)


def check(sources: Sources, as_json: AsJson = False) -> None:
    """Check filled grids, and name each rule that they break."""
    batch = Batch(spaced=False)
    for given in batch.puzzles(sources, takes_entries=True, takes_answer=True):
        reading, entries = given.reading, _entries(given.reading)
        checked = kakuro.check(reading.puzzle.emptied(), entries)
        squares = zip(reading.puzzle.whites, entries, strict=True)
        empty = [place for place, digit in squares if not digit]
        if as_json:
            more = {"empty": empty, "of_answer": bool(reading.answer)}
            text = given.record(asdict(checked) | more | _fields_read(reading))
        else:
            details = [*_lines_read(reading, ENGLISH), *_faults(checked, empty)]
            if len(empty) == len(entries):
                details.append(NOTHING_FILLED)
            indented = (f"  {line}" for each in details for line in each.splitlines())
            name = f"{given.name}, its answer" if reading.answer else given.name
            text = "\n".join([f"{name}: {_verdict(checked)}", *indented])
        batch.report(text, finished=checked.solved)
    batch.exit()


def _verdict(checked: kakuro.Check) -> str:
    return "solved" if checked.solved else "wrong" if checked.violations else "not full"


def _faults(checked: kakuro.Check, empty: Sequence[Place]) -> list[str]:
    lines = [f"{each.text} Look at {listed(each.squares)}." for each in checked.violations]
    if empty[MOST_EMPTY_NAMED:]:
        lines.append(f"{len(empty):,} squares are empty.")
    elif empty:
        lines.append(f"{listed(empty)} {'are' if empty[1:] else 'is'} empty.")
    return lines


def hint(sources: Sources, as_json: AsJson = False, language: Language = "en") -> None:
    """Give the next digit of a partly filled grid with its reason, or say what is wrong in it."""
    batch, words = Batch(spaced=not as_json), catalogue(language)
    for given in batch.puzzles(sources, takes_entries=True):
        reading, entries = given.reading, _entries(given.reading)
        told = kakuro.hint(reading.puzzle.emptied(), entries, language=language)
        lines = [told.text]
        if told.steps:
            lines[:] = transcript(Position(reading.puzzle, entries), told.steps, words)
        if told.blamed:
            blamed = msg("Look again at: {squares}", squares=listed(told.blamed))
            lines.append(blamed.worded(words))
        text = "\n".join([f"# {given.name}", *_lines_read(reading, words), *lines])
        batch.report(
            given.record(asdict(told) | _fields_read(reading)) if as_json else text,
            finished=told.kind in ("digit", "solved") or bool(told.blamed),
        )
    batch.exit()


def _entries(reading: Reading) -> tuple[int, ...]:
    """With the givens, which a format may keep apart from the player's digits."""
    givens = reading.puzzle.givens
    pairs = zip(givens, reading.entries or givens, strict=True)
    return tuple(given or entry for given, entry in pairs)


def _fields_read(reading: Reading) -> dict[str, object]:
    digits = "".join(str(digit or ".") for digit in _entries(reading))
    return {"entries": digits, "unsure": reading.seen.unsure if reading.seen else ()}


def _lines_read(reading: Reading, words: NullTranslations) -> list[str]:
    """What was read from a picture, so that a misread digit is not taken for the player's slip."""
    if not reading.seen:
        return []
    puzzle, unsure = reading.puzzle, reading.seen.unsure
    count = puzzle.givens.count(0) - reading.entries.count(0)
    read = counted(
        "{count} written digit was read from the picture.",
        "{count} written digits were read from the picture.",
        count,
    )
    lines = [read.worded(words), *[puzzle.as_text(reading.entries)] * bool(count)]
    if unsure:
        doubt = msg("Unsure of these squares, so compare them with the picture: {squares}")
        lines.append(doubt.filled(squares=listed(unsure)).worded(words))
    return lines
