"""Puzzles as rows of squares, in any notation."""
