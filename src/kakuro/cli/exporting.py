"""The export command."""

from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kakuro import formats
from kakuro.cli.batch import Sources, complain, refusing, warn
from kakuro.cli.output import check_apart, save_all
from kakuro.cli.progress import Meter
from kakuro.cli.setting import Force, OwnFont, SaveInk, checked_entries
from kakuro.puzzle.errors import KakuroError

Kind = StrEnum("Kind", ["pdf", "svg", "png"])


def export(
    sources: Sources,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="Made if need be.")],
    kind: Annotated[Kind, typer.Option("--format", case_sensitive=False)] = Kind.pdf,
    start: Annotated[
        datetime | None,
        typer.Option(metavar="DATE", formats=["%Y-%m-%d"], help="Name them by day, from this one."),
    ] = None,
    width: Annotated[
        float | None, typer.Option(metavar="MM", help="By default, 8 for each column.")
    ] = None,
    dpi: Annotated[int, typer.Option(min=30, max=2400, metavar="N", help="For PNG.")] = 300,
    font: OwnFont = None,
    save_ink: SaveInk = False,
    force: Force = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Write over another puzzle of the same date or title.")
    ] = False,
) -> None:
    """Write each puzzle and its solution, cropped to the grid, with a manifest."""
    from kakuro.printing import manifest
    from kakuro.printing.export import files
    from kakuro.printing.fonts import Faces
    from kakuro.printing.names import Folder, named
    from kakuro.printing.style import Style

    with refusing():
        if width is not None and not 10 <= width <= 2000:
            raise KakuroError("the width must be from 10 to 2,000 mm")
        style = Style(faces=Faces.of(font), save_ink=save_ink)
        folder = Folder(output, manifest.read(output))
        found = checked_entries(sources, output, force=force)
        for name, entry in found:
            warn(
                name, (f"in the manifest, {loss}" for loss in formats.losses(entry.puzzle, "link"))
            )
        rows = named([manifest.Row.of(each) for _, each in found], folder, start and start.date())
        taken = [row.name for row in rows if folder.is_taken(row)]
        lists = manifest.files([*(folder.rows | {row.name: row for row in rows}).values()])
        # A puzzle that is replaced must not stay in another format, under its successor's name.
        outdated = [
            file
            for name in taken
            for file in folder.files(name)
            if name in folder.rows and file.suffix != f".{kind}"
        ]
        written = (
            file
            for row in rows
            for file in folder.files(row.name)
            if file.suffix.lower() == f".{kind}"
        )
        check_apart([*written, *outdated, *(output / name for name in lists)], [*sources, font])
        if taken and not replace:
            for name in taken:
                complain(f"{folder.files(name)[0]} is there already, and is not this puzzle")
            raise KakuroError(
                f"{output} was not written; give --replace to write over what is there"
            )
        try:
            output.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise KakuroError(f"{output} cannot be made a folder: {error.strerror}") from None
        entries = {row.name: entry for row, (_, entry) in zip(rows, found, strict=True)}
        reached = Meter(str(output), 2 * len(entries), "files")

        def made() -> Iterator[tuple[Path, bytes]]:
            for done, (name, content) in enumerate(files(entries, style, kind, width, dpi)):
                reached(done)
                yield output / name, content
            yield from ((output / name, content) for name, content in lists.items())

        save_all(made())
        for file in outdated:
            file.unlink(missing_ok=True)
            complain(f"{file} was removed, as it showed the puzzle that was replaced")
