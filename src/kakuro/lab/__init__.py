"""Plain solvers side by side: what inference buys, and proof that all play the same puzzle."""
