"""Random numbers that are the same on every platform and Python version (SplitMix64)."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_WORD = (1 << 64) - 1


class Dice:
    def __init__(self, seed: int) -> None:
        self._state = seed & _WORD

    def below(self, bound: int) -> int:
        self._state = (self._state + 0x9E3779B97F4A7C15) & _WORD
        mixed = (self._state ^ self._state >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        return (mixed ^ mixed >> 31) * bound >> 64

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def tolerates(self, loss: int, ease: int) -> bool:
        """Whether an annealer takes a step that is `loss` worse.

        Each point passes with a chance of `ease` in 100: integers only, since exp() may round
        differently elsewhere.
        """
        return all(self.below(100) < ease for _ in range(loss))
