"""The library's functions for new puzzles: one, or many on any executor."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack

from kakuro.formats.outlines import OUTLINES, outline
from kakuro.generator.finishing import Round
from kakuro.generator.making import make, rounds
from kakuro.generator.random_numbers import Random
from kakuro.generator.recipe import Recipe
from kakuro.puzzle.arguments import check_puzzle, nodes, whole_number, wrong_type
from kakuro.puzzle.errors import BudgetError, KakuroError, WrongTypeError
from kakuro.puzzle.model import Puzzle
from kakuro.solver.progress import Progress, unwatched

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

MOST_REPEATS = 200
"""After this many in a row, the recipe is taken to have no more puzzles in it."""
WAIT_SECONDS = 0.1
"""Between two reports of progress, while an executor works."""
Grade = Literal["easy", "medium", "hard", "expert"]
Symmetry = Literal["half-turn", "mirror", "none"]
Key = tuple[int, bytes]


class Options(TypedDict, total=False):
    grade: Grade | None
    difficulty: int | None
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
    **options: Unpack[Options],
) -> Iterator[Puzzle]:
    """Different puzzles as they come, with the options of `generate`.

    None has the sums of a puzzle in `exclude`, and a transpose counts as the same puzzle.
    A seed gives the same ones in the same order, whatever the executor. While the next one is
    being made, `progress` is called now and then with the number so far.
    """
    if unknown := options.keys() - Options.__annotations__.keys():
        raise WrongTypeError(f"generate_many has no option {min(unknown)!r}")
    if not callable(progress):
        raise wrong_type("progress", "a function", progress)
    if executor and not hasattr(executor, "submit"):
        raise wrong_type("executor", "a concurrent.futures.Executor", executor)
    recipe = _recipe(rows, cols, **options)
    if isinstance(exclude, str | Puzzle) or not isinstance(exclude, Iterable):
        raise wrong_type("exclude", "puzzles, such as kakuro.load_all gives", exclude)
    excluded = set()
    for puzzle in exclude:
        check_puzzle(puzzle, "exclude")
        excluded.add(_key(puzzle.emptied()))
    count = whole_number("count", count)
    return _different(count, recipe, _seeds(seed), excluded, executor, progress)


def _key(puzzle: Puzzle) -> Key:
    """The same for a puzzle and its transpose."""
    return min((each.rows, each.lines) for each in (puzzle, puzzle.transposed()))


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


def _different(
    count: int,
    recipe: Recipe,
    seeds: Random,
    excluded: set[Key],
    executor: "Executor | None",
    progress: Progress,
) -> Iterator[Puzzle]:
    seen: set[Key] = set()
    coming: deque[Future[Puzzle]] = deque()
    done, repeats, ahead = 0, 0, 8 * (os.cpu_count() or 1)
    # The same sums with other givens are barely another puzzle, so they come only as a last resort.
    may_share_sums = not recipe.givens
    try:
        while done < count:
            while executor and len(coming) < min(ahead, count - done):
                coming.append(executor.submit(make, recipe, seeds.word()))
            making = _awaited(coming.popleft()) if executor else rounds(recipe, seeds.word())
            progress(done)
            while not isinstance(puzzle := next(making), Puzzle):
                progress(done)
            # Meeting an excluded one is no repeat: the seed of volume one gives all of those first.
            key, sums = _key(puzzle), _key(puzzle.emptied())
            repeats = repeats + 1 if (key if may_share_sums else sums) in seen else 0
            if repeats == MOST_REPEATS and may_share_sums:
                raise BudgetError(f"after {done:,}, no different {recipe} was found")
            if repeats == MOST_REPEATS:
                may_share_sums, repeats = True, 0
            elif not repeats:
                seen |= {key, sums}
                if sums not in excluded:
                    done += 1
                    yield puzzle
    finally:
        for future in coming:
            future.cancel()


def _awaited(future: "Future[Puzzle]") -> Iterator[Round]:
    while not future.done():
        yield 0.0
        with suppress(TimeoutError):
            future.result(WAIT_SECONDS)
    # Outside the `with`, whose exit would run as this is dropped, when Python ignores Ctrl+C.
    yield future.result()
