"""Puzzles from outside: reading one for play, saying what is wrong with it, and passing it on."""

from dataclasses import replace
from io import StringIO

from kakuro import formats
from kakuro.app.request import Json, Refusal, Request
from kakuro.diagnosis import diagnose
from kakuro.formats.reading import Reading
from kakuro.game.game import OPENING_BUDGET, Game
from kakuro.puzzle.model import EMPTY, Puzzle, White
from kakuro.solver import solve


def reading(text: str, request: Request) -> Reading:
    """The text's one puzzle, or that of the `number` asked for."""
    found = list(formats.find(StringIO(text, newline=None)))
    number = request.number("number", 0, len(found), 0 if found[1:] else 1)
    if not number:
        raise Refusal("several", f"there are {len(found):,} puzzles here", count=len(found))
    read = found[number - 1].read()
    if not all(read.puzzle.givens):
        return read
    grid = [[EMPTY if isinstance(s, White) else s for s in row] for row in read.puzzle.grid]
    emptied = "every square was filled in, so the board was emptied for play"
    return replace(read, puzzle=Puzzle(grid), warnings=(*read.warnings, emptied))


def diagnosis(game: Game) -> Json | None:
    if game.status not in ("multiple", "none"):
        return None
    puzzle = game.board.puzzle
    found = diagnose(puzzle, solve(puzzle, budget=OPENING_BUDGET), OPENING_BUDGET, on_board=True)
    if found is None:
        return None
    comfort = ["Any filling that keeps the rules wins."] if game.status == "multiple" else []
    return {
        "kind": game.status,
        "text": " ".join([*found.sentences, *comfort]),
        "squares": list(found.squares),
        "runs": list(found.runs),
    }


def shared(puzzle: Puzzle) -> Json:
    return {
        "link": formats.write(puzzle, "link"),
        "warnings": formats.losses(puzzle, "link"),
        **{format: formats.write(puzzle, format) for format in ("grid", "csv", "json")},
    }
