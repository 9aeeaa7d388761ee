"""Links to a site of ours, and the authors that they carry."""

import json
import textwrap
from pathlib import Path
from urllib.parse import quote

import pytest

import kakuro
from kakuro import Clue, Puzzle, White
from tests.support.boards import SMALL, random_puzzle, tiled, with_digits
from tests.support.server import run

SITE = "https://example.org/kakuro/"
VERSION_1 = (Path(__file__).parent / "samples" / "site-links-1.txt").read_text().split()
pytestmark = pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")


def converted(text, *options):
    done = run("convert", "-", "--to", *options, stdin=text)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def documents(text):
    return [json.loads(line) for line in converted(text, "json")]


def document(puzzle, **members):
    return json.dumps(json.loads(kakuro.dumps(puzzle, "json")) | members)


@pytest.fixture(scope="module")
def link():
    puzzle = kakuro.load("level:40")
    digits = kakuro.solve(puzzle).solutions[0][:3].ljust(len(puzzle.whites), "0")
    given = kakuro.loads(with_digits(kakuro.dumps(puzzle, "link"), digits))
    return converted(document(given, title="Ladder", author="Ann"), "link", "--site", SITE)[0]


def test_version_1_reads_as_it_did_when_it_was_released():
    small = kakuro.loads(SMALL)
    given = kakuro.loads(with_digits("kakuro/2/2/n493a", "0007"))
    assert [kakuro.load(link) for link in VERSION_1] == [
        *(small, given, small, small),
        Puzzle([[White(1), White()]]),
    ]
    titled = documents(VERSION_1[1])[0]
    assert (titled["title"], titled["author"]) == ("Été 数和 ?>", "Ann Lee")
    assert json.loads(run("hint", VERSION_1[2], "--json").stdout)["entries"] == ".2.."
    assert converted(VERSION_1[1], "link", "--site", f"{SITE}index.html") == [VERSION_1[1]]


def test_any_puzzle_comes_back_exactly_with_its_title_and_author():
    puzzles = [random_puzzle(seed, side=7) for seed in range(150)]
    puzzles += [Puzzle([row[1:] for row in each.grid[1:]]) for each in puzzles[:30]]
    puzzles += [Puzzle([[Clue(5, 7), Clue(3, 1)], [Clue(1, 9), White()]]), tiled(100)]
    texts = [
        document(each, title=f"№{at} <&/#>", author="李, Ann") for at, each in enumerate(puzzles)
    ]
    links = converted("\n".join(texts), "link", "--site", "https://example.org/kakuro")
    assert all(link.startswith(f"{SITE}#open=") and link[-1] not in ".-" for link in links)
    assert documents("\n".join(links)) == [json.loads(text) for text in texts]


def test_a_link_that_is_cut_off_anywhere_is_refused(link):
    for length in range(link.index("#") + 7, len(link.rstrip("/"))):
        with pytest.raises(kakuro.KakuroError):
            kakuro.loads(link[:length])
        both = run("solve", "-", stdin=f"{link[:length]}\n\n{link}") if length % 20 == 0 else None
        assert not both or (both.returncode, both.stdout.count("one solution")) == (2, 1)


@pytest.mark.parametrize(
    "passed_on",
    [
        lambda link: f"Try this one ({link}).",
        lambda link: f'2027-01-04,"{link}",hard',
        lambda link: textwrap.indent("\n".join(textwrap.wrap(link, 50)), "> "),
        lambda link: link.replace("example.org/kakuro/", "localhost:8000/a/index.html?from=mail"),
        lambda link: f"{SITE}#open={quote(link.partition('=')[2], safe='')}",
        lambda link: link.partition("=")[2],
    ],
)
def test_a_link_is_read_however_it_was_passed_on(link, passed_on):
    assert documents(passed_on(link)) == documents(link)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#open=Kakuro2/2/2/n493a", "newer release"),
        ("#open=kakuro1/2/2/n493a", "letter case"),
        ("#open=Kakuro1/q1/2/2/n493a", "damaged"),
        ("#open=Kakuro1/g1/g2/2/2/n493a", "damaged"),
        ("#open=Kakuro1/g12345/2/2/n493a", "damaged"),
        ("#open=Kakuro1/pN12/2/2/n493a", "damaged"),
        ("#open=Kakuro1/p1/c-5.0.1/2/2/n493a", "damaged"),
        ("#open=Kakuro1/t_w/2/2/n493a", "damaged"),
        ("#open=Kakuro1/999/999/k", "the limit is 200x200"),
        pytest.param(f"#open=Kakuro1/t{'QUFB' * 8000}/2/2/n493a", "32,000 characters", id="long"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(kakuro.KakuroError, match=cause):
        kakuro.loads(SITE + text)


def test_a_puzzle_too_large_for_a_link_is_refused_and_the_others_are_written():
    texts = [kakuro.dumps(each, "json") for each in (tiled(200), kakuro.loads(SMALL))]
    done = run("convert", "-", "--to", "link", "--site", SITE, stdin="\n".join(texts))
    assert (done.returncode, done.stdout.split()) == (2, VERSION_1[:1])
    assert "line 1: the link is longer than the limit" in done.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["link", "--site", "example.org"], "not a site's address"),
        (["link", "--site", f"{SITE}#/levels"], "not a site's address"),
        (["link", "--site", "javascript:alert(1)"], "not a site's address"),
        (["json", "--site", SITE], "needs --to link"),
    ],
)
def test_a_site_that_cannot_be_linked_to_is_refused(options, cause):
    done = run("convert", "level:1", "--to", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_author_is_the_line_beside_the_title_that_says_so():
    headings = {
        "Ladder\nby Ann Lee": ("Ladder", "Ann Lee"),
        "# Author: Ann Lee\n# Title: Ladder": ("Ladder", "Ann Lee"),
        "Ladder,,\nSet by Ann Lee,,": ("Ladder", "Ann Lee"),
        "by Ann Lee": (None, "Ann Lee"),
        "By the sea": ("By the sea", None),
    }
    bodies = SMALL.strip(), "https://puzz.link/p?kakuro/2/2/n493a"
    for body in bodies:
        read = documents("\n\n".join(f"{heading}\n{body}" for heading in headings))
        assert [(each.get("title"), each.get("author")) for each in read] == [*headings.values()]
