"""What the player can set."""

from typing import Literal, TypedDict, get_args

from kakuro.messages.languages import tags

Switch = Literal["off", "on"]


class SettingsData(TypedDict):
    """The first choice of each is its default."""

    mistakes: Literal["show", "hide"]
    theme: Literal["system", "light", "dark"]
    combinations: Switch
    note_tools: Switch
    bookmarks: Switch
    timer: Switch
    colours: Switch
    totals: Switch
    dimming: Switch
    equal_digits: Switch
    awake: Switch
    language: str
    """Only the page uses this. The app answers each request in the language that it names."""


CHOICES: dict[str, tuple[str, ...]] = {
    **{name: get_args(kind) for name, kind in SettingsData.__annotations__.items()},
    "language": ("system", *tags()),
}
DEFAULTS = {name: values[0] for name, values in CHOICES.items()}
