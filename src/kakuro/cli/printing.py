"""The print command."""

import os
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kakuro.cli.batch import Language, Site, Sources, complain, refusing
from kakuro.cli.book_file import use_as_defaults
from kakuro.cli.output import Inputs, check_apart, check_writable, save, save_all
from kakuro.cli.progress import Meter
from kakuro.cli.setting import MOST_PUZZLES, Force, OwnFont, SaveInk, checked_entries
from kakuro.library.languages import catalogue
from kakuro.puzzle.errors import KakuroError

if TYPE_CHECKING:
    from kakuro.printing.entries import Entry
    from kakuro.printing.style import Style

LONGEST_BLURB = 800
# Named here so that no other command waits for ReportLab to load.
PerPage = StrEnum("PerPage", ["1", "2", "4", "6"])
Sections = StrEnum("Sections", ["grade", "difficulty"])
Stock = StrEnum("Stock", ["white", "cream"])
Colour = StrEnum("Colour", ["navy", "teal", "green", "red", "plum"])
Files = list[Path] | None


def print_(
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
    paper: Annotated[
        str,
        typer.Option(
            metavar="SIZE", help="Loose: a4, letter. Bound: a5, inches as 6x9, or 130x200mm."
        ),
    ] = "a4",
    per_page: Annotated[
        PerPage | None, typer.Option(help="By default, as many as leave room to write.")
    ] = None,
    title: Annotated[str, typer.Option(help="For the title page and the footers.")] = "",
    subtitle: Annotated[str, typer.Option(help="For the title page and the cover.")] = "",
    author: Annotated[str, typer.Option(help="For those, and the copyright page.")] = "",
    isbn: Annotated[str, typer.Option(help="For the copyright page.")] = "",
    year: Annotated[
        int | None, typer.Option(min=1000, max=9999, help="Of the copyright, if not this one.")
    ] = None,
    sections: Annotated[
        Sections | None, typer.Option(case_sensitive=False, help="Group the puzzles.")
    ] = None,
    sort: Annotated[bool, typer.Option("--sort/--no-sort", help="From the gentlest up.")] = False,
    front: Annotated[
        Files, typer.Option(metavar="FILE", help="Your own pages: text or a PDF.")
    ] = None,
    back: Annotated[
        Files, typer.Option(metavar="FILE", help="The same, after the answers.")
    ] = None,
    cover: Annotated[
        Path | None, typer.Option(metavar="FILE.pdf", help="Write a cover too.")
    ] = None,
    no_cover: Annotated[
        bool, typer.Option("--no-cover", help="Though the options name one.")
    ] = False,
    stock: Annotated[
        Stock, typer.Option(case_sensitive=False, help="It sets the spine's width.")
    ] = Stock.white,
    colour: Annotated[
        Colour, typer.Option(case_sensitive=False, help="Of the cover.")
    ] = Colour.navy,
    blurb: Annotated[str, typer.Option(help="For the back of the cover.")] = "",
    worksheet: Annotated[
        bool,
        typer.Option("--worksheet/--no-worksheet", help="For a class, with a line for a name."),
    ] = False,
    language: Language = "en",
    font: OwnFont = None,
    large_print: Annotated[
        bool, typer.Option("--large-print/--no-large-print", help="Larger type and squares.")
    ] = False,
    save_ink: SaveInk = False,
    rules: Annotated[
        bool | None,
        typer.Option(help="The rules and the combinations. By default, with several puzzles."),
    ] = None,
    techniques: Annotated[
        bool | None,
        typer.Option(help="Those that the puzzles need. By default, with a bound book's rules."),
    ] = None,
    answers: Annotated[
        bool | None, typer.Option(help="The answer key. By default, in a PDF.")
    ] = None,
    site: Site = None,
    force: Force = False,
) -> None:
    """Print puzzles as a book or a worksheet in PDF, or one puzzle as SVG."""
    from kakuro.printing.book import Book, Plan
    from kakuro.printing.fonts import Faces, drawable
    from kakuro.printing.own_pages import OwnPages
    from kakuro.printing.paper import Paper, broken_rules
    from kakuro.printing.style import Style, checked_isbn
    from kakuro.printing.teaching import RULES

    with refusing():
        faces, is_svg = Faces.of(font), output.suffix.lower() == ".svg"
        style = Style(
            paper=Paper.named(paper),
            faces=faces,
            title=drawable(title, faces.plain, "the title"),
            subtitle=drawable(subtitle, faces.plain, "the subtitle"),
            author=drawable(author, faces.plain, "the author's name"),
            isbn=isbn and checked_isbn(isbn),
            year=year or date.today().year,
            large_print=large_print,
            save_ink=save_ink,
            language=catalogue(language),
        )
        # A script that cannot be set is refused before any font is asked for.
        style.words(RULES[0][1])
        blurb = drawable(blurb, faces.plain, "the blurb", LONGEST_BLURB)
        if (blurb or colour != Colour.navy) and not cover:
            complain("warning: --blurb and --colour are for a --cover, and there is none")
        cover = None if no_cover else cover
        if cover and (worksheet or not style.paper.is_bound):
            raise KakuroError(
                "a cover is for a bound book; give --paper a trim such as 6x9, or --no-cover"
            )
        _check_outputs(output, cover, [*sources, *(front or ()), *(back or ()), font, options])
        own = [[OwnPages.read(path, style) for path in paths or ()] for paths in (front, back)]
        found = checked_entries(
            sources, output, site, force=force, most=1 if is_svg else MOST_PUZZLES
        )
        entries = [_with_drawable_title(name, entry, style) for name, entry in found]
        if is_svg:
            for_books = (
                rules,
                techniques,
                worksheet,
                sections,
                front,
                back,
                subtitle,
                author,
                isbn,
            )
            if any(for_books) or per_page or paper != "a4":
                complain("warning: an SVG is one board, so the options for pages are left out")
            _save_svg(output, entries[0], style, bool(answers))
            return
        has_rules = len(entries) > 1 and not worksheet if rules is None else rules
        plan = Plan(
            per_page=int(per_page) if per_page else None,
            sections=sections,
            is_sorted=sort,
            is_worksheet=worksheet,
            has_rules=has_rules,
            has_techniques=has_rules and style.paper.is_bound if techniques is None else techniques,
            has_answers=answers is not False,
            front=own[0],
            back=own[1],
        )
        book = Book(entries, style, plan)
        files = [(output, book.pdf(Meter(str(output), len(book.sheets), "pages")))]
        if cover:
            from kakuro.printing.cover import cover as cover_for
            from kakuro.printing.pdf import pdf

            sheet = cover_for(book.entries, style, len(book.sheets), stock, colour, blurb)
            files.append((cover, pdf([sheet])))
        save_all(files)
        if style.paper.is_bound and not worksheet:
            for rule in broken_rules(style.paper, stock, book.sheets):
                complain(f"{output}: warning: {rule}")


