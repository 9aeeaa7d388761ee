"""The collections of puzzles. A new one is a file in `data/` and a description here."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from importlib.resources import files

from kakuro.content.keys import Calendar, Numbers
from kakuro.messages import Message, msg


@dataclass(frozen=True, kw_only=True, eq=False)
class Collection:
    name: str
    """Its puzzles are `name:key`. It never changes, is in lower case, and is not `free`."""
    address: str
    """Its screen is at `#/address`. Those under `packs/` are listed at `#/packs`."""
    title: Message
    menu_title: Message | None = None
    """On Home, if not the title."""
    puzzle_title: Message
    """With the value `key`, where that is a number. The page adds a date."""
    about: Message | None = None
    onward: Message = field(default_factory=lambda: msg("Next puzzle"))
    """The button after a win: to the next number, or back to the calendar."""
    keys: Numbers | Calendar
    is_in_order: bool = False
    """Each number is locked until the one before it is solved."""
    too_early: Message = field(default_factory=lambda: msg("The puzzle of {date} is not open yet."))
    too_late: Message = field(default_factory=lambda: msg("The puzzle of {date} has closed."))
    difficulties: tuple[int, ...] = ()
    """The difficulty of each line of the file, for lists to show. A short tuple repeats."""
    is_main: bool = False
    """Home always offers it, and its times are counted with those of the player's own puzzles."""
    is_publishers: bool = False
    """A publisher's collection is first on Home. It may change at any time, and never repeats."""
    publishers_links: tuple[str, ...] = ()
    file: str = ""
    """A link on each line, unless it is a publisher's. Once released, a line never changes."""
    lines_a_file: int = 100
    """The page fetches this many links at a time."""
    is_on_demand: bool = False
    """Too large for the site's download. There the page fetches a link and sends it along."""
    digest: str = ""
    """The SHA-256 of the links, joined by line ends, to which a test holds the file."""

    @cached_property
    def links(self) -> list[str]:
        """The puzzles' links. On the site, this is empty for a collection that is on demand."""
        if self.is_publishers:
            return [*self.publishers_links]
        path = files("kakuro.content") / "data" / self.file
        is_absent = self.is_on_demand and not path.is_file()
        return [] if is_absent else path.read_text("ascii").split()


LEVELS = Collection(
    name="level",
    address="levels",
    title=msg("Levels"),
    puzzle_title=msg("Level {key}"),
    onward=msg("Next level"),
    keys=Numbers(100),
    is_in_order=True,
    is_main=True,
    file="levels.txt",
    lines_a_file=20,
    digest="dbf54411edfb493cdff288c89e5844a0ef9db8eee632576be4b81487b93528d7",
)
DAILIES = Collection(
    name="daily",
    address="daily",
    title=msg("Daily"),
    menu_title=msg("Daily calendar"),
    puzzle_title=msg("Daily"),
    about=msg("A new puzzle every day. The last 30 stay open, in any order."),
    onward=msg("More Dailies"),
    keys=Calendar(first=date(2026, 1, 1), past_days=30),
    too_early=msg("The Daily of {date} is not open yet."),
    too_late=msg("The Daily of {date} has closed."),
    is_main=True,
    file="dailies.txt",
    digest="8010e4c35ff7db0b0cc7966b3a6b5f7d360b6e801cdfd832b8fcb7522794611e",
)
WEEK = Collection(
    name="week",
    address="week",
    title=msg("The Week"),
    puzzle_title=msg("The Week"),
    about=msg("A gentle Monday, then harder each day until Sunday. The last 30 days stay open."),
    onward=msg("More days"),
    keys=Calendar(first=date(2025, 12, 29), past_days=30),
    difficulties=(2, 4, 5, 6, 8, 9, 10),
    file="week.txt",
    is_on_demand=True,
    digest="c5fcfd6c0e92e7c304ed3fadc1c87c78f4cd1561e771ea52c63ea98e198eda2a",
)
COURSE = Collection(
    name="course",
    address="learn",
    title=msg("Course"),
    puzzle_title=msg("Course {key}"),
    keys=Numbers(54),
    file="course.txt",
    digest="0ca4101ee812f57ad2e4b9318aab0dc4381a150899cf54f6b75fdc14542cdcf6",
)


def _pack(
    name: str, title: Message, puzzle_title: Message, about: Message, tens: list[int], digest: str
) -> Collection:
    """`tens` has the difficulty of each ten puzzles."""
    return Collection(
        name=f"pack:{name}",
        address=f"packs/{name}",
        title=title,
        puzzle_title=puzzle_title,
        about=about,
        keys=Numbers(50),
        difficulties=tuple(difficulty for difficulty in tens for _ in range(10)),
        file=f"pack-{name}.txt",
        digest=digest,
    )


PACKS = (
    _pack(
        "first",
        msg("First steps"),
        msg("First steps {key}"),
        msg("Small boards and small sums, for children and beginners."),
        [1, 1, 1, 1, 2],
        "f1e20c33b001fe81d90061e6c3ca0496869f4dfe0a948be69cfeb280b3bbee5a",
    ),
    _pack(
        "classic",
        msg("Classic"),
        msg("Classic {key}"),
        msg("Full boards, as in a magazine."),
        [2, 3, 4, 5, 6],
        "97f2ecc5bc5dbf4c036d635f4c6926d71af7d1e6c002ca3745be880a381e4b67",
    ),
    _pack(
        "tough",
        msg("Tough"),
        msg("Tough {key}"),
        msg("Few ways in. You will need notes."),
        [7, 7, 8, 8, 8],
        "089fd21d38117e079d8cbca0f826f8296c46bc63bb09b73796ece9f202e39932",
    ),
    _pack(
        "fiendish",
        msg("Fiendish"),
        msg("Fiendish {key}"),
        msg("Hard from start to finish, but never a guess."),
        [9, 9, 10, 10, 10],
        "79b1141fabfac4c1d81d9e26805140e255bdfa919a1137a357b23091cb8709d7",
    ),
    _pack(
        "giant",
        msg("Giant"),
        msg("Giant {key}"),
        msg("Big boards, for several sittings."),
        [3, 4, 5, 6, 7],
        "06deb81d5b7d51c283f25710c91a19bc7cc42c011035e8acc661b055d177c3c7",
    ),
)
COLLECTIONS = {each.name: each for each in (LEVELS, DAILIES, WEEK, *PACKS, COURSE)}
"""In the order of the menus."""
