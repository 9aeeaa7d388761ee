"""Reading a picture for the page. The scanner is imported only when one comes."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import TYPE_CHECKING

from kakuro.app import views
from kakuro.app.answers.editing import ScanData, ScannedData, WrittenData
from kakuro.app.context import Action, Context
from kakuro.app.request import Refusal, Request
from kakuro.formats.draft import draft_digest
from kakuro.formats.programs import document
from kakuro.messages import msg
from kakuro.puzzle.draft import Draft
from kakuro.puzzle.text import shape

if TYPE_CHECKING:
    from kakuro.scanning.board import ScannedBoard
    from kakuro.scanning.picture import Array, Picture

LONGEST = 3200
SHOWN_PIXELS, SQUARE_PIXELS = 720, (24, 64)
"""In pixels: the longer side of a straightened board, and the least and most for one square."""
CUT_OUT, CUT_OUT_MARGIN = 88, 12
"""In pixels, of a doubtful digit's square and of its surroundings."""


def _scan(_: Context, request: Request) -> ScanData:
    from kakuro.scanning.boards import boards
    from kakuro.scanning.corners import between

    picture, pages = _page(request) if request.holds("pdf", str) else (_picture(request), 1)
    if corners := _corners(request):
        picture, found = between(picture, corners)
    else:
        found = boards(picture)
    return {"boards": [_view(picture, board) for board in found], "pages": pages}


def _picture(request: Request) -> "Picture":
    from kakuro.scanning.picture import Picture

    width, height = (request.number(side, 1, LONGEST) for side in ("width", "height"))
    if len(grey := _decoded(request, "grey")) != width * height:
        raise Refusal("malformed", "the request's 'grey' must have a byte for each pixel")
    return Picture.of(grey, width)


def _page(request: Request) -> tuple["Picture", int]:
    from kakuro.scanning.decoding import Document

    with Document(_decoded(request, "pdf")) as pdf:
        return pdf.page(request.number("page", 1, pdf.pages, 1) - 1), pdf.pages


def _decoded(request: Request, name: str) -> bytes:
    try:
        return b64decode(request.get(name, str), validate=True)
    except ValueError:
        raise Refusal("malformed", f"the request's '{name}' must be Base64") from None


def _corners(request: Request) -> list[tuple[int, int]]:
    corners = [
        (part.number("x", 0, LONGEST), part.number("y", 0, LONGEST))
        for part in request.parts("corners")
    ]
    if len(corners) not in (0, 4):
        raise Refusal("malformed", "the request's 'corners' must be four")
    for at, (x, y) in enumerate(corners):
        (x1, y1), (x2, y2) = corners[at - 1], corners[at - 2]
        if (x1 - x2) * (y - y1) <= (y1 - y2) * (x - x1):
            raise Refusal("puzzle", msg("The outline crosses itself. Move its corners apart."))
    return corners


def _view(picture: "Picture", board: "ScannedBoard") -> ScannedData:
    grid, (least, most) = board.verdict.grid, SQUARE_PIXELS
    side = min(most, max(least, SHOWN_PIXELS // max(len(grid), len(grid[0]))))
    return {
        "grid": document.values(grid),
        "shape": shape(grid),
        "digest": draft_digest(Draft(grid)),
        "doubts": [
            {**views.place(at), "direction": way} for at, way in board.verdict.doubts.items()
        ],
        "cause": board.verdict.cause,
        "written": list(_written(picture, board)),
        "side": side,
        "grey": _encoded(picture.tiled(board.corners, side)),
    }


def _written(picture: "Picture", board: "ScannedBoard") -> Iterator[WrittenData]:
    for (row, col), digit in board.written.items():
        view: WrittenData = {"row": row, "col": col, "digit": digit.value}
        if not digit.is_sure:
            corners = board.corners[None, row - 1, col - 1]
            view["grey"] = _encoded(picture.cut(corners, CUT_OUT, CUT_OUT_MARGIN))
        yield view


def _encoded(grey: "Array") -> str:
    return b64encode(grey.astype("uint8").tobytes()).decode()


UNSAVED_ACTIONS: dict[str, Action] = {"scan": _scan}
