"""Holds what the app really answers to its declared types. mypy cannot see past SQL or a cast."""

from functools import cache
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from kakuro.app.answers.refusals import RefusalData
from kakuro.messages import Message
from scripts.answer_types import ANSWERS

fields_of = cache(get_type_hints)


def checked(action, answer):
    if "error" in answer:
        assert is_of(answer["error"], RefusalData), answer
    elif answer != {"repeated": True}:
        own = {name: value for name, value in answer.items() if name != "notice"}
        assert is_of(own, ANSWERS[action]), (action, answer)
    return answer


def is_of(value, kind):
    """Whether a JSON value is of this type, with no field missing and none to spare."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        fields = fields_of(kind)
        return (
            type(value) is dict
            and kind.__required_keys__ <= value.keys() <= fields.keys()
            and all(is_of(each, fields[name]) for name, each in value.items())
        )
    if origin is Literal:
        return value in parts
    if origin in (Union, UnionType):
        return any(is_of(value, part) for part in parts)
    if origin is list:
        return type(value) is list and all(is_of(each, parts[0]) for each in value)
    if origin is tuple:
        return type(value) is list and len(value) == len(parts) and all(map(is_of, value, parts))
    if origin is dict:
        return type(value) is dict and all(all(map(is_of, each, parts)) for each in value.items())
    return type(value) in {Message: (str,), float: (int, float)}.get(kind, (kind,))