def _check_outputs(output: Path, cover: Path | None, inputs: Inputs) -> None:
    if output.suffix.lower() not in (".pdf", ".svg"):
        raise KakuroError(f"{output}: the name must end in .pdf or .svg")
    if cover and {output.suffix.lower(), cover.suffix.lower()} != {".pdf"}:
        raise KakuroError("the book and its cover must both end in .pdf")
    if cover and os.path.realpath(cover) == os.path.realpath(output):
        raise KakuroError(f"{cover} is named twice, and would be overwritten; choose another name")
    paths = [output, cover] if cover else [output]
    check_apart(paths, inputs)
    for path in paths:
        check_writable(path)


def _with_drawable_title(name: str, entry: "Entry", style: "Style") -> "Entry":
    from kakuro.printing.fonts import drawable

    try:
        return entry._replace(title=drawable(entry.title, style.faces.bold, "its title"))
    except KakuroError as error:
        complain(f"{name}: warning: it is printed without its title, as {error}")
        return entry._replace(title="")


def _save_svg(output: Path, entry: "Entry", style: "Style", has_answer: bool) -> None:
    from kakuro.printing.single import labelled
    from kakuro.printing.svg import svg

    sheet = labelled(entry, style, has_answer=has_answer)
    save(output, svg(sheet, style.title or entry.title or style.name))
