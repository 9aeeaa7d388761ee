"""Progress reports. This module is not compiled, so that a call into it lets Python see Ctrl-C."""

from collections.abc import Callable

Progress = Callable[[int], None]
"""A callback that a long job calls now and then with the amount of work done."""


def unwatched(_: int) -> None:
    pass
