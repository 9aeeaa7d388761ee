"""A puzzle as a link, and as files."""

from kakuro import formats
from kakuro.app import lookup
from kakuro.app.answers.playing import FormatsData, SharedLinkData
from kakuro.app.context import Action, Context
from kakuro.app.request import Request
from kakuro.formats.writers import WRITTEN
from kakuro.puzzle.model import Puzzle


def _share(context: Context, request: Request) -> FormatsData:
    """Without the Penpa+ link, which holds the solution."""
    puzzle, *credit = _credited(context, request)
    return {
        "link": formats.write(puzzle, "link", *credit),
        "warnings": formats.losses(puzzle, "link"),
        "grid": formats.write(puzzle, "grid", *credit),
        "is_grid_whole": not formats.losses(puzzle, "grid"),
        "downloads": [
            {
                "label": writer.download,
                "suffix": writer.suffix,
                "text": formats.write(puzzle, name, *credit),
            }
            for name, writer in WRITTEN.items()
            if writer.download
        ],
    }


def _share_on_penpa(context: Context, request: Request) -> SharedLinkData:
    puzzle, *credit = _credited(context, request)
    link = formats.write(puzzle, "penpa", *credit)
    return {"link": link, "warnings": formats.losses(puzzle, "penpa")}


def _credited(context: Context, request: Request) -> tuple[Puzzle, str, str]:
    reading = lookup.credited(context, request)
    return reading.puzzle, reading.title, reading.author


ACTIONS: dict[str, Action] = {"share": _share, "share-penpa": _share_on_penpa}
