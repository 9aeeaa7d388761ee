"""Playing: the board, undo, Hint and unlocking. It knows no SQL."""
