"""The game as static files, with Python running in the browser. See docs/contributors/site.md."""
