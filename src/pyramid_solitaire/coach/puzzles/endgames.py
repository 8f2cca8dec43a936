"""Late positions made up at random, in far less time than playing a deal down to one."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import TypeVar

from pyramid_solitaire.core.cards import DECK, KING, Card
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.layouts import Layout, bits
from pyramid_solitaire.core.variants.pairing import Pairing
from pyramid_solitaire.core.variants.rules import Rules

_Item = TypeVar("_Item")

_TABLEAU_CARDS = range(9, 16)
_TALON_CARDS = range(6, 12)
#: The recycles left. Turning the stock is seldom wrong before the last pass.
_RECYCLES = (0, 0, 1)
#: How much more a card's rank counts than chance, in which cards have gone.
_RANK_BIAS = 8


def pick(chance: Random, items: Sequence[_Item]) -> _Item:
    """By `random` alone, the one method whose results Python promises never to change."""
    return items[int(chance.random() * len(items))]


def has_talon(rules: Rules) -> bool:
    """With unlimited passes a draw is hardly ever wrong, so there the stock has run out."""
    return bool(rules.wastes) and rules.passes is not None


def endgame(rules: Rules, chance: Random) -> Referee:
    """A referee that starts from a late position, which may or may not be winnable."""
    size = min(pick(chance, _TABLEAU_CARDS), rules.layout.size)
    piled = pick(chance, _TALON_CARDS) if has_talon(rules) else 0
    left = _cards_left(rules.pairing, size + min(piled, len(DECK) - rules.layout.size), chance)
    tableau = _slots_left(rules.layout, size if piled else len(left), chance)
    lying, talon = left[: tableau.bit_count()], tuple(left[tableau.bit_count() :])

    gone = [card for card in DECK if card not in left]
    dealt = [(lying if tableau >> slot & 1 else gone).pop() for slot in range(rules.layout.size)]
    drawn = pick(chance, range(len(talon) // 2 + 1))
    wastes = tuple(talon[pile : drawn : rules.wastes] for pile in range(rules.wastes))
    pass_number = max(1, rules.passes - pick(chance, _RECYCLES)) if rules.passes else 2
    position = Position(tableau, talon[drawn:], wastes, pass_number if wastes else 1)
    return Referee(rules, Deal((*dealt, *gone, *talon)), position)


def _cards_left(pairing: Pairing, most: int, chance: Random) -> list[Card]:
    """The deck, shuffled, after enough removals. Some ranks go early, so that others compete."""
    earliness = [_RANK_BIAS * chance.random() for _ in range(KING + 1)]
    waiting = sorted(DECK, key=lambda card: earliness[card.rank] + chance.random())
    unmatched: list[Card] = []
    while waiting and len(waiting) + len(unmatched) > most:
        card = waiting.pop()
        partner = next((other for other in waiting if (card, other) in pairing.matches), None)
        if partner:
            waiting.remove(partner)
        elif not pairing.goes_alone(card.rank):
            unmatched.append(card)
    return sorted(waiting + unmatched, key=lambda _: chance.random())


def _slots_left(layout: Layout, count: int, chance: Random) -> int:
    """A tableau of so many cards. It is built up, each card on those that it would cover."""
    beneath = _beneath(layout)
    tableau = 0
    for _ in range(count):
        room = [slot for slot, under in enumerate(beneath) if under & ~tableau == 1 << slot]
        # Places that cover a card count for more, or a wide layout would have nothing covered.
        covering = [slot for slot in room if beneath[slot] != 1 << slot]
        tableau |= 1 << pick(chance, room + 3 * covering)
    return tableau


@cache
def _beneath(layout: Layout) -> tuple[int, ...]:
    """For each slot, itself and the slots that it lies directly on."""
    beneath = [1 << slot for slot in range(layout.size)]
    for slot, covers in enumerate(layout.covered_by):
        for upper in bits(covers):
            beneath[upper] |= 1 << slot
    return tuple(beneath)
