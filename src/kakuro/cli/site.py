"""The command that writes the game as a static site."""

import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from kakuro.cli.batch import complain, refusing
from kakuro.puzzle.errors import KakuroError


def site(
    directory: Annotated[Path, typer.Argument(metavar="DIR")],
    pyodide: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="The npm package pyodide. Default: get it with npm."),
    ] = None,
) -> None:
    """Write the game as a site that any web host can serve, and that then works offline."""
    from kakuro.site import folder, release
    from kakuro.site.pyodide import check, fetch

    with refusing(), tempfile.TemporaryDirectory() as scratch:
        try:
            folder.written_before(directory)
            source = pyodide or fetch(Path(scratch))
            check(source)
            files = release.files(source, complain)
            folder.write(directory, files)
        except OSError as error:
            raise KakuroError(f"{error.filename or directory}: {error.strerror}") from None
    size = sum(map(len, files.values())) / 1e6
    print(f"Wrote {directory}: {len(files)} files, {size:.1f} MB.", file=sys.stderr)
