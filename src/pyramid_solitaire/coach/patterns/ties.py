"""What ties the cards of a position together: which must go, which could pair, which lie on which.

A set of cards is a mask, in which bit n stands for `DECK[n]`.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from pyramid_solitaire.core.cards import DECK, Card
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.layouts import Layout, bits
from pyramid_solitaire.core.variants.pairing import Pairing
from pyramid_solitaire.core.variants.rules import Goal

#: For each card, a set of cards.
Links = dict[int, int]


def mask_of(cards: Iterable[int]) -> int:
    return sum([1 << card for card in cards])


def cards_in(mask: int) -> tuple[Card, ...]:
    return tuple(DECK[card] for card in bits(mask))


def linked(links: Links, cards: int) -> int:
    """All that any of the cards is linked to."""
    found = 0
    for card in bits(cards):
        found |= links.get(card, 0)
    return found


@cache
def _matches(pairing: Pairing) -> tuple[int, ...]:
    """For each card, the others that it pairs with by rank."""
    return tuple(
        mask_of(other for other in DECK if other != card and pairing.pairs(card.rank, other.rank))
        for card in DECK
    )


@cache
def _slots_over(layout: Layout) -> tuple[int, ...]:
    """For each slot, the slots that lie on it, on those, and so on."""
    over = list(layout.covered_by)
    for slot in reversed(range(layout.size)):
        for upper in bits(layout.covered_by[slot]):
            over[slot] |= over[upper]
    return tuple(over)


class Ties:
    """What follows from a position without looking at where its `unseen` cards lie.

    Those cards are taken to be at hand whenever they are wanted and never in the way. No real
    place is better, so what is lost even so is lost.
    """

    def __init__(self, referee: Referee, position: Position, unseen: Sequence[Card]) -> None:
        self.rules = rules = referee.rules
        self.unseen = mask_of(unseen)
        dealt = referee.deal.cards
        in_tableau = mask_of(dealt[slot] for slot in bits(position.tableau))
        self.tableau = in_tableau & ~self.unseen
        self.stock = self._seen(position.stock)
        self.wastes = [self._seen(pile) for pile in position.wastes]
        #: The recycles that are left; None if they never run out.
        self.recycles = rules.passes and rules.passes - position.pass_number

        #: For each tableau card, those that must go before it and those that it must go before.
        self.over: Links = dict.fromkeys(bits(self.tableau), 0)
        self.under: Links = dict(self.over)
        #: For each tableau card, those beneath it that the overlap rule may let it pair with.
        self.overlapped: Links = dict(self.over)
        self._trace_tableau(dealt, position.tableau)

        piled = mask_of(position.stock) | mask_of(c for pile in position.wastes for c in pile)
        #: The cards known to be in the stock or waste. An unseen one may be in the tableau.
        self.talon = piled & ~self.unseen if in_tableau & self.unseen else piled
        in_play = in_tableau | piled | self.unseen
        #: For each card that does not go alone, the cards that it could ever be paired with.
        self.partners = self._find_partners(in_play)
        self._pairing_cards = mask_of(self.partners)
        to_clear = in_play & ~self.unseen if rules.goal is Goal.DECK else self.tableau
        #: The seen cards that a win must find partners for.
        self.needy = to_clear & self._pairing_cards

    def matches(self, card: int) -> int:
        """The cards in play that pair with a card by rank, wherever they lie."""
        return _matches(self.rules.pairing)[card] & self._pairing_cards

    def under_in_waste(self) -> Links:
        """For each waste card, those beneath it, once no recycle is left to bring them round."""
        piles = self.wastes if self.recycles == 0 else []
        return {card: mask_of(pile[:height]) for pile in piles for height, card in enumerate(pile)}

    def _seen(self, cards: Iterable[Card]) -> list[int]:
        return [card for card in cards if not self.unseen >> card & 1]

    def _trace_tableau(self, dealt: Sequence[Card], lying: int) -> None:
        layout = self.rules.layout
        seen = mask_of(slot for slot in bits(lying) if self.tableau >> dealt[slot] & 1)
        slots_over = _slots_over(layout)
        for slot in bits(seen):
            lower = dealt[slot]
            for upper in bits(slots_over[slot] & seen):
                self.over[lower] |= 1 << dealt[upper]
                self.under[dealt[upper]] |= 1 << lower
                if self.rules.overlap and layout.covered_by[slot] >> upper & 1:
                    self.overlapped[dealt[upper]] |= 1 << lower

    def _find_partners(self, cards: int) -> Links:
        matches = _matches(self.rules.pairing)
        one_talon_card_shows = self.rules.wastes == 1 and not self.rules.open_stock
        partners = {card: matches[card] & cards for card in bits(cards) if matches[card]}
        for card, others in partners.items():
            if card in self.over:
                uppers = bits(others & self.over[card])
                touching = mask_of(upper for upper in uppers if self.overlapped[upper] >> card & 1)
                touching |= self.overlapped[card]
                partners[card] &= touching | ~(self.over[card] | self.under[card])
            elif one_talon_card_shows and self.talon >> card & 1:
                partners[card] &= ~self.talon
        return partners
