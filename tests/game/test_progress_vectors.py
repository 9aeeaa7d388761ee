"""What `page/progress/` works out from the app's facts, under Node.js."""

import random
import shutil
from collections import defaultdict
from datetime import date, timedelta

import pytest

from kakuro.content.collections import COLLECTIONS
from kakuro.content.origins import named
from kakuro.reasoning.ladder import LADDER
from tests.support import node
from tests.support.boards import SMALL, WIDE
from tests.support.player import TODAY, solution_of

DERIVE = """({collections, games, today, sources, learnt}) => {
  const progress = new page.Progress(collections, games, today, learnt);
  const puzzles = sources.map((source) => page.puzzleOf(collections, source));
  const { main, collections: apart, free } = page.statistics(progress);
  const figures = ({rows, cols, started, solved, best, total}) =>
    [rows, cols, started, solved, best, total];
  return {
    home: page.homeOffers(progress).map(({game, puzzle, lesson}) =>
      lesson ? `learn ${lesson.name}` :
      game?.stage === "paused" ? `continue ${game.source}` : `play ${(game ?? puzzle).source}`),
    open: puzzles.map((puzzle) => progress.isOpen(puzzle)),
    best: puzzles.map((puzzle) => progress.bestTime(puzzle)),
    lines: puzzles.map(({line, size, difficulty = null}) => [line, size, difficulty]),
    following: puzzles.map((puzzle) => page.following(puzzle)?.source ?? null),
    next: Object.fromEntries(collections.map((c) => [c.name, progress.next(c)?.source ?? null])),
    listed: Object.fromEntries(
      collections.map((c) => [c.name, page.listedIn(c, today).map(({source}) => source)])),
    lists: Object.fromEntries(
      Object.entries(progress.lists()).map(([name, all]) => [name, all.map((g) => g.source)])),
    to_beat: games.map((game) => page.timeToBeat(progress, game)),
    statistics: [...main, ...apart.flatMap(({sizes}) => sizes), ...free]
      .map((each) => [each.group, ...figures(each)]),
  };
}"""
DAILY, YESTERDAY, WEEK = f"daily:{TODAY}", "daily:2026-12-24", f"week:{TODAY}"


@pytest.fixture(autouse=True)
def _node(need):
    need(shutil.which("node"), "Node.js and npm")


def case(player, sources=()):
    collections = player.ask("collections")["collections"]
    return player.overview() | {
        "collections": collections,
        "today": player.today,
        "sources": sources,
    }


def derived(*cases):
    return node.answers("progress/*.js", DERIVE, cases)


def day(start, later):
    return str(date.fromisoformat(start) + timedelta(later))


def play_at_random(player, dice):
    """Gives each game's group, size, time and end, as the test's own account of them."""
    account = {}
    for turn in range(1, 50):
        player.today = day(player.today, dice.choice([0, 0, 1, 9]))
        when, number = day(player.today, -dice.randrange(3)), dice.randint(1, 6)
        source, group, asked = dice.choice(
            [
                *[(f"level:{number}", "", {})] * 4,
                (f"daily:{when}", "", {}),
                (f"pack:first:{number * 4}", "pack:first", {}),
                (SMALL, "", {}),
                (WIDE, "free:7", {"difficulty": 7}),
            ]
        )
        if "error" in player.ask("open", source=source, **asked):
            continue
        player.open(source)
        end, time = dice.choice(["look", "pause", "win", "win", "dismiss"]), turn * 1000
        if end == "look":
            continue
        if end == "win":
            player.enter(solution_of(source), milliseconds=(time := time + dice.randrange(10**5)))
        else:
            player.move("note", 0, turn % 9 + 1, milliseconds=time)
        if end == "dismiss":
            player.ask("dismiss", key=player.key)
        size = player.game["rows"], player.game["cols"]
        account[player.key] = (group, *size), source, time, end == "win"
    return account


@pytest.mark.parametrize("seed", range(3))
def test_after_random_play_the_page_agrees_with_python(player, seed):
    account = play_at_random(player, random.Random(seed))
    sources = [f"level:{number}" for number in (*range(1, 9), 100)] + ["pack:first:8"]
    sources += [
        f"{name}:{day(player.today, n)}" for name in ("daily", "week") for n in range(-70, 3)
    ]
    facts = case(player, sources)
    (page,) = derived(facts)
    assert page["open"] == ["error" not in player.ask("open", source=each) for each in sources]
    wins = [(source, time) for _, source, time, is_won in account.values() if is_won]
    assert page["best"] == [
        min((t for s, t in wins if s == each), default=None) for each in sources
    ]
    groups = defaultdict(dict)
    for key, (group, _, time, is_won) in account.items():
        groups[group][key] = time, is_won
    expected = []
    for group, games in groups.items():
        won = [time for time, is_won in games.values() if is_won]
        total = sum(time for time, _ in games.values())
        expected.append([*group, len(games), len(won), min(won, default=None), total])
    assert sorted(page["statistics"]) == sorted(expected)
    for game, to_beat in zip(facts["games"], page["to_beat"], strict=True):
        if game["key"] in account:
            rivals = groups[account[game["key"]][0]].items()
            times = [time for key, (time, is_won) in rivals if is_won and key != game["key"]]
            assert to_beat == min(times, default=None)


