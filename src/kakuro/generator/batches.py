"""The library's functions for new puzzles: one, or many on any executor."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from hashlib import blake2b
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack

from kakuro.formats.outlines import OUTLINES, outline
from kakuro.generator.making import make
from kakuro.generator.random_numbers import Random
from kakuro.generator.recipe import Recipe
from kakuro.generator.seeded import made_by, made_here
from kakuro.puzzle.arguments import check_puzzle, nodes, whole_number, wrong_type
from kakuro.puzzle.errors import BudgetError, KakuroError, WrongTypeError
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.ladder import Grade
from kakuro.solver.progress import Progress, unwatched

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_REPEATS = 200
"""After this many in a row, the recipe is taken to have no more puzzles in it."""
Symmetry = Literal["half-turn", "mirror", "none"]
Key = bytes


class GenerateOptions(TypedDict, total=False):
    grade: Grade | None
    difficulty: int | range | None
    white: int | None
    symmetry: Symmetry
    layout: Puzzle | str | None
    keep: Puzzle | None
    hide_sums: int
    max_digit: int
    max_sum: int
    givens: int
    budget: int | None


def generate(
    rows: int | None = None,
    cols: int | None = None,
    *,
    grade: Grade | None = None,
    difficulty: int | None = None,
    seed: int | None = None,
    white: int | None = None,
    symmetry: Symmetry = "half-turn",
    layout: Puzzle | str | None = None,
    keep: Puzzle | None = None,
    hide_sums: int = 0,
    max_digit: int = 9,
    max_sum: int = 45,
    givens: int = 0,
    budget: int | None = None,
) -> Puzzle:
    """A new puzzle of exactly this grade, or this difficulty from 1 to 10.

    With neither it is medium; or, with limits, givens or a side under 5, easy if it can be. With
    `keep`, that puzzle's shape, sums and givens stay, its runs without a sum are filled, and any
    grade will do. Raises PuzzleError if those contradict each other, and BudgetError if none is
    found.
    """
    recipe = _recipe(
        rows,
        cols,
        layout=layout,
        keep=keep,
        hide_sums=hide_sums,
        grade=grade,
        difficulty=difficulty,
        white=white,
        symmetry=symmetry,
        max_digit=max_digit,
        max_sum=max_sum,
        givens=givens,
        budget=budget,
    )
    return make(recipe, _seeds(seed).word())


def generate_many(
    count: int,
    rows: int | None = None,
    cols: int | None = None,
    *,
    seed: int | None = None,
    exclude: Iterable[Puzzle] = (),
    executor: "Executor | None" = None,
    progress: Progress = unwatched,
    **options: Unpack[GenerateOptions],
) -> Iterator[Puzzle]:
    """Different puzzles as they come, with the options of `generate`.

    None has the sums of a puzzle in `exclude`, and a transpose counts as the same puzzle.
    With a `range` for the difficulty they are spread evenly over it, in its order.
    A seed gives the same ones in the same order, whatever the executor. While the next one is
    being made, `progress` is called now and then with the number so far.
    """
    if unknown := options.keys() - GenerateOptions.__annotations__.keys():
        raise WrongTypeError(f"generate_many has no option {min(unknown)!r}")
    if not callable(progress):
        raise wrong_type("progress", "a function", progress)
    if executor and not hasattr(executor, "submit"):
        raise wrong_type("executor", "a concurrent.futures.Executor", executor)
    count, asked = whole_number("count", count), options.get("difficulty")
    if isinstance(asked, range) and not asked:
        raise KakuroError(f"the difficulty is {asked}, which is empty")
    difficulties = asked if isinstance(asked, range) else [asked]
    recipes = [_recipe(rows, cols, **{**options, "difficulty": each}) for each in difficulties]
    if isinstance(exclude, str | Puzzle) or not isinstance(exclude, Iterable):
        raise wrong_type("exclude", "puzzles, such as kakuro.load_all gives", exclude)
    excluded = set()
    for puzzle in exclude:
        check_puzzle(puzzle, "exclude")
        excluded.add(_key(puzzle.emptied()))
    batch, shares = _SoFar(excluded, executor, progress), _shares(count, len(recipes))
    streams = [_seeds(seed) for _ in recipes]
    return (puzzle for part in map(batch.different, recipes, shares, streams) for puzzle in part)


def _shares(count: int, parts: int) -> list[int]:
    """As equal as can be, with the larger ones spread among the others."""
    ends = [(2 * count * part + parts) // (2 * parts) for part in range(parts + 1)]
    return [end - start for start, end in pairwise(ends)]


def _key(puzzle: Puzzle) -> Key:
    """The same for a puzzle and its transpose. A digest, since a batch may keep millions."""
    rows, lines = min((each.rows, each.lines) for each in (puzzle, puzzle.transposed()))
    return blake2b(bytes([rows]) + lines, digest_size=16).digest()


def _recipe(rows: int | None, cols: int | None, **options: Any) -> Recipe:
    layout, keep = options.pop("layout", None), options.pop("keep", None)
    if isinstance(layout, str) and layout.lower() in OUTLINES:
        layout = outline(layout)
    for name, puzzle in {"layout": layout, "keep": keep}.items():
        if puzzle is not None:
            check_puzzle(puzzle, name)
    if layout and keep:
        raise KakuroError("give a layout or a puzzle to keep, not both")
    layout = layout or keep
    if options.get("budget") is not None:
        options["budget"] = nodes(options["budget"])
    if layout and rows is None and cols is None:
        rows, cols = layout.rows, layout.cols
    if rows is None or cols is None:
        raise KakuroError("give the rows and columns, or a layout")
    return Recipe(rows, cols, layout=layout, keeps=keep is not None, **options)


def _seeds(seed: int | None) -> Random:
    return Random(int.from_bytes(os.urandom(8)) if seed is None else whole_number("seed", seed))


class _SoFar:
    """What has been made so far, of all the difficulties."""

    def __init__(self, excluded: set[Key], executor: "Executor | None", progress: Progress) -> None:
        self._excluded, self._executor, self._progress = excluded, executor, progress
        self._seen: set[Key] = set()
        self._done = 0

    def different(self, recipe: Recipe, count: int, seeds: Random) -> Iterator[Puzzle]:
        end, repeats = self._done + count, 0
        if self._executor:
            making = made_by(self._executor, recipe, seeds, lambda: end - self._done)
        else:
            making = made_here(recipe, seeds)
        # The same sums with other givens are barely another puzzle, so they are a last resort.
        may_share_sums = not recipe.givens
        with closing(making):
            while self._done < end:
                self._progress(self._done)
                if not isinstance(puzzle := next(making), Puzzle):
                    continue
                # An excluded puzzle does not count as a repeat. If the seed that made the excluded
                # puzzles is used again, it gives all of them first.
                key, sums = _key(puzzle), _key(puzzle.emptied())
                repeats = repeats + 1 if (key if may_share_sums else sums) in self._seen else 0
                if repeats == MOST_REPEATS and may_share_sums:
                    raise BudgetError(f"after {self._done:,}, no different {recipe} was found")
                if repeats == MOST_REPEATS:
                    may_share_sums, repeats = True, 0
                elif not repeats:
                    self._seen |= {key, sums}
                    if sums not in self._excluded:
                        self._done += 1
                        yield puzzle
