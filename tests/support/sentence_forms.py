"""The sentences that the reader knows, and what it checks of each before it believes it."""

import re
from collections import Counter
from itertools import product

from tests.support.fillings import ANY, has_filling
from tests.support.phrase_forms import (
    ALL_OF,
    CORNER,
    DIGITS,
    NTH,
    NUMBERS,
    SUMS,
    digits_of,
    sums_of,
    totals_of,
)

PHRASES = []


def phrase(pattern):
    def learn(believe):
        PHRASES.append((pattern, believe))
        return believe

    return learn


@phrase(r"R(\d) has ([\d+]+) so far|R(\d) has just this one square")
def _(reading, run, digits, alone):
    used = reading.board.used(reading.runs[int(run or alone)])
    assert (used, reading.others(run or alone)) == (digits_of(digits or ""), [])


@phrase(r"R(\d) already has (?:an? )?(\d(?:(?:, | and )\d)*)")
def _(reading, run, digits):
    reading.already_has(run, digits_of(digits))


@phrase(r"R(\d) has no sum")
def _(reading, run):
    assert reading.runs[int(run)].total is None


@phrase(rf"(?:^|(?<!here), |and )R(\d) is ({SUMS})(?!.*too few)(?=,| and|\.)")
def _(reading, run, sums):
    assert sums_of(sums) == reading.all_ways(run), "those are not its combinations"


@phrase(rf"R(\d) (can only use|cannot use|can use) ({DIGITS}) in its (\w+) square")
def _(reading, run, verb, digits, count):
    said = ANY - digits_of(digits) if verb == "cannot use" else digits_of(digits)
    assert said >= set().union(*reading.ways(run))
    assert len(reading.board.empty(reading.runs[int(run)])) == NUMBERS[count]


@phrase(rf"^(?:We know this is|This was|This square is(?: down to)?) ({DIGITS})")
def _(reading, digits):
    reading.state(reading.this, digits_of(digits))


@phrase(rf"For R(\d), the other square is ({DIGITS})")
def _(reading, run, digits):
    reading.state_each(reading.others(run), [digits_of(digits)])
    run = reading.runs[int(run)]
    reading.area = dict.fromkeys(reading.board.empty(run), 1), reading.board.rest(run)


@phrase(rf"(?:^|; )(?:[Tt]he )?({CORNER})(?: ring)? is ({DIGITS})(?=;|\.)")
def _(reading, which, digits):
    if reading.area:
        reading.state(reading.ring(which.lower()), digits_of(digits))


@phrase(rf"The other is ({DIGITS})")
def _(reading, digits):
    reading.state_each([s for s in reading.ringed if s != reading.this], [digits_of(digits)])


@phrase(r"very way to make R(\d) needs (.*), and only (this square|the \w+ ringed squares) can")
def _(reading, run, digits, homes):
    assert all(digits_of(digits) <= way for way in reading.all_ways(run)), "it does not follow"
    for square in reading.others(run, None if homes == "this square" else reading.ringed):
        reading.state(square, ANY - digits_of(digits))


@phrase(r"^In R(\d+), (.*)\.")
def _(reading, run, facts):
    reading.run = run
    for fact in facts.split("; "):
        form = rf"(?:(this|no) square|the ({NTH})(?: squares?)?) (?:is|are each|can be) ({DIGITS})"
        match = re.fullmatch(form, fact)
        assert match, f"cannot read {fact!r}"
        squares, digits = [reading.this], digits_of(match[3])
        if match[1] == "no":
            squares, digits = reading.board.empty(reading.runs[int(run)]), ANY - digits
        elif match[2]:
            squares = reading.nth(run, match[2])
        reading.state_each(squares, [digits] * len(squares))


@phrase(rf"^That (leaves|rules out) ({SUMS})(?: for the (\d+) left)?(?=\.|, and)")
def _(reading, verb, sums, rest):
    run, listed = reading.runs[int(reading.run)], sums_of(sums)
    every, live = reading.all_ways(reading.run), set(reading.ways(reading.run))
    assert int(rest or 0) == ((reading.board.used(run) and reading.board.rest(run)) or 0)
    assert listed <= every, "that is no combination"
    reading.listed = listed if verb == "leaves" else every - listed
    assert reading.listed >= live, "a combination is missing"


