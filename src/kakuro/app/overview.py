"""The facts from which the page works out Home and its lists, and the settings."""

from kakuro.app.answers.common import DoneData
from kakuro.app.answers.playing import OverviewData
from kakuro.app.coaching import learning
from kakuro.app.context import Action, Context
from kakuro.app.request import Request
from kakuro.content.published import EditionData, description
from kakuro.game.settings import CHOICES
from kakuro.storage.codec import LARGEST


def _overview(context: Context, request: Request) -> OverviewData:
    """The page has the games before the turn `since` already."""
    return {
        "settings": context.settings.all(),
        "featured": context.featured,
        "games": context.games.facts(request.number("since", 0, LARGEST, 0)),
        "sum_of_turns": context.games.sum_of_turns(),
        **learning(context),
    }


def _set(context: Context, request: Request) -> DoneData:
    name = request.choice("name", CHOICES)
    context.settings.change(name, request.choice("value", CHOICES[name]))
    return {}


def _collections(context: Context, _: Request) -> EditionData:
    return description(context.edition)


ACTIONS: dict[str, Action] = {"overview": _overview, "set": _set}
UNSAVED_ACTIONS: dict[str, Action] = {"collections": _collections}
