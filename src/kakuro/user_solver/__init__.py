"""Testing a solver that the user wrote. It starts programs, so only the command line imports it."""
