"""Progress out to a file, and in from one."""

from kakuro.app.request import Json, Refusal, Request
from kakuro.game import progress
from kakuro.game.drafts import Drafts
from kakuro.game.merging import merge
from kakuro.game.store import Store
from kakuro.puzzle.errors import FormatError


def exported(store: Store, drafts: Drafts) -> Json:
    return {"text": progress.write(progress.gathered(store, drafts))}


def imported(store: Store, drafts: Drafts, request: Request) -> Json:
    try:
        read = progress.read(request.get("text", str))
    except FormatError as error:
        raise Refusal("progress", str(error)) from None
    tally = merge(read, store, drafts)
    kinds = ("solved", "paused", "advanced", "drafts", "settings")
    return {"added": {kind: tally[kind] for kind in kinds}}
