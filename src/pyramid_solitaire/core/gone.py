"""Which cards can have gone, when that has not all been seen. They left in removals."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.variants.pairing import Pairing

#: Where a rank has a choice of partners, one way of pairing the cards may fail and another not.
_TRIES = 200


def ways_to_have_gone(
    pairing: Pairing, known: Sequence[Card], unseen: Sequence[Card], count: int
) -> Iterator[list[Card]]:
    """An endless, fixed series of sets of `count` unseen cards that pair off with those `known`.

    Any such set may come up. The series is empty if there is none.
    """
    chance = random.Random(count)
    known, order = sorted(known), sorted(unseen)  # sorted, they make the most pairs
    first = _one_way(pairing, known, order, count, chance)
    for _ in range(_TRIES if first is None and pairing.has_choices else 0):
        first = _one_way(pairing, known, chance.sample(order, len(order)), count, chance)
        if first is not None:
            break
    way = first
    while way is not None:
        yield way
        way = _one_way(pairing, known, chance.sample(order, len(order)), count, chance) or way


def could_have_gone(
    pairing: Pairing, known: Sequence[Card], unseen: Sequence[Card], count: int
) -> bool:
    return any(True for _ in islice(ways_to_have_gone(pairing, known, unseen, count), 1))


def _one_way(
    pairing: Pairing, known: list[Card], unseen: list[Card], count: int, chance: random.Random
) -> list[Card] | None:
    removals = _paired(pairing, [*known, *unseen])
    forced = [card for removal in removals if removal[0] in known for card in removal]
    way = [card for card in forced if card not in known]
    if len(forced) - len(way) < len(known):
        return None
    free = [removal for removal in removals if removal[0] not in known]
    chance.shuffle(free)
    while free and len(way) < count:
        removal = free.pop()
        if _can_make(count - len(way) - len(removal), free):
            way += removal
    return way if len(way) == count else None


def _paired(pairing: Pairing, cards: list[Card]) -> list[tuple[Card, ...]]:
    """Each card in turn takes the first partner that is left. One that finds none is left out."""
    removals: list[tuple[Card, ...]] = []
    while cards:
        card = cards.pop(0)
        partners = pairing.partners[card.rank]
        if not partners:
            removals.append((card,))
        elif partner := next((other for other in cards if other.rank in partners), None):
            cards.remove(partner)
            removals.append((card, partner))
    return removals


def _can_make(count: int, removals: list[tuple[Card, ...]]) -> bool:
    sizes = list(map(len, removals))
    return 0 <= count <= sum(sizes) and (count % 2 == 0 or 1 in sizes)
