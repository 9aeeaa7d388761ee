"""Each technique in a position where it fires, and in a near miss where it must not."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kakuro.puzzle.digits import ALL, DIGITS, combinations, mask_of
from kakuro.reasoning.ladder import Tier
from tests.support.interpreted import interpreted_kakuro

ANY = "123456789"
MEDIUM = ("needed", "bounded", "struck")


@pytest.fixture(scope="module")
def narrow(tmp_path_factory):
    """Compiled, the techniques are C functions, so this is their source. None at a dead end."""
    one_run = interpreted_kakuro(tmp_path_factory.mktemp("plain")).reasoning.one_run

    def narrow(technique, total, masks):
        run = one_run.OneRun()
        run.total, run.length, run.masks[: len(masks)] = total or 0, len(masks), masks
        if technique in MEDIUM:
            is_alive = run.look(False)
            run.kept = [getattr(run, technique)(at) for at in range(len(masks) if is_alive else 0)]
        else:
            is_alive = run.deal() if technique == "orderings" else run.settle(Tier.EASY)
        return tuple(run.kept[: len(masks)]) if is_alive else None

    return narrow


@pytest.mark.parametrize(
    ("technique", "total", "before", "after"),
    [
        ("easy", None, "2 5 123 567", "2 5 13 67"),
        ("easy", None, "4 9 123 567", "4 9 123 567"),
        ("easy", 16, f"{ANY} {ANY}", "79 79"),
        ("easy", 6, f"1 {ANY} {ANY}", "1 23 23"),
        ("easy", 15, f"{ANY} {ANY} {ANY}", f"{ANY} {ANY} {ANY}"),
        ("needed", 7, "12 12 124", "12 12 4"),
        ("needed", 7, "12 124 124", "12 124 124"),
        ("bounded", 12, f"789 {ANY}", "789 345"),
        ("bounded", 10, "19 12346789", "19 12346789"),
        ("struck", 10, "13 12346789", "13 1379"),
        ("struck", 10, "1234 12346789", "1234 12346789"),
        ("orderings", 10, "19 1379", "19 19"),
        ("orderings", 11, "12 12 1245678", "12 12 8"),
        ("orderings", 6, "12 23 13", "12 23 13"),
    ],
)
def test_fires_or_stays_silent(narrow, technique, total, before, after):
    masks, left = ([mask_of(map(int, each)) for each in text.split()] for text in (before, after))
    assert narrow(technique, total, masks) == tuple(left)


TECHNIQUES = ("easy", *MEDIUM, "orderings")
masks = st.integers(1, ALL) | st.integers(0, 8).map(lambda at: 1 << at)
runs = st.lists(masks, min_size=1, max_size=5)
totals = st.none() | st.integers(1, 30)


@given(totals, runs)
def test_no_technique_drops_a_usable_digit_and_orderings_keeps_no_other(narrow, total, run):
    fillings = [
        digits
        for digits in product(*(DIGITS[mask] for mask in run))
        if len(set(digits)) == len(digits) and total in (None, sum(digits))
    ]
    usable = tuple(mask_of(filling[at] for filling in fillings) for at in range(len(run)))
    assert narrow("orderings", total, run) == (usable if fillings else None)
    for technique in TECHNIQUES if fillings else ():
        assert all(not u & ~m for u, m in zip(usable, narrow(technique, total, run), strict=True))


@given(totals, runs, st.lists(masks, min_size=5, max_size=5))
def test_knowing_more_never_concludes_less(narrow, total, run, extra):
    vaguer = list(map(int.__or__, run, extra))
    for technique in TECHNIQUES if narrow("orderings", total, run) else ():
        pairs = zip(narrow(technique, total, run), narrow(technique, total, vaguer), strict=True)
        assert all(not sharp & ~vague for sharp, vague in pairs)


def test_the_combination_table_has_every_set_of_digits_once():
    table = [
        (total, length, DIGITS[mask])
        for total in range(50)
        for length in range(1, 10)
        for mask in combinations(total, length)
    ]
    assert len({digits for *_, digits in table}) == len(table) == 511
    assert all((sum(digits), len(digits)) == (total, length) for total, length, digits in table)
