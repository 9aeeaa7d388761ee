"""Puzzles on paper: a book, its cover, worksheets, and single boards."""
