"""Opening a link that holds a position, and the page's own reader and writer of such links."""

import random
import shutil

import pytest

import kakuro
from kakuro.app import App
from tests.support import node
from tests.support.boards import random_puzzle
from tests.support.player import Player, solution_of
from tests.support.server import run
from tests.support.transfer import exported, take

SUMS = "2/2/n493a"
"""1 2 / 3 7"""
SHARED = "shared:position"


def link(*fields, sums=SUMS):
    return "/".join(["https://example.org/#open=Kakuro1", *fields, sums])


def level_link(number, *fields):
    sums = kakuro.dumps(kakuro.load(f"level:{number}"), "link").partition("kakuro/")[2]
    return link(*fields, sums=sums)


@pytest.mark.contract
def test_the_title_author_and_givens_are_kept_also_in_a_progress_file(player, tmp_path):
    player.open(link("tTGFkZGVy", "aQW5u", "gc7")).enter("1")
    player.open(link("tU3RhaXJz", "aQm9i")).enter("1237")
    other = Player(App(tmp_path))
    take(other, exported(player))
    for each in (player, other):
        games = [each.resume(facts["key"]).game for facts in each.games("paused", "won")]
        assert [(game["title"], game["author"], game["digits"]) for game in games] == [
            ("Ladder", "Ann", [1, 0, 0, 7]),
            ("Stairs", "Bob", [1, 2, 3, 7]),
        ]
    other.app.close()


@pytest.mark.contract
@pytest.mark.parametrize("own", ["", "1", "..9"])
def test_someone_elses_position_is_a_game_apart(player, own):
    mine = player.open(link()).key
    before = player.enter(own)
    theirs = player.open(link("p12N37N")).game
    assert (theirs["source"], theirs["digits"]) == (SHARED, [1, 2, 0, 0])
    assert theirs["notes"] == ["", "", "37", ""]
    assert player.open(link("p12N37N")).key == theirs["key"] != mine
    assert player.open(link()).key == mine
    player.ask("dismiss", key=theirs["key"])
    player.ask("restore", key=theirs["key"])
    after = player.resume(mine).game
    assert (after["digits"], after["stage"]) == (before["digits"], before["stage"])


def test_a_players_own_game_comes_along_with_its_clock_and_only_once(player):
    taken_along = link("p1", "c75.2.1")
    game = player.open(taken_along).game
    assert (game["source"], game["milliseconds"], game["hints"]) == ("", 75_000, 2)
    assert game["mistakes"] == 1
    player.enter(".2")
    assert player.open(taken_along).game["digits"] == [1, 2, 0, 0]
    assert player.open(link("p123", "c90.2.1")).game["digits"] == [1, 2, 3, 0]
    for _ in range(2):
        assert player.open(link("p1237", "c99.2.1")).has_won
    assert (player.wins(), player.counts()) == ([("", 99_000)], (1, 1))


def test_a_game_that_has_gone_another_way_here_is_not_written_over(player):
    mine = player.open(link()).key
    player.enter("2")
    assert player.open(link("p12", "c75.0.1")).game["source"] == SHARED
    assert player.resume(mine).game["digits"] == [2, 0, 0, 0]


def test_a_link_counts_in_a_collection_only_if_its_puzzle_is_there_and_open(player):
    level_1, level_3, nothing = "sbGV2ZWw6MQ", "sbGV2ZWw6Mw", "sbGV2ZWw6MA"
    assert player.open(level_link(3, level_3)).game["source"] == ""
    assert player.open(level_link(2, level_1)).game["source"] == ""
    assert player.open(level_link(4, nothing)).game["source"] == ""
    game = player.open(level_link(1, "tTGFkZGVy", level_1)).game
    assert (game["source"], game["title"]) == ("level:1", "")
    player.open(level_link(1, level_1, f"p{solution_of('level:1')}", "c61.0.1"))
    assert player.wins() == [("level:1", 61_000)]


def test_a_game_begun_from_a_link_goes_on_once_its_level_is_unlocked(player):
    shared = level_link(2, "sbGV2ZWw6Mg")
    key = player.open(shared).enter("5")["key"]
    player.win("level:1")
    assert player.open(shared).key == key


def test_the_page_reads_and_writes_links_as_python_does(need, player):
    need(shutil.which("node"), "Node.js and npm")
    chance, puzzles = random.Random(1), [random_puzzle(seed, side=9) for seed in range(40)]
    puzzles += [kakuro.Puzzle([row[1:] for row in each.grid[1:]]) for each in puzzles[:10]]
    puzzles = [each for each in puzzles if not all(each.givens)]
    puzzles += [kakuro.generate(layout=name, hide_sums=2, seed=1) for name in ("heart", "ring")]
    texts = (
        f"Été 数和 {at}?>\nby Ann\n{kakuro.dumps(it, 'json')}" for at, it in enumerate(puzzles)
    )
    written = run("convert", "-", "--to", "link", "--site", "http://a/", stdin="\n".join(texts))
    sound = [line.partition("=")[2] for line in written.stdout.split()]
    assert len(sound) == len(puzzles)
    again = "(link) => page.writeLink(page.readAnyLink(link))"
    assert node.answers("board/site-link.js", again, sound) == sound

    played = """(link) => {
      const linked = page.readAnyLink(link);
      const digits = linked.digits.map((given, at) => given || (at % 7 === 1 ? 1 + (at % 9) : 0));
      const notes = digits.map((digit, at) => (!digit && at % 5 === 0 ? "1589".slice(at % 4) : ""));
      return [digits, notes, page.writeLink({...linked, digits, notes})];
    }"""
    positions = node.answers("board/site-link.js", played, sound)
    for digits, notes, text in positions:
        game = player.open(text).game
        assert (game["digits"], game["notes"]) == (digits, notes)

    damaged = []
    for text in chance.choices([text for *_, text in positions], k=500):
        at = chance.randrange(len(text))
        damaged.append(text[:at] + chance.choice(["", *"0.-/19aNxz_"]) + text[at + 1 :])
    read = node.answers("board/site-link.js", "(link) => page.readAnyLink(link)", damaged)
    taken = [(text, linked) for text, linked in zip(damaged, read, strict=True) if linked]
    assert 20 < len(taken) < 300
    for text, linked in taken:
        player.open(text)
        assert (player.puzzle, player.game["digits"]) == (linked["puzzle"], linked["digits"]), text
