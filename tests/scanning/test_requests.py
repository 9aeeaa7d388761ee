from base64 import b64decode, b64encode

import pytest
from PIL import Image

import kakuro
from kakuro.formats.programs import document
from tests.support.pictures import picture_of

PUZZLE = kakuro.load("level:40")


def fields_of(image):
    return {
        "width": image.width,
        "height": image.height,
        "grey": b64encode(image.tobytes()).decode(),
    }


def points(*corners):
    return [{"x": x, "y": y} for x, y in corners]


def test_a_board_comes_with_its_straightened_picture(player):
    (board,) = player.ask("scan", **fields_of(picture_of(PUZZLE)))["boards"]
    assert (board["grid"], board["doubts"]) == (document.values(PUZZLE.grid), [])
    side = board["side"]
    image = Image.frombytes("L", (8 * side,) * 2, b64decode(board["grey"]))
    for row, col in PUZZLE.whites:
        assert image.getpixel((col * side - side // 2, row * side - side // 2)) > 250
    assert image.getpixel((side // 2, side // 2)) == pytest.approx(200, abs=2)


def test_four_corners_find_a_board_that_is_too_squashed_to_be_found(player):
    fields = fields_of(picture_of(PUZZLE).resize((1280, 480)))
    assert player.ask("scan", **fields)["boards"] == []
    corners = points((120, 52), (1160, 44), (1150, 436), (130, 430))
    (board,) = player.ask("scan", corners=corners, **fields)["boards"]
    assert board["grid"] == document.values(PUZZLE.grid)


def test_corners_round_a_grid_with_no_sums_find_nothing(player):
    image = picture_of(PUZZLE, ink=200, diagonal=200)
    corners = points((64, 64), (576, 64), (576, 576), (64, 576))
    assert player.ask("scan", corners=corners, **fields_of(image))["boards"] == []


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"width": 3}, "malformed"),
        ({"grey": "not Base64"}, "malformed"),
        ({"corners": points((1, 1))}, "malformed"),
        ({"corners": points((0, 0), (9, 9), (9, 0), (0, 9))}, "puzzle"),
        ({"corners": points(*[(5, 5)] * 4)}, "puzzle"),
        ({"pdf": b64encode(b"%PDF-1.4 and no more").decode()}, "puzzle"),
    ],
)
def test_a_bad_request_is_refused(player, fields, code):
    assert (
        player.ask("scan", **fields_of(Image.new("L", (20, 20))) | fields)["error"]["code"] == code
    )
