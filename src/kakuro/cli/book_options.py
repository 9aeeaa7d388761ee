"""The fields of a book as a command's options, which a TOML file may fill too."""

import inspect
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import typer

from kakuro.cli.batch import refusing
from kakuro.files import options_file
from kakuro.printing.book import Book, FileOptions
from kakuro.puzzle.errors import KakuroError

CommandFunction = TypeVar("CommandFunction", bound=Callable[..., None])
FIELDS: dict[str, tuple[Any, ...]] = {
    each.name: (*get_args(each.type), each.default) for each in fields(Book)
}
"""The type, help and default of each field of `Book`."""
LISTS = {"sources", *(name for name, (kind, *_) in FIELDS.items() if kind == FileOptions)}
FILES = {
    "output",
    *(name for name, (kind, *_) in FIELDS.items() if kind in (FileOptions, Path | None)),
}


def with_book_options(*names: str) -> Callable[[CommandFunction], CommandFunction]:
    """Replace a command's `**choices` by options for the named fields of `Book`, or for all."""

    def add(command: Any) -> Any:
        *own, _ = inspect.signature(command).parameters.values()
        command.__signature__ = inspect.Signature([*own, *map(_parameter, names or FIELDS)])
        return command

    return add


def _parameter(name: str) -> inspect.Parameter:
    kind, (text, value), default = FIELDS[name]
    option = Annotated[kind, typer.Option(help=text, metavar=value, case_sensitive=False)]  # type: ignore[valid-type]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=option
    )


def use_as_defaults(context: typer.Context, path: Path | None) -> Path | None:
    """Take the TOML file's values as defaults, so that the command line overrides them."""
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


def is_from_file(context: typer.Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name == "DEFAULT_MAP"


def _beside(path: Path, name: str, value: str) -> str:
    if name == "sources":
        return options_file.source_beside(path, value)
    return str(path.parent / value) if name in FILES else value
