"""Puzzles in an address: puzz.link, Penpa+ and Kanpen."""
