"""`Deal` and `Game` as the library gives them: the core's, with what needs the layers above."""

from datetime import date
from typing import Self

from pyramid_solitaire.core import deal, game
from pyramid_solitaire.core.errors import DealError, RulesError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.variants.rules import Rules, house_rules
from pyramid_solitaire.core.wording import quoted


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
        return cls(found.cards, None, found.suited, found.unknown)

    @classmethod
    def daily(cls, rules: Rules, day: date | str) -> Self:
        """The deal that everyone plays in a game on a day, which may be written `2027-01-31`."""
        from pyramid_solitaire.coach.deal_choice import daily_deal

        if house_rules(rules):
            raise RulesError("Daily deals are played without house rules")
        try:
            day = date.fromisoformat(day) if isinstance(day, str) else day
        except ValueError:
            raise DealError(f"{quoted(day)} is not a date: write one like 2027-01-31") from None
        found = daily_deal(rules.name, date(day.year, day.month, day.day))
        return cls(found.cards, found.number)


class Game(game.Game):
    """A game in play, with unlimited undo and redo."""

    @classmethod
    def parse(cls, rules: Rules, text: str | bytes) -> Self:
        """Read a deal, or a position in mid-play. Raises `DealError`, naming what is wrong.

        A card written `??` stays unknown wherever it goes, and no move can remove it.
        """
        return cls(rules, *_read(text, rules))


def _read(text: str | bytes, rules: Rules | None) -> tuple[Deal, Position | None]:
    # Every command and host imports this module, and few of their runs read a text.
    from pyramid_solitaire.notation.reader import read_one

    found, position = read_one(text, rules).start()
    return Deal(found.cards, None, found.suited, found.unknown), position
