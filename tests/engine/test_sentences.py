"""Every step follows from its own words, and is as short as a teacher would make it."""

import re
from dataclasses import replace
from functools import cache
from itertools import groupby
from statistics import median

import pytest

import kakuro
from kakuro.reasoning.ladder import LADDER
from tests.support.boards import SHARED, needs_shared, practice, random_puzzle
from tests.support.reader import read

pytestmark = pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
CASES = [
    "9/11/d-D6l-em.nN7mh-o.janCel-ArTdl..NNoJ-K-64l-Hr-fl7hn8-eHo-Dm-in-em-8l..CC98DII4hAa",
    "9/11/j-d-6-f-Zezm-9n-el.eenc8lMhl..JNoB-i-d7l-cl-en.63lh3ngRzm.....E4DHZD39b6ZH",
    "9/11/.Icljim.-Jq.-IpW-f-J3lePs.g-I4p-fpJ-F-8Js9al..3Hp.-Kq.-9m-el..BCfdfiI7P",
    "9/11/l-dnO-.laNoD-nD--Br6Dmb-H-.98l-8n-gm-9nJ4lJ-3-a-j-m-ird-3fn-Lo-dl.-Fn-6lDCj6ghh5Jg34jg",
    "9/11/.E-g7m3glfRuc-Femg-l-Emagn64lbgmc-MfoD-e-migl-bne7m3glfAm4-g7u.l-Am...49CHdDg37hQg",
]


def generated(grade, count):
    puzzles = [kakuro.generate(12, 12, grade=grade, seed=1000 + seed) for seed in range(count)]
    return [(puzzle, kakuro.explain(puzzle).steps) for puzzle in puzzles]


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_each_step_follows_from_its_words(grade):
    for puzzle, steps in generated(grade, 25):
        read(puzzle, steps)


@pytest.mark.parametrize("name", [technique.name for technique in LADDER])
def test_so_it_does_for_every_technique(name):
    for link, _, _ in practice(name):
        read(kakuro.loads(link), kakuro.explain(kakuro.loads(link)).steps)


def test_so_it_does_on_odd_boards():
    for puzzle in (random_puzzle(seed, side=6) for seed in range(300)):
        read(puzzle, kakuro.explain(puzzle).steps)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_so_it_does_with_hidden_sums(grade):
    for seed in range(25):
        puzzle = kakuro.generate(9, 9, grade=grade, hide_sums=2 + seed % 5, seed=seed)
        steps = kakuro.explain(puzzle).steps
        read(puzzle, steps)
        for step in steps:
            assert not re.search(r"the \w+ run[^.]* misses its sum|has [^.]*, but", step.text)


@needs_shared
def test_so_it_does_on_published_puzzles():
    for puzzle in list(kakuro.load_all(SHARED / "published.txt"))[::10]:
        read(puzzle, kakuro.explain(puzzle).steps)


@pytest.mark.parametrize(
    ("pattern", "spoilt", "complaint"),
    [
        (r" We know this is [^.]*\.", "", "does not follow"),
        (r"(In .*, )the \d\w\w square is [^;]*; (no square)", r"\1\2", "is missing"),
        (r"the other square is \d or \d", "the other square is 1", "not known to be true"),
        (r"(So this is not \d) or \d\.", r"\1.", "removes more than it says"),
        (r" in (row|column) \d+", "", "fits several runs"),
    ],
)
def test_the_reader_notices_a_spoilt_sentence(pattern, spoilt, complaint):
    puzzle, steps = next(
        (puzzle, steps)
        for puzzle, steps in generated("hard", 10)
        if any(re.search(pattern, step.text) for step in steps)
    )
    with pytest.raises(AssertionError, match=complaint):
        read(puzzle, [replace(step, text=re.sub(pattern, spoilt, step.text)) for step in steps])


def test_a_rectangle_with_too_many_corners_to_list_still_fits_the_card():
    puzzle = kakuro.generate(12, 12, grade="expert", seed=53)
    steps = kakuro.explain(puzzle).steps
    read(puzzle, steps)
    assert max(len(step.text) for step in steps) <= 220


@cache
def lessons_explained():
    links = dict.fromkeys(link for each in LADDER for link, _, _ in practice(each.name))
    return [(puzzle, kakuro.explain(puzzle).steps) for puzzle in map(kakuro.loads, links)]


def read_with(pattern, spoilt):
    for puzzle, steps in lessons_explained():
        if any(re.search(pattern, step.text) for step in steps):
            read(puzzle, [replace(step, text=re.sub(pattern, spoilt, step.text)) for step in steps])


