"""The file that puzz.link saves. Clues are `across,down`, and the player's answer follows."""

import re

from kakuro.formats.checks import EXTRA_RULES, check_widths, checked, clue, grid_of
from kakuro.formats.lines import Lines
from kakuro.formats.reading import Found, Reading, attempt, block_at, cut_off, fault
from kakuro.messages import msg
from kakuro.puzzle.model import Puzzle, check_size
from kakuro.puzzle.squares import BLOCK, EMPTY, Square

_SIGN = re.compile(r"\s*(?:v:[^\n/]{0,99}[\n/])?pzprv[0-9]", re.IGNORECASE)
_SUM = "(-1|[0-9]{1,4})"
_ROW = re.compile(rf"\s*\S+\s+(?:\S+\s+)?(?:\.|{_SUM}(?:,{_SUM})?)(?:\s|$)")
"""Only the second or the third field must be valid, so that a row with a slip still matches."""
_ANSWER = re.compile(r"(?:\s*[-.+=%c1-9](?:\[\S*\])?(?!\S)){2,}\s*$")


def take(lines: Lines, line: str) -> tuple[int, list[Found]] | None:
    has_rules = line.lstrip().startswith("v:") and "/" not in line
    if not _SIGN.match(f"{line}\n{lines.peek(1)}" if has_rules else line):
        return None
    count = 1
    if "/" not in line:
        count = lines.end_of(1 + has_rules, re.compile(r"\s*\w+\s*$").match, 3)
        height = re.search(r"\n\s*([0-9]{1,3})\s*\n", lines.text(count))
        while height:
            count = lines.end_of(count, _ROW.match, int(height[1]) + 1)
            count = lines.end_of(count, _ANSWER.match, int(height[1]))
            if not (lines.peek(count) or "").startswith("TrialData"):
                break
            count += 1  # A trial repeats the puzzle and the answer.
    return count, [block_at(lines, attempt(read, lines.text(count)))]


def read(text: str) -> Reading:
    # A slash ends a line too, so that the file can travel in a link.
    lines = list(filter(None, map(str.strip, re.split("[\n/]", text.lower()))))
    warnings = [EXTRA_RULES] if lines[0].startswith("v:") else []
    kind, height, width, *below = *lines[1 + len(warnings) :], "", "", ""
    if kind != "kakuro":
        named = repr(kind[:40])
        raise fault("the file holds a puzzle of the type {type}, not a Kakuro", type=named)
    if not re.fullmatch("[0-9]{1,9} [0-9]{1,9}", f"{height} {width}"):
        raise fault("after 'kakuro', expected the height and the width, a line each")
    check_size(rows := int(height) + 1, cols := int(width) + 1)
    fields = [line.split() for line in below if line]
    if len(fields) < rows:
        raise cut_off(len(fields) + 1)
    check_widths(fields[:rows], cols)
    # A border square has a single number.
    squares = [[f"0,{sum}" for sum in fields[0]], *([f"{r[0]},0", *r[1:]] for r in fields[1:rows])]
    grid = grid_of(squares, _square, msg("write . for white, or across,down such as 7,16"))
    grid[0][0] = BLOCK
    answer = [["."] * cols, *([".", *row] for row in fields[rows:])]
    return checked(Puzzle(grid), *warnings).answered(answer)


def _square(text: str) -> Square | None:
    if sums := re.fullmatch(f"{_SUM},{_SUM}", text):
        return clue(sums[1], sums[2])
    return EMPTY if text == "." else None
