"""What Follow along is told.

A card is named by its cell in the draft, "0:17" or "1:0": a list, and an index into it. So moves,
such as "draw" and "0:21+0:30", still hold when a card is mended or turns up.
"""

from msgspec import Struct


class Spot(Struct):
    """A card in play. Its `face` is as it was entered or worked out, or "??"."""

    cell: str
    face: str
    place: str


class FollowedTable(Struct, kw_only=True):
    """The position after the first `made` of the draft's moves. Any later ones are not legal.

    `asks` are the cards that have turned up and have yet to be entered, and `next_ask` is the first
    that a draw would bring.
    """

    tableau: list[Spot | None]
    stock: list[Spot]
    wastes: list[list[Spot]]
    pass_number: int
    made: int
    legal: list[str]
    asks: list[Spot]
    next_ask: str | None
    unseen: int


class AdvisedStep(Struct):
    """A removal or a recycle, with the draws before it. `where` tells like cards apart."""

    text: str
    where: str
    moves: list[str]


class Advice(Struct):
    """With every card known, `steps` are a whole line. Until then there is one, with a `chance`."""

    summary: str
    steps: list[AdvisedStep]
    exact: bool
    chance: float | None = None
