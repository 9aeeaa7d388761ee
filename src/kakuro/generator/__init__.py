"""Making boards: a layout first, then digits whose sums need no guess."""
