"""The export command."""

import os
from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kakuro import formats
from kakuro.cli.batch import Site, Sources, complain, refusing, warn
from kakuro.cli.book_options import with_book_options
from kakuro.cli.output import check_apart, save_all
from kakuro.cli.printable import Force, checked_entries
from kakuro.cli.progress import Meter
from kakuro.printing.book import Book
from kakuro.puzzle.errors import KakuroError

if TYPE_CHECKING:
    from kakuro.printing.manifest import ManifestRow
    from kakuro.printing.names import Folder

FileKind = StrEnum("FileKind", ["pdf", "svg", "png"])


@with_book_options("grid", "save_ink", "font")
def export(
    sources: Sources,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="Made if need be.")],
    kind: Annotated[FileKind, typer.Option("--format", case_sensitive=False)] = FileKind.pdf,
    start: Annotated[
        datetime | None,
        typer.Option(metavar="DATE", formats=["%Y-%m-%d"], help="Name them by day, from this one."),
    ] = None,
    width: Annotated[
        float | None, typer.Option(metavar="MM", help="By default, 8 for each column.")
    ] = None,
    dpi: Annotated[int, typer.Option(min=30, max=2400, metavar="N", help="For PNG.")] = 300,
    site: Site = None,
    force: Force = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Write over another puzzle of the same date or title.")
    ] = False,
    **choices: Any,
) -> None:
    """Write each puzzle and its solution, cropped to the grid, with a manifest."""
    from kakuro.printing import manifest
    from kakuro.printing.export import files
    from kakuro.printing.names import Folder, endings, named
    from kakuro.printing.style import Style

    with refusing():
        if width is not None and not 10 <= width <= 2000:
            raise KakuroError("the width must be from 10 to 2,000 mm")
        style = Style(book := Book(**choices))
        # Resolve the path now, since a folder on the way to it may not exist yet.
        real = Path(os.path.realpath(output))
        folder = Folder(real, manifest.read(real))
        found = checked_entries(sources, output, site, force=force)
        rows = named(
            [manifest.ManifestRow.of(each) for _, each in found], folder, start and start.date()
        )
        listed = folder.rows | {row.name: row for row in rows}
        lists = manifest.files([*listed.values()])
        ends = [f"{end}.{kind}" for end in endings(has_code=bool(site))]
        for row in rows:
            # This puzzle's QR code has the same file name as an earlier puzzle, whose file would be
            # overwritten or removed.
            if f"{row.name}-qr" in folder.rows and (site or folder.is_taken(row)):
                raise KakuroError(
                    f"the puzzle {row.name}-qr has the name of a QR code; use a new folder"
                )
        outdated = _outdated(rows, folder, ends, replace=replace)
        written = (real / f"{row.name}{end}" for row in rows for end in ends)
        check_apart(
            [*written, *outdated, *(real / name for name in lists)], [*sources, *book.inputs]
        )
        others = {row.puzzle: name for name, row in folder.rows.items() if listed[name] is row}
        for row, (name, entry) in zip(rows, found, strict=True):
            if row.link:
                losses = [] if site else formats.losses(entry.puzzle, "link")
                warn(name, (f"in the manifest, {loss}" for loss in losses))
            else:
                warn(name, ["the manifest has no link for it, as a link cannot hold given digits"])
            if row.puzzle in others:
                complain(f"{name} appears twice: it is in {output} as {others[row.puzzle]} too")
        try:
            real.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise KakuroError(f"{output} cannot be made a folder: {error.strerror}") from None
        entries = {row.name: entry for row, (_, entry) in zip(rows, found, strict=True)}
        reached = Meter(str(output), len(ends) * len(entries), "files")

        def made() -> Iterator[tuple[Path, bytes]]:
            for done, (name, content) in enumerate(files(entries, style, kind, width, dpi)):
                reached(done)
                yield output / name, content
            yield from ((output / name, content) for name, content in lists.items())

        save_all(made())
        for file in outdated:
            file.unlink(missing_ok=True)
            complain(f"{file} was removed, as it showed the puzzle that was replaced")


def _outdated(
    rows: "list[ManifestRow]", folder: "Folder", ends: list[str], *, replace: bool
) -> list[Path]:
    """The files of replaced puzzles that this export does not overwrite, and so must remove.

    Raises KakuroError if a file is not in the manifest, or if a name is taken without `replace`.
    """
    outdated = []
    taken = [row.name for row in rows if folder.is_taken(row)]
    for name in taken:
        for file in (each for each in folder.files(name) if each.name[len(name) :] not in ends):
            if name not in folder.rows or not file.is_file():
                raise KakuroError(
                    f"{file} has a puzzle's name, but is not in the manifest; move it away"
                )
            outdated.append(file)
    if taken and not replace:
        for name in taken:
            complain(f"{folder.files(name)[0]} is there already, and is not listed as this puzzle")
        raise KakuroError("nothing was written; give --replace to write over what is there")
    return outdated
