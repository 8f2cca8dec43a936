"""A screenshot's tableau, for the draft. The page decodes the picture, and nothing keeps it."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.pictures import limits
from pyramid_solitaire.play.api.requests import Request, RulesChoice, rules_chosen
from pyramid_solitaire.play.solver import Solver
from pyramid_solitaire.solver.budget import Budget

_SECONDS = 30.0


class PictureLimits(Struct):
    """What the page must keep to in decoding a picture, and what it says if it cannot."""

    most_bytes: int = limits.MOST_BYTES
    most_pixels: int = limits.MOST_PIXELS
    working_pixels: int = limits.WORKING_PIXELS
    too_large: str = limits.TOO_LARGE
    not_a_picture: str = limits.NOT_A_PICTURE


class Picture(Request, kw_only=True):
    """`pixels` are brightnesses, a row after a row, in Base64."""

    rules: RulesChoice
    width: Annotated[int, Meta(ge=1)]
    pixels: Annotated[bytearray, Meta(min_length=1, max_length=limits.WORKING_PIXELS)]


class PictureReading(Struct):
    """Each of `places` is a rank's x, y and height. `game` is set if the rules do not fit."""

    ranks: list[str | None]
    doubtful: list[int]
    places: list[list[float]]
    others: list[str]
    game: str | None


def _read(rules: Rules, pixels: bytes, width: int, _: Budget) -> PictureReading:
    # NumPy is loaded only where the searches run, and only for this.
    from pyramid_solitaire.pictures.reading import read_picture

    found = read_picture(pixels, width, limits.layouts_sought(rules))
    return PictureReading(
        found.letters,
        list(found.doubtful),
        list(map(list, found.places)),
        [RANKS[rank - 1] for rank in found.others],
        None if found.layout == rules.layout else limits.game_with(found.layout).name,
    )


async def read_picture(solver: Solver, picture: Picture) -> PictureReading:
    if len(picture.pixels) % picture.width:
        raise PyramidError("Bad request: the pixels do not make whole rows")
    job = partial(_read, rules_chosen(picture.rules), bytes(picture.pixels), picture.width)
    return await solver.run(job, _SECONDS)
