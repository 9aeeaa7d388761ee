"""From what a command did on one board to whether it was right."""

import re
import signal
from dataclasses import dataclass, replace

from kakuro.puzzle.model import Puzzle
from kakuro.user_solver.execution import Execution, execute
from kakuro.user_solver.faults import Fault, SolverStatus, broken_rule, missed
from kakuro.user_solver.options import SolverOptions
from kakuro.user_solver.reference import Reference, Tick

MINIZINC_LINES = ("----------", "==========", "=====UNSATISFIABLE=====")
"""What MiniZinc prints between and after its solutions."""
SHOWN_CHARACTERS = 80


@dataclass(frozen=True, slots=True)
class Result:
    """Of one command on one board."""

    command: str
    reference: Reference
    sent: str
    execution: Execution
    solutions: int
    """How many different right solutions the command printed, before any faulty line."""
    fault: Fault | None

    @property
    def puzzle(self) -> Puzzle:
        return self.reference.puzzle

    @property
    def status(self) -> SolverStatus:
        return self.fault.status if self.fault else "right"


def result_of(command: str, reference: Reference, options: SolverOptions, tick: Tick) -> Result:
    sent = options.text_of(reference.puzzle)
    execution = execute(command, sent, options, tick)
    lines = execution.printed.split("\n")
    if not execution.ended_well:
        lines.pop()  # It may have been cut off.
    solutions, fault = _read(lines, reference.puzzle, options, tick)
    if ending := _bad_ending(execution, options):
        # The answer that it got wrong may well be why it went on for so long.
        earlier = fault and fault.text.replace("Your solver", " Before that, it", 1)
        fault = replace(fault or ending, status=ending.status, kind=ending.kind)
        fault = replace(fault, text=ending.text + (earlier or ""))
    fault = fault or _compared(solutions, reference, options)
    return Result(command, reference, sent, execution, len(solutions), fault)


def _bad_ending(execution: Execution, options: SolverOptions) -> Fault | None:
    if limit := execution.passed_limit:
        reasons = {
            "time-limit": f"it was stopped at the time limit of {options.seconds:g} s",
            "output-limit": f"it passed the output limit of {options.megabytes:g} MB",
        }
        return Fault("did-not-finish", limit, f"Your solver did not finish: {reasons[limit]}.")
    if status := execution.exit_status:
        cause = f"exit status {status}"
        if status < 0:
            cause = f"signal {-status} ({signal.strsignal(-status)})"
        return Fault("crashed", "crashed", f"Your solver crashed, with {cause}.")
    return None


def _read(
    lines: list[str], puzzle: Puzzle, options: SolverOptions, tick: Tick
) -> tuple[frozenset[str], Fault | None]:
    """The right answers before the first faulty line, and that line's fault."""
    solutions: set[str] = set()
    fault, form = None, re.compile(f"[0-9]{{{len(puzzle.whites)}}}")
    for line in map(str.strip, lines):
        if not line or (options.send == "minizinc" and line in MINIZINC_LINES):
            continue
        tick()
        if not form.fullmatch(line):
            fault = _something_else(line, puzzle)
        elif line not in solutions:
            fault = broken_rule(puzzle, line)
        elif not options.first:
            fault = Fault("wrong", "duplicate", "Your solver printed this solution twice.", line)
        if fault:
            break
        solutions.add(line)
    return frozenset(solutions), fault


def _something_else(line: str, puzzle: Puzzle) -> Fault:
    shown = repr(line[:SHOWN_CHARACTERS]) + "..." * (len(line) > SHOWN_CHARACTERS)
    if re.fullmatch("[0-9]+", line):
        wanted = f"That has a length of {len(line):,}, and the board has {len(puzzle.whites):,} "
        wanted += "white squares."
    else:
        wanted = (
            f"Each line must be the digits of the {len(puzzle.whites):,} white squares and nothing "
            "else, with no line if there is no solution. Other text can go to standard error."
        )
    text = f"Your solver printed something else: {shown}. {wanted}"
    return Fault("printed-something-else", "printed-something-else", text)


def _compared(
    solutions: frozenset[str], reference: Reference, options: SolverOptions
) -> Fault | None:
    """All of the `solutions` keep the rules, so the only fault left to them is to be too few."""
    if options.first and solutions:
        return None
    known, puzzle = reference.solutions, reference.puzzle
    # Our solvers may be wrong, so a solution counts as missed only if it keeps the rules.
    lacking = (each for each in sorted(known - solutions) if not broken_rule(puzzle, each))
    if solution := next(lacking, None):
        number = f"{'' if reference.is_complete else 'at least '}{len(known | solutions):,}"
        return missed(puzzle, solution, len(solutions), number)
    if reference.disagrees or any(each.lacks(solutions, options) for each in reference.listings):
        text = (
            "Your solver broke no rule, but one of ours is wrong here. That is a fault in Kakuro."
        )
    elif not reference.is_complete:
        text = "Your solver broke no rule, but ours did not finish, so it may have missed some."
    else:
        return None
    return Fault("unconfirmed", "unconfirmed", text)
