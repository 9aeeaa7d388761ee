"""Puzzles on paper: a book as PDF, or one puzzle as SVG."""
