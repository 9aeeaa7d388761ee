"""The colours that a player gives to a square and its notes.

They are written as one text for each square. Its first character is the square's own colour, and
the next nine are those of the notes 1 to 9. No colour is 0, and zeros at the end are left out. So
"2" is a square in colour 2, and "0001" is a plain square whose note 3 has colour 1.
"""

import re

from kakuro.puzzle.digits import BIT

COLOURS = 4
SQUARE = 0
"""The place of the square's own colour. A note's place is its digit."""


def is_colouring(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(f"[0-{COLOURS}]{{0,10}}", text))


def colour_at(text: str, place: int) -> int:
    return int(text[place : place + 1] or 0)


def with_colour(text: str, place: int, colour: int) -> str:
    return f"{text[:place].ljust(place, '0')}{colour}{text[place + 1 :]}".rstrip("0")


def for_notes(text: str, notes: int) -> str:
    """Without the colours of notes that the square does not have."""
    kept = (each if at == SQUARE or notes & BIT[at] else "0" for at, each in enumerate(text))
    return "".join(kept).rstrip("0")
