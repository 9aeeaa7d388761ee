"""JSON request in, JSON view out: all that a front end can ask.

See docs/contributors/requests.md.
"""

from kakuro.app.dispatch import App

__all__ = ["App"]
