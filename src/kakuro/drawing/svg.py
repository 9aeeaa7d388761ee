"""Drawing commands as SVG."""

from base64 import b64encode
from collections.abc import Callable, Iterator

from kakuro.drawing.colours import Colour, written
from kakuro.drawing.commands import (
    Circle,
    Drawing,
    Fill,
    Line,
    PlacedPicture,
    Polygon,
    Text,
    Turned,
)


def elements(drawing: Drawing, lettering: Callable[[Text], str]) -> Iterator[str]:
    """`lettering` gives the element for a text, which may be real text or outlines."""
    for each in drawing.commands:
        if isinstance(each, Text):
            yield lettering(each)
        elif isinstance(each, Fill):
            yield f"<rect {_numbers(**each.box._asdict())} {_paint(each.colour)}/>"
        elif isinstance(each, Line):
            ends = _numbers(x1=each.x, y1=each.y, x2=each.x + each.dx, y2=each.y + each.dy)
            yield f"<line {ends} {_paint(each.colour, each.width)}/>"
        elif isinstance(each, Polygon):
            points = " ".join(f"{x:.2f},{y:.2f}" for x, y in each.points)
            yield f'<polygon points="{points}" {_paint(each.colour, each.width)}/>'
        elif isinstance(each, Circle):
            shape = _numbers(cx=each.x, cy=each.y, r=each.radius)
            yield f"<circle {shape} {_paint(each.colour, each.width)}/>"
        elif isinstance(each, PlacedPicture):
            source = f"data:image/jpeg;base64,{b64encode(each.jpeg).decode()}"
            yield f'<image {_numbers(**each.box._asdict())} href="{source}"/>'
        elif isinstance(each, Turned):
            turn = 90 if each.is_clockwise else -90
            yield f'<g transform="translate({each.x:.2f} {each.y:.2f}) rotate({turn})">'
            yield from elements(each.drawing, lettering)
            yield "</g>"
        else:
            yield from elements(each.drawing, lettering)


def _numbers(**values: float) -> str:
    return " ".join(f'{name}="{round(value, 2):g}"' for name, value in values.items())


def _paint(colour: Colour, width: float = 0) -> str:
    if not width:
        return f'fill="{written(colour)}"'
    return f'fill="none" stroke="{written(colour)}" stroke-width="{width:.2f}"'
