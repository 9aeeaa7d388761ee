"""All that a setter chooses for a book. Each field is an option of `print` and of its TOML file.

Every command's help needs this module, so it imports nothing slow.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

from kakuro.printing.cover.palette import COLOURS, Palette
from kakuro.printing.paper import Paper
from kakuro.puzzle.errors import KakuroError

PerPage = StrEnum("PerPage", ["1", "2", "4", "6"])
Sections = StrEnum("Sections", ["grade", "difficulty"])
Stock = StrEnum("Stock", ["white", "cream"])
GridStyle = StrEnum("GridStyle", ["dark", "pale", "discs"])
Design = StrEnum("Design", {"classic": "classic", "close_up": "close-up", "pattern": "pattern"})
FileOptions = list[Path] | None
RANGES = {"year": (1000, 9999), "volume": (1, 999), "sheets": (1, 2000)}
FOR_A_COVER = ("design", "colour", "cover_art", "blurb")
FOR_A_TITLE_PAGE = ("subtitle", "volume", "author", "isbn")
FOR_PAGES = (
    *FOR_A_TITLE_PAGE,
    *("paper", "per_page", "sections", "front", "back"),
    *("rules", "techniques", "worksheet", "sheets"),
)


class Help(NamedTuple):
    text: str
    value: str | None = None
    """What the option takes, such as FILE."""


@dataclass(frozen=True, kw_only=True)
class Book:
    """Raises KakuroError if the choices are unsound, or do not go together."""

    paper: Annotated[
        str, Help("Loose: a4, letter. Bound: a5, inches as 6x9, or 130x200mm.", "SIZE")
    ] = "a4"
    per_page: Annotated[PerPage | None, Help("By default, as many as leave room to write.")] = None
    title: Annotated[str, Help("For the title page and the footers.")] = ""
    subtitle: Annotated[str, Help("For the title page and the cover.")] = ""
    volume: Annotated[int | None, Help("For those, and the spine.", "N")] = None
    author: Annotated[str, Help("For those, and the copyright page.")] = ""
    isbn: Annotated[str, Help("For the copyright page.")] = ""
    year: Annotated[int | None, Help("Of the copyright, if not this one.", "YEAR")] = None
    sections: Annotated[Sections | None, Help("Group the puzzles.")] = None
    sort: Annotated[bool, Help("From the gentlest up.")] = False
    front: Annotated[
        FileOptions, Help("Your own pages: Markdown (.md), text or a PDF.", "FILE")
    ] = None
    back: Annotated[FileOptions, Help("The same, after the answers.", "FILE")] = None
    rules: Annotated[
        bool | None, Help("The rules and the combinations. By default, with several puzzles.")
    ] = None
    techniques: Annotated[
        bool | None, Help("Those that the puzzles need. By default, with a bound book's rules.")
    ] = None
    answers: Annotated[bool | None, Help("The answer key. By default, in a PDF.")] = None
    worksheet: Annotated[bool, Help("For children, with the rule and room for working.")] = False
    sheets: Annotated[
        int | None, Help("A class set: share the puzzles among so many worksheets.", "N")
    ] = None
    grid: Annotated[
        GridStyle | None, Help("The clue squares. By default dark, or pale on a worksheet.")
    ] = None
    save_ink: Annotated[bool, Help("The same as --grid pale.")] = False
    large_print: Annotated[bool, Help("Larger type and squares.")] = False
    language: Annotated[str, Help("Such as de, ja or pt-BR.", "TAG")] = "en"
    font: Annotated[
        FileOptions,
        Help("A TrueType or OpenType font. Again for its bold, or another script.", "FILE"),
    ] = None
    cover: Annotated[Path | None, Help("Write a cover too.", "FILE.pdf")] = None
    design: Annotated[Design, Help("Of the cover.")] = Design.classic
    colour: Annotated[
        str, Help(f"Of the cover: {', '.join(COLOURS)}, or such as '#8a1538'.", "COLOUR")
    ] = "navy"
    cover_art: Annotated[
        Path | None, Help("A tall picture fills the front, and a wide one all the cover.", "FILE")
    ] = None
    blurb: Annotated[str, Help("For the back of the cover.")] = ""
    stock: Annotated[Stock, Help("It sets the spine's width.")] = Stock.white

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            if (number := getattr(self, name)) is not None and not least <= number <= most:
                raise KakuroError(f"--{name} must be from {least} to {most}")
        Palette.of(self.colour)
        if not self.is_paperback and self.cover:
            raise KakuroError(
                "a cover is for a bound book; give --paper a trim such as 6x9, or --no-cover"
            )
        if self.save_ink and self.grid not in (None, GridStyle.pale):
            raise KakuroError(f"--save-ink is --grid pale; for --grid {self.grid}, --no-save-ink")
        if self.sheets and self.sections:
            raise KakuroError("a class set has no sections; leave out --sheets or --sections")

    @property
    def is_worksheet(self) -> bool:
        return self.worksheet or bool(self.sheets)

    @property
    def is_paperback(self) -> bool:
        return Paper.named(self.paper).is_bound and not self.is_worksheet

    @property
    def grid_style(self) -> GridStyle:
        is_pale = self.save_ink or self.is_worksheet
        return self.grid or (GridStyle.pale if is_pale else GridStyle.dark)

    @property
    def inputs(self) -> list[Path | None]:
        return [*(self.front or ()), *(self.back or ()), *(self.font or ()), self.cover_art]

    def has_rules(self, puzzles: int) -> bool:
        return puzzles > 1 and not self.is_worksheet if self.rules is None else self.rules

    def has_techniques(self, puzzles: int) -> bool:
        if self.techniques is None:
            return self.has_rules(puzzles) and Paper.named(self.paper).is_bound
        return self.techniques

    def chosen(self, names: tuple[str, ...]) -> Iterator[str]:
        """The options in `names` that are set and are not the default, as they are typed."""
        for each in fields(self):
            value = getattr(self, each.name)
            if each.name in names and value and value != each.default:
                yield "--" + each.name.replace("_", "-")
