"""A puzzle as a link, and as files."""

from kakuro import formats
from kakuro.app import lookup
from kakuro.app.context import Action, Context
from kakuro.app.request import Json, Request
from kakuro.formats.writers import WRITTEN


def _share(context: Context, request: Request) -> Json:
    puzzle = lookup.puzzle(context, request)
    return {name: formats.write(puzzle, name) for name in WRITTEN} | {
        "warnings": formats.losses(puzzle, "link"),
        "downloads": [
            {"format": name, "label": writer.download, "suffix": writer.suffix}
            for name, writer in WRITTEN.items()
            if writer.download
        ],
    }


ACTIONS: dict[str, Action] = {"share": _share}
