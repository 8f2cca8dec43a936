"""Why a stuck game is stuck, where a player might think that it is not."""

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.deal import card_name
from pyramid_solitaire.core.layouts import bits
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.notation.rule_text import a_partner

_FEW = 2


def why_stuck(referee: Referee, position: Position) -> str | None:
    """A sentence on a pair that cannot be taken, or on the last few cards; else None."""

    def name(card: Card) -> str:
        return card_name(referee.deal, card)

    def pair(card: Card, other: Card) -> bool:
        return referee.rules.pairing.pairs(card.rank, other.rank)

    available = referee.available(position)
    for slot in bits(position.tableau):
        under, over = referee.deal.cards[slot], referee.covering(position, slot)
        if len(over) == 1 and over[0] in available and pair(under, over[0]):
            return (
                f"The {name(over[0])} would pair with the {name(under)}, but it covers "
                "that card, and in this game a covered card cannot be played."
            )
    for pile in position.wastes:
        if len(pile) > 1 and pair(pile[-1], pile[-2]):
            return (
                f"The {name(pile[-1])} would pair with the {name(pile[-2])}, but both are "
                "in the waste, where only the top card can be played."
            )
    uncovered = [card for card in available if referee.slot(position, card) is not None]
    if not 0 < len(uncovered) <= _FEW:
        return None
    wants = (f"{name(card)} needs {a_partner(referee.rules, card.rank)}" for card in uncovered)
    return f"The {' and the '.join(wants)}, and none can be reached."
