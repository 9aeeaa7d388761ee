"""A command's options in a TOML file."""

import tomllib
from pathlib import Path
from typing import Any

from kakuro.files.sources import names_a_file
from kakuro.puzzle.errors import KakuroError


def table(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise KakuroError(f"{path} cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise KakuroError(f"{path} is not TOML: it is not UTF-8 text") from None
    except ValueError as error:
        advice = 'write text in straight quotes, as "text", and a date as 2027-01-04'
        raise KakuroError(f"{path} is not TOML: {error}; {advice}") from None


def option_name(key: str) -> str:
    return key.lower().replace("-", "_")


def source_beside(path: Path, source: str) -> str:
    """A source that names a file is relative to the options file. Other sources are unchanged."""
    beside = path.parent / source
    return str(beside) if names_a_file(source, beside) else source
