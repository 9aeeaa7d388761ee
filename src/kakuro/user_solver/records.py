"""Results as JSON."""

from collections.abc import Sequence

from kakuro import formats
from kakuro.user_solver.reference import Reference
from kakuro.user_solver.scores import Scored


def record(name: str, reference: Reference, tries: Sequence[Scored]) -> dict[str, object]:
    ours = [
        {
            "solver": listing.solver,
            "finished": listing.finished,
            "solutions": len(listing.solutions) if listing.finished else None,
            "seconds": listing.seconds if listing.finished else None,
            "ratio": reference.ratio(listing),
        }
        for listing in reference.listings
    ]
    agreeing = [listing.solver for listing in reference.listings if listing.finished]
    agreeing += [each.result.command for each in tries if not each.result.fault]
    return {
        "name": name,
        "white": len(reference.puzzle.whites),
        "results": [*ours, *map(_theirs, tries)],
        "agreeing": agreeing if agreeing[1:] and not reference.disagrees else [],
    }


def _theirs(scored: Scored) -> dict[str, object]:
    result = scored.result
    finished = result.execution.ended_well
    return {
        "solver": result.command,
        "status": result.status,
        "finished": finished,
        "solutions": None if result.fault else result.solutions,
        "seconds": result.execution.seconds if finished else None,
        "start_seconds": scored.start and scored.start.seconds,
        "ratio": scored.ratio,
        "failure": _failure(scored),
    }


def _failure(scored: Scored) -> dict[str, object] | None:
    shown, ran_out = scored.shrunk or (scored.result, False)
    if not shown.fault:
        return None
    return {
        "kind": shown.fault.kind,
        "text": shown.fault.text,
        "board": formats.write(shown.puzzle, "grid"),
        "digits": shown.fault.digits or None,
        "sent": shown.sent,
        "stderr": "\n".join(shown.execution.errors),
        "shrinking_ran_out": ran_out,
    }
