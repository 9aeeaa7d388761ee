"""The immutable puzzle: squares, runs, digit combinations and the two rules."""
