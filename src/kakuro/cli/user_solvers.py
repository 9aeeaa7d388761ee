"""`kakuro lab --solver`: the user's solvers on the traps, or on the puzzles of some sources."""

import json
import textwrap
from collections.abc import Sequence
from functools import partial
from time import monotonic
from typing import NoReturn

from kakuro.cli.batch import Batch, complain, warn
from kakuro.cli.progress import Meter
from kakuro.cli.signals import on_signals
from kakuro.puzzle.model import Puzzle
from kakuro.user_solver import report
from kakuro.user_solver.execution import end_running, words_of
from kakuro.user_solver.options import CANNOT_SEND, SolverOptions
from kakuro.user_solver.records import record
from kakuro.user_solver.reference import Reference, Tick, reference_for
from kakuro.user_solver.scores import Scorecard
from kakuro.user_solver.timing import start_of
from kakuro.user_solver.traps import TRAPS

SHELL_SIGNS = {"|", "||", "&", "&&", ";", "<", ">", ">>", "2>", "2>&1", "2>/dev/null"}
STATUS_WIDTH = len("printed something else")


def try_solvers(
    commands: Sequence[str], sources: Sequence[str], options: SolverOptions, as_json: bool
) -> NoReturn:
    for command in commands:
        if signs := [word for word in words_of(command) if word in SHELL_SIGNS or word[:2] == "~/"]:
            warn(command, [f"there is no shell, so {signs[0]} is passed on as it stands"])
    scores = [Scorecard(command, options) for command in dict.fromkeys(commands)]
    batch = Batch(spaced=False)
    # Each solver runs in a session of its own, so the signals that stop us do not reach it.
    with on_signals(end_running):
        if sources:
            _on_sources(scores, sources, options, batch, as_json)
        else:
            for score in scores:
                _on_traps(score, options, batch, as_json)
    for score in scores:
        if score.statuses and not as_json:
            batch.report(textwrap.fill(report.summary(score), report.WIDTH, break_on_hyphens=False))
    batch.exit()


def _on_traps(score: Scorecard, options: SolverOptions, batch: Batch, as_json: bool) -> None:
    """A line for each trap as it ends, and then each kind of failure in full."""
    reached, failures = Meter(score.command, len(TRAPS), "traps"), []

    def tell(text: str) -> None:
        if not as_json:
            batch.report(text)

    for done, trap in enumerate(TRAPS):
        tick = partial(reached, done)
        if not all(map(options.can_send, trap.boards)):
            warn(trap.name, [f"this trap is left out, as {CANNOT_SEND}"])
            continue
        for board in trap.boards:
            reference = _reference(trap.name, board, options, batch, tick)
            scored = score.add(reference, tick)
            result = scored.result
            batch.note(finished=not result.fault)
            if as_json:
                batch.report(json.dumps(record(trap.name, reference, [scored])))
            if shrunk := scored.shrunk:
                failures.append("\n".join([f"{trap.name}:", *report.failure_lines(result, shrunk)]))
            if result.fault:
                break
        # The heading waits for the first trap, which shows that the command can be started.
        heading = "" if done else f"{score.command}\n"
        tell(f"{heading}  {report.in_words(result.status):{STATUS_WIDTH}}  {trap.name}")
        if result.status == "did-not-finish" and not done:
            complain(f"{score.command} did not finish the smallest board, so it got no others")
            break
    tell("".join(f"\n{failure}\n" for failure in failures))


def _on_sources(
    scores: Sequence[Scorecard],
    sources: Sequence[str],
    options: SolverOptions,
    batch: Batch,
    as_json: bool,
) -> None:
    given = None
    for given in batch.puzzles(sources):
        if not options.can_send(given.puzzle):
            batch.refuse(f"{given.name}: {CANNOT_SEND}, so choose another format with --send")
            continue
        tick = _seconds_meter(given.name)
        for score in scores:
            if not score.statuses:
                score.start = start_of(score.command, options, tick)
        reference = _reference(given.name, given.puzzle, options, batch, tick)
        tries = [score.add(reference, tick) for score in scores]
        batch.note(finished=not any(each.result.fault for each in tries))
        if as_json:
            batch.report(given.record(record(given.name, reference, tries)))
        else:
            batch.report("\n".join([*report.board_lines(given.name, reference, tries), ""]))
    if not given and any(" " not in score.command for score in scores):
        complain("a command of several words needs quotes, as in --solver 'python solver.py'")


def _seconds_meter(name: str) -> Tick:
    start, reached = monotonic(), Meter(name, lambda: None, "seconds")
    return lambda: reached(int(monotonic() - start))


def _reference(
    name: str, puzzle: Puzzle, options: SolverOptions, batch: Batch, tick: Tick
) -> Reference:
    reference = reference_for(puzzle, options, tick)
    if reference.disagrees:
        complain(f"{name}: our two solvers disagree. This is a fault in Kakuro.")
        batch.note(finished=False)
    return reference
