"""Every card by its place: the tableau's slots, and then the talon as the question gives it.

A state here is a `State` with other meanings:

    tableau     bit i: the card of place i is still in play, in the talon too
    talon       with one pile, the mask of the stock. The rest of the talon is the waste.
    phase       the recycles to spare, and a cursor of 0

With three piles, `talon` and `talon_rest` spell out ranks, as in `moves.lanes`. Talon cards of one
rank then stand for each other, so their places only count them.
"""

from pyramid_solitaire.solver.kernels.base import cells, tableau
from pyramid_solitaire.solver.kernels.base.masks import first_bits
from pyramid_solitaire.solver.kernels.base.primitives import Words, indexes, kernel
from pyramid_solitaire.solver.kernels.base.state import State, phase_of, with_tableau
from pyramid_solitaire.solver.kernels.base.tallies import rank_of
from pyramid_solitaire.solver.kernels.search.question import root_with_three_piles

DECK = 52
RANKS = 14  # from 1

SLOTS = cells.PLACES  # the mask of the tableau's places
LONE = SLOTS + 1  # the places of the cards that go alone
AVAILABLE = LONE + 1  # in the state whose moves were last listed
RANK = AVAILABLE + 1  # by place
OF_RANK = RANK + DECK  # by rank, its places
OVER = OF_RANK + RANKS  # by place, every slot that it must wait for
UNDER = OVER + DECK  # by place, every slot that must wait for it
MATES = UNDER + DECK  # by place, those that it could ever be removed with
KIN = MATES + DECK  # by rank, the places of all that a chain of partners leads to
END = KIN + RANKS


@kernel
def take_in_places(m: Words) -> State:
    """Index the cards of the question, and give its root."""
    size, talon = m[cells.TABLEAU_SIZE], m[cells.TALON_SIZE]
    cards = m[cells.TABLEAU] | first_bits(talon) << size
    m[SLOTS] = first_bits(size)
    index_ranks(m, cards)
    tableau.index_lies_on(m)
    index_covering(m, cards)
    index_mates(m, cards)
    m[cells.ENDLESS] = int(m[cells.RECYCLES] >= cells.MOST_RECYCLES)
    recycles = 1 if m[cells.ENDLESS] else m[cells.RECYCLES]
    if m[cells.PILES] == 3:
        return with_tableau(root_with_three_piles(m, recycles), cards)
    stock = cards & ~first_bits(size + m[cells.PILE_SIZES])
    return State(cards, stock, 0, phase_of(recycles, 0))


@kernel
def index_ranks(m: Words, cards: int) -> None:
    size = m[cells.TABLEAU_SIZE]
    for rank in range(RANKS):
        m[OF_RANK + rank] = 0
    m[LONE] = 0
    for place in indexes(cards):
        cell = cells.TABLEAU_CARDS + place if place < size else cells.TALON_CARDS + place - size
        rank = rank_of(m[cell])
        m[RANK + place] = rank
        m[OF_RANK + rank] |= 1 << place
        if not m[cells.PAIRS_WITH + rank]:
            m[LONE] |= 1 << place


@kernel
def index_covering(m: Words, cards: int) -> None:
    for place in indexes(cards):
        m[OVER + place] = m[UNDER + place] = 0
    for slot in indexes(cards & m[SLOTS]):
        layer = m[cells.COVERED_BY + slot] & cards
        while layer:
            m[OVER + slot] |= layer
            next_layer = 0
            for upper in indexes(layer):
                m[UNDER + upper] |= 1 << slot
                next_layer |= m[cells.COVERED_BY + upper]
            layer = next_layer & cards


@kernel
def index_mates(m: Words, cards: int) -> None:
    """Two cards never pair if one must go first, or if only one of them can show at a time."""
    one_shows = m[cells.PILES] == 1 and not m[cells.OPEN_STOCK]
    for place in indexes(cards):
        apart = 1 << place | m[OVER + place] | m[UNDER + place]
        if place >= m[cells.TABLEAU_SIZE]:
            apart |= ~m[SLOTS] if one_shows else 0
        elif m[cells.OVERLAP]:
            apart &= ~touching(m, place)
        m[MATES + place] = places_of(m, m[cells.PAIRS_WITH + m[RANK + place]]) & ~apart
    for rank in range(1, RANKS):
        ranks, before = 1 << rank, 0
        while ranks != before:
            added, before = ranks & ~before, ranks
            for other in indexes(added):
                ranks |= m[cells.PAIRS_WITH + other]
        m[KIN + rank] = places_of(m, ranks)


@kernel
def touching(m: Words, slot: int) -> int:
    """The slots directly on a slot, and directly beneath it."""
    found = m[cells.COVERED_BY + slot]
    for lower in indexes(m[UNDER + slot]):
        found |= (m[cells.COVERED_BY + lower] >> slot & 1) << lower
    return found


@kernel
def places_of(m: Words, ranks: int) -> int:
    places = 0
    for rank in indexes(ranks):
        places |= m[OF_RANK + rank]
    return places


@kernel
def uncovered(m: Words, cards: int) -> int:
    """The slots among these cards that have none of them on top."""
    return tableau.uncovered(m, cards & m[SLOTS])


@kernel
def to_clear(m: Words) -> int:
    """The places that a win empties."""
    return first_bits(DECK) if m[cells.WHOLE_DECK] else m[SLOTS]
