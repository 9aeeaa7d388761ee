"""The command that writes the game as a static site."""

import os
import sys
import tempfile
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from kakuro.cli.batch import complain, refusing
from kakuro.cli.site_options import OptionsFile, edition_of
from kakuro.puzzle.errors import KakuroError


def site(
    directory: Annotated[Path, typer.Argument(metavar="DIR")],
    options_file: OptionsFile = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Change or remove puzzles that are published.")
    ] = False,
    pyodide: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="The npm package pyodide. Default: get it with npm."),
    ] = None,
) -> None:
    """Write the game as a site that any web host can serve, and that then works offline."""
    from kakuro.site import folder, publishers_files, release
    from kakuro.site.options import read
    from kakuro.site.pyodide import check, fetch

    today, failure = date.today(), f"{directory} was not written"
    with refusing(), tempfile.TemporaryDirectory() as scratch:
        try:
            options = read(options_file)
            _check_private(directory, [each for it in options.collections for each in it.sources])
            folder.written_before(directory)
            edition = edition_of(options, failure)
            if not replace and (changes := publishers_files.changes(directory, edition.publishers)):
                for change in changes:
                    complain(change)
                raise KakuroError(f"{failure}; give --replace if you mean to change them")
            source = pyodide or fetch(Path(scratch))
            check(source)
            files = publishers_files.files(edition.publishers, today, options.ahead)
            files |= release.files(source, options, edition, complain)
            folder.write(directory, files)
        except OSError as error:
            raise KakuroError(f"{error.filename or directory}: {error.strerror}") from None
    size = sum(map(len, files.values())) / 1e6
    print(f"Wrote {directory}: {len(files)} files, {size:.1f} MB.", file=sys.stderr)
    for collection in edition.publishers:
        print(publishers_files.stock_report(collection, today, options.ahead), file=sys.stderr)


def _check_private(directory: Path, sources: list[str]) -> None:
    for source in sources:
        if os.path.isfile(source) and Path(source).resolve().is_relative_to(directory.resolve()):  # noqa: PTH113
            raise KakuroError(
                f"{source} is in {directory}, where anyone could read it; move it out"
            )
