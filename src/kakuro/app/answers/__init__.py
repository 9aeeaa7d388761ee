"""The type of every answer. `make answers` writes the same types for the page.

A Message reaches the page as text in its language. A square is its number among
`PuzzleData.whites`, and a run its number among `PuzzleData.runs`.
"""
