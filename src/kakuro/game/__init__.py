"""Playing: the board, moves and undo, Hint, the levels and Dailies, and the save."""
