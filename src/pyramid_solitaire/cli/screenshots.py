"""A screenshot given in place of a file."""

import re
from io import BufferedReader
from typing import TYPE_CHECKING

from pyramid_solitaire.cli.console import tell
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.notation.spread import Spread, with_unknown_stock
from pyramid_solitaire.notation.tokens import GONE, read_token
from pyramid_solitaire.pictures.limits import game_with, layouts_sought

if TYPE_CHECKING:
    from pyramid_solitaire.pictures.reading import Reading

_PNG_JPEG_OR_WEBP = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


def is_picture(stream: BufferedReader) -> bool:
    return _PNG_JPEG_OR_WEBP.match(stream.peek(12)) is not None


def read_screenshot(stream: BufferedReader, rules: Rules | None) -> "Reading":
    """The tableau of these rules, or with none of any usual game."""
    # Pillow and NumPy take a fifth of a second to load.
    from pyramid_solitaire.pictures.files import read_file

    reading = read_file(stream, layouts_sought(rules or Rules.named("classic")))
    if rules and reading.layout != rules.layout:
        fitting = game_with(reading.layout).name
        raise PyramidError(f"That picture is not of {rules.title}: try --rules {fitting}")
    return reading


def spread_in(reading: "Reading", rules: Rules) -> Spread:
    """The tableau, with an unknown stock. Whatever is doubtful or assumed is told."""
    tableau = tuple(read_token(letter or GONE) for letter in reading.letters)
    spread = with_unknown_stock(Spread(tableau, (), ((),) * rules.wastes, 1), rules)
    if reading.doubtful:
        tell(f"Doubtful, so check: {'; '.join(map(reading.layout.place, reading.doubtful))}")
    if None in reading.ranks:
        tell(f"The piles are not read, so the stock is taken to hold {spread.piled} unseen cards")
    return spread
