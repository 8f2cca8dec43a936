"""Screenshots of made-up programs, with the truth about each."""

import io
import string
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from picture_model.decks import Deck
from picture_model.lettering import Font, typeface
from pyramid_solitaire.core.variants.layouts import Layout

#: As a mark of pictures/marks.py: x, y and height.
Spot = tuple[float, float, float]


@dataclass
class Scene:
    image: Image.Image
    tableau: list[int | None] = field(default_factory=list)
    piles: list[int] = field(default_factory=list)
    indexes: dict[Spot, int] = field(default_factory=dict)  #: every upright rank on show
    gaps: list[Spot] = field(default_factory=list)  #: where the gone cards' ranks were


def draw_scene(
    layout: Layout, fonts: Sequence[Font], dice: Random, letter: int, gone: int = 0
) -> Scene:
    """A tableau that has lost `gone` cards, and two piles, with ranks `letter` pixels high."""
    deck = Deck(fonts, dice, letter)
    across = deck.width * dice.uniform(1.0, 1.5)
    down = max(deck.head, deck.height * dice.uniform(0.3, 0.75))
    left, top = 1.8 * deck.width, 3 * letter
    width = left + across * (1.3 + max(slot.x for slot in layout.slots))
    height = 2 * top + down * layout.slots[-1].row + deck.height
    scene = Scene(_table(round(width), round(height), dice))
    _add_text(scene.image, fonts, dice, letter)
    ranks = dice.sample([*range(1, 14)] * 4, 52)
    present = _after_play(layout, gone, dice)
    dimming = dice.choice((1, 1, 1, dice.uniform(0.6, 0.95)))
    for index, slot in enumerate(layout.slots):
        corner = round(left + slot.x * across), round(top + slot.row * down)
        rank = ranks[index] if present >> index & 1 else None
        scene.tableau.append(rank)
        if rank:
            light = dimming if layout.covered_by[index] & present else 1
            _lay(scene, deck, rank, corner, light)
        else:
            scene.gaps.append(
                (corner[0] + 0.7 * letter, corner[1] + deck.head - 0.75 * letter, letter)
            )
    for pile in range(2):
        scene.piles.append(ranks.pop())
        corner = deck.width // 5, round(top + pile * 1.15 * deck.height)
        _lay(scene, deck, scene.piles[-1], corner, 1)
    scene.image = _as_saved(scene.image, dice, letter)
    return scene


def _after_play(layout: Layout, gone: int, dice: Random) -> int:
    present = (1 << layout.size) - 1
    for _ in range(gone):
        slots = enumerate(layout.covered_by)
        present ^= 1 << dice.choice([i for i, by in slots if present >> i & 1 and not by & present])
    return present


def _lay(scene: Scene, deck: Deck, rank: int, corner: tuple[int, int], light: float) -> None:
    face = deck.face(rank)
    scene.image.paste(face.image.point(lambda shade: shade * light), corner, deck.outline)
    for left, top, right, bottom in face.indexes:
        spot = corner[0] + (left + right) / 2, corner[1] + (top + bottom) / 2, bottom - top
        scene.indexes[spot] = rank


def _table(width: int, height: int, dice: Random) -> Image.Image:
    """Plain, shaded, woven or mottled."""
    cloth = Image.new(
        "L", (width, height), dice.choice((dice.randint(20, 130), dice.randint(0, 240)))
    )
    grain = dice.choice((1, 2, 5, 30, 400))
    size = width // grain + 2, height // grain + 2
    noise = Image.frombytes("L", size, dice.randbytes(size[0] * size[1]))
    return Image.blend(cloth, noise.resize(cloth.size), dice.choice((0, 0.05, 0.15, 0.35)))


def _add_text(image: Image.Image, fonts: Sequence[Font], dice: Random, letter: int) -> None:
    """Menus and counters, whose letters are not ranks."""
    pen = ImageDraw.Draw(image)
    for top in (0, image.height - 2.4 * letter):
        paper, ink = dice.choice(((dice.randint(200, 255), 20), (dice.randint(0, 90), 240)))
        pen.rectangle((0, top, image.width, top + 2.4 * letter), paper)
        alphabets = (string.ascii_lowercase, string.ascii_uppercase, string.digits + ":/")
        words = (
            "".join(dice.choices(dice.choice(alphabets), k=dice.randint(3, 7))) for _ in range(6)
        )
        font = typeface(dice.choice(fonts), round(1.3 * letter))
        pen.text((letter, top + 0.3 * letter), "   ".join(words), ink, font)


def _as_saved(image: Image.Image, dice: Random, letter: int) -> Image.Image:
    """Softened, grainy or compressed, as scaling and sending leave a screenshot."""
    if dice.random() < 0.45:
        image = image.filter(ImageFilter.GaussianBlur(letter * dice.uniform(0.015, 0.065)))
    if dice.random() < 0.2:
        grain = np.random.default_rng(dice.getrandbits(32)).integers(-12, 13, image.size[::-1])
        image = Image.fromarray((np.asarray(image) + grain).clip(0, 255).astype(np.uint8))
    if dice.random() < 0.45:
        saved = io.BytesIO()
        image.save(saved, "JPEG", quality=dice.randint(35, 90))
        return Image.open(saved)
    return image
