"""The errors that the package raises on purpose."""


class KakuroError(Exception):
    """The base of all errors. The message is one line that a user can act on."""


class FormatError(KakuroError):
    """The text or file is not a puzzle in any known format, or is damaged."""


class PuzzleError(KakuroError):
    """The squares cannot be a Kakuro: an impossible sum, say, or a run of ten."""


class BudgetError(KakuroError):
    """A search ran out of its budget."""


class KakuroWarning(UserWarning):
    """The puzzle was read or written, but something in it deserves a look."""
