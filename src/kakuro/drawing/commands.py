"""A drawing as a list of commands. Lengths are points from its top left."""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from kakuro.drawing.colours import Colour

INCH = 72
MM = INCH / 25.4
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
THINNEST, SMALLEST = 0.75, 7
"""The thinnest line and the smallest type that print reliably, in points."""
Point = tuple[float, float]


class FontMeasures(Protocol):
    @property
    def digit_height(self) -> float:
        """As a share of the font's size."""

    def width(self, text: str, size: float) -> float: ...


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        """On every side."""
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def below(self, y: float) -> "Box":
        """The part of the box from `y` down."""
        return Box(self.x, y, self.width, self.bottom - y)


class Fill(NamedTuple):
    box: Box
    colour: Colour


class Line(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float
    width: float
    colour: Colour


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    colour: Colour
    width: float = 0
    """Of its outline. Without one it is filled."""


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    colour: Colour
    width: float = 0
    """Of its outline. Without one it is filled."""


class Text(NamedTuple):
    x: float
    y: float
    """Of the baseline."""
    text: str
    font: FontMeasures
    size: float
    at: float = LEFT
    """How far along the text `x` lies."""
    colour: Colour = 0

    @property
    def left(self) -> float:
        return self.x - self.at * self.font.width(self.text, self.size)


class PlacedPicture(NamedTuple):
    box: Box
    jpeg: bytes
    pixels: tuple[int, int]
    is_grey: bool


class Turned(NamedTuple):
    x: float
    y: float
    """Where the top left of the drawing comes to lie."""
    drawing: "Drawing"
    is_clockwise: bool


class Example(NamedTuple):
    """Boards that teach or adorn. A PDF tags them, so that they are not read back as puzzles."""

    drawing: "Drawing"


EXAMPLE_TAG = "KakuroExample"
Command = Fill | Line | Polygon | Circle | Text | PlacedPicture | Turned | Example


@dataclass(slots=True)
class Drawing:
    width: float
    height: float
    commands: list[Command] = field(default_factory=list)
    bookmark: str = ""

    def add(self, command: Command) -> None:
        self.commands.append(command)

    def fill(self, box: Box, colour: Colour) -> None:
        self.commands.append(Fill(box, colour))

    def frame(self, box: Box, width: float, colour: Colour = 0) -> None:
        corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
        self.commands.append(Polygon(corners, colour, width))

    def line(
        self, x: float, y: float, dx: float, dy: float, width: float, colour: Colour = 0
    ) -> None:
        self.commands.append(Line(x, y, dx, dy, width, colour))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        font: FontMeasures,
        size: float,
        at: float = LEFT,
        colour: Colour = 0,
    ) -> None:
        if text:
            self.commands.append(Text(x, y, text, font, size, at, colour))

    def number(
        self, middle: Point, text: str, font: FontMeasures, size: float, colour: Colour = 0
    ) -> None:
        """Draw text so that its digits are centred on `middle`."""
        y = middle[1] + size * font.digit_height / 2
        self.commands.append(Text(middle[0], y, text, font, size, CENTRE, colour))

    def turned(self, box: Box, *, is_clockwise: bool = False) -> "Drawing":
        """A drawing that lies in the box, turned by a quarter."""
        drawing = Drawing(box.height, box.width)
        corner = (box.right, box.y) if is_clockwise else (box.x, box.bottom)
        self.commands.append(Turned(*corner, drawing, is_clockwise))
        return drawing

    def example(self) -> "Drawing":
        """A layer of the same size as this drawing, whose boards are tagged as examples."""
        drawing = Drawing(self.width, self.height)
        self.commands.append(Example(drawing))
        return drawing

    @property
    def rightmost_text(self) -> float:
        texts = (each for each in self.commands if type(each) is Text)
        return max((each.left + each.font.width(each.text, each.size) for each in texts), default=0)

    @property
    def smallest_type(self) -> float:
        sizes = [each.size for each in self.commands if type(each) is Text]
        parts = (each for each in self.commands if type(each) is Turned or type(each) is Example)
        return min(sizes + [each.drawing.smallest_type for each in parts], default=float("inf"))
