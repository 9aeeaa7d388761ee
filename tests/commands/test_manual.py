"""The manual's links lead somewhere, and its examples do what it shows."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support.server import run

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def blocks(page, language):
    found = re.findall(r"(?s)```(\w*)\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))
    return [text for kind, text in found if kind == language]


def links(page):
    for link in re.findall(r"\]\(([^)]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        if not link.startswith("https:"):
            name, _, anchor = link.partition("#")
            yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = [
        (page.name, target.name, anchor)
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    assert {path.resolve() for path in (ROOT / "docs").rglob("*.*")} - linked == set()


def test_every_page_that_the_code_names_exists():
    sources = [*(ROOT / "src").rglob("*.py"), *(ROOT / "src").rglob("*.js")]
    texts = (path.read_text("utf-8") for path in sources)
    named = {name for text in texts for name in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.fixture
def _with_the_programmers_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("puzzles.txt").write_text(blocks("programmers/README.md", "")[0])


@pytest.mark.usefixtures("_with_the_programmers_file")
@pytest.mark.parametrize("page", ["programmers/README.md", "programmers/library.md"])
def test_the_python_examples(page):
    test = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, None, 0)
    results = doctest.DocTestRunner().run(test)
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.usefixtures("_with_the_programmers_file")
@pytest.mark.parametrize("example", blocks("programmers/README.md", "console"), ids=len)
def test_the_commands_print_what_is_shown(example):
    command, printed = example.split("\n", 1)
    assert run(*shlex.split(command)[2:]).stdout.strip() == printed.strip()
