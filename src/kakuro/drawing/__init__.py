"""A board as plain text, or as drawing commands that every format renders."""
