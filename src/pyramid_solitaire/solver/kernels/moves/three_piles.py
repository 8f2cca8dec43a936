"""The steps that use a talon with three waste piles.

Each recycle reorders the cards, so the same removal in a later pass is another state. Steps
therefore stay within a pass, and drawing to the end and recycling is a step of its own.

KINGS_PUT_OFF: until the tableau is clear, removing a King from a pile does only two things. It
uncovers the card beneath, and it shifts the draws of the next pass. So the choice waits until one
of those matters: a step may remove a card along with the Kings on it, or after a recycle, a King
that is about to be drawn. That King was on top of a pile in the pass before, and the line removes
it there, in the same one move. A search for any win uses only the first, in the last pass.
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import first_bits, has
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import State, cursor_of, phase_of, spare_recycles
from pyramid_solitaire.solver.kernels.base.switches import KINGS_PUT_OFF, uses
from pyramid_solitaire.solver.kernels.base.tableau import partner_slots
from pyramid_solitaire.solver.kernels.base.tallies import KING
from pyramid_solitaire.solver.kernels.moves.children import add_child, add_talon_card
from pyramid_solitaire.solver.kernels.moves.lanes import (
    RANK_BITS,
    Lanes,
    Three,
    drawn,
    pack,
    recycled,
    take_off,
    top_of,
    topped,
    under,
    unpack,
    without_card,
)
from pyramid_solitaire.solver.kernels.moves.steps import (
    NOWHERE,
    STOCK_TOP,
    WASTE_TOP,
    step_of,
    with_kings,
)

#: Here places 0 to 2 are the piles, and this is the top of an open stock.
STOCK = 3
PLACES = 4


class Offer(NamedTuple):
    """What each place can give next, in four bits that `at` reads."""

    ranks: int  #: 0 if nothing
    kings: int  #: how many lie on that card, and must go first


@kernel
def add_three_pile_steps(m: Words, state: State, free: int) -> None:
    is_last_pass = not spare_recycles(state.phase)
    puts_off = uses(m, KINGS_PUT_OFF) and (m[cells.SHORTEST] != 0 or is_last_pass)
    lanes, draws, changed = unpack(state), 0, first_bits(PLACES)
    while True:
        offer = offer_of(m, lanes, puts_off, state.tableau == 0)
        add_removals(m, state, free, lanes, offer, draws, changed)
        if not lanes.size:
            break
        if cursor_of(state.phase):
            add_kings_put_off(m, state, lanes, draws)
        changed = 1 << STOCK | first_bits(min(lanes.size, 3))
        lanes, draws = drawn(lanes), draws + 1
    if not is_last_pass:
        add_recycle(m, state, lanes.piles, draws, puts_off)


@kernel
def add_removals(
    m: Words, state: State, free: int, lanes: Lanes, offer: Offer, draws: int, changed: int
) -> None:
    """For the places that the last draw `changed`. The others have had their turn."""
    for place in range(PLACES):
        rank, kings = at(offer.ranks, place), at(offer.kings, place)
        if not rank:
            continue
        partner = m[cells.PARTNER + rank]
        is_new = has(changed, place) and (kings == 0 or draws == 0)
        if is_new and (not partner or free & partner_slots(m, rank)):
            after = without_places(state, lanes, offer, 1 << place)
            add_talon_card(m, after, free, rank, with_kings(draws, kings), WASTE_TOP + place)
        for other in range(place):
            both = 1 << place | 1 << other
            if partner and partner == at(offer.ranks, other) and changed & both:
                turns = with_kings(draws, kings + at(offer.kings, other))
                step = step_of(turns, WASTE_TOP + place, WASTE_TOP + other)
                add_child(m, without_places(state, lanes, offer, both), step)


@kernel
def add_kings_put_off(m: Words, state: State, lanes: Lanes, draws: int) -> None:
    """For the next draw. The top of an open stock is available in any case."""
    piles, stock, size = lanes
    coming = tops_of(stock[0], stock[1], stock[2])
    for depth in range(m[cells.OPEN_STOCK], 3):
        if at(coming, depth) == KING:
            left = Lanes(piles, without_card(stock, depth), size - 1)
            step = step_of(draws, STOCK_TOP + depth, NOWHERE)
            add_child(m, pack(state.tableau, left, state.phase), step)


@kernel
def add_recycle(m: Words, state: State, piles: Three, draws: int, puts_off: bool) -> None:
    lanes = recycled(piles)
    if lanes.size:
        spare = spare_recycles(state.phase) - int(not m[cells.ENDLESS])
        after = pack(state.tableau, lanes, phase_of(spare, int(puts_off)))
        add_child(m, after, step_of(draws + 1, NOWHERE, NOWHERE))


@kernel
def offer_of(m: Words, lanes: Lanes, puts_off: bool, to_empty: bool) -> Offer:
    (first, second, third), kings = lanes.piles, 0
    if puts_off:
        kings = tops_of(
            kings_on(first, to_empty), kings_on(second, to_empty), kings_on(third, to_empty)
        )
    ranks = tops_of(
        under(first, at(kings, 0)), under(second, at(kings, 1)), under(third, at(kings, 2))
    )
    if m[cells.OPEN_STOCK]:
        ranks |= top_of(lanes.stock[0]) << RANK_BITS * STOCK
    return Offer(ranks, kings)


@kernel
def kings_on(pile: int, to_empty: bool) -> int:
    """The Kings on the card that a pile can give next, which is a King only `to_empty` it."""
    kings = 0
    while top_of(pile) == KING and (under(pile, 1) != 0 or not to_empty):
        kings, pile = kings + 1, under(pile, 1)
    return kings


@kernel
def tops_of(first: int, second: int, third: int) -> int:
    """The lowest four bits of each, for `at` to read."""
    return topped(topped(top_of(third), top_of(second)), top_of(first))


@kernel
def at(by_place: int, place: int) -> int:
    return top_of(under(by_place, place))


@kernel
def without_places(state: State, lanes: Lanes, offer: Offer, places: int) -> State:
    """The state with this talon, less the cards at a mask of places and the Kings on them."""
    (first, second, third), stock, size = lanes
    piles = (
        under(first, at(offer.kings, 0) + 1) if has(places, 0) else first,
        under(second, at(offer.kings, 1) + 1) if has(places, 1) else second,
        under(third, at(offer.kings, 2) + 1) if has(places, 2) else third,
    )
    if has(places, STOCK):
        stock, size = take_off(stock), size - 1
    return pack(state.tableau, Lanes(piles, stock, size), state.phase)
