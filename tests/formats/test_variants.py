"""Hidden sums and outlines, in each format."""

import json

import pytest

import kakuro
from kakuro import formats
from kakuro.cli.batch import puzzle_id
from kakuro.formats import layout
from kakuro.formats.links import site_link
from kakuro.formats.reading import Reading

HEART = kakuro.generate(layout="heart", hide_sums=3, seed=1)
DOCUMENT = json.loads(kakuro.dumps(HEART, "json"))


def changed(**members):
    return formats.read_one(json.dumps(DOCUMENT | members))


@pytest.mark.filterwarnings("error")
def test_json_and_our_links_hold_both_and_warn_of_no_slip():
    assert (DOCUMENT["version"], DOCUMENT["hidden_sums"], DOCUMENT["outside"][0]) == (1, 3, [1, 1])
    for text in (
        json.dumps(DOCUMENT),
        site_link.write(Reading(HEART)),
        kakuro.dumps(HEART, "penpa"),
    ):
        assert kakuro.loads(text) == HEART
    assert changed(hidden_sums=True) == Reading(HEART)


def test_a_reader_that_passes_the_members_over_has_the_same_puzzle():
    plain = changed(hidden_sums=None, outside=None)
    assert (plain.puzzle.grid, puzzle_id(plain.puzzle)) == (HEART.grid, puzzle_id(HEART))
    assert "run has no sum (and 2 more like it)" in str(*plain.warnings)
    assert json.loads(kakuro.dumps(plain.puzzle, "json")).keys() == {"format", "version", "grid"}


def test_one_sum_more_that_is_missing_is_a_slip():
    assert "says 2, but the number of runs without a sum is 3" in str(
        changed(hidden_sums=2).warnings[0]
    )


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"outside": [[2, 3]]}, "row 2, column 3: only an unused block"),
        ({"outside": [[1, 3]]}, "row 1, column 3: only an unused block"),
        ({"outside": [[0, 1]]}, "must list squares"),
        ({"outside": "heart"}, "must list squares"),
        ({"hidden_sums": "3"}, "must be the number"),
        ({"rules": "product"}, '"rules" is "product", which is not supported'),
        ({"digits": "0-9"}, '"digits" is "0-9", which is not supported'),
    ],
    ids=str,
)
def test_what_cannot_be_meant_is_refused_by_name(members, message):
    with pytest.raises(kakuro.FormatError, match=message):
        changed(**members)


@pytest.mark.parametrize("format", ["link", "grid", "csv"])
def test_other_formats_say_what_they_lose(format):
    with pytest.warns(kakuro.KakuroWarning) as caught:
        text = kakuro.dumps(HEART, format)
    assert ["outline" in str(each.message) for each in caught] == [True, False]
    assert formats.read_one(text).puzzle == HEART.presented()


def test_they_outlast_turning_and_emptying():
    assert HEART.transposed().transposed() == HEART.emptied() == HEART != HEART.presented()


def test_in_a_drawing_a_square_outside_is_drawn_if_it_holds_a_clue():
    assert layout.read("~..\n...\n..~").outside == {(1, 1), (1, 2), (2, 1), (4, 4)}
