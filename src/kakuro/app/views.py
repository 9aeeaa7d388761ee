"""What a front end is told. Squares go by their index in `layout.whites`."""

from collections.abc import Iterable, Mapping
from functools import cache

from kakuro.app.request import Json
from kakuro.game.board import Mark
from kakuro.game.going_back import can_go_back
from kakuro.game.hints import ShownHint
from kakuro.messages import msg, sentences
from kakuro.puzzle.digits import DIGITS
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.rules import violations
from kakuro.puzzle.squares import Clue, Place
from kakuro.reasoning.ladder import Technique
from kakuro.storage.saved_games import SavedGame

ANY_WINS = msg("Any filling that keeps the rules wins.")
ANNOUNCEMENTS = {
    "multiple": sentences(msg("This puzzle has more than one solution."), ANY_WINS),
    "none": msg("This puzzle has no solution: its clues contradict each other."),
    "undecided": sentences(
        msg(
            "The search ran out before it could tell how many solutions this puzzle has, so no "
            "mistakes are marked."
        ),
        ANY_WINS,
    ),
}


def layout(puzzle: Puzzle) -> Json:
    """The part of a game that no move changes."""
    hidden = set(puzzle.sumless if puzzle.hides_sums else ())
    return {
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        **({"outside": [*map(Place._asdict, sorted(puzzle.outside))]} if puzzle.outside else {}),
        "clues": [
            {"row": row, "col": col, "across": square.across, "down": square.down}
            for (row, col), square in puzzle.squares()
            if isinstance(square, Clue) and (square.across or square.down)
        ],
        "whites": [
            {"row": row, "col": col, "given": bool(given), "runs": list(runs)}
            for (row, col), given, runs in zip(
                puzzle.whites, puzzle.givens, puzzle.runs_of, strict=True
            )
        ],
        "runs": [
            {
                "direction": run.direction,
                "total": run.total,
                "clue": run.clue and run.clue._asdict(),
                "squares": list(run.squares),
                **({"hidden": True} if run in hidden else {}),
            }
            for run in puzzle.runs
        ],
    }


def game(saved: SavedGame, shows_mistakes: bool) -> Json:
    """With mistakes hidden, nothing here depends on the solution until the game is won."""
    game, board, stage = saved.game, saved.game.board, saved.stage
    return {
        "key": saved.key,
        "source": saved.source,
        "title": saved.label.title,
        "author": saved.author,
        "stage": stage,
        "rows": board.puzzle.rows,
        "cols": board.puzzle.cols,
        "milliseconds": game.milliseconds,
        "digits": list(board.digits),
        "notes": list(map(digit_text, board.notes)),
        "struck": sorted(f"{run} {digit_text(way)}" for run, way in board.struck),
        "colours": {str(square): text for square, text in board.colours.items()},
        "announcement": ANNOUNCEMENTS.get(game.status),
        "violations": [
            {"kind": found.kind, "run": found.run, "squares": list(found.squares)}
            for found in violations(board.puzzle, board.digits)
        ],
        "wrong": game.wrong if shows_mistakes else [],
        "mistakes": game.mistakes if shows_mistakes or stage == "won" else None,
        "hints": game.hints,
        "can_undo": bool(game.visit.undo),
        "can_redo": bool(game.visit.redo),
        "can_go_back": can_go_back(game),
        "hint": game.hint and hint(game.hint, len(game.visit.hints) - 1),
    }


def marks(marks: Mapping[int, Mark]) -> list[Json]:
    return [
        {"square": square, "digit": digit, "notes": digit_text(notes)}
        for square, (digit, notes) in marks.items()
    ]


@cache
def digit_text(mask: int) -> str:
    return "".join(map(str, DIGITS[mask]))


def candidates(masks: Mapping[int, int]) -> list[Json]:
    return [{"square": square, "digits": digit_text(mask)} for square, mask in masks.items()]


def technique(technique: Technique) -> Json:
    return {"name": technique.name, "title": technique.title, "tier": str(technique.tier)}


def hint(hint: ShownHint, more: int = 0) -> Json:
    step = hint.step
    return {
        "kind": hint.kind,
        "text": hint.text,
        "technique": step and technique(step.technique),
        "runs": list(hint.runs),
        "squares": list(hint.squares),
        "ringed": list(hint.ringed),
        "area": list(hint.area),
        "blamed": list(hint.blamed),
        "via": list(hint.via),
        "candidates": candidates(hint.candidates),
        "struck": candidates(hint.struck),
        "digit": hint.digit,
        "more": more,
    }


def steps(hints: Iterable[ShownHint]) -> list[Json]:
    """A digit is given with its reason, so the press that holds it back is left out."""
    return [hint(each) for each in hints if each.kind != "fill"]
