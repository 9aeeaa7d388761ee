"""The parts of answers that several requests share, made from the engine's values."""

from collections.abc import Iterable, Mapping
from functools import cache

from kakuro.app.answers.common import (
    CandidatesData,
    PlaceData,
    PuzzleData,
    ReasoningData,
    RunData,
    ShownHintData,
    StepData,
    TechniqueData,
)
from kakuro.app.answers.editing import SumPlaceData
from kakuro.app.answers.learning import ChangeData
from kakuro.app.answers.playing import GameStateData
from kakuro.game.board import Writing
from kakuro.game.going_back import can_go_back
from kakuro.game.hints import ShownHint
from kakuro.messages import msg, sentences
from kakuro.puzzle.digits import DIGITS
from kakuro.puzzle.model import Puzzle, Run
from kakuro.puzzle.rules import violations
from kakuro.puzzle.squares import Clue, Direction, Place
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


def place(at: Place) -> PlaceData:
    return {"row": at.row, "col": at.col}


def sum_place(clue: Place, direction: Direction) -> SumPlaceData:
    return {"row": clue.row, "col": clue.col, "direction": direction}


def puzzle(puzzle: Puzzle) -> PuzzleData:
    hidden = set(puzzle.sumless if puzzle.hides_sums else ())
    told: PuzzleData = {
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "clues": [
            {"row": row, "col": col, "across": square.across, "down": square.down}
            for (row, col), square in puzzle.squares()
            if isinstance(square, Clue) and (square.across or square.down)
        ],
        "whites": [
            {"row": row, "col": col, "given": bool(given), "runs": runs}
            for (row, col), given, runs in zip(
                puzzle.whites, puzzle.givens, puzzle.runs_of, strict=True
            )
        ],
        "runs": [_run(run, run in hidden) for run in puzzle.runs],
    }
    if puzzle.outside:
        told["outside"] = [*map(place, sorted(puzzle.outside))]
    return told


def _run(run: Run, is_hidden: bool) -> RunData:
    told: RunData = {
        "direction": run.direction,
        "total": run.total,
        "clue": place(run.clue) if run.clue else None,
        "squares": list(run.squares),
    }
    return told | {"hidden": True} if is_hidden else told


def game(saved: SavedGame, shows_mistakes: bool) -> GameStateData:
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
        "hint": hint(game.hint, len(game.visit.hints) - 1) if game.hint else None,
    }


def marks(marks: Mapping[int, Writing]) -> list[ChangeData]:
    return [
        {"square": square, "digit": digit, "notes": digit_text(notes)}
        for square, (digit, notes) in marks.items()
    ]


@cache
def digit_text(mask: int) -> str:
    return "".join(map(str, DIGITS[mask]))


def candidates(masks: Mapping[int, int]) -> list[CandidatesData]:
    return [{"square": square, "digits": digit_text(mask)} for square, mask in masks.items()]


def technique(technique: Technique) -> TechniqueData:
    return {"name": technique.name, "title": technique.title, "tier": technique.tier.key}


def hint(hint: ShownHint, more: int = 0) -> ShownHintData:
    used = technique(hint.step.technique) if hint.step else None
    return {**_reasoning(hint), "technique": used, "more": more}


def steps(hints: Iterable[ShownHint]) -> list[StepData]:
    """A proof's steps. The `fill` Hint, which withholds the digit, is left out as a duplicate."""
    told: list[StepData] = []
    for each in hints:
        assert each.step
        if each.kind != "fill":
            told.append({**_reasoning(each), "technique": technique(each.step.technique)})
    return told


def _reasoning(hint: ShownHint) -> ReasoningData:
    return {
        "kind": hint.kind,
        "text": hint.text,
        "runs": list(hint.runs),
        "squares": list(hint.squares),
        "ringed": list(hint.ringed),
        "area": list(hint.area),
        "blamed": list(hint.blamed),
        "via": list(hint.via),
        "candidates": candidates(hint.candidates),
        "struck": candidates(hint.struck),
        "digit": hint.digit,
    }
