"""Ready shapes that are no rectangles, as `layout.py` reads them."""

from typing import NamedTuple

from kakuro.formats import layout
from kakuro.messages import Message, msg_in
from kakuro.puzzle.model import Puzzle


class Outline(NamedTuple):
    title: Message
    drawing: str


OUTLINES = {
    "diamond": Outline(
        msg_in("a shape", "Diamond"),
        """
        ~~~~~###~~~~~
        ~~~~#...#~~~~
        ~~~#.....#~~~
        ~~#....#..#~~
        ~#....#....#~
        #..#....#...#
        #...#...#....
        #....#...#...
        ~#....##....~
        ~~#....#...~~
        ~~~#......~~~
        ~~~~#....~~~~
        ~~~~~#..~~~~~
        """,
    ),
    "heart": Outline(
        msg_in("a shape", "Heart"),
        """
        ~~###~~~###~~
        ~#...#~#...#~
        #.....#.....#
        #...#.....#..
        #..#.....#...
        #....#..#....
        ~#....##....~
        ~~#....#...~~
        ~~~#......~~~
        ~~~~#....~~~~
        ~~~~~#..~~~~~
        ~~~~~~#~~~~~~
        """,
    ),
    "ring": Outline(
        msg_in("a shape", "Ring"),
        """
        ~~~~#####~~~~
        ~~####...##~~
        ~#...#.....#~
        ~#...#..#...~
        ###..~~~#...#
        #...~~~~~#...
        #...~~~~~#...
        #..#~~~~~##..
        #...#~~~#....
        ~#...###....~
        ~#.....#...#~
        ~~#.......#~~
        ~~~~#....~~~~
        """,
    ),
    "cross": Outline(
        msg_in("a shape", "Cross"),
        """
        ~~~~#####~~~~
        ~~~~#....~~~~
        ~~~~#....~~~~
        ~~~~###..~~~~
        ####.....####
        #..#...##....
        #....#..#....
        #....#....#..
        #..#..##..#..
        ~~~~#....~~~~
        ~~~~#...#~~~~
        ~~~~#....~~~~
        ~~~~#....~~~~
        """,
    ),
    "window": Outline(
        msg_in("a shape", "Window"),
        """
        #############
        #......#.....
        #......#.....
        #..~~#..~~#..
        #..~~#..~~#..
        #..##...##...
        #.....#....##
        ###....#.....
        #..~~#..~~#..
        #..~~#..~~###
        #..##...##...
        #.....#......
        #.....#...#..
        """,
    ),
}


def outline(name: str) -> Puzzle:
    return layout.read(OUTLINES[name.lower()].drawing)
