"""Kakuro to load, solve, explain, grade and generate. These names are the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from kakuro.library.answers import combinations, solutions
from kakuro.library.texts import dumps, load, load_all, loads
from kakuro.puzzle.errors import BudgetError, FormatError, KakuroError, KakuroWarning, PuzzleError
from kakuro.puzzle.model import Puzzle
from kakuro.puzzle.squares import Clue, White
from kakuro.solver import SolveResult, solve

__version__ = "0.1.0"
__all__ = [
    "BudgetError",
    "Check",
    "Clue",
    "ExplainedStep",
    "Explanation",
    "FormatError",
    "Grading",
    "Hint",
    "KakuroError",
    "KakuroWarning",
    "Puzzle",
    "PuzzleError",
    "Review",
    "ReviewedMove",
    "SolveResult",
    "Violation",
    "White",
    "check",
    "combinations",
    "dumps",
    "explain",
    "generate",
    "generate_many",
    "grade",
    "hint",
    "load",
    "load_all",
    "loads",
    "review",
    "solutions",
    "solve",
    "svg",
]


def _in_a_notebook(puzzle: Puzzle) -> str:
    from kakuro.library.positions import svg

    return svg(puzzle)


# A notebook draws whatever has this method. It is added here since `puzzle` knows no drawing.
Puzzle._repr_svg_ = _in_a_notebook  # type: ignore[attr-defined]

if TYPE_CHECKING:
    from kakuro.generator.batches import generate, generate_many
    from kakuro.library.positions import Check, Hint, Violation, check, hint, svg
    from kakuro.library.reviews import Review, ReviewedMove, review
    from kakuro.library.steps import explain, grade
    from kakuro.reasoning.explanation import ExplainedStep, Explanation, Grading
else:
    # These take longer to import than a puzzle takes to solve, so they wait until they are used.
    _LATER = {
        "generator.batches": ("generate", "generate_many"),
        "library.positions": ("Check", "Hint", "Violation", "check", "hint", "svg"),
        "library.reviews": ("Review", "ReviewedMove", "review"),
        "library.steps": ("explain", "grade"),
        "reasoning.explanation": ("ExplainedStep", "Explanation", "Grading"),
    }

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"kakuro.{module}"), name))
        raise AttributeError(f"module 'kakuro' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, *globals()})
