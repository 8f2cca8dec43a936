"""Which pictures can be read. Whoever decodes one, Pillow or a page's canvas, keeps to these."""

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.layouts import Layout, pyramid, triangle
from pyramid_solitaire.core.variants.rules import GAMES, Rules
from pyramid_solitaire.core.wording import tr

MOST_BYTES = 30_000_000
MOST_PIXELS = 40_000_000
#: A larger picture is scaled down to this before it is read.
WORKING_PIXELS = 3_000_000

TOO_LARGE = tr(
    "That picture is too large: the most is {size} MB and {pixels} million pixels",
    size=MOST_BYTES // 10**6,
    pixels=MOST_PIXELS // 10**6,
)
NOT_A_PICTURE = tr("That is not a whole PNG, JPEG or WebP picture")


def layouts_sought(rules: Rules) -> list[Layout]:
    """The game's own layout, and then the usual ones, lest another be mistaken for it."""
    rows = rules.layout.slots[-1].row + 1
    if rules.layout not in (pyramid(rows), triangle(rows)):
        raise PyramidError(tr("Only a plain pyramid or triangle can be read from a picture"))
    return list(dict.fromkeys([rules.layout, pyramid(7), triangle(7)]))


def game_with(layout: Layout) -> Rules:
    """The likeliest game for a layout: the first that pairs thirteens."""
    usual = GAMES["classic"].rules.pairing
    games = (game.rules for game in GAMES.values())
    return next(rules for rules in games if (rules.layout, rules.pairing) == (layout, usual))
