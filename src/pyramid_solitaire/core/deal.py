"""A deal: 52 cards in the order that they are laid out."""

from dataclasses import dataclass
from operator import index
from typing import Self

from pyramid_solitaire.core.cards import DECK, Card, rank_label
from pyramid_solitaire.core.errors import DealError
from pyramid_solitaire.core.wording import quoted, tr

MAX_DEAL_NUMBER = 2**31 - 1
UNKNOWN = "??"  #: a card that has not been seen, as it is written

_WHOLE_DECK = frozenset(DECK)


@dataclass(frozen=True, repr=False, eq=False)
class Deal:
    """The tableau, rows from the top and left to right, then the stock as it is drawn.

    Two deals are equal if their cards are.
    """

    cards: tuple[Card, ...]
    number: int | None = None
    #: False if the deal was given with ranks alone, so that suits had to be made up.
    suited: bool = True
    #: The cards that were not given, so that their places had to be made up. Some may have gone.
    unknown: frozenset[Card] = frozenset()

    def __post_init__(self) -> None:
        if len(self.cards) != len(DECK) or frozenset(self.cards) != _WHOLE_DECK:
            raise DealError("A deal holds each of the 52 cards once")

    @classmethod
    def numbered(cls, number: int) -> Self:
        """Deal 1 to 2**31 - 1. The shuffle never changes."""
        whole = hasattr(number, "__index__") and not isinstance(number, bool)
        if not whole or not 1 <= number <= MAX_DEAL_NUMBER:
            raise DealError(
                tr(
                    "A deal number is a whole number from 1 to {limit}, not {text}",
                    limit=str(MAX_DEAL_NUMBER),
                    text=quoted(number),
                )
            )
        cards = list(DECK)
        x = index(number)
        for i in range(51, 0, -1):
            x = (214013 * x + 2531011) % 2**31
            j = (x >> 16) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
        return cls(tuple(reversed(cards)), index(number))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deal):
            return NotImplemented
        return self.cards == other.cards and self.unknown == other.unknown

    def __hash__(self) -> int:
        return hash(self.cards)

    def __str__(self) -> str:
        return " ".join([UNKNOWN if card in self.unknown else str(card) for card in self.cards])

    def __repr__(self) -> str:
        return f"<Deal {self.number or self}>"


def card_name(deal: Deal, card: Card) -> str:
    """A card in the terms that the deal was given in."""
    if card in deal.unknown:
        return UNKNOWN
    return card.label if deal.suited else rank_label(card.rank)


def check_known(deal: Deal) -> None:
    """Raises `DealError` for a deal about which no exact answer can be given."""
    if deal.unknown:
        raise DealError(
            f"Some cards are unknown ({UNKNOWN}), and an exact answer needs them all. "
            "Use hint for the best move from those that are known"
        )
