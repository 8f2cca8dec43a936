"""Cards and moves in the coach's sentences."""

from collections.abc import Sequence

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.deal import Deal, card_name
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.wording import listed, tr


def named(deal: Deal, cards: Sequence[Card]) -> str:
    """Cards in the terms that the deal was given in: "5♦ and 8♠"."""
    return listed(card_name(deal, card) for card in cards)


def order(deal: Deal, move: Move) -> str:
    """A move as advice: "Pair the 5♦ and the 8♠."."""
    names = [card_name(deal, card) for card in move.cards]
    if len(names) == 2:
        # Translators: cards are labels, such as Q♦. Leave out the article if it needs a gender.
        return tr("Pair the {first} and the {second}.", first=names[0], second=names[1])
    if names:
        return tr("Take the {card}.", card=names[0])
    return tr("Draw.") if move.kind == "draw" else tr("Recycle the waste.")