@pytest.mark.parametrize("today", ["2025-03-30", "2028-03-01", "2046-01-15"])
def test_the_page_lists_the_puzzles_that_python_has(player, today):
    player.today = today
    listed = {
        name: [
            f"{name}:{each.keys.write(key)}" for key in each.keys.listed(date.fromisoformat(today))
        ]
        for name, each in COLLECTIONS.items()
    }
    sources = [source for each in listed.values() for source in each]
    (page,) = derived(case(player, sources))
    assert page["listed"] == listed
    for source, (line, size, _) in zip(sources, page["lines"], strict=True):
        puzzle, links = named(source).puzzle(), named(source).collection.links
        assert size == f"{puzzle.rows}×{puzzle.cols}"
        assert line == named(source).collection.keys.line(named(source).key) % len(links)
    following = dict(zip(sources, page["following"], strict=True))
    assert [following[each] for each in ("level:1", "level:100", f"daily:{today}")] == [
        "level:2",
        None,
        None,
    ]


def test_home_continues_the_game_played_last_in_each_collection(player):
    daily = f"play {DAILY}"
    story = [
        ("look", "pack:tough:1", ["play level:1", daily]),
        ("win", "level:1", ["play level:2", daily]),
        ("pause", "level:2", ["continue level:2", daily]),
        ("look", "level:1", ["continue level:2", daily]),
        ("pause", "level:1", ["continue level:1", daily]),
        ("win", "level:1", ["continue level:2", daily]),
        ("pause", YESTERDAY, ["continue level:2", daily, f"continue {YESTERDAY}"]),
        ("pause", DAILY, ["continue level:2", f"continue {DAILY}"]),
        ("pause", YESTERDAY, ["continue level:2", f"continue {YESTERDAY}", f"continue {DAILY}"]),
        ("win", YESTERDAY, ["continue level:2", f"continue {DAILY}"]),
        ("win", DAILY, ["continue level:2", daily]),
        ("win", "pack:first:7", ["play pack:first:8", "continue level:2", daily]),
        ("pause", "pack:tough:1", ["continue pack:tough:1", "continue level:2", daily]),
        ("win", "level:2", ["play level:3", daily, "continue pack:tough:1"]),
        ("look", WIDE, ["play level:3", daily, "continue pack:tough:1", "play "]),
        ("pause", SMALL, ["play level:3", daily, "continue pack:tough:1", "continue "]),
        (
            "win",
            "week:2026-12-21",
            [f"play {WEEK}", "play level:3", daily, "continue pack:tough:1", "continue "],
        ),
    ]
    cases = []
    for deed, source, _ in story:
        player.open(source)
        if deed != "look":
            player.enter(solution_of(source) if deed == "win" else "9")
        cases.append(case(player))
    homes = [story[0][2], *([*home, "learn last-square"] for *_, home in story[1:])]
    assert [page["home"] for page in derived(*cases)] == homes


def test_home_offers_the_next_step_of_the_course(player):
    everything = {technique.name: 2 for technique in LADDER}
    level, daily = "play level:2", f"play {DAILY}"
    story = [
        ("win", "level:1", {}, [level, daily, "learn last-square"]),
        (
            "look",
            "level:2",
            {"last-square": 2, "no-repeats": 1},
            [level, daily, "learn no-repeats"],
        ),
        ("look", "course:4", {"last-square": 2}, [level, daily, "play course:4"]),
        ("pause", "course:4", {"last-square": 2}, ["continue course:4", level, daily]),
        ("win", "course:4", {}, ["play course:5", level, daily]),
        ("look", "level:2", {"no-repeats": 2}, ["learn combinations", level, daily]),
        ("win", "course:52", {}, ["play course:53", level, daily]),
        ("win", "course:53", {"rectangle": 2}, ["learn last-square", level, daily]),
        ("win", "course:54", everything | {"rectangle": 1}, [level, daily]),
    ]
    cases = []
    for deed, source, learnt, _ in story:
        player.open(source)
        if deed != "look":
            player.enter(solution_of(source) if deed == "win" else "9")
        cases.append(case(player) | {"learnt": learnt})
    assert [page["home"] for page in derived(*cases)] == [home for *_, home in story]


def test_a_pack_goes_on_from_the_highest_solved_and_then_to_what_was_passed_over(player):
    cases = [case(player)]
    for number in (1, 7, 3, 50):
        player.win(f"pack:first:{number}")
        cases.append(case(player))
    nexts = [page["next"]["pack:first"] for page in derived(*cases)]
    assert nexts == [f"pack:first:{number}" for number in (1, 2, 8, 8, 2)]


def test_the_lists_have_every_game_that_can_be_opened(player):
    player.win("level:1")
    for source in ("level:2", DAILY, YESTERDAY):
        player.open(source).enter("9")
    player.ask("dismiss", key=player.key)
    player.ask("dismiss", key=player.open(WIDE, grade="easy").key)
    player.open(WEEK).open(SMALL)
    assert derived(case(player))[0]["lists"] == {
        "unfinished": [DAILY, "level:2"],
        "unstarted": [""],
        "solved": ["level:1"],
        "dismissed": ["free:easy", YESTERDAY],
    }
