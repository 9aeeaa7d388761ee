"""What adding up an area establishes. `techniques/areas.py` finds and uses these."""

from typing import NamedTuple


class AreaSum(NamedTuple):
    """The squares that join an area on, each times its sign, add up to the total."""

    joins: tuple[int, ...]
    signs: tuple[int, ...]
    total: int
