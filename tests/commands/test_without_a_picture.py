"""The text of `explain` and `hint` names all that a step leans on, with no board to look at."""

import re

import pytest

import kakuro
from kakuro.reasoning.ladder import LADDER
from tests.support.boards import practice
from tests.support.fillings import ANY, Board, has_filling, meets_sum, ways
from tests.support.phrase_forms import NAME, digits_of, sums_of
from tests.support.reader import Reading
from tests.support.server import run

SQUARE = r"r(\d+)c(\d+)"
HEADING = r"(?m)^ *(\d+)\. ((?:r\d+c\d+(?: = \d)? +)+)"


def squares_in(text):
    return [(int(row), int(col)) for row, col in re.findall(SQUARE, text)]


def printed_steps(text):
    """For each step, the squares that it is about, its sentence, and the lines under that."""
    _, *parts = re.split(HEADING, text)
    for about, rest in zip(parts[1::3], parts[2::3], strict=True):
        sentence, *lines = (line.strip() for line in rest.strip().splitlines())
        yield squares_in(about), sentence, lines


def runs_in(board, lines):
    """Those that the lines place on the board. What they say of each must be true."""
    runs = []
    for line in lines:
        if line.startswith("Runs from: "):
            starts = re.findall(rf"{SQUARE} (across|down)", line)
            runs += [board.run_from(int(row), int(col), way) for row, col, way in starts]
        elif match := re.match(r"Those are the shaded runs.* need (.*), and down (.*)\.", line):
            for way, said in zip(("across", "down"), match.groups(), strict=True):
                assert said == "+".join(str(board.rest(run)) for run in runs if run.way == way)
        elif match := re.match(r".*(across|down).* \((r.* to r.*)\).* (\d+) in .*: (.*)\.", line):
            first, last = squares_in(match[2])
            runs.append(run := board.run_from(*first, match[1]))
            assert (run.squares[0], run.squares[-1], board.rest(run)) == (
                first,
                last,
                int(match[3]),
            )
            every = ways(board.rest(run), len(board.empty(run)), board.used(run))
            assert sums_of(match[4]) == set(every)
    return runs


def candidates_in(reading, lines, earlier):
    """Those that the lines list. The causes given must be true, and leave no other digit."""
    listed = {}
    for line in lines:
        if match := re.fullmatch(rf"{SQUARE} is ([^:]*)(?:: (.*))?", line):
            square, left = (int(match[1]), int(match[2])), ANY
            for cause in match[4].split("; ") if match[4] else ():
                if step := re.fullmatch(r"step (\d+) removed (.*)", cause):
                    removed = {(r, c): set(d) for r, c, d in earlier[int(step[1]) - 1].removed}
                    assert digits_of(step[2]) <= removed[square]
                    left -= digits_of(step[2])
                else:
                    *name, digits = re.fullmatch(rf"{NAME} allows (.*)", cause).groups()
                    assert (run := reading.find(*name)) in reading.board.through[square]
                    assert digits_of(digits) == reading.board.allowed(run)
                    left &= digits_of(digits)
            listed[square] = digits_of(match[3])
            assert left <= listed[square], line
    return listed


def check(text, board, steps):
    for at, (step, (about, sentence, lines)) in enumerate(
        zip(steps, printed_steps(text), strict=True)
    ):
        reading = Reading(board, step)
        assert (about, sentence) == (list(reading.gone), step.text)
        ringed = [line for line in lines if line.startswith("Ringed: ")]
        assert squares_in("".join(ringed)) == list(step.ringed)
        named = [reading.find(*name.groups()) for name in re.finditer(NAME, sentence)]
        assert set(reading.marked) <= {*runs_in(board, lines), *named}
        listed = candidates_in(reading, lines, steps[:at])
        assert listed == {(row, col): set(digits) for row, col, digits in step.candidates}
        reading.check()
        for square, gone in reading.gone.items():
            supposed = listed | {square: listed.get(square, ANY) & gone}
            if step.technique == "area-sum":
                assert not meets_sum(board, *reading.area, supposed, ANY), step
            else:
                assert not has_filling(board, reading.marked, supposed), step
        if sentence.startswith("As shown before"):
            number = re.fullmatch(r"Step (\d+) added up this area\.", lines[0])[1]
            assert steps[int(number) - 1].runs
            assert steps[int(number) - 1].ringed == step.ringed
        board.take(step)


def test_explain_names_every_square_candidate_and_run():
    links = list(dict.fromkeys(link for each in LADDER for link, _, _ in practice(each.name)))
    stories = run("explain", *links).stdout.strip().split("\n\n")
    for link, story in zip(links, stories, strict=True):
        puzzle = kakuro.loads(link)
        check(story, Board(puzzle), kakuro.explain(puzzle).steps)


@pytest.mark.parametrize("name", ["naked-pair", "orderings", "area-sum", "rectangle"])
def test_so_does_the_text_of_a_hint(name):
    link, digits, _ = practice(name)[0]
    puzzle = kakuro.loads(link)
    told, board = kakuro.hint(puzzle, digits), Board(puzzle)
    board.digits = dict(zip(board.digits, map(int, digits), strict=True))
    check(told.text, board, told.steps)


def test_a_dead_end_names_its_square():
    puzzle = kakuro.loads(practice("crossing")[0][0])
    dead_ends = (kakuro.hint(puzzle, {place: digit}) for place in puzzle.whites for digit in ANY)
    texts = [told.text for told in dead_ends if "this square" in told.text and told.blamed]
    assert texts
    assert all(re.search(rf" The square is {SQUARE}\.", text) for text in texts)
