"""The save in SQLite, and progress files. See docs/contributors/storage.md."""
