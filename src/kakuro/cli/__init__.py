"""The `kakuro` command."""

import sys
from _thread import interrupt_main
from importlib import import_module
from io import TextIOWrapper
from threading import Timer
from typing import Annotated

import typer

from kakuro import __version__
from kakuro.cli import output, progress
from kakuro.cli.batch import BAD_INPUT, complain
from kakuro.puzzle.errors import KakuroError
from kakuro.solver import KERNEL

COMMANDS = {
    "play": "play.play",
    "site": "site.site",
    "solve": "puzzles.solve",
    "check": "positions.check",
    "hint": "positions.hint",
    "explain": "reasoning.explain",
    "grade": "reasoning.grade",
    "convert": "puzzles.convert",
    "generate": "generating.generate",
    "print": "printing.print_",
    "export": "exporting.export",
    "lab": "lab.lab",
    "combos": "lab.combos",
}


def application(asked: str = "") -> typer.Typer:
    """If `asked` is a command, only it is imported: importing all takes most of the start-up."""
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for name in [asked] if asked in COMMANDS else COMMANDS:
        module, function = COMMANDS[name].split(".")
        app.command(name)(getattr(import_module(f"kakuro.cli.{module}"), function))
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        output.say(f"kakuro {__version__} ({KERNEL} kernel)")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Play, solve, explain, grade, generate and print Kakuro.

    A SOURCE is a file, a picture or PDF, a link, - for standard input, or one of the
    game's puzzles: level:43, daily:2026-12-25, week:2026-12-25, pack:tough:2 or course:7.
    """


def _repeat_ctrl_c(ignored: "sys.UnraisableHookArgs") -> None:
    """Python ignores a Ctrl+C that arrives while it finalises an object, as in every import."""
    if ignored.exc_type is KeyboardInterrupt:
        # An interrupt sent at once would arrive in this hook, and be ignored again.
        again = Timer(0.1, interrupt_main)
        again.daemon = True
        again.start()
    else:
        sys.__unraisablehook__(ignored)


def main() -> None:
    sys.unraisablehook = _repeat_ctrl_c
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A file's name may have no form in the terminal's encoding, or in any.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    # A count can run to 40,000 digits, which Python will not print unless told.
    sys.set_int_max_str_digits(50_000)
    try:
        application(*sys.argv[1:2])(prog_name="kakuro")
    except KakuroError as error:
        complain(error)
        sys.exit(BAD_INPUT)
    except OSError as error:
        # Typer prints the help itself, so a failure to write the help is caught here.
        output.abandon_stdout()
        complain(error)
        sys.exit(BAD_INPUT)
    finally:
        progress.clear()
