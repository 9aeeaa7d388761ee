"""What `site` and `play` share: a publisher's options, and the edition that they describe."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kakuro.cli.printable import checked_puzzles
from kakuro.content.collections import Collection
from kakuro.content.editions import MOST_PUZZLES, Edition, publishers_collection
from kakuro.content.keys import Calendar, Numbers
from kakuro.puzzle.errors import KakuroError

if TYPE_CHECKING:
    from kakuro.site.options import Listed, SiteOptions

OptionsFile = Annotated[
    Path | None,
    typer.Option("--options", metavar="FILE", help="A TOML file of your name, look and puzzles."),
]


def edition_of(options: "SiteOptions", failure: str) -> Edition:
    """Ends the command with the words `failure` if a puzzle is bad."""
    own = {listed.id: _collection(listed, failure) for listed in options.collections}
    return Edition(
        collections=own | options.built_in,
        name=options.name,
        address=options.address,
        has_logo=bool(options.logo),
    )


def _collection(listed: "Listed", failure: str) -> Collection:
    links: list[str] = []
    for checked in checked_puzzles(listed.sources, failure):
        if len(links) == MOST_PUZZLES:
            raise KakuroError(f"{listed.id}: a collection holds up to {MOST_PUZZLES:,} puzzles")
        # The page shows the date already, in the reader's language.
        if listed.start and checked.reading.title == str(listed.start + timedelta(len(links))):
            checked = checked._replace(reading=replace(checked.reading, title=""))
        links.append(checked.link())
    keys = Calendar(listed.start) if listed.start else Numbers(len(links))
    return publishers_collection(listed.id, listed.title, keys, links)
