"""Words as data: an English sentence with named values. See docs/contributors/texts.md.

The engine returns messages, and a front end words them in a language. `make catalogue` collects the
texts, so those given to `msg`, `msg_in` and `counted` must be literals.
"""

from kakuro.messages.joining import every, joined, one_among, sentences, series
from kakuro.messages.message import Message, Numeral, Value, counted, msg, msg_in

__all__ = [
    "Message",
    "Numeral",
    "Value",
    "counted",
    "every",
    "joined",
    "msg",
    "msg_in",
    "one_among",
    "sentences",
    "series",
]
