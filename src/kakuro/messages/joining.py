"""Lists, and sentences in a row. How their parts are joined is in the catalogue too."""

from collections.abc import Iterable

from kakuro.messages.message import Message, Value, msg_in

_COMMA = msg_in("list", "{one}, {other}")
_AND, _OR = msg_in("list", "{one} and {other}"), msg_in("list", "{one} or {other}")
_OR_EIGHT = msg_in("list that ends in 8, which in Spanish changes the word", "{one} or {other}")
_NOTHING = msg_in("list", "nothing")
_SPACE = msg_in("two sentences", "{one} {other}")


def joined(link: Message, items: Iterable[Value]) -> Value:
    """`link` has the values `one` and `other`."""
    whole, *others = items
    for other in others:
        whole = link.filled(one=whole, other=other)
    return whole


def series(values: Iterable[Value]) -> Value:
    """'1, 2, 4'"""
    return joined(_COMMA, values)


def every(items: Iterable[Value]) -> Value:
    """'1, 2 and 4'"""
    return _listed(_AND, items)


def one_among(items: Iterable[Value]) -> Value:
    """'1, 2 or 4'"""
    items = [*items]
    last = items[-1] if items and isinstance(items[-1], int | str) else ""
    return _listed(_OR_EIGHT if str(last).startswith("8") else _OR, items)


def sentences(*each: Message | None) -> Message:
    """One after another, without those that are None."""
    text, *others = (sentence for sentence in each if sentence)
    for other in others:
        text = _SPACE.filled(one=text, other=other)
    return text


def _listed(last_link: Message, items: Iterable[Value]) -> Value:
    *first, last = [*items] or [_NOTHING]
    return last_link.filled(one=series(first), other=last) if first else last
