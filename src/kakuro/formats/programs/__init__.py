"""The files that programs save, and the lists that they hold."""
