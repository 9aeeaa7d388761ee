"""A paperback's cover, read back from its PDF."""

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from kakuro.drawing.colours import contrast
from tests.support.printed import IMPRINT, finest, ink, printed, text_of, texts
from tests.support.server import run

DESIGNS = ["classic", "close-up", "pattern"]
MAGENTA = (255, 0, 255)


@pytest.fixture
def covered(pdf, tmp_path):
    def make(*options, count=2, paper="6x9"):
        book = ["--paper", paper, "--per-page", 1, "--no-rules", "--cover", tmp_path / "c.pdf"]
        done = run("print", *["level:90"] * count, "-o", pdf, *book, *options)
        assert done.returncode == 0, done.stderr
        return pypdfium2.PdfDocument((tmp_path / "c.pdf").read_bytes())[0], done.stderr

    return make


def shown(cover, scale=1):
    return cover.render(scale=scale).to_pil().convert("RGB")


def is_near(one, other):
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) < 8


def least_contrast(cover, words):
    """Between the two commonest colours where these words are, which are ink and ground."""
    picture, height, found = shown(cover, 4), cover.get_height(), []
    for text, _, (left, bottom, right, top) in texts(cover):
        if any(word in text for word in words):
            box = [4 * each for each in (left, height - top, right, height - bottom)]
            (_, one), (_, other) = sorted(picture.crop(box).getcolors(10**6))[-2:]
            found.append(contrast(one, other))
    assert len(found) >= len(words)
    return min(found)


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("paper", ["4x6", "6x9", "8.25x6", "8.5x11"])
def test_every_design_keeps_the_rules(covered, design, paper):
    long = ["--title", "A Very Long Winter of Sums " * 4, "--subtitle", "For all " * 15]
    options = ["--author", "The Shed " * 6, "--volume", 12, "--blurb", "Words. " * 114]
    cover, _ = covered(*long, *options, "--design", design, paper=paper)
    (width, height), (line, size) = cover.get_size(), finest(cover)
    assert (line >= 0.75, size >= 7) == (True, True)
    for text, _, (left, bottom, right, top) in texts(cover):
        assert min(left, bottom, width - right, height - top) >= 0.375 * 72, text
        assert right <= width / 2 - 18 or left >= width / 2 + 18, text
    barcode = (width / 2 - 160, height - 112, width / 2 - 22, height - 29)
    assert ink(cover, 1).crop(barcode).getbbox() is None


def test_the_designs_differ_as_thumbnails_and_each_has_a_large_title(covered):
    fronts = []
    for design in DESIGNS:
        cover, _ = covered(*IMPRINT, "--design", design)
        assert max(size for text, size, _ in texts(cover) if "Winter" in text) >= 60
        fronts.append(shown(cover).crop((445, 9, 873, 657)).resize((60, 90)))
    for one, other in zip(fronts, [*fronts[1:], fronts[0]], strict=True):
        assert ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0] > 50


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("colour", ["#ffd400", "777777", "#E63946", "#ffffff", "Teal"])
def test_any_colour_gets_text_that_can_be_read(covered, design, colour):
    cover, _ = covered(*IMPRINT, "--volume", 2, "--design", design, "--colour", colour)
    ground = tuple(bytes.fromhex("05545e" if colour == "Teal" else colour.lstrip("#")))
    assert shown(cover).getpixel((3, 3)) == ground
    assert least_contrast(cover, ["Winter", "Erdős", "Shed", "Volume", "2 puzzles"]) >= 4.5


@pytest.mark.parametrize("design", DESIGNS)
def test_the_title_can_be_read_over_any_picture(covered, tmp_path, design):
    Image.effect_noise((300, 220), 200).save(art := tmp_path / "art.png")
    cover, _ = covered(*IMPRINT, "--design", design, "--cover-art", art)
    assert least_contrast(cover, ["Winter", "Erdős", "Shed", "crossword"]) >= 4.5


@pytest.mark.parametrize(
    ("size", "is_wrapped", "warning"),
    [
        ((1838, 2775), False, None),
        ((919, 1500), False, "has 150 dpi at this size, and KDP asks for 300; give it 1838x2775"),
        ((2775, 2775), False, None),
        ((3700, 2775), True, None),
        ((3000, 2400), True, "has 245 dpi"),
    ],
)
def test_a_picture_fills_the_bleed_and_a_coarse_one_is_pointed_out(
    covered, tmp_path, size, is_wrapped, warning
):
    Image.new("RGB", size, MAGENTA).save(art := tmp_path / "art.jpg")
    cover, said = covered("--cover-art", art)
    picture = shown(cover)
    right, bottom = picture.width - 2, picture.height - 1
    corners = [picture.getpixel(at) for at in ((right, 0), (right, bottom), (0, 0), (0, bottom))]
    assert [is_near(each, MAGENTA) for each in corners] == [True, True, is_wrapped, is_wrapped]
    assert warning in said if warning else "dpi" not in said