@pytest.mark.parametrize(
    ("pattern", "vague", "complaint"),
    [
        (r"^Use the candidates left by [^.]*", "Use these candidates", "cannot read"),
        (
            r"^In [^.]* square is (\d) or (\d)\.",
            r"From the top, the rings are \1/\2.",
            "cannot read",
        ),
        (r"(square is \d) or (\d\. That leaves)", r"\1/\2", "cannot read"),
        (r"still needs ([\d+]+), but [^.]*", r"is \1, which the others cannot take", "cannot read"),
        (r"(still needs [\d+]+), but [^.]*", r"\1", "does not say why"),
        (r"still needs [\d+]+, but [^.]*", "cannot add up with no repeat", "cannot read"),
        (r"^In [^.;]*, no square can be", "This run has no place for", "cannot read"),
        (r"That leaves [^.]*\. (Each has)", r"\1", "not each has it"),
        (r"With ([^.]*) here, they must [^.]*", r"Not one suits \1 here", "cannot read"),
        (r" \d\+\d would repeat a digit\.", "", "does not follow"),
        (r" \(with no repeat\)", "", "does not follow"),
    ],
)
def test_the_reader_refuses_a_sentence_that_leaves_a_learner_to_guess(pattern, vague, complaint):
    with pytest.raises(AssertionError, match=complaint):
        read_with(pattern, vague)


@pytest.mark.parametrize(
    ("pattern", "false", "complaint"),
    [
        (r"(In [^.]*, the )1st( square)", r"\g<1>2nd\2", "not known to be true|is filled"),
        (r"(That leaves [\d+]+) or [\d+]+", r"\1", "is missing"),
        (r"(That leaves )", r"\g<1>1+2+3+4+5+6+7+8+9 or ", "no combination"),
        (r"(still needs [\d+]+) or [\d+]+", r"\1", "is missing"),
        (r"(still needs [^.;]*, but )[^.;]*(; or [^.;]*, but )([^.;]*)", r"\1\3\2\3", "not why"),
        (r"(every way to finish [^.;]*); or [^.]*", r"\1", "not why"),
        (r"(Use the candidates left by|Allow for) [^.]*\. (With)", r"\2", "does not follow"),
        (r"(With \d here, \w+ \w+ is \d) or \d", r"\1", "a corner does not follow"),
        (r"(Going round, [^.]*) or [\d+]+\.", r"\1.", "a pair is missing"),
        (
            r"(With .* (?:left|right) is (\d) or \d);",
            r"\1, but only \2 can go on;",
            "another can go on",
        ),
        (r"[\d+]+(: too few)", r"1+2\1", "not those"),
        (r"[2-9]\+\d would repeat", "1+1 would repeat", "not their total"),
    ],
)
def test_the_reader_checks_each_stated_reason(pattern, false, complaint):
    with pytest.raises(AssertionError, match=complaint):
        read_with(pattern, false)


def test_no_lesson_has_a_slashed_list_or_overflows_the_card():
    texts = [step.text for _, steps in lessons_explained() for step in steps]
    assert [text for text in texts if "/" in text or len(text) > 220] == []


def longest_proof(steps):
    narrowings = (len([*run]) for fills, run in groupby(bool(s.placed) for s in steps) if not fills)
    return 1 + max(narrowings, default=0)


@needs_shared
def test_no_proof_of_the_hardest_published_puzzles_has_over_14_steps():
    _, *lines = (SHARED / "labelled.tsv").read_text("utf-8").splitlines()
    puzzles = [kakuro.loads(line.split("\t")[-1]) for line in lines]
    assert 10 < max(longest_proof(kakuro.explain(puzzle).steps) for puzzle in puzzles) <= 14


@pytest.mark.parametrize("grade", ["hard", "expert"])
def test_proofs_and_sentences_are_short(grade):
    longest, lengths = [], []
    for _, steps in generated(grade, 100):
        longest.append(longest_proof(steps))
        lengths += [len(step.text) for step in steps]
    assert (median(longest) <= 5, max(longest) <= 14) == (True, True)
    assert max(lengths) <= 220
    assert sum(length <= 160 for length in lengths) >= 0.99 * len(lengths)


@pytest.mark.parametrize("body", CASES, ids="ABCDE")
def test_puzzles_that_once_got_riddles_are_explained(body):
    puzzle = kakuro.loads(f"https://puzz.link/p?kakuro/{body}")
    told = kakuro.explain(puzzle)
    assert told.solved
    read(puzzle, told.steps)
