"""`Deal` and `Game` as the library gives them: the core's, with the reader that stands above it."""

from typing import Self

from pyramid_solitaire.core import deal, game
from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.rules import Rules


class Deal(deal.Deal):
    """The tableau, rows from the top and left to right, then the stock as it is drawn."""

    @classmethod
    def parse(cls, text: str | bytes, rules: Rules | None = None) -> Self:
        """Read one deal as people type or save it. Raises `DealError`, naming what is wrong.

        With `rules`, its rows must fit that game. Without, they may fit any.
        """
        found, position = _read(text, rules)
        if position:
            raise DealError("This is a game in mid-play: read it with Game.parse")
        return cls(found.cards, suited=found.suited)


class Game(game.Game):
    """A game in play, with unlimited undo and redo."""

    @classmethod
    def parse(cls, rules: Rules, text: str | bytes) -> Self:
        """Read a deal, or a position in mid-play. Raises `DealError`, naming what is wrong."""
        return cls(rules, *_read(text, rules))


def _read(text: str | bytes, rules: Rules | None) -> tuple[Deal, Position | None]:
    # Every command and host imports this module, and few of their runs read a text.
    from pyramid_solitaire.notation.reader import read_one

    found, position = read_one(text, rules).start()
    return Deal(found.cards, suited=found.suited), position
