"""Ranks and suits as stencils: white shapes on black, to be scaled and inked."""

from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont, ImageOps

#: Pillow's own font where it is None.
Font = Path | None

ENGLISH = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
GERMAN = (*ENGLISH[:10], "B", "D", "K")
FRENCH = ("1", *ENGLISH[1:10], "V", "D", "R")
#: Д is the only Russian rank that looks like no Latin letter.
RUSSIAN = ("T", *ENGLISH[1:10], "B", "Д", "K")

_SIZE = 56


@cache
def typeface(font: Font, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.truetype(font, size) if font else ImageFont.load_default(size)


@cache
def _letter(font: Font, text: str, boldness: int) -> Image.Image:
    sheet = Image.new("L", (3 * _SIZE, 2 * _SIZE))
    pen = ImageDraw.Draw(sheet)
    pen.text((_SIZE // 2, _SIZE // 4), text, 255, typeface(font, _SIZE), stroke_width=boldness)
    return sheet.crop(sheet.getbbox())


def _ten(font: Font, boldness: int, dice: Random) -> Image.Image:
    """Cards squeeze a ten into one rank's room, and often make its 1 a plain bar."""
    one, zero = _letter(font, dice.choice("111I"), boldness), _letter(font, "0", boldness)
    if dice.random() < 0.4:
        one = Image.new("L", (dice.randint(3, 6) + 2 * boldness, zero.height), 255)
    gap = dice.randint(1, 9)
    both = Image.new("L", (one.width + gap + zero.width, zero.height))
    both.paste(one.resize((one.width, zero.height)))
    both.paste(zero, (one.width + gap, 0))
    return both.resize((round(both.width * dice.uniform(0.55, 1)), both.height))


def _flat_three(font: Font, boldness: int) -> Image.Image:
    """The three of most printed decks: the top of a seven over the bowl of a three."""
    three = _letter(font, "3", boldness).copy()
    three.paste(
        _letter(font, "7", boldness)
        .resize((three.width, three.height * 2 // 3))
        .crop((0, 0, three.width, three.height * 2 // 5))
    )
    return three


def _tailed_ring(font: Font, boldness: int, dice: Random) -> Image.Image:
    """A Q whose tail starts anywhere, and need not hang below it."""
    ring = _letter(font, "O", boldness)
    queen = ring.crop((0, 0, 2 * ring.width, 2 * ring.height))
    start = dice.uniform(-0.1, 0.55) * ring.width, dice.uniform(0.5, 0.8) * ring.height
    end = dice.uniform(0.95, 1.3) * ring.width, dice.uniform(0.9, 1.15) * ring.height
    ImageDraw.Draw(queen).line([start, end], 255, dice.randint(3, 6) + 2 * boldness)
    return queen.crop(queen.getbbox())


def _bent(stencil: Image.Image, dice: Random) -> Image.Image:
    """The same letter as another hand might cut it: its waist moved, and its corners."""
    padded = ImageOps.expand(stencil, 8)
    width, height = padded.size
    waist = round(height * dice.uniform(0.43, 0.57))
    top, middle, foot = (
        [(x + dice.gauss(0, 1.3), y + dice.gauss(0, 1.3)) for x in (0, width)]
        for y in (0, height / 2, height)
    )
    mesh = [
        ((0, 0, width, waist), (*top[0], *middle[0], *middle[1], *top[1])),
        ((0, waist, width, height), (*middle[0], *foot[0], *foot[1], *middle[1])),
    ]
    bent = padded.transform(padded.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
    return bent.crop(bent.getbbox())


def rank_stencil(font: Font, text: str, dice: Random) -> Image.Image:
    boldness = dice.choice((0, 0, 0, 0, 1, 1, 2))
    if text == "10":
        stencil = _ten(font, boldness, dice)
    elif text == "3" and dice.random() < 0.2:
        stencil = _flat_three(font, boldness)
    elif text == "Q" and dice.random() < 0.35:
        stencil = _tailed_ring(font, boldness, dice)
    else:
        stencil = _letter(font if text.isascii() else _cyrillic(font), text, boldness)
    return _bent(stencil, dice)


@cache
def _cyrillic(font: Font) -> Font:
    """The Cyrillic of the same family, or else Roboto's."""
    if font is None:
        return None
    own = font.with_name(font.name.replace("latin", "cyrillic"))
    return own if own.exists() else font.parents[2] / "roboto/files/roboto-cyrillic-500-normal.woff"


@cache
def suit_stencil(suit: int) -> Image.Image:
    """Clubs, diamonds, hearts or spades, from 0."""
    stencil = Image.new("L", (60, 60))
    pen = ImageDraw.Draw(stencil)
    if suit == 0:
        for middle in ((30, 14), (14, 35), (46, 35)):
            pen.circle(middle, 14, 255)
    elif suit == 1:
        pen.polygon([(30, 0), (55, 30), (30, 60), (5, 30)], 255)
    elif suit == 2:
        pen.circle((16, 16), 15, 255)
        pen.circle((44, 16), 15, 255)
        pen.polygon([(3, 24), (30, 14), (57, 24), (30, 60)], 255)
    else:
        stencil.paste(ImageOps.flip(suit_stencil(2)).resize((60, 50)))
    if suit in (0, 3):
        pen.polygon([(30, 22), (39, 60), (21, 60)], 255)
    return stencil
