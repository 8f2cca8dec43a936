"""Which pictures can be read. Whoever decodes one, Pillow or a page's canvas, keeps to these."""

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.layouts import Layout, pyramid, triangle
from pyramid_solitaire.core.rules import Rules

MOST_BYTES = 30_000_000
MOST_PIXELS = 40_000_000
#: A larger picture is scaled down to this before it is read.
WORKING_PIXELS = 3_000_000

TOO_LARGE = (
    f"That picture is too large: the most is {MOST_BYTES // 10**6} MB "
    f"and {MOST_PIXELS // 10**6} million pixels"
)
NOT_A_PICTURE = "That is not a whole PNG, JPEG or WebP picture"


def layouts_sought(rules: Rules) -> list[Layout]:
    """The game's own layout, and then the usual ones, lest another be mistaken for it."""
    rows = rules.layout.slots[-1].row + 1
    if rules.layout not in (pyramid(rows), triangle(rows)):
        raise PyramidError(f"Only a plain pyramid or triangle can be read, and not {rules.title}")
    return list(dict.fromkeys([rules.layout, pyramid(7), triangle(7)]))
