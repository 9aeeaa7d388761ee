"""What adding up an area establishes. `techniques/areas.py` finds and uses these."""

from typing import NamedTuple


class AreaSum(NamedTuple):
    """The digits of an area's `joins`, each times its sign, add up to `total`."""

    joins: tuple[int, ...]
    signs: tuple[int, ...]
    total: int
