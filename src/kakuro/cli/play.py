"""The command that starts the game."""

import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from kakuro.cli import output
from kakuro.cli.batch import complain, refusing, warn
from kakuro.cli.site_options import OptionsFile, edition_of
from kakuro.content.editions import Edition
from kakuro.content.origins import named
from kakuro.files.sources import only_entry
from kakuro.formats.links import link
from kakuro.formats.programs import document
from kakuro.puzzle.errors import KakuroError


def play(
    source: Annotated[str | None, typer.Argument(metavar="[SOURCE]")] = None,
    options_file: OptionsFile = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Default: 8745, or else a free one."),
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(metavar="H", help="Listen here, such as 0.0.0.0 for a phone. Needs a token."),
    ] = None,
    data_dir: Annotated[
        Path | None, typer.Option(metavar="D", help="Keep the save in this folder.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Play in the browser: the levels, the Daily, or the puzzle in SOURCE."""
    import platformdirs

    from kakuro.app import App
    from kakuro.server.serving import serve

    def ready(address: str) -> None:
        output.say(address)
        if host:
            _show_qr_code(address)
        print("Kakuro is running. Press Ctrl-C to stop; every move is saved.", file=sys.stderr)
        if not no_browser:
            # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    with refusing():
        edition, replaced = _previewed(options_file) if options_file else (Edition(), {})
        featured = None if source is None else _as_text(source, edition)
        folder = data_dir or platformdirs.user_data_path("kakuro", appauthor=False)
        with closing(App(folder, featured, edition=edition)) as app:
            if app.database.notice:
                complain(app.database.notice)
            serve(app, replaced, host, port, ready)


def _previewed(options_file: Path) -> tuple[Edition, dict[str, bytes]]:
    """A publisher's edition, and the files of the page that it changes."""
    from kakuro.site.appearance import changed_page_files
    from kakuro.site.options import read

    options = read(options_file)
    return edition_of(options, "the game was not started"), changed_page_files(options)


def _as_text(source: str, edition: Edition) -> str:
    """The source in a form that the page can ask for: the server never opens a file for it."""
    if source.lower() in (each.name for each in edition.publishers):
        return source
    if listed := named(source, edition.collections):
        collection = listed.collection
        line = collection.keys.line(listed.key)
        if collection.is_publishers and not 0 <= line < len(collection.links):
            raise KakuroError(f"{source}: the collection's sources have no puzzle for that day")
        return str(listed)
    entry = only_entry(source)
    reading = entry.reading()
    warn(entry.name, reading.warnings_without_entries)
    if reading.played and link.holds_puzzle(source):
        return source
    return document.write(reading.puzzle, reading.title, reading.author)


def _show_qr_code(address: str) -> None:
    import segno

    segno.make(address, micro=False).terminal(out=sys.stderr, compact=True)
