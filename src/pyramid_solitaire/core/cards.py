"""The 52 cards. Ace is 1 and King is 13."""

import re

from pyramid_solitaire.core.errors import NotationError
from pyramid_solitaire.core.wording import phrase, quoted

RANKS = "A23456789TJQK"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
KING = 13

#: Turns filled and hollow suit symbols into letters, and drops emoji variation selectors.
SYMBOLS_TO_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")

_CARD = re.compile(r"(10|[2-9atjqk])([cdhs])?")


def rank_label(rank: int) -> str:
    """A rank as people see it: A, 2 ... 10, J, Q, K."""
    letter = RANKS[rank - 1]
    return phrase(letter.replace("T", "10"), "printed", letter)


class Card(int):
    """A card, valued by its place in `DECK` so that it can index a table."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        return (self >> 2) + 1

    @property
    def label(self) -> str:
        """The card as people see it: `10♦`."""
        return phrase(rank_label(self.rank) + SUIT_SYMBOLS[self & 3], "printed", str(self))

    def __str__(self) -> str:
        return RANKS[self >> 2] + SUITS[self & 3]

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def __bool__(self) -> bool:
        return True  # the Ace of clubs is 0


DECK = tuple(Card(index) for index in range(52))


def card_of(rank: int, suit: int) -> Card:
    return DECK[(rank - 1) * 4 + suit]


def parse_face(text: str) -> tuple[int, int | None] | None:
    """The rank and suit in `Td`, `10♦` or a bare `10`; None for anything else."""
    match = _CARD.fullmatch(text.translate(SYMBOLS_TO_LETTERS).lower())
    if match is None:
        return None
    rank, suit = match.groups()
    return RANKS.index(rank.replace("10", "t").upper()) + 1, SUITS.index(suit) if suit else None


def parse_card(text: str) -> Card:
    face = parse_face(text)
    if face is None or face[1] is None:
        raise NotationError(f"{quoted(text)} is not a card: write a rank and a suit, like Td")
    return card_of(face[0], face[1])
