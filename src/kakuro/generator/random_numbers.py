"""Random numbers that are the same on every platform, compiled or not (SplitMix64)."""

_WORD = (1 << 64) - 1
_STEP, _FIRST, _SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
# 65536 * 2 ** (-n / 8). Integers only, since exp() may round differently elsewhere.
_EIGHTHS = [65536, 60097, 55109, 50535, 46341, 42495, 38968, 35734]


class Random:
    def __init__(self, seed: int) -> None:
        self._state = seed % (1 << 64)

    def word(self) -> int:
        self._state = (self._state + _STEP) & _WORD
        mixed = ((self._state ^ (self._state >> 30)) * _FIRST) & _WORD
        mixed = ((mixed ^ (mixed >> 27)) * _SECOND) & _WORD
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        return ((self.word() >> 32) * bound) >> 32

    def tolerates(self, loss: int) -> bool:
        """Whether an annealer takes a step that is `loss` worse. Every 8 halves the chance."""
        if loss <= 0:
            return True
        halvings, eighths = loss >> 3, loss & 7
        return loss < 128 and self.below(65536) < (_EIGHTHS[eighths] >> halvings)
