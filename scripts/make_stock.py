"""Makes the site's Free play puzzles anew, in two minutes: `python -m scripts.make_stock SEED`.

They are not frozen. A browser remembers the puzzles that it has served, and not their places.
"""

import sys
from collections.abc import Iterator

from kakuro import formats, generate_many
from kakuro.generator.recipe import GRADES
from kakuro.puzzle.model import Puzzle
from kakuro.reasoning.quick_grade import DIFFICULTIES
from kakuro.site.stock import SOURCE

SIDES = (6, 8, 10, 12, 14, 16)
SLOW = (9, 10, "expert")
"""A browser takes from several seconds to a minute for one of these."""
USUAL_COUNT, SLOW_COUNT = 20, 50


def lines(side: int, seed: int) -> Iterator[str]:
    made: list[Puzzle] = []
    for asked in (*DIFFICULTIES, *GRADES):
        count = SLOW_COUNT if asked in SLOW else USUAL_COUNT
        hardness = {"grade" if asked in GRADES else "difficulty": asked}
        for puzzle in generate_many(count, side, side, seed=seed, exclude=made, **hardness):
            made.append(puzzle)
            yield f"{side}x{side}-{asked} {formats.write(puzzle, 'link').partition('?')[2]}\n"


if __name__ == "__main__":
    SOURCE.write_text("".join(line for side in SIDES for line in lines(side, int(sys.argv[1]))))
