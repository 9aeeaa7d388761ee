"""A board's solutions, as two of our solvers that share no code list them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, permutations
from time import perf_counter

from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.solver.listing import all_solutions
from kakuro.user_solver.options import SolverOptions
from kakuro.user_solver.plain_python import PlainPython

Tick = Callable[[], None]
"""Called now and then during slow work."""


@dataclass(frozen=True, slots=True)
class Listing:
    """What one of our solvers found."""

    solver: str
    name: str
    solutions: frozenset[str]
    seconds: float
    shortfall: str
    """Why it did not finish, if it did not."""

    @property
    def finished(self) -> bool:
        return not self.shortfall

    def lacks(self, solutions: frozenset[str], options: SolverOptions) -> bool:
        """Whether this listing finished without one of `solutions`, and so is wrong."""
        missing = (
            (solutions and not self.solutions) if options.first else solutions - self.solutions
        )
        return self.finished and bool(missing)


@dataclass(frozen=True, slots=True)
class Reference:
    puzzle: Puzzle
    listings: tuple[Listing, Listing]
    disagrees: bool

    @property
    def kernel(self) -> Listing:
        return self.listings[0]

    @property
    def solutions(self) -> frozenset[str]:
        """All the known solutions. There may be more, unless the reference `is_complete`."""
        return self.listings[0].solutions | self.listings[1].solutions

    @property
    def is_complete(self) -> bool:
        return not self.disagrees and any(listing.finished for listing in self.listings)

    def ratio(self, listing: Listing) -> float | None:
        """The listing's time divided by the kernel's, if both finished."""
        return (
            listing.seconds / self.kernel.seconds
            if listing.finished and self.kernel.finished
            else None
        )


def reference_for(puzzle: Puzzle, options: SolverOptions, tick: Tick) -> Reference:
    grid, nodes = puzzle.grid, count(1)

    def in_plain_python(check_time: Tick) -> Iterator[str]:
        def on_node() -> None:
            check_time()
            if next(nodes) > options.budget:
                raise BudgetError

        return PlainPython(grid).solutions(on_node)

    def in_the_kernel(check_time: Tick) -> Iterator[str]:
        return all_solutions(puzzle, options.budget, lambda _: check_time())

    listings = (
        Listing("kernel", "Kernel", *_listed(in_the_kernel, options, tick)),
        Listing("plain-python", "Plain Python", *_listed(in_plain_python, options, tick)),
    )
    disagrees = any(one.lacks(other.solutions, options) for one, other in permutations(listings))
    return Reference(puzzle, listings, disagrees)


def _listed(
    search: Callable[[Tick], Iterator[str]], options: SolverOptions, tick: Tick
) -> tuple[frozenset[str], float, str]:
    """The solutions, the seconds that they took, and any shortfall."""
    found: list[str] = []
    start, shortfall = perf_counter(), ""

    def check_time() -> None:
        tick()
        if perf_counter() - start > options.seconds:
            raise TimeoutError

    try:
        for solution in search(check_time):
            found.append(solution)
            if options.first:
                break
            if len(found) * (len(solution) + 1) > options.most_bytes:
                shortfall = f"its solutions fill more than {options.megabytes:g} MB"
                break
            check_time()
    except BudgetError:
        shortfall = f"its budget of {options.budget:,} nodes ran out"
    except TimeoutError:
        shortfall = f"it took more than {options.seconds:g} s"
    seconds = perf_counter() - start
    return frozenset(found), seconds, shortfall
