"""Writing the site into a folder, and over nothing but an earlier site."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from kakuro.puzzle.errors import KakuroError

RECORD = "kakuro-site.json"


def written_before(folder: Path) -> set[str]:
    """The files of the site that is there. Refuses a folder that is someone else's."""
    if folder.exists() and not folder.is_dir():
        raise KakuroError(f"{folder} is a file; name a new or empty folder")
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    try:
        names = set(json.loads((folder / RECORD).read_bytes())["files"])
        if all((folder / name).resolve().is_relative_to(folder.resolve()) for name in names):
            return names
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        pass
    raise KakuroError(f"{folder} holds files that `kakuro site` did not write; name a new folder")


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Files that the owner has added, such as .git or CNAME, stay."""
    old = written_before(folder)
    for name in files.keys() - old:
        if (folder / name).exists():
            raise KakuroError(f"{folder / name} was not written by `kakuro site`; move it away")
    # The names are recorded first, so that an interrupted build can be run again.
    _record(folder, old | files.keys())
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # Leave an unchanged file alone: most web hosts take a new time for a new file.
        if not (path.is_file() and path.read_bytes() == content):
            path.write_bytes(content)
    for name in old - files.keys():
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    _record(folder, set(files))


def _record(folder: Path, names: set[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RECORD).write_text(json.dumps({"files": sorted(names)}, indent=2) + "\n")
