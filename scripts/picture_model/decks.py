"""Made-up decks of cards, in shades of grey. Lengths are in pixels."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from picture_model.lettering import (
    ENGLISH,
    FRENCH,
    GERMAN,
    RUSSIAN,
    Font,
    rank_stencil,
    suit_stencil,
)

Box = tuple[int, int, int, int]


class Face(NamedTuple):
    image: Image.Image
    indexes: list[Box]  #: where its upright ranks are


class Deck:
    """One look, drawn at random. Each card takes any font, so that a picture teaches more."""

    def __init__(self, fonts: Sequence[Font], dice: Random, letter: int) -> None:
        self._fonts, self._dice, self._letter = fonts, dice, letter
        self._is_jumbo = dice.random() < 0.3
        self.width = round(
            letter * (dice.uniform(2.3, 4) if self._is_jumbo else dice.uniform(4, 8))
        )
        self.height = round(self.width * dice.uniform(1.25, 1.55))
        self._names = dice.choices((ENGLISH, GERMAN, FRENCH, RUSSIAN), (84, 5, 6, 5))[0]
        self._margins = [1 + round(letter * dice.uniform(0.15, 0.8) ** 2) for _ in "xy"]
        self._stretch = dice.uniform(0.5 if letter > 10 else 0.65, 1.2)
        self._is_centred = dice.random() < 0.5
        self._is_jagged = letter >= 9 and dice.random() < 0.2
        self._paper = dice.choice((255, 255, dice.randint(185, 255)))
        self._inks = (
            dice.choice((0, dice.randint(0, 70))),
            dice.randint(45, round(self._paper * dice.choice((0.5, 0.5, 0.75)))),
        )
        self._edge = dice.choice((None, 0, 0, dice.randint(0, 200)))
        self._is_framed = dice.random() < 0.25
        self._has_four_indexes = not self._is_jumbo and dice.random() < 0.12
        self._suit_size = max(4, round(letter * dice.uniform(0.5, 1.05)))
        self._suit_gap = round(letter * dice.uniform(0.02, 0.35))
        self._is_suit_beside = dice.random() < (0.6 if self._is_jumbo else 0.08)
        self._inset = self._margins[0] + round(letter * dice.uniform(0.45, 1.3))
        self._radius = self.width * dice.uniform(0, 0.12)
        self.outline = Image.new("L", (self.width, self.height))
        ImageDraw.Draw(self.outline).rounded_rectangle(self._within(0), self._radius, 255)
        #: How much of a card's top must show for its rank to be read.
        self.head = self._margins[1] + round(1.25 * letter)

    def face(self, rank: int) -> Face:
        suit = self._dice.randrange(4)
        ink = self._inks[suit in (1, 2)]
        image = Image.new("L", self.outline.size, self._paper)
        if rank > 10:
            self._draw_court(image)
        else:
            self._draw_pips(image, rank, suit, ink)
        corners = Image.new("L", image.size)
        indexes = self._cut_indexes(corners, rank, suit)
        if not self._is_jumbo or self._dice.random() < 0.3:
            corners = ImageChops.lighter(corners, corners.rotate(180))
        if self._dice.random() < 0.85:
            for left, top, right, bottom in indexes:
                image.paste(self._paper, (left - 1, top - 1, right + 1, bottom + 1))
        image.paste(ink, mask=corners)
        if self._edge is not None:
            ImageDraw.Draw(image).rounded_rectangle(self._within(0), self._radius, None, self._edge)
        return Face(image, indexes)

    def _within(self, inset: int) -> Box:
        return inset, inset, self.width - 1 - inset, self.height - 1 - inset

    def _cut_indexes(self, corners: Image.Image, rank: int, suit: int) -> list[Box]:
        letter, (left, top), size = self._letter, self._margins, self._suit_size
        stencil = rank_stencil(self._dice.choice(self._fonts), self._names[rank - 1], self._dice)
        width = round(letter * min(1.55, self._stretch * stencil.width / stencil.height))
        stencil = stencil.resize((max(3, width), letter), Image.Resampling.LANCZOS)
        if self._is_jagged:
            cut = min(self._dice.randint(80, 130), max(stencil.tobytes()) // 2)
            stencil = stencil.point([255 * (shade > cut) for shade in range(256)])
        if self._is_centred:
            left = max(1, left + (round(0.8 * letter) - stencil.width) // 2)
        pip = suit_stencil(suit).resize((size, size))
        lefts = [left, self.width - left - stencil.width][: 1 + self._has_four_indexes]
        for x in lefts:
            corners.paste(stencil, (x, top))
            if self._is_suit_beside and not self._has_four_indexes:
                beside = x + stencil.width + 1 + self._suit_gap
                far = max(beside, self.width - self._margins[0] - size)
                corners.paste(255, (self._dice.choice((beside, far, far)), top), pip)
            else:
                below = (x + (stencil.width - size) // 2, top + letter + self._suit_gap)
                corners.paste(255, below, pip)
        return [(x, top, x + stencil.width, top + letter) for x in lefts]

    def _panel(self) -> Box:
        """The room that the indexes leave for pips or a portrait."""
        left, top, right, bottom = self._within(min(self._inset, self.width // 3))
        if self._is_jumbo:
            return 3, self._margins[1] + round(1.15 * self._letter), self.width - 4, self.height - 4
        return left, top * 2 // 3, right, bottom + top // 3

    def _draw_pips(self, image: Image.Image, rank: int, suit: int, ink: int) -> None:
        left, top, right, bottom = panel = self._panel()
        if self._is_framed:
            ImageDraw.Draw(image).rectangle(panel, None, ink)
        columns, rows = (1, 1) if self._is_jumbo else (1, rank) if rank < 4 else (2, rank // 2)
        size = (
            right - left if self._is_jumbo else round(self.width * self._dice.uniform(0.17, 0.25))
        )
        pip = suit_stencil(suit).resize((size, size))
        for row in range(rows):
            for column in range(columns):
                across, down = (
                    (column if columns > 1 else 0.5),
                    (row / (rows - 1) if rows > 1 else 0.5),
                )
                x = left + round(across * (right - left - size))
                y = top + round(down * max(0, bottom - top - size))
                image.paste(ink, (x, y), pip.rotate(180 * (down > 0.5)))

    def _draw_court(self, image: Image.Image) -> None:
        """Strokes and blots, as busy as a portrait."""
        dice = self._dice
        left, top, right, bottom = self._panel()
        portrait = Image.new("L", (2 * (right - left), 2 * (bottom - top)), self._paper)
        pen = ImageDraw.Draw(portrait)
        for _ in range(dice.randint(15, 50)):
            x, y = dice.uniform(0, portrait.width), dice.uniform(0, portrait.height)
            reach = portrait.width * dice.uniform(0.03, 0.3)
            points = [(x + dice.gauss(0, reach), y + dice.gauss(0, reach)) for _ in range(3)]
            shade = dice.choice((self._paper, dice.randrange(256)))
            if dice.random() < 0.6:
                pen.polygon(points, shade, dice.randrange(90))
            else:
                pen.circle((x, y), reach / 2, shade, dice.randrange(90), dice.randint(1, 3))
        if dice.random() < 0.7:
            pen.rectangle((0, 0, portrait.width - 1, portrait.height - 1), None, self._inks[0], 2)
        image.paste(portrait.reduce(2), (left, top))
