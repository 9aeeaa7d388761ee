"""The errors that the package raises on purpose."""

from kakuro.messages import Message


class KakuroError(Exception):
    """The base of all errors. The message is one line that a user can act on."""

    def __init__(self, message: Message | str = "", *details: object) -> None:
        super().__init__(str(message), *details)
        self.message = message
        """The front end translates this. Plain text is for faults that only a programmer meets."""


class FormatError(KakuroError):
    """The text or file is not a puzzle in any known format, or is damaged."""


class PuzzleError(KakuroError):
    """The squares cannot be a Kakuro: an impossible sum, say, or a run of ten."""


class BudgetError(KakuroError):
    """A search ran out of its budget."""


class WrongTypeError(KakuroError, TypeError):
    """A programmer passed the wrong kind of thing."""


class WrongValueError(KakuroError, ValueError):
    """A programmer passed the right kind of thing, with a value that cannot be."""


class KakuroWarning(UserWarning):
    """The puzzle was read or written, but something in it deserves a look."""
