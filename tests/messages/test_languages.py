"""The library, the commands and the requests in each language."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from typer.testing import CliRunner

import kakuro
from kakuro.cli import application
from kakuro.messages.languages import tags
from tests.support.boards import SMALL
from tests.support.translations import TAGS, words_in

PUZZLES = [kakuro.generate(10, 10, grade="expert", seed=seed) for seed in range(4)]
CJK_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")


def invoke(*words):
    return CliRunner().invoke(application(), list(map(str, words)))


def test_these_are_all_the_languages():
    assert tags() == ["en", *TAGS]


@pytest.mark.parametrize("tag", TAGS)
def test_only_the_words_change_and_no_figure_is_lost(tag):
    for puzzle in PUZZLES:
        english, other = kakuro.explain(puzzle), kakuro.explain(puzzle, language=tag)
        for step, same in zip(english.steps, other.steps, strict=True):
            assert replace(same, text=step.text) == step != same
            assert {*re.findall("[0-9]+", step.text)} <= {*re.findall("[0-9]+", same.text)}
            assert not same.text[0].islower()


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("de-CH", "de"),
        ("PT_pt", "pt-BR"),
        ("pt", "pt-BR"),
        ("zh", "zh-Hans"),
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
    ],
)
def test_the_nearest_language_answers(player, asked, given):
    puzzle = kakuro.loads(SMALL)
    assert kakuro.hint(puzzle, language=asked) == kakuro.hint(puzzle, language=given)
    refusal = player.ask("open", source="level:2", language=asked)["error"]
    assert refusal["code"] == "closed"
    assert words_in(given)("{puzzle} is still locked.", True).match(refusal["message"])


def test_spanish_changes_its_or_before_eight():
    steps = [step for each in PUZZLES for step in kakuro.explain(each, language="es").steps]
    assert set(re.findall(r" ([ou]) (8?)(?=[0-79]|\b)", " ".join(s.text for s in steps))) == {
        ("o", ""),
        ("u", "8"),
    }


def test_a_language_that_we_lack_is_refused_by_name():
    with pytest.raises(ValueError, match="must be en, de, es"):
        kakuro.explain(PUZZLES[0], language="fi")
    assert "must be en, de, es" in str(invoke("hint", "level:1", "--language", "fi").exception)


def test_the_commands_speak_it():
    link = kakuro.dumps(PUZZLES[0], "link")
    assert not re.search(
        "[A-Za-z]{2}", invoke("explain", link, "--language", "ja").stdout.partition(": ")[2]
    )
    told = json.loads(invoke("hint", link, "--json", "--language", "tr").stdout)
    assert (told["kind"], told["text"]) == ("digit", kakuro.hint(PUZZLES[0], language="tr").text)
    assert kakuro.check(kakuro.loads(SMALL), "5...", language="th").violations[0].text[0] > "z"


@pytest.mark.parametrize("tag", TAGS)
def test_a_book_prints_in_it(need, tmp_path, tag):
    command = [
        "print",
        "level:1",
        "level:90",
        "--techniques",
        "--language",
        tag,
        "-o",
        tmp_path / "a.pdf",
    ]
    if tag[:2] in ("ja", "ko", "zh"):
        assert "give --font a TrueType file" in invoke(*command).stderr
        need(CJK_FONT.exists(), "the font WenQuanYi Micro Hei")
        command += ["--font", CJK_FONT]
    assert invoke(*command).exit_code == 0
    pages = pypdfium2.PdfDocument(tmp_path / "a.pdf")
    text = " ".join(page.get_textpage().get_text_range() for page in pages)
    for heading in ("How to play", "Last square", "Combinations", "Answers"):
        assert re.search(words_in(tag)(heading, True).pattern.strip("^$"), text)
