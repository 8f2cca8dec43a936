"""A deal: 52 cards in the order that they are laid out."""

from dataclasses import dataclass, field
from operator import index

from pyramid_solitaire.core.cards import DECK, Card, rank_label
from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.core.wording import quoted

MAX_DEAL_NUMBER = 2**31 - 1

_WHOLE_DECK = frozenset(DECK)


@dataclass(frozen=True, repr=False)
class Deal:
    """The tableau, rows from the top and left to right, then the stock as it is drawn."""

    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False)
    #: False if the deal was given as ranks alone, so that its suits are made up.
    suited: bool = field(default=True, compare=False)

    def __post_init__(self) -> None:
        if len(self.cards) != len(DECK) or frozenset(self.cards) != _WHOLE_DECK:
            raise DealError("A deal holds each of the 52 cards once")

    @staticmethod
    def numbered(number: int) -> "Deal":
        """Deal 1 to 2**31 - 1. The shuffle never changes."""
        whole = hasattr(number, "__index__") and not isinstance(number, bool)
        if not whole or not 1 <= number <= MAX_DEAL_NUMBER:
            raise DealError(
                f"A deal number is a whole number from 1 to {MAX_DEAL_NUMBER}, not {quoted(number)}"
            )
        cards = list(DECK)
        x = index(number)
        for i in range(51, 0, -1):
            x = (214013 * x + 2531011) % 2**31
            j = (x >> 16) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
        return Deal(tuple(reversed(cards)), index(number))

    @staticmethod
    def parse(text: str | bytes, rules: Rules | None = None) -> "Deal":
        """Read one deal as people type or save it. Raises `DealError`, naming what is wrong.

        With `rules`, its rows must fit that game. Without, they may fit any.
        """
        from pyramid_solitaire.notation.reader import read_one

        deal, position = read_one(text, rules).start()
        if position:
            raise DealError("This is a game in mid-play: read it with Game.parse")
        return deal

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def __repr__(self) -> str:
        return f"<Deal {self.number or self}>"


def card_name(deal: Deal, card: Card) -> str:
    """A card in the terms that the deal was given in."""
    return card.label if deal.suited else rank_label(card.rank)
