"""Cards and moves in the coach's sentences."""

from collections.abc import Sequence

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.deal import Deal, card_name
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.wording import listed


def the(deal: Deal, cards: Sequence[Card]) -> str:
    """Cards in the terms that the deal was given in: "the 5♦ and the 8♠"."""
    return listed(f"the {card_name(deal, card)}" for card in cards)


def order(deal: Deal, move: Move) -> str:
    """A move as a clause: "pair the 5♦ and the 8♠"."""
    if not move.cards:
        return "draw" if move.kind == "draw" else "recycle the waste"
    cards = the(deal, move.cards)
    return f"pair {cards}" if len(move.cards) == 2 else f"take {cards}"


def sentence(clause: str, because: str | None = None) -> str:
    """One clause, or one and its reason, with a capital and a stop."""
    text = f"{clause}: {because}." if because else f"{clause}."
    return text[0].upper() + text[1:]