@phrase(rf"^R(\d) has only ({ALL_OF}) left for as many squares")
def _(reading, run, digits):
    squares = reading.board.empty(reading.runs[int(run)])
    assert len(squares) == len(digits_of(digits)), "they are not as many"
    reading.state_each(squares, [digits_of(digits)] * len(squares))
    reading.run, reading.listed = run, {digits_of(digits)}


@phrase(r"(?:^Each has an?|^All other ways have an?|, and) (\d)(?:, which)? fits only here")
def _(reading, digit):
    assert {int(digit) in way for way in reading.listed} == {True}, "not each has it"
    for square in reading.others(reading.run):
        reading.state(square, ANY - {int(digit)})


@phrase(rf", and no other way has ({DIGITS})")
def _(reading, digits):
    assert not any(way & digits_of(digits) for way in reading.listed), "another way has"


FACTS = (
    rf"no other square can be (?P<confined>{DIGITS})",
    rf"(?P<confined>{ALL_OF}) fit only the (?P<nth>{NTH}) squares?",
    rf"the (?P<nth>{NTH}) square is (?P<shared>{DIGITS})",
    rf"the (?P<nth>{NTH}) squares need (?P<count>\w+) of (?P<shared>{ALL_OF})",
)
FLAWS = (
    rf"(?P<confined>{DIGITS}), which no other square can be",
    rf"(?P<count>\w+) of (?P<confined>{ALL_OF}), which fit only the (?P<nth>{NTH}) squares?",
    rf"no digit for the (?P<nth>{NTH}) square, which is (?P<shared>{DIGITS})",
    rf"too few digits for the (?P<nth>{NTH}) squares, which are (?P<shared>{DIGITS})",
)


def obstacle(reading, supposed, run, words, forms):
    """Believes it, and gives the test of whether it keeps a set of digits from being dealt."""
    match = next(filter(None, (re.fullmatch(form, words) for form in forms)), None)
    assert match, f"cannot read {words!r}"
    said = match.groupdict()
    squares = reading.nth(run, said.get("nth", ""))
    assert supposed not in squares
    if "count" in said:
        assert NUMBERS[said["count"]] == len(squares) + ("confined" in said)
    digits = digits_of(said.get("shared") or said["confined"])
    if "shared" in said:
        reading.state_each(squares, [digits] * len(squares))
        return lambda way: len(way & digits) < len(squares)
    for square in reading.others(run, [supposed, *squares]):
        reading.state(square, ANY - digits)
    return lambda way: len(way & digits) > len(squares)


def remainders(reading, run, digits):
    return {way - {digit} for way in reading.all_ways(run) for digit in way & digits}


@phrase(rf"^With ({DIGITS}) here, R(\d) still needs (.*)\.")
def _(reading, digits, run, cases):
    still_needs(reading, reading.this, digits_of(digits), run, cases)


@phrase(r"^Then R(\d+) still needs (.*)\.")
def _(reading, run, cases):
    still_needs(reading, *reading.listed[-1], run, cases)


def still_needs(reading, square, digits, run, cases):
    listed = set()
    for case in cases.split("; or "):
        match = re.fullmatch(rf"({SUMS}), but (.*)", case)
        assert match, "it does not say why"
        blocks = obstacle(reading, square, run, match[2], FACTS)
        assert all(map(blocks, sums_of(match[1]))), "that is not why it cannot be dealt"
        listed |= sums_of(match[1])
    assert listed == remainders(reading, run, digits), "a combination is missing"


@phrase(rf"^With ({DIGITS}) here, every way to finish R(\d) has (.*)\.")
def _(reading, digits, run, flaws):
    tests = [obstacle(reading, reading.this, run, flaw, FLAWS) for flaw in flaws.split("; or ")]
    for way in remainders(reading, run, digits_of(digits)):
        assert any(blocks(way) for blocks in tests), "that is not why it cannot be dealt"


@phrase(r"For R(\d), the other \w+ squares make (.*)")
def _(reading, run, limits):
    for end, digits in re.findall(r"(at least|at most) ([\d+]+)", limits):
        reading.state_each(
            reading.others(run), [digits_of(f"{end} {d}") for d in digits.split("+")]
        )


