"""Where the cards are at one moment."""

from typing import NamedTuple

from pyramid_solitaire.core.cards import Card

Piles = tuple[tuple[Card, ...], ...]


class Position(NamedTuple):
    tableau: int  #: a mask of the slots that still hold their card
    stock: tuple[Card, ...]  #: in the order that it is drawn
    wastes: Piles  #: each pile from bottom to top
    pass_number: int

    @property
    def cards_left(self) -> int:
        return self.tableau.bit_count() + len(self.stock) + sum(map(len, self.wastes))