def test_a_picture_is_shown_as_a_viewer_shows_it(covered, tmp_path):
    def corners(image, name, **options):
        image.save(tmp_path / name, **options)
        picture = shown(covered("--cover-art", tmp_path / name, "--colour", "ff00ff")[0])
        return [picture.getpixel((picture.width - 4, y)) for y in (3, picture.height - 4)]

    lying, exif = Image.new("L", (90, 60), 0), Image.Exif()
    lying.paste(255, (45, 0, 90, 60))
    exif[0x0112] = 6
    assert all(map(is_near, corners(lying, "a.jpg", exif=exif), [(0, 0, 0), (255, 255, 255)]))
    assert is_near(corners(Image.new("RGBA", (60, 90)), "clear.png")[0], MAGENTA)
    assert is_near(corners(Image.new("I;16", (60, 90), 0x8080), "deep.png")[0], (128,) * 3)
    assert is_near(corners(Image.new("CMYK", (60, 90), (0, 255, 0, 0)), "ink.jpg")[0], MAGENTA)


def test_a_front_names_the_game_and_large_print_and_keeps_a_long_word_whole(covered):
    word = "Kreuzsummenrätselvergnügen"
    cover, _ = covered("--title", f"{word} für alle", "--large-print", paper="7x10")
    assert {"Kakuro", word, "Large print"} <= {text for text, _, _ in texts(cover)}


def test_a_blurb_keeps_its_paragraphs(covered):
    cover, _ = covered("--blurb", "One\nline.\n\nAnother.")
    assert {"One line.", "Another."} <= {text for text, _, _ in texts(cover)}


def test_a_file_that_is_no_picture_is_refused(pdf, tmp_path):
    options = ["--paper", "6x9", "--cover", tmp_path / "c.pdf", "--cover-art", __file__]
    done = run("print", "level:1", "-o", pdf, *options)
    assert (done.returncode, "JPEG or PNG" in done.stderr, [*tmp_path.iterdir()]) == (2, True, [])


def test_the_volume_is_on_the_front_the_spine_and_the_title_page(covered, pdf):
    cover, said = covered(*IMPRINT, "--volume", 7, count=110)
    middle = cover.get_width() / 2
    places = sorted(box[0] - middle for text, _, box in texts(cover) if text == "Volume 7")
    assert [abs(places[0]) < 10, places[1] > 100, "volume" in said] == [True, True, False]
    assert "Volume 7" in text_of(pypdfium2.PdfDocument(pdf)[0])
    assert "no title or volume: text needs 103 pages" in covered("--volume", 7)[1]


@pytest.mark.parametrize(
    ("count", "stock", "inches"), [(30, "white", 0.002252), (110, "cream", 0.0025)]
)
def test_the_cover_fits_the_book(pdf, tmp_path, count, stock, inches):
    options = ["--paper", "6x9", "--per-page", 1, "--stock", stock, "--cover", tmp_path / "c.pdf"]
    pages = len(printed(pdf, *["level:90"] * count, *IMPRINT, *options, "--blurb", "Words. " * 110))
    (cover,) = pypdfium2.PdfDocument(tmp_path / "c.pdf")
    assert cover.get_size() == pytest.approx(((12.25 + pages * inches) * 72, 9.25 * 72), abs=0.01)
    assert text_of(cover).count("Winter Sums") == 1 + (pages > 79)
    assert min(a - b for a, b in zip(finest(cover), (0.75, 7), strict=True)) >= 0
    picture = ink(cover, 1)
    assert picture.crop((280, 563, 422, 638)).getbbox() is None, "room for the barcode"
    for rim in (
        (0, 0, 27, 666),
        (0, 0, picture.width - 1, 27),
        (picture.width - 27, 0, picture.width - 1, 666),
    ):
        assert len(picture.crop(rim).getcolors()) == 1, "only the ground comes near the trim"


def test_a_failed_cover_leaves_the_old_book(pdf, tmp_path):
    pdf.write_text("the last good book")
    finished = run(
        "print", "level:1", "-o", pdf, "--paper", "6x9", "--cover", tmp_path / "no" / "c.pdf"
    )
    assert (finished.returncode, pdf.read_text()) == (2, "the last good book")
