"""The Free play puzzles that the site ships, since Python in a browser is slow to make them.

Each line of stock.txt is the name of a recipe, such as `14x14-10` or `6x6-hard`, and a link
without its address. `scripts/make_stock.py` writes it.
"""

from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).with_name("stock.txt")


def files() -> dict[str, bytes]:
    """A file for each recipe, so that a first visit downloads only the one that is asked for."""
    links = defaultdict(list)
    for line in SOURCE.read_text("ascii").splitlines():
        recipe, link = line.split()
        links[recipe].append(link)
    return {f"stock/{recipe}.txt": "\n".join(each).encode() for recipe, each in links.items()}
