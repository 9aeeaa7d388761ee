"""A puzzle as other programs and people write it. None of this shares code with the readers."""

import json

import kakuro
from kakuro import Clue, White


def rows_of(puzzle, white, block, clue):
    """`clue` is given the down and the across sum, each 0 if there is none."""

    def token(square):
        if isinstance(square, White):
            return white
        return block if square == Clue() else clue(square.down or 0, square.across or 0)

    return [[token(square) for square in row] for row in puzzle.grid]


def marked(mark, nothing=""):
    return lambda down, across: f"{down or nothing}{mark}{across or nothing}"


def lettered(first, second):
    return lambda down, across: f"{first}{down}" * bool(down) + f"{second}{across}" * bool(across)


def joined(rows, separator, around="{}"):
    return "\n".join(around.format(separator.join(map(str, row))) for row in rows)


def sized(rows, separator):
    return f"{len(rows)}{separator}{len(rows[0])}\n{joined(rows, separator)}"


def tables(puzzle, block="#"):
    across = rows_of(puzzle, 0, block, lambda down, across: across or block)
    down = rows_of(puzzle, 0, block, lambda down, across: down or block)
    return joined(across, ","), joined(down, ",")


def two_tables(puzzle):
    across, down = tables(puzzle)
    return f"rows={puzzle.rows}\ncolumns={puzzle.cols}\nHorizontal\n{across}\nVertical\n{down}"


def pzprv3(puzzle):
    top, *rows = rows_of(puzzle, ".", "-1,-1", lambda down, across: f"{across or -1},{down or -1}")
    rows = [[text.split(",")[1] for text in top], *([r[0].split(",")[0], *r[1:]] for r in rows)]
    answer = [["."] * (puzzle.cols - 1)] * (puzzle.rows - 1)
    return f"pzprv3\nkakuro\n{puzzle.rows - 1}\n{puzzle.cols - 1}\n{joined(rows + answer, ' ')}"


def kanpen(puzzle):
    dark = [(at, each) for at, each in puzzle.squares() if isinstance(each, Clue)]
    entries = [(r - 1, c - 1, each.across or 0, each.down or 0) for (r, c), each in dark]
    return f"{puzzle.rows}\n{puzzle.cols}\n{joined(entries, ' ')}"


def dzn(puzzle):
    def array(rows):
        return "[|\n" + joined(rows, ",", " {} |") + "]"

    across, down = (
        array(
            (*run.clue, len(run.squares), run.total) for run in puzzle.runs if run.direction == way
        )
        for way in ("across", "down")
    )
    shape = array(rows_of(puzzle, 1, 0, lambda *_: 0))
    return f"h = {puzzle.rows};\ngrid_data = {shape};\nh_clue = {across};\nv_clue = {down};"


def pycsp3(puzzle):
    rows = rows_of(puzzle, (0, 0), (-1, -1), lambda down, across: (across or -1, down or -1))
    clues = [[{"x": x, "y": y} for x, y in row] for row in rows]
    return json.dumps({"nRows": puzzle.rows, "nCols": puzzle.cols, "clues": clues})


def objects(puzzle):
    def clue(down, across):
        return {name: total for name, total in (("down", down), ("right", across)) if total}

    return rows_of(puzzle, None, "X", clue)


def in_a_program(puzzle):
    rows = rows_of(puzzle, "W", "B", lambda down, across: [down or "", across or ""])
    return "puzzle = [\n" + "".join(f"    {row},\n" for row in rows) + "]"


def markdown(puzzle):
    top, *rows = rows_of(puzzle, " ", "*", marked("/"))
    return joined([top, ["---"] * puzzle.cols, *rows], " | ", "| {} |")


GRIDS = {
    "grid": lambda p: kakuro.dumps(p, "grid"),
    "csv": lambda p: kakuro.dumps(p, "csv"),
    "typed": lambda p: joined(rows_of(p, "_", "x", marked("\\")), " "),
    "tabs": lambda p: joined(rows_of(p, "", "\\", marked("\\")), "\t"),
    "bars": lambda p: joined(rows_of(p, "-", "x", marked("\\")), " | ", "| {} |"),
    "colons": lambda p: joined(rows_of(p, 0, -1, marked(":")), " "),
    "hyphens": lambda p: joined(rows_of(p, "", "#", marked("-")), ";"),
    "letters": lambda p: joined(rows_of(p, ".", "X", lettered("D", "A")), " "),
    "brackets": lambda p: joined(rows_of(p, 0, "X", "({}/{})".format), ","),
    "words": lambda p: joined(rows_of(p, "empty", "block", "({} {})".format), " "),
    "calls": lambda p: joined(rows_of(p, "x", "x/x", marked("/", "x")), ", ", "row({})"),
    "markdown": markdown,
}
"""Those that are only rows of squares."""
NOTATIONS = GRIDS | {
    "link": lambda p: kakuro.dumps(p, "link"),
    "json": lambda p: kakuro.dumps(p, "json"),
    "pretty json": lambda p: json.dumps(json.loads(kakuro.dumps(p, "json")), indent=1),
    "record": lambda p: json.dumps({"id": "0", "link": kakuro.dumps(p, "link")}),
    "prop": lambda p: sized(rows_of(p, "?", "*", lettered("C", "F")), ","),
    "puzzlekit": lambda p: sized(rows_of(p, 0, "-", marked(",")), " "),
    "packed": lambda p: sized(rows_of(p, -2, -1, lambda d, a: a * 1000 + d * 10), " "),
    "two tables": two_tables,
    "unheaded tables": lambda p: "\n\n".join(tables(p, "XX")),
    "pzprv3": pzprv3,
    "kanpen": kanpen,
    "dzn": dzn,
    "pycsp3": pycsp3,
    "program": in_a_program,
    "objects": lambda p: json.dumps(objects(p)),
}
