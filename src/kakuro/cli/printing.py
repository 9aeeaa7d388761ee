"""The print command."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from kakuro.cli.batch import Site, Sources, complain, refusing, warn
from kakuro.cli.book_options import is_from_file, use_as_defaults, with_book_options
from kakuro.cli.output import Inputs, check_apart, check_writable, save_all
from kakuro.cli.printable import MOST_PUZZLES, Force, checked_entries
from kakuro.cli.progress import Meter
from kakuro.library.languages import catalogue
from kakuro.printing.book import FOR_A_COVER, Book
from kakuro.puzzle.errors import KakuroError


@with_book_options()
def print_(
    context: typer.Context,
    sources: Sources,
    output: Annotated[
        Path, typer.Option("-o", "--output", help="A .pdf, or an .svg of one puzzle.")
    ],
    options: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            is_eager=True,
            callback=use_as_defaults,
            help="A TOML file of these options.",
        ),
    ] = None,
    no_cover: Annotated[
        bool, typer.Option("--no-cover", help="Though the options name one.")
    ] = False,
    site: Site = None,
    force: Force = False,
    **choices: Any,
) -> None:
    """Print puzzles as a book or a worksheet in PDF, or one puzzle as SVG."""
    from kakuro.printing.job import Job

    with refusing():
        if no_cover:
            choices["cover"] = None
        # --grid and --save-ink set the same thing, so typing one overrides the other in the file.
        for typed, other in (("grid", "save_ink"), ("save_ink", "grid")):
            if choices[typed] and is_from_file(context, other) and not is_from_file(context, typed):
                del choices[other]
                break
        book = Book(**choices)
        is_renamed = "output" in (context.default_map or ()) and not is_from_file(context, "output")
        if book.cover and is_renamed and is_from_file(context, "cover"):
            complain(f"warning: the cover is still {book.cover}, as {options} says")
        catalogue(book.language)
        if not (book.cover or no_cover) and (unused := [*book.chosen(FOR_A_COVER)]):
            complain(f"warning: there is no --cover for {' and '.join(unused)}")
        paths = _outputs(output, book.cover, [*sources, *book.inputs, options])
        job = Job(book, str(output), lambda name, warning: warn(name, [warning]))
        is_svg = output.suffix.lower() == ".svg"
        most = 1 if is_svg else MOST_PUZZLES
        found = checked_entries(sources, output, site, force=force, most=most)
        entries = [job.titled(name, entry) for name, entry in found]
        if is_svg:
            files = [job.svg(entries[0])]
        else:
            files = job.pdfs(entries, lambda pages: Meter(str(output), pages, "pages"))
        save_all(zip(paths, files, strict=True))


def _outputs(output: Path, cover: Path | None, inputs: Inputs) -> list[Path]:
    """The paths of the book and of any cover. Raises KakuroError if one cannot be written."""
    if output.suffix.lower() not in (".pdf", ".svg"):
        raise KakuroError(f"{output}: the name must end in .pdf or .svg")
    if cover and {output.suffix.lower(), cover.suffix.lower()} != {".pdf"}:
        raise KakuroError(
            "the book and its cover must both end in .pdf; a cover's picture is --cover-art"
        )
    if cover and os.path.realpath(cover) == os.path.realpath(output):
        raise KakuroError(f"{cover} is named twice, and would be overwritten; choose another name")
    paths = [output, cover] if cover else [output]
    check_apart(paths, inputs)
    for path in paths:
        check_writable(path)
    return paths
