"""Writes the types of the app's answers for the page: python -m scripts.answer_types

mypy holds the app to these types, and tsc the page. A test fails if the file is out of date.
"""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from kakuro.app.answers.refusals import RefusalData
from kakuro.app.dispatch import ACTIONS, UNSAVED_ACTIONS
from kakuro.messages import Message
from kakuro.puzzle.draft import Mark
from kakuro.puzzle.squares import Direction
from kakuro.reasoning.ladder import Grade, TierName

FILE = Path(__file__).parents[1] / "src" / "kakuro" / "page" / "api" / "answers.js"
ANSWERS = {
    action: get_type_hints(function)["return"]
    for action, function in (ACTIONS | UNSAVED_ACTIONS).items()
}
NAMED = {Direction: "Direction", Grade: "Grade", Mark: "Mark", TierName: "Tier"}
PLAIN = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    Message: "string",
    NoneType: "null",
}
HEAD = """// Written by `make answers` from the types in app/answers/.
// Those say what the fields mean, and their names end in Data.
"""


def written(kind, typedefs: dict[str, str]) -> str:
    """The type in JSDoc. Any typedef that it needs is added to `typedefs`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in PLAIN:
        return PLAIN[kind]
    if kind in NAMED:
        return NAMED[kind]
    if is_typeddict(kind):
        name = kind.__name__.removesuffix("Data")
        typedefs[name] = _typedef(name, kind, typedefs)
        return name
    if origin is Literal:
        return _choices(kind)
    parts = [written(each, typedefs) for each in arguments]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(parts))
    if origin is list:
        return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if origin is dict:
        record = f"Record<{parts[0]}, {parts[1]}>"
        return record if parts[0] == "string" else f"Partial<{record}>"
    raise TypeError(f"an answer cannot hold a {kind}")


def _choices(kind) -> str:
    return " | ".join(map(json.dumps, get_args(kind)))


def _typedef(name: str, kind, typedefs: dict[str, str]) -> str:
    fields = {
        field if field in kind.__required_keys__ else f"[{field}]": written(each, typedefs)
        for field, each in get_type_hints(kind).items()
    }
    lines = [f" * @property {{{each}}} {field}" for field, each in fields.items()]
    return "\n".join(
        ["/**", f" * @typedef {{{'object' if lines else '{}'}}} {name}", *lines, " */"]
    )


def text() -> str:
    typedefs = {
        name: f"/** @typedef {{{_choices(kind)}}} {name} */" for kind, name in NAMED.items()
    }
    written(RefusalData, typedefs)
    answers = [f' *   "{name}": {written(kind, typedefs)},' for name, kind in ANSWERS.items()]
    lists = [
        f"/** @type {{{NAMED[kind]}[]}} */\nexport const {name} = {json.dumps(get_args(kind))};"
        for name, kind in (("TIERS", TierName), ("GRADES", Grade))
    ]
    by_action = "\n".join(["/**", " * @typedef {{", *answers, " * }} Answers By action.", " */"])
    return (
        "\n\n".join([HEAD.strip(), *lists, by_action, *map(typedefs.get, sorted(typedefs))]) + "\n"
    )


if __name__ == "__main__":
    FILE.write_text(text(), encoding="utf-8")
