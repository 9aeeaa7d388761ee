"""Every puzzle in a file is read or named, whatever stands round it."""

import json
import random
import re
from functools import cache
from io import StringIO
from itertools import zip_longest
from pathlib import Path

import pytest

import kakuro
from kakuro import Clue, Puzzle, formats
from kakuro.files.sources import entries
from tests.support.boards import SMALL, WIDE, tiled
from tests.support.notations import GRIDS, NOTATIONS, objects

SAMPLES = Path(__file__).with_name("samples")
A, B = kakuro.loads("kakuro/2/2/n493a"), kakuro.loads("kakuro/2/2/n6547")
LINK, DOCUMENT = kakuro.dumps(B, "link"), json.loads(kakuro.dumps(A, "json"))
TITLES = [
    "Monday",
    "Puzzle 12",
    "Kakuro 3 (easy)",
    "2027-01-04",
    "No. 5",
    "第3問",
    "Level 3 - hard",
]
PROSE = [
    *TITLES,
    "# from a friend",
    "See you on 3/4 at 10:30, in room 2-11.",
    "More at https://example.org/2026/12/puzzles",
    "Write a clue as 16\\7, and keep it in C:\\puzzles\\2027.",
    "(by Ann",
    "[sic] :-(",
    "--------",
    "7",
]


def found(text):
    """Each block's puzzle, or its place and why it cannot be read."""
    blocks = formats.find(StringIO(text))
    return [each.puzzle or f"{each.where}: {each.outcome}" for each in blocks]


def matches(results, expected):
    """A text in `expected` is a pattern for the message."""
    return len(results) == len(expected) and all(
        re.search(right, str(result)) if isinstance(right, str) else result == right
        for result, right in zip(results, expected, strict=True)
    )


def widened(puzzle, columns):
    return Puzzle([[*row, *[Clue()] * columns] for row in puzzle.grid])


@cache
def puzzles():
    sources = [f"level:{n}" for n in range(1, 101, 9)] + [f"pack:first:{n}" for n in (12, 20, 30)]
    return [kakuro.load(source).emptied() for source in sources]


