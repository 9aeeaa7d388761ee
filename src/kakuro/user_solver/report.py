"""Results as text."""

import textwrap
from collections.abc import Iterator, Sequence

from kakuro.user_solver.faults import SolverStatus
from kakuro.user_solver.judging import Result
from kakuro.user_solver.reference import Listing, Reference
from kakuro.user_solver.scores import Scorecard, Scored
from kakuro.user_solver.shrinking import SECONDS, Shrunk

WIDTH = 96
MOST_SENT_CHARACTERS = 2000
TOO_QUICK = "too quick to tell from its start"


def in_words(status: SolverStatus) -> str:
    return status.replace("-", " ")


def _some(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def _printable(text: str) -> str:
    """So that what a solver wrote cannot steer the terminal."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text.expandtabs())


def _drawn(result: Result) -> str:
    assert result.fault
    digits, marked = result.fault.digits, result.fault.squares
    shown = [f"[{digit}]" if square in marked else digit for square, digit in enumerate(digits)]
    return result.puzzle.as_text(shown)


def failure_lines(original: Result, shrunk: Shrunk) -> Iterator[str]:
    result = shrunk.result
    assert result.fault
    yield from textwrap.wrap(result.fault.text, WIDTH)
    yield ""
    yield textwrap.indent(_drawn(result), "    ")
    yield ""
    if result.puzzle is not original.puzzle:
        before, after = (len(each.puzzle.whites) for each in (original, result))
        yield f"The board was shrunk from {before:,} white squares to {after:,}."
    if shrunk.ran_out:
        yield f"Shrinking stopped after {SECONDS} s, so a smaller board may show it too."
    if len(result.sent) <= MOST_SENT_CHARACTERS:
        yield "Your solver was sent this on its standard input:"
        yield textwrap.indent(result.sent.rstrip("\n"), "    ")
    if errors := result.execution.errors:
        yield "Its standard error ends:"
        yield from (f"    {_printable(line)}" for line in errors)


def board_lines(name: str, reference: Reference, tries: Sequence[Scored]) -> Iterator[str]:
    rows = [("Solver", f"{'Solutions':>11}{'Start, ms':>11}{'Solving, ms':>13}{'× Kernel':>10}")]
    rows += ((listing.name, _our_figures(listing, reference)) for listing in reference.listings)
    rows += ((each.result.command, _their_figures(each)) for each in tries)
    width = max(len(solver) for solver, _ in rows)
    yield f"{name}: {_some(len(reference.puzzle.whites), 'white square')}"
    yield from (f"  {solver:{width}}{figures}" for solver, figures in rows)
    for each in tries:
        if each.shrunk:
            yield from ("", f"{each.result.command}:", *failure_lines(each.result, each.shrunk))


def _our_figures(listing: Listing, reference: Reference) -> str:
    if not listing.finished:
        return f"  did not finish: {listing.shortfall}"
    return f"{len(listing.solutions):11,}{'':11}{_times(listing.seconds, reference.ratio(listing))}"


def _their_figures(scored: Scored) -> str:
    result, seconds = scored.result, scored.solving_seconds
    if result.fault:
        return f"  {in_words(result.status)}"
    if not scored.start:
        return f"{result.solutions:11,}  {result.execution.seconds * 1e3:,.1f} ms, with its start"
    solving = _times(seconds, scored.ratio) if seconds else f"  {TOO_QUICK}"
    return f"{result.solutions:11,}{scored.start.seconds * 1e3:11,.1f}{solving}"


def _times(seconds: float, ratio: float | None) -> str:
    return f"{seconds * 1e3:13,.2f}" + (f"{_ratio(ratio):>10}" if ratio else "")


def _ratio(ratio: float) -> str:
    """Two digits, which is all that one timing is good for."""
    return f"{float(f'{ratio:.2g}'):,.2f}".rstrip("0").rstrip(".")


def summary(score: Scorecard) -> str:
    boards = _some(score.statuses.total(), "board")
    counts = [f"{count:,} {in_words(status)}" for status, count in score.statuses.most_common()]
    is_all_right = set(score.statuses) == {"right"}
    text = f"right on {boards}." if is_all_right else f"of {boards}, {', '.join(counts)}."
    if score.start and score.seconds:
        text += f" It takes {score.start.seconds * 1e3:,.1f} ms to start."
        if seconds := score.start.solving_seconds(score.seconds):
            text += f" Apart from that, its right answers took {seconds * 1e3:,.1f} ms:"
            text += f" {_ratio(seconds / score.kernel_seconds)} times the kernel's time."
        else:
            text += f" Its solving was {TOO_QUICK}."
    return f"{score.command}: {text}"