@phrase(r"For R(\d), the others are (at least|at most) ([\d, and]*\d)")
def _(reading, run, end, limits):
    each = [digits_of(f"{end} {digit}") for digit in re.findall(r"\d", limits)]
    reading.state_each(reading.others(run), each)


@phrase(r"The \w+ ringed squares (?:of R\d can only take|take \w+ of) ([\d, and]*\d)")
def _(reading, digits):
    reading.state_each(reading.ringed, [digits_of(digits)] * len(reading.ringed))


@phrase(rf"No way to make R(\d) with ({DIGITS}) has (\w+) of those")
def _(reading, run, digits, count):
    those = reading.stated[reading.ringed[0]]
    assert all(len(w & those) < NUMBERS[count] for w in reading.ways(run) if w & digits_of(digits))


@phrase(rf"^With ({DIGITS}), R(\d) is ({SUMS}): too few of those")
def _(reading, digits, run, sums):
    those, listed = reading.stated[reading.ringed[0]], sums_of(sums)
    assert listed == {way for way in reading.all_ways(run) if way & digits_of(digits)}, "not those"
    assert all(len(way & those) < len(reading.ringed) for way in listed), "one has enough"


@phrase(r"^With \d here and no repeat, [\d+]+ is too")
@phrase(r"^With .* here, any choice for R\d+ repeats a digit(?: or misses its sum)?\.")
def _(reading):
    """The run is named, and the search does the rest."""


@phrase(r"^(?:Use the candidates left by|Allow for) (.*)\.")
def _(reading, sources):
    board = reading.board
    squares = {square for run in reading.marked for square in board.empty(run)}
    for source in re.split(", | and ", sources):
        if source == "earlier steps":
            assert any(board.removed[square] for square in squares), "no step has narrowed them"
            for square in squares:
                reading.state(square, ANY - board.removed[square])
            continue
        runs = {run for square in squares for run in board.through[square]}
        if source != "crossings":
            assert re.fullmatch(r"R\d+", source), f"cannot read {source!r}"
            reading.sources.append(int(source[1:]))
            assert reading.runs[int(source[1:])] in runs, "that run does not cross them"
            runs = [reading.runs[int(source[1:])]]
        keep_to(reading, runs, squares)


def keep_to(reading, runs, squares):
    for run in runs:
        for square in squares.intersection(run.squares):
            reading.state(square, reading.board.allowed(run))


@phrase(r"R(\d+) and R(\d+) each need an? (\d), which fits only the ringed corners")
def _(reading, first, second, digit):
    for run in (first, second):
        assert all(int(digit) in way for way in reading.ways(run)), "it does not follow"
    for square in reading.others(first, reading.ringed) + reading.others(second, reading.ringed):
        reading.state(square, ANY - {int(digit)})


@phrase(r"^With .* here, every way round the rectangle repeats a digit in R\d+")
@phrase(r"^With .* here, R\d+ cannot be|^If this were|^So each crossing run has")
def go_round(reading):
    marked = reading.marked
    reading.runs += marked
    keep_to(reading, marked, {square for run in marked for square in reading.board.empty(run)})


def next_corner(reading, start, digits, end):
    """The run between two corners, and what it allows in the second."""
    (run,) = (run for run in reading.marked if {start, end} <= set(run.squares))
    known = reading.stated | {start: reading.stated[start] & digits}
    return run, {
        digit
        for digit in known[end]
        if has_filling(reading.board, [run], known | {end: frozenset([digit])})
    }


@phrase(rf"^With (\d) here, ({CORNER} is .*)\.")
def _(reading, digit, legs):
    go_round(reading)
    reading.listed = [(reading.this, digits_of(digit))]
    for leg in legs.split("; "):
        match = re.fullmatch(rf"({CORNER}) is ({DIGITS})(?:, but only ({DIGITS}) can go on)?", leg)
        assert match, f"cannot read {leg!r}"
        corner, digits = reading.ring(match[1]), digits_of(match[2])
        _, allowed = next_corner(reading, *reading.listed[-1], corner)
        assert allowed <= digits, "a corner does not follow"
        reading.listed.append((corner, digits_of(match[3] or match[2])))
        (onward,) = (
            square
            for run in reading.marked
            if corner in run.squares and reading.listed[-2][0] not in run.squares
            for square in set(reading.ringed).intersection(run.squares) - {corner}
        )
        dropped = digits - reading.listed[-1][1]
        assert not next_corner(reading, corner, dropped, onward)[1], "another can go on"


