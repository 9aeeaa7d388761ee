"""What the player can set."""

from kakuro.messages.languages import tags

CHOICES: dict[str, tuple[str, ...]] = {
    "mistakes": ("show", "hide"),
    "theme": ("system", "light", "dark"),
    **dict.fromkeys(("combinations", "note_tools", "bookmarks", "timer"), ("off", "on")),
    **dict.fromkeys(("colours", "totals", "dimming", "equal_digits", "awake"), ("off", "on")),
    # It is for the page to act on. A request is answered in the language that it names.
    "language": ("system", *tags()),
}
DEFAULTS = {name: values[0] for name, values in CHOICES.items()}
