"""CP-SAT as the independent judge. It finds the runs for itself, from the grid alone."""

from ortools.sat.python import cp_model

from kakuro import White


def runs_in(grid):
    """Each run as its sum and its places, counted from 1."""
    numbered = [[((r, c), s) for c, s in enumerate(row, 1)] for r, row in enumerate(grid, 1)]
    for direction, lines in (("across", numbered), ("down", zip(*numbered, strict=True))):
        for line in lines:
            total, places = None, []
            for place, square in (*line, (None, None)):
                if isinstance(square, White):
                    places.append(place)
                    continue
                if places:
                    yield total, places
                total, places = getattr(square, direction, None), []


def solutions(puzzle, limit=2):
    model = cp_model.CpModel()
    digits = {
        (r, c): model.new_int_var(square.given or 1, square.given or 9, "")
        for r, row in enumerate(puzzle.grid, 1)
        for c, square in enumerate(row, 1)
        if isinstance(square, White)
    }
    for total, places in runs_in(puzzle.grid):
        model.add_all_different(digits[place] for place in places)
        if total:
            model.add(sum(digits[place] for place in places) == total)
    found = set()

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self):
            found.add("".join(str(self.value(digit)) for digit in digits.values()))
            if len(found) >= limit:
                self.stop_search()

    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = 60
    status = solver.solve(model, Collector())
    assert len(found) >= limit or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return found