RESULTS = {
    "grid-link-grid.txt": [A, B, A],
    "link-then-json.txt": [A, B],
    "arr-mixed.json": [A, B],
    "arr.json": [A, B],
    "short-rows.txt": [A, widened(B, 7)],
    "key-single-solution.json": [A, B],
    "middle-two-typos.txt": [A, "line 5: row 1, column 2: 'D66' does not fit", B],
    "second-cut-off.txt": [A, "line 5: row 3: the file is cut off"],
    "second-grid-dropped.txt": [A, "line 6, at b: row 1, column 2"],
    "side.txt": [A, B],
    "arr-v2.json": ["only version 1"],
    "rules-product.json": ['"rules" is "product"'],
    "givens-member.json": ['"givens" is'],
    "flat2.kak": [A],
    "two.txt": [A],
    "penpa-multicolour.txt": [A],
    "two-sheets-brackets.xlsx": [A, B],
    "hyper.xlsx": [A, B],
    "cover-then-brackets.xlsx": [B],
    "time2.xlsx": [B, "S2!A1: S2!B1 holds a date or a time"],
    "empty-row.xlsx": [A],
    "merged-dark2.xlsx": [widened(A, 1)],
    "column-fill.xlsx": [kakuro.loads("kakuro/5/5/l6-..mA-.ng-.-bm..-hljhg7H")],
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_sample_gives_all_its_puzzles(name):
    results = [
        f"{each.name}: {each.outcome}"
        if isinstance(each.outcome, kakuro.KakuroError)
        else each.outcome.puzzle.emptied()
        for each in entries(SAMPLES / name)
    ]
    assert matches(results, RESULTS[name]), results


def test_our_own_output_joined():
    readings = [each.reading() for each in entries(SAMPLES / "generated-24.txt")]
    assert len({each.puzzle for each in readings}) == 24
    assert {(each.title, each.warnings) for each in readings} == {("", ())}


def with_prose(texts, dice):
    """Grids may touch. Prose stands between some."""
    above = ["", "", "\n", *(dice.choice(PROSE) + gap for gap in ("\n", "\n\n", "\n\n\n"))]
    return "".join(dice.choice(["", "\n"]) + dice.choice(above) + f"{text}\n" for text in texts)


def test_any_mix_of_formats_comes_out_exactly():
    for seed in range(400):
        dice = random.Random(seed)
        chosen = dice.sample(puzzles(), 4)
        writers = dice.choices(list(NOTATIONS.values()), k=dice.choice([1, 4])) * 4
        text = with_prose([write(each) for write, each in zip(writers, chosen, strict=False)], dice)
        assert found(text) == chosen, (seed, text)


def damaged(text, dice):
    """With a sum that is spoilt, or cut off, or without a line."""
    number = dice.choice(list(re.finditer("[1-9][0-9]*", text))[4:] or [re.search("kuro", text)])
    # In a link, other digits or letters would only be other sums.
    slips = ["?!"] if "puzz.link" in text else ["?!", "oops", "777"]
    spoilt = text[: number.start()] + dice.choice(slips) + text[number.end() :]
    lines = text.split("\n")
    lost = dice.randrange(len(lines) // 2, len(lines))
    shorter = ["\n".join(lines[:lost] + lines[lost + 1 :])] if lines[1:] else []
    return dice.choice(
        [spoilt, text[: dice.randrange(len(text) * 2 // 3, len(text) - 2)], *shorter]
    )


def test_a_damaged_puzzle_is_named_and_the_others_come_out():
    named = 0
    for seed in range(600):
        dice = random.Random(seed)
        chosen, bad = dice.sample(puzzles(), 3), dice.randrange(3)
        texts = [dice.choice(list(NOTATIONS.values()))(each) for each in chosen]
        texts[bad] = damaged(texts[bad], dice)
        blocks = list(formats.find(StringIO(text := with_prose(texts, dice))))
        after = len(blocks) - (2 - bad)
        assert [each.puzzle for each in blocks[:bad] + blocks[after:]] == [
            each for each in chosen if each is not chosen[bad]
        ], (seed, text)
        first, *_ = blocks[bad:after]
        # What is left may be a legal puzzle. Its sums then disagree, and a warning says so.
        if first.puzzle not in (None, chosen[bad]):
            assert any("inferred" not in str(each) for each in first.outcome.warnings), (seed, text)
        named += first.puzzle is None
    assert named > 500


@pytest.mark.parametrize("name", GRIDS)
def test_stacked_grids_are_separate(name):
    chosen = [kakuro.load(f"level:{number}") for number in (1, 2, 3)]
    assert found("\n".join(map(GRIDS[name], chosen))) == chosen


@pytest.mark.parametrize(
    ("name", "divider"),
    [
        *(("grid", each) for each in ("  ", "      ", "\t", " | ")),
        *(("typed", each) for each in ("    ", "\t")),
        *(("csv", each) for each in (",,", "\t", "    ")),
        ("tabs", "\t\t"),
        ("letters", "     "),
    ],
)
@pytest.mark.parametrize("levels", [(1, 2), (1, 30), (30, 1), (30, 31, 32)])
def test_grids_side_by_side_are_separate(name, divider, levels):
    chosen = [kakuro.load(f"level:{number}") for number in levels]
    columns = []
    for puzzle in chosen:
        lines = GRIDS[name](puzzle).split("\n")
        width = max(map(len, lines)) if divider.isspace() and "\t" not in divider else 0
        blank = divider[0] * (puzzle.cols - 1) if divider in (",,", "\t\t") else ""
        columns.append([line.ljust(width) for line in [*lines, *[blank] * 2][:8]])
    assert found("\n".join(map(divider.join, zip_longest(*columns)))) == chosen


@pytest.mark.parametrize("name", ["grid", "csv", "prop", "kanpen", "pzprv3", "two tables", "dzn"])
def test_the_largest_board(name):
    assert found(NOTATIONS[name](tiled(200))) == [tiled(200)]


def test_titles_side_by_side():
    text = "Monday       Tuesday\n" + (SAMPLES / "side.txt").read_text()
    assert [each.read().title for each in formats.find(StringIO(text))] == ["Monday", "Tuesday"]


@pytest.mark.parametrize("name", sorted(NOTATIONS.keys() - {"program"}))
def test_a_title_is_kept(name):
    for title in TITLES:
        assert formats.read_one(f"{title}\n{NOTATIONS[name](puzzles()[0])}").title == title


@pytest.mark.parametrize(
    "words",
    [
        "Times: 10:30 11:00 12:15\nRooms: 1-3 4-6 7-9",
        "| Day | Size | Time |\n|---|---|---|\n| 3 | 9x9 | - |\n| 4 | 9x9 | - |",
        "3: 1 2\n4: 1 3\n16: 7 9\n17: 8 9",
        "3. Fill in the squares\n4. Check the sums\n5. Check the digits",
        "name,size,score\nAnn,9,30\nBen,12,45\nCy,14,12",
        "steps = [(0, 1), (1, 0), (0, -1)]\nunit = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]",
        "def f(a):\n    return {\n        'x': [a, (1, 2)],\n    }",
        "int main()\n{\n    int h = 3;\n    return 0;\n}",
        'self.utf8 = utf8\nself.data = data\n{"timeout": 5}',
        "Make yours at https://puzz.link/p?kakuro and send it in.",
        "See https://puzz.link/ and puzzles/10/10/easy.txt",
        "# old = [\n#   ['X', '4/0', '9/0'],\n#   ['0/3', 0, 0],\n# ]",
    ],
)
def test_prose_and_code_round_the_puzzles_are_no_error(words):
    assert found(f"{words}\n{SMALL}\n{words}\n\n{LINK}\n{words}") == [A, B]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{SMALL}\n\\ 6\\ 5\\\n\\4 . .", [A, "line 6: row 3: the file is cut off"]),
        (f"{SMALL}\n\\ 6\\ 5\\", [A, "line 6: the grid has no white square"]),
        (f"{LINK}\n{LINK[:22]}\n\n{LINK}", [B, "line 2: the link holds", B]),
        (f"{LINK}\n{LINK.replace('kakuro', 'nurikabe')}", [B, "line 2: .*'nurikabe'"]),
        (f"{json.dumps(DOCUMENT)[:-9]}\n{SMALL}{LINK}", ["line 1: the JSON is damaged", A, B]),
        (json.dumps([DOCUMENT] * 3).replace("10}", "10", 1), ["the JSON is damaged", A, A]),
        (json.dumps([DOCUMENT, {"link": None}]), [A, r"line 1, at \[1\]: no puzzle"]),
        *(
            (json.dumps([{"grid": objects(A)}, lost, {"by": "us"}]), [A, r"line 1, at \[1\]: "])
            for lost in ({"grid": "oops"}, {"Grid": None}, {"cells": []}, {"grid": objects(A)[:1]})
        ),
        (json.dumps({"week": [LINK, SMALL]}, indent=1), [B, A]),
        (json.dumps({"grid": objects(B), "source": LINK}), [B]),
        (f"puzzle = {DOCUMENT}", [A]),
        (f"Sorry :-({SMALL}{json.dumps(objects(B))}\nEnjoy :-)", [A, B]),
        (f"// {LINK}\n% {LINK}\n# {LINK}", [B, B]),
        (f"text = {SMALL!r}\n{LINK}", [A, B]),
        ("".join(f"> {line}\n" for line in SMALL.split("\n")), [A]),
        ("".join(f"row{n} = {row}\n" for n, row in enumerate(objects(A))), [A]),
        (re.sub(r"(\S+) *", r"<td>\1</td>", SMALL) + LINK, ["line 2: no puzzle found", B]),
        (f"Issue,Page\n12,34\n\n1,{kakuro.dumps(A, 'csv')}".replace("\n\\", "\n,\\"), [A]),
        (f"\ufeff{SMALL}\ufeff{LINK}", [A, B]),
        ('{"a": [[0,0,0],[3,-1,-1],[10,-1,-1]], "d": [[0,4,9],[0,-1,-1],[0,-1,-1]]}', [A]),
    ],
    ids=lambda each: str(each)[:30],
)
def test_what_stands_beside_a_puzzle(text, expected):
    assert matches(found(text), expected), found(text)


@pytest.mark.parametrize(
    "member",
    [
        {"version": 2},
        {"rules": "product"},
        {"rules": ["sum", "non-consecutive"]},
        {"variant": "zero"},
        {"digits": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]},
        {"digits": "1-12"},
        {"digits": 6},
        {"givens": {"r2c2": 1}},
    ],
)
def test_json_that_says_it_is_something_else_is_refused(member):
    (name,) = member
    texts = [DOCUMENT | member, [DOCUMENT | member]]
    if name != "version":
        # A product may be larger than any sum.
        texts.append(DOCUMENT | member | {"grid": [[{}, {"down": 63}], [{"across": 63}, 0]]})
        texts += [{"board": objects(A)} | member, {"link": LINK} | member, member | {"all": [LINK]}]
    for text in [*map(json.dumps, texts), repr(texts[0])]:
        with pytest.raises(kakuro.FormatError, match=name):
            kakuro.loads(text)


@pytest.mark.parametrize(
    "member",
    [{"rules": "standard"}, {"digits": "1-9"}, {"digits": 9}, {"givens": []}, {"author": "Ann"}],
)
def test_json_that_says_it_is_plain_opens(member):
    assert kakuro.loads(json.dumps(DOCUMENT | member)) == A


def test_a_list_of_documents_keeps_its_titles():
    assert [each.reading().title for each in entries(SAMPLES / "arr.json")] == ["One", "Two"]


def test_a_link_that_credits_a_grid_is_no_second_puzzle(tmp_path):
    (path := tmp_path / "one").write_text(text := f"From {kakuro.dumps(A, 'link')}\n{SMALL}")
    assert kakuro.loads(text) == kakuro.load(path) == A


@pytest.mark.filterwarnings("ignore:the notation was inferred")
def test_the_library_gives_the_others_and_then_raises():
    got = []
    with (
        pytest.warns(kakuro.KakuroWarning, match="line 5: row 1"),
        pytest.raises(kakuro.FormatError, match="line 5: row 1"),
    ):
        got.extend(kakuro.load_all(SAMPLES / "middle-two-typos.txt"))
    assert got == [A, B]


@pytest.mark.contract
def test_the_game_names_those_that_cannot_be_read(player):
    text = "\n".join([SMALL.strip(), *[LINK[:-1]] * 5, WIDE])
    error = player.ask("open", source=text)["error"]
    assert (error["code"], error["count"]) == ("several", 7)
    assert error["unread"] == [
        "Number 2 (line 4) cannot be read: row 3, column 1: the link is cut off here.",
        "Number 3 (line 5) cannot be read: row 3, column 1: the link is cut off here.",
        "3 more cannot be read.",
    ]
    assert player.open(text, number=7).game["cols"] == 6
