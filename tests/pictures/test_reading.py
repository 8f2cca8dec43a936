"""Scenes are drawn in Pillow's own font, on which the model was not trained."""

import io
import json
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from picture_model.scenes import draw_scene
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.layouts import pyramid, triangle
from pyramid_solitaire.pictures.files import read_file
from pyramid_solitaire.pictures.limits import MOST_BYTES
from pyramid_solitaire.pictures.marks import find_marks
from pyramid_solitaire.pictures.patches import SIDE, SPAN, Cutter
from tests.support import shared

BOTH = [pyramid(7), triangle(7)]


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    file.seek(0)
    return file


@pytest.fixture(scope="module")
def scene():
    return draw_scene(pyramid(7), [None], Random(1), 16, gone=5)


def shares(readings):
    """Of (reading, truth) pairs: the places read rightly, and those wrong with no doubt."""
    places = [
        (rank == true, slot in reading.doubtful)
        for reading, truth in readings
        for slot, (rank, true) in enumerate(zip(reading.ranks, truth, strict=True))
    ]
    right = sum(is_right for is_right, _ in places)
    return right / len(places), places.count((False, False)) / len(places)


def test_unseen_art_is_read_fresh_or_in_mid_game_in_either_shape():
    readings = []
    for seed in range(12):
        layout = BOTH[seed % 2]
        scene = draw_scene(layout, [None], Random(-seed - 10**6), 11 + seed, gone=seed // 2 * 3)
        readings.append((read_file(saved(scene.image, compress_level=1), BOTH), scene.tableau))
        assert readings[-1][0].layout == layout
    right, silent = shares(readings)
    assert right >= 0.95
    assert silent < 0.01


@pytest.mark.slow
def test_screenshots_of_other_programs_are_read():
    readings = []
    for label in sorted(shared("reference/pictures").glob("*.json")):
        (picture,) = set(label.parent.glob(f"{label.stem}.*")) - {label}
        cards = json.loads(label.read_text())["tableau"]
        truth = [card and 1 + "A23456789TJQK".index(card[0]) for card in cards]
        readings.append((read_file(io.BytesIO(picture.read_bytes()), BOTH), truth))
    right, silent = shares(readings)
    assert right >= 0.98
    assert silent < 0.01


def turned(image):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(image.rotate(90, expand=True), "JPEG", exif=exif, quality=90)


@pytest.mark.parametrize(
    "save",
    [
        lambda image: saved(image.convert("RGBA")),
        lambda image: saved(image.convert("P")),
        lambda image: saved(image.convert("RGB"), "WEBP", method=0),
        lambda image: saved(ImageOps.invert(image)),
        lambda image: saved(ImageOps.scale(image, 3.3), "JPEG"),
        turned,
    ],
    ids=["alpha", "palette", "webp", "dark cards", "huge", "turned by its camera"],
)
def test_however_it_was_saved_a_picture_reads_the_same(scene, save):
    reading = read_file(save(scene.image), BOTH)
    assert list(reading.ranks) == scene.tableau
    assert set() < set(reading.others) <= set(scene.piles)


def test_a_card_that_cannot_be_read_is_doubtful_and_not_gone(scene):
    x, y, height = read_file(saved(scene.image), BOTH).places[1]
    smudged = scene.image.copy()
    ImageDraw.Draw(smudged).circle((x, y), 0.8 * height, 128)
    reading = read_file(saved(smudged), BOTH)
    assert reading.ranks[1] is not None
    assert 1 in reading.doubtful


def test_a_fifth_card_of_a_rank_is_not_dealt_and_casts_doubt_on_all_five(scene):
    places = read_file(saved(scene.image), BOTH).places
    image = scene.image.copy()
    boxes = [[round(v) for v in (x - h, y - h, x + h, y + h)] for x, y, h in places[:5]]
    for box in boxes[1:]:
        image.paste(image.crop(boxes[0]), box[:2])
    reading = read_file(saved(image), BOTH)
    assert reading.ranks.count(scene.tableau[0]) == 4
    assert set(range(5)) <= set(reading.doubtful)


def grid_of_digits():
    image = Image.new("L", (700, 600), 255)
    for cell in range(13 * 9):
        spot = 20 + cell % 13 * 50, 20 + cell // 13 * 60
        ImageDraw.Draw(image).text(spot, str(2 + cell * 7 % 8), 0, ImageFont.load_default(22))
    return image


@pytest.mark.parametrize(
    "image",
    [
        Image.new("L", (1, 1)),
        Image.new("RGB", (400, 300), "green"),
        Image.frombytes("L", (400, 300), Random(1).randbytes(120_000)),
        grid_of_digits(),
    ],
    ids=["dot", "cloth", "noise", "grid"],
)
def test_a_picture_with_no_pyramid_gets_one_line(image):
    with pytest.raises(PyramidError, match=r"^No pyramid or triangle of face-up cards was found"):
        read_file(saved(image), BOTH)


def test_a_file_that_is_cut_short_or_no_picture_is_refused(scene):
    for content in (b"", b"Jd 2d 9h", saved(scene.image).read(3000)):
        with pytest.raises(PyramidError, match="not a whole PNG, JPEG or WebP"):
            read_file(io.BytesIO(content), BOTH)


def test_a_picture_past_the_limits_is_refused_before_it_is_decoded():
    header_alone = saved(Image.new("1", (7000, 7000))).read(100)
    for content in (header_alone, bytes(MOST_BYTES + 1)):
        with pytest.raises(PyramidError, match="the most is 30 MB and 40 million pixels"):
            read_file(io.BytesIO(content), BOTH)


def test_strokes_that_touch_anywhere_are_one_mark():
    image = Image.new("L", (60, 40), 255)
    pen = ImageDraw.Draw(image)
    pen.line([(5, 5), (10, 24), (15, 5), (20, 24), (24, 5)], 0)
    pen.rectangle((40, 10, 49, 19), None, 0)
    assert find_marks(np.asarray(image)).tolist() == [[15, 15, 20], [45, 15, 10]]


def test_a_patch_is_the_mean_of_the_pixels_that_it_covers():
    grey = np.random.default_rng(1).integers(0, 256, (60, 70), np.uint8)
    (patch,) = Cutter(grey).cut(np.array([[30, 28, 2 * SIDE / SPAN]]))
    expected = grey[4:52, 6:54].reshape(SIDE, 2, SIDE, 2).mean(axis=(1, 3))
    assert np.allclose(patch, expected, atol=0.01)
