"""Making a puzzle by hand: the draft, and what can be said of it as it changes."""
