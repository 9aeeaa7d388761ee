"""Sharing puzzles among a class, so that every pupil's sheet is as hard as the next."""

from collections.abc import Sequence
from zlib import crc32

from kakuro.messages import Message, msg
from kakuro.printing.entries import BookEntry
from kakuro.puzzle.errors import KakuroError


def shared_out(entries: Sequence[BookEntry], sheets: int) -> list[list[BookEntry]]:
    """The gentlest are dealt out first, one to each sheet. Raises KakuroError."""
    each, left = divmod(len(entries), sheets)
    if left:
        counts = (f"{n * sheets:,} for {n} each" for n in (each, each + 1) if n)
        raise KakuroError(
            f"{sheets:,} sheets need a multiple of {sheets:,} puzzles, not {len(entries):,}; "
            f"give {', or '.join(counts)}"
        )
    ranked = sorted(entries, key=lambda entry: entry.rank)
    rounds = [ranked[start : start + sheets] for start in range(0, len(ranked), sheets)]
    # Every other round goes backwards, or the last sheet would get the hardest of each.
    dealt = (one[::-1] if number % 2 else one for number, one in enumerate(rounds))
    return [[*sheet] for sheet in zip(*dealt, strict=True)]


def set_name(entries: Sequence[BookEntry]) -> Message:
    """A code for the sheets and their key, so that no set is marked with another set's key."""
    digest = crc32(b"".join(entry.puzzle.lines for entry in entries))
    return msg("Set {code}", code=f"{digest % 0x10000:04X}")


def unfairness(sheets: Sequence[Sequence[BookEntry]]) -> str:
    """A warning, or "" if every sheet has puzzles of the same difficulties and sizes."""

    def kinds(sheet: Sequence[BookEntry]) -> list[tuple[int, int]]:
        return sorted((entry.rank[0], entry.puzzle.rows * entry.puzzle.cols) for entry in sheet)

    for number, sheet in enumerate(sheets, 1):
        if kinds(sheet) != kinds(sheets[0]):
            return (
                f"the puzzles of sheets 1 and {number} differ in difficulty or size; for equal "
                "sheets, give `kakuro generate` a --difficulty"
            )
    return ""
