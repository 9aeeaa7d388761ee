"""The editor's requests. The page sends its whole draft each time, as the JSON format's grid."""

from kakuro.app import free_play, lookup
from kakuro.app.context import Action, Context
from kakuro.app.request import Json, Refusal, Request
from kakuro.checking.verdicts import verdicts, why_unfillable
from kakuro.content.origins import Free
from kakuro.drawing.text import shape
from kakuro.formats.draft import draft_rows, read_draft
from kakuro.generator.recipe import GRADES
from kakuro.messages import Message, msg
from kakuro.puzzle.digits import sum_range
from kakuro.puzzle.draft import Draft
from kakuro.puzzle.errors import BudgetError
from kakuro.puzzle.model import Puzzle
from kakuro.storage.drafts import Drafts, Kept


def _list(context: Context, _: Request) -> Json:
    def summary(kept: Kept) -> Json:
        totals = [each.total for each in kept.draft.stretches() if each.total or each.length > 1]
        return {
            "name": kept.name,
            "shape": shape(kept.draft.grid),
            "sums": sum(map(bool, totals)),
            "runs": len(totals),
            **kept.label.fields,
        }

    return {"drafts": [summary(kept) for kept in context.drafts.all()]}


def _open(context: Context, request: Request) -> Json:
    """With the sums that each length can make, so that typing knows when a sum is complete."""
    sums = {str(length): list(sum_range(length)) for length in range(1, 10)}
    return _view(_kept(context.drafts, request)) | {"sums": sums}


def _copy(context: Context, request: Request) -> Json:
    """Start a draft from a puzzle, unless one holds it already."""
    draft = Draft.of(lookup.puzzle(context, request))
    twins = (
        kept for kept in context.drafts.all() if kept.draft == draft or kept.name == _name(request)
    )
    context.drafts.keep(kept := next(twins, Kept(_name(request), "", draft, request.titled())))
    return _view(kept)


def _save(context: Context, request: Request) -> Json:
    kept = Kept(_name(request), request.label("version"), _draft(request), request.titled())
    for held in context.drafts.all(kept.name):
        is_resent = (held.version, held.draft) == (kept.version, kept.draft)
        if held.version == request.label("after") or is_resent:
            kept = held.changed_to(kept)
        elif request.get("keep_both", bool, False):
            # The tab that made the change has closed, so nobody can be asked.
            beside = f"{kept.name[:32]}-{request.outbox[:31]}"
            kept = held.changed_to(kept)._replace(name=beside, earlier=())
        else:
            raise Refusal("stale", msg("This draft was changed in another tab."), draft=_view(held))
    context.drafts.keep(kept)
    return {}


def _rename(context: Context, request: Request) -> Json:
    kept, title = _kept(context.drafts, request), request.titled().title
    context.drafts.keep(kept._replace(label=kept.label._replace(title=title)))
    return {"title": title}


def _remove(context: Context, request: Request) -> Json:
    context.drafts.remove(_name(request))
    return {}


def _check(context: Context, request: Request) -> Json:
    draft = _draft(request)
    verdict = context.checking.advance(draft, verdicts(draft), lambda reached: reached.is_final)
    return {
        "status": verdict.status,
        "text": verdict.text,
        "grade": verdict.grade,
        "difficulty": verdict.difficulty,
        "missing": verdict.missing,
        "clues": [
            place._asdict() | {"direction": way, "suggested": suggested}
            for place, way, suggested in verdict.clues
        ],
        "squares": [place._asdict() for place in verdict.squares],
        "final": verdict.is_final,
    }


def _fill(context: Context, request: Request) -> Json:
    draft, kind = _draft(request), free_play.kind(request)
    if reason := why_unfillable(draft):
        raise Refusal("puzzle", reason)
    layout = draft.puzzle(with_sums=False)
    recipe = free_play.recipe(request, layout.rows, layout.cols, layout)
    try:
        reached = free_play.advance(context.making, recipe, request)
    except BudgetError:
        raise Refusal("puzzle", _not_found(kind)) from None
    if isinstance(reached, Puzzle):
        return {"progress": 1, "grid": draft_rows(Draft(reached.grid))}
    return {"progress": reached, "grid": None}


def _not_found(kind: Free) -> Message:
    if kind.difficulty:
        return msg(
            "No puzzle of difficulty {difficulty} was found on this shape. Try again or at another "
            "difficulty. A low one needs short runs, and a high one needs long runs.",
            difficulty=kind.difficulty,
        )
    return msg(
        "No {grade} puzzle was found on this shape. Try again or at another grade, or break "
        "up wide white areas with dark squares.",
        grade=GRADES[kind.asked].word,
    )


def _kept(drafts: Drafts, request: Request) -> Kept:
    for kept in drafts.all(_name(request)):
        return kept
    raise Refusal("gone", msg("That draft has been deleted."))


def _name(request: Request) -> str:
    if name := request.label("draft"):
        return name
    raise Refusal("malformed", "the request's 'draft' must be a draft's name")


def _draft(request: Request) -> Draft:
    return read_draft(request.get("grid", list))


def _view(kept: Kept) -> Json:
    return {
        "name": kept.name,
        "version": kept.version,
        "grid": draft_rows(kept.draft),
        **kept.label.fields,
    }


ACTIONS: dict[str, Action] = {
    "drafts": _list,
    "draft": _open,
    "draft-copy": _copy,
    "draft-save": _save,
    "draft-rename": _rename,
    "draft-remove": _remove,
}


UNSAVED_ACTIONS: dict[str, Action] = {"draft-check": _check, "draft-fill": _fill}
