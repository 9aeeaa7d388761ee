"""A book's options in a TOML file. The command line has the last word."""

from pathlib import Path

import typer

from kakuro.cli.batch import refusing
from kakuro.files import options_file
from kakuro.puzzle.errors import KakuroError

FILES = {"output", "font", "cover", "front", "back"}
LISTS = {"front", "back", "sources"}


def use_as_defaults(context: typer.Context, path: Path | None) -> Path | None:
    if path is None:
        return None
    with refusing():
        table = options_file.table(path)
        known = {each.name: each for each in context.command.params if each.name != "options"}
        context.default_map = {}
        for key, value in table.items():
            name = options_file.option_name(key)
            if name not in known:
                raise KakuroError(f"{path}: `kakuro print` has no option {key!r}")
            is_flag = getattr(known[name], "is_flag", False)
            values = value if name in LISTS and isinstance(value, list) else [value]
            if not all(type(each) in ((bool,) if is_flag else (str, int)) for each in values):
                kind = "true or false" if is_flag else "text in quotes, or a whole number"
                raise KakuroError(f"{path}: {key} must be {kind}")
            if not is_flag:
                values = [_beside(path, name, str(each)) for each in values]
            context.default_map[name] = values if name in LISTS else values[0]
    return path


def _beside(path: Path, name: str, value: str) -> str:
    if name == "sources":
        return options_file.source_beside(path, value)
    return str(path.parent / value) if name in FILES else value
