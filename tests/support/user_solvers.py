"""Solvers as a user would give them to `kakuro lab --solver`."""

import json
import shlex
import sys
from pathlib import Path

from typer.testing import CliRunner

from kakuro.cli import application

PYTHON = [sys.executable, "-S"]
"""Without `site`, it starts in half the time."""


def faulty(fault=""):
    return shlex.join([*PYTHON, str(Path(__file__).with_name("faulty_solver.py")), *fault.split()])


def program(code):
    return shlex.join([*PYTHON, "-c", f"import os, subprocess, sys, time; {code}"])


def lab(command, *arguments, stdin=None):
    words = ["lab", "--solver", command, *map(str, arguments)]
    return CliRunner().invoke(application("lab"), words, input=stdin)


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def only_result(command, *arguments, stdin=None):
    """Of the user's solver on a source of one puzzle."""
    done = lab(command, "--json", *arguments, stdin=stdin)
    (record,) = records(done)
    result = record["results"][-1]
    assert done.exit_code == (result["status"] != "right")
    assert (command in record["agreeing"]) == (result["status"] == "right")
    return result
