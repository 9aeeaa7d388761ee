"""Progress out to a file, and in from one."""

from kakuro.app.answers.playing import AddedData, ExportedData, ImportedData
from kakuro.app.context import Action, Context
from kakuro.app.request import Refusal, Request
from kakuro.messages import msg
from kakuro.puzzle.errors import FormatError
from kakuro.storage import progress_file
from kakuro.storage.merging import merge

MAX_MB = 200
"""A move takes about 15 bytes, so this is two hours of play every day for 25 years."""


def _export(context: Context, request: Request) -> ExportedData:
    settings, drafts = context.settings.chosen(), context.drafts.all()[::-1]
    progress = progress_file.ProgressFile(
        context.games.encoded_games(), settings, drafts, context.learnt.digits()
    )
    return {"text": progress_file.write(progress, is_copy=request.get("copy", bool, False))}


def _import(context: Context, request: Request) -> ImportedData:
    text = request.get("text", str)
    if len(text.encode(errors="replace")) > MAX_MB * 1_000_000:
        raise Refusal("too-large", msg("the limit is {megabytes} MB", megabytes=MAX_MB))
    try:
        read = progress_file.read(text)
    except FormatError as error:
        raise Refusal("progress", error.message) from None
    tally = merge(read, context.games, context.settings, context.drafts)
    context.learnt.add(read.learnt)
    added: AddedData = {
        "solved": tally["solved"],
        "paused": tally["paused"],
        "advanced": tally["advanced"],
        "drafts": tally["drafts"],
        "settings": tally["settings"],
    }
    return {"added": added, "others": tally["others"]}


ACTIONS: dict[str, Action] = {"export": _export, "import": _import}