@phrase(rf"^Then R(\d+) (?:cannot be completed|repeats the (\d)|needs ({DIGITS}) here)")
def _(reading, run, repeats, needed):
    (_, supposed), *_, (corner, digits) = reading.listed
    (end,) = set(reading.ringed).intersection(reading.runs[int(run)].squares) - {corner}
    _, allowed = next_corner(reading, corner, digits, end)
    assert not repeats or {int(repeats)} == supposed, "it does not repeat"
    assert not repeats or (end, digits) == (reading.this, supposed), "it does not repeat"
    assert repeats or allowed <= digits_of(needed or "") - supposed, "a corner does not follow"


def corner_pairs(reading, run, runs, known):
    one, other = set(reading.ringed).intersection(reading.runs[int(run)].squares)
    return {
        frozenset([a, b])
        for a, b in product(known[one], known[other])
        if has_filling(reading.board, runs, known | {one: frozenset([a]), other: frozenset([b])})
    }


def covering(pairs, verb, words):
    """What the words say of pairs of digits, which must take in all of these."""
    said = totals_of(words) if verb == "total" else sums_of(words)
    assert said >= (set(map(sum, pairs)) if verb == "total" else pairs), "a pair is missing"
    return said


@phrase(r"^Going round, the corners of R(\d+) (are|total) (.*)\.")
def _(reading, run, verb, words):
    go_round(reading)
    others = [each for each in reading.marked if each != reading.runs[int(run)]]
    pairs = {pair for pair in corner_pairs(reading, run, others, reading.stated) if len(pair) == 2}
    reading.run, reading.listed = run, covering(pairs, verb, words)


@phrase(rf"^With ({DIGITS}) here, they must (be|total) (.*)\.")
def _(reading, digits, verb, words):
    known = reading.stated | {reading.this: digits_of(digits)}
    pairs = corner_pairs(reading, reading.run, [reading.runs[int(reading.run)]], known)
    assert not covering(pairs, verb, words) & reading.listed, "a pair suits both"


@phrase(rf"^(\d)\+\1 would repeat a digit|^No run has ({DIGITS}) twice")
def _(reading, doubled, digits):
    runs = [run for square in reading.ringed for run in reading.board.through[square]]
    assert len(set(runs)) < len(runs), "the squares share no run"
    assert not doubled or 2 * int(doubled) == reading.area[1], "that is not their total"
    reading.not_twice = digits_of(doubled or digits)


@phrase(
    r"runs (?:still )?need (?:[\d+]+ = )?(\d+), "
    r"(?:the down runs|down) (?:[\d+]+ = )?(\d+), so (.*)\."
)
def _(reading, across, down, clause):
    board, weights, totals = reading.board, Counter(), Counter()
    for run in reading.marked:
        totals[run.way] += board.rest(run)
        for square in board.empty(run):
            weights[square] += 1 if run.way == "across" else -1
    assert (totals["across"], totals["down"]) == (int(across), int(down))
    signs = {square: sign for square, sign in weights.items() if sign}
    board.areas += [(signs, int(across) - int(down))]
    board.areas += [({square: -sign for square, sign in signs.items()}, int(down) - int(across))]
    relate(reading, clause)


@phrase(r"As shown before, (.*)\.")
def _(reading, clause):
    relate(reading, clause)


def relate(reading, clause):
    """What the clause says of the ringed squares must be an area sum that has been added up."""
    ringed = reading.ringed
    if "is the difference" in clause:
        area = next(each for each in reading.board.areas[-2:] if each[0] == {reading.this: 1})
    elif match := re.fullmatch(r"the ringed squares total (\d+)", clause):
        area = dict.fromkeys(ringed, 1), int(match[1])
    else:
        match = re.fullmatch(r"(.*?) (?:equals|is (\d+) (more|less) than) the other .*", clause)
        one = reading.this if match[1] == "this" else reading.ring(match[1][4:-5])
        amount = int(match[2] or 0) * (-1 if match[3] == "less" else 1)
        area = dict.fromkeys(ringed, -1) | {one: 1}, amount
    assert area in reading.board.areas, "no area sum says that"
    reading.area = area
