"""The page's rulebook and its reader of links agree with Python, on games that Python makes."""

import random
import shutil
import warnings

import pytest

import kakuro
from kakuro.app.views import digit_text
from kakuro.puzzle.digits import combinations
from tests.support import node
from tests.support.boards import AMBIGUOUS, IMPOSSIBLE, SMALL, WIDE
from tests.support.player import TODAY, puzzle_of

GIVENS = "\\ 4\\ 9\\\n\\3 1 .\n\\10 . ."
SUMLESS = "\\ \\ 9\\\n\\3 . .\n\\ . ."
PLAY = """({puzzle, digits, solution, moves}) => {
  let position = page.positionOf({digits, notes: digits.map(() => ""), struck: []});
  return moves.map((move) => {
    position = page.played(puzzle, position, move);
    return {
      digits: position.digits,
      notes: position.notes,
      struck: position.struck,
      colours: position.colours,
      violations: page.violations(puzzle, position.digits),
      wrong: solution ? page.wrong(position.digits, solution) : [],
      mistakes: solution ? page.mistakes(position, solution) : 0,
      can_undo: position.undo.length > 0,
      can_redo: position.redo.length > 0,
      won: page.isWon(puzzle, position.digits),
    };
  });
}"""
FIELDS = ("digits", "notes", "struck", "violations", "wrong", "mistakes", "can_undo", "can_redo")
FIELDS += ("colours",)
ACTIONS = {"enter": 10, "note": 10, "erase": 2, "undo": 4, "redo": 3, "strike": 3, "clear": 0.4}
ACTIONS |= {"colour": 5}


@pytest.fixture(autouse=True)
def _node(need):
    need(shutil.which("node"), "Node.js and npm")


def random_moves(chance, puzzle, answer):
    """They end by entering an answer, if there is one."""
    squares = len(puzzle.whites)
    for action in chance.choices([*ACTIONS], [*ACTIONS.values()], k=140):
        square = chance.randrange(squares)
        is_right = answer and chance.random() < 0.5
        move = {
            "action": action,
            "digit": int(answer[square]) if is_right else chance.randint(1, 9),
        }
        if action == "colour" or (action == "note" and chance.random() < 0.5):
            # There are few choices, so that some moves meet the colour that they would give.
            move |= {"colour": chance.choice([0, 1, 4, 4]), "digit": chance.choice([1, 9])}
        if action == "strike":
            number, run = chance.choice([*enumerate(puzzle.runs)][:4])
            way = chance.choice(combinations(run.total, len(run.squares))[:2])
            yield {"action": action, "run": number, "combination": digit_text(way)}
        elif action in ("note", "erase", "colour") and chance.random() < 0.3:
            yield move | {"squares": chance.sample(range(squares), chance.randint(2, 4))}
        else:
            yield move | {"square": square}
    for square, digit in enumerate(answer or ""):
        yield {"action": "enter", "square": square, "digit": int(digit)}


def recorded(player, source, moves):
    """The case for the page, and Python's state after each move."""
    start = player.open_afresh(source).game
    solution = player.ask("resume", key=player.key)["solution"]
    made, states = [], []
    for move in moves:
        named = {"squares": [*map(player.name, move["squares"])]} if "squares" in move else {}
        game = player.move(**move | named)
        made.append(move)
        states.append({name: game[name] for name in FIELDS} | {"won": player.has_won})
        if player.has_won:
            break
    case = {"puzzle": player.puzzle, "digits": start["digits"], "solution": solution}
    return case | {"moves": made}, states


@pytest.mark.filterwarnings("ignore::kakuro.KakuroWarning")
def test_random_games_go_the_same_way(player):
    sources = [SMALL, WIDE, AMBIGUOUS, IMPOSSIBLE, GIVENS, SUMLESS, "level:1", f"daily:{TODAY}"]
    games = []
    for seed, source in enumerate(sources * 3):
        puzzle = puzzle_of(source)
        answer = next(iter(kakuro.solve(puzzle).solutions), None)
        moves = random_moves(random.Random(seed), puzzle, answer)
        games.append(recorded(player, source, moves))
    cases, expected = zip(*games, strict=True)
    assert node.answers("board/rules.js", PLAY, cases) == list(expected)
    states = [state for game in expected for state in game]
    kinds = {violation["kind"] for state in states for violation in state["violations"]}
    assert kinds == {"repeat", "too-much", "wrong-total"}
    assert sum(state["won"] for state in states) == 21
    assert {"1", "04", "4000000001"} <= {text for s in states for text in s["colours"].values()}


def test_the_pages_history_holds_as_many_moves(player):
    notes = [{"action": "note", "square": 0, "digit": 1}] * 2001
    case = {"puzzle": player.open(SMALL).puzzle, "digits": [0] * 4, "solution": None}
    (states,) = node.answers(
        "board/rules.js", PLAY, [case | {"moves": notes + [{"action": "undo"}] * 2000}]
    )
    assert [state["can_undo"] for state in states[-2:]] == [True, False]
    assert states[-1]["notes"][0] == "1"


def damaged(link, chance):
    at = chance.randrange(link.index("kakuro/") + 7, len(link))
    return (
        link[:at] + chance.choice(["", *"0.-/19ajAZkmz_", "kk"]) + link[at + chance.randint(0, 1) :]
    )


def python_puzzle(player, link):
    """None unless Python reads it without a word."""
    with warnings.catch_warnings(action="error"):
        try:
            kakuro.loads(link)
        except (kakuro.KakuroError, kakuro.KakuroWarning):
            return None
    return player.ask("open", source=link)["puzzle"]


def test_the_page_reads_a_link_as_python_does_or_not_at_all(player):
    chance = random.Random(1)
    puzzles = [kakuro.load(f"level:{number}") for number in range(1, 101, 3)]
    puzzles += [kakuro.generate(rows, cols, seed=1) for rows, cols in ((5, 14), (22, 9))]
    sound = [kakuro.dumps(puzzle, "link") for puzzle in puzzles]
    sound += ["kakuro/2/2/n493a", " http://pzv.jp/p.html?kakuro/2/2/n493a/\n"]
    others = [damaged(chance.choice(sound[:36]), chance) for _ in range(1500)]
    others += ["kakuro/0/0/k", "kakuro/999/1/k", "kakuro/1/1/.", "kakuro/10/1/t1111111111Z", ""]
    read = node.answers("board/link.js", "(link) => page.readLink(link)", sound + others)
    assert all(read[: len(sound)])
    taken = [(link, puzzle) for link, puzzle in zip(sound + others, read, strict=True) if puzzle]
    assert len(sound) + 50 < len(taken) < len(read) / 2
    for link, puzzle in taken:
        assert puzzle == python_puzzle(player, link), link
