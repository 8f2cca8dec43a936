"""The steps that use a talon with three waste piles.

Each recycle reorders the cards, so the same removal in a later pass is another state. Steps
therefore stay within a pass, and drawing to the end and recycling is a step of its own.

KINGS_PUT_OFF: until the tableau is clear, removing a King from a pile does only two things. It
uncovers the card beneath, and it shifts the draws of the next pass. So the choice waits until one
of those matters: a step may remove a card along with the Kings on it, or after a recycle, a King
that is about to be drawn. That King was on top of a pile in the pass before, and the line removes
it there, in the same one move. A search for any win uses only the first, in the last pass.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import State, cursor_of, phase_of, spare_recycles
from pyramid_solitaire.solver.kernels.base.switches import KINGS_PUT_OFF, uses
from pyramid_solitaire.solver.kernels.base.tableau import partner_slots
from pyramid_solitaire.solver.kernels.base.tallies import KING
from pyramid_solitaire.solver.kernels.moves.children import add_child, add_talon_card
from pyramid_solitaire.solver.kernels.moves.steps import (
    NOWHERE,
    STOCK_TOP,
    WASTE_TOP,
    step_of,
    with_kings,
)
from pyramid_solitaire.solver.kernels.moves.three_piles import (
    Three,
    drawn,
    pack,
    recycled,
    take_off,
    top_of,
    unpack,
    without_card,
)

#: In a mask of places, bits 0 to 2 are the piles and this is the stock.
STOCK = 8


@kernel
def kings_on(pile: int, to_empty: bool) -> int:
    """The Kings on the card that a pile can give next, which is a King only `to_empty` it."""
    kings = 0
    while top_of(pile) == KING and (pile > KING or not to_empty):
        kings, pile = kings + 1, pile >> 4
    return kings


@kernel
def by_place(first: int, second: int, third: int) -> int:
    """A nibble for each pile, which `at` reads."""
    return top_of(first) | top_of(second) << 4 | top_of(third) << 8


@kernel
def at(nibbles: int, place: int) -> int:
    return nibbles >> 4 * place & 15


@kernel
def without(state: State, piles: Three, stock: Three, size: int, kings: int, places: int) -> State:
    """The state with this talon, less the cards at a mask of places and the Kings on them."""
    left = (
        piles[0] >> 4 * (at(kings, 0) + 1) * (places & 1),
        piles[1] >> 4 * (at(kings, 1) + 1) * (places >> 1 & 1),
        piles[2] >> 4 * (at(kings, 2) + 1) * (places >> 2 & 1),
    )
    if places & STOCK:
        stock, size = take_off(stock), size - 1
    return pack(state.tableau, left, stock, size, state.phase)


@kernel
def add_three_pile_steps(m: Words, state: State, free: int) -> None:
    piles, stock, size = unpack(state)
    puts_off = uses(m, KINGS_PUT_OFF) and (
        m[cells.SHORTEST] != 0 or not spare_recycles(state.phase)
    )
    to_empty = state.tableau == 0
    fresh = 15  # the places that the last draw changed; the others have had their turn
    turns = 0
    while True:
        first, second, third = piles
        kings = 0
        if puts_off:
            kings = by_place(
                kings_on(first, to_empty), kings_on(second, to_empty), kings_on(third, to_empty)
            )
        tops = by_place(
            first >> 4 * at(kings, 0), second >> 4 * at(kings, 1), third >> 4 * at(kings, 2)
        )
        if m[cells.OPEN_STOCK]:
            tops |= top_of(stock[0]) << 12
        for place in range(4):
            rank, over = at(tops, place), at(kings, place)
            if not rank:
                continue
            partner = m[cells.PARTNER + rank]
            is_new = fresh >> place & 1 != 0 and (over == 0 or turns == 0)
            if is_new and (not partner or free & partner_slots(m, rank)):
                after = without(state, piles, stock, size, kings, 1 << place)
                add_talon_card(m, after, free, rank, with_kings(turns, over), WASTE_TOP + place)
            for other in range(place):
                both = 1 << place | 1 << other
                if partner and partner == at(tops, other) and fresh & both:
                    lead = with_kings(turns, over + at(kings, other))
                    step = step_of(lead, WASTE_TOP + place, WASTE_TOP + other)
                    add_child(m, without(state, piles, stock, size, kings, both), step)
        if not size:
            break
        if cursor_of(state.phase):
            add_kings_put_off(m, state, piles, stock, size, turns)
        fresh = STOCK | (1 << min(size, 3)) - 1
        piles = drawn(piles, stock, size)
        stock = (stock[0] >> 4, stock[1] >> 4, stock[2] >> 4)
        size, turns = max(0, size - 3), turns + 1

    if spare_recycles(state.phase):
        stock, size = recycled(piles)
        if size:
            phase = phase_of(spare_recycles(state.phase) - int(not m[cells.ENDLESS]), int(puts_off))
            after = pack(state.tableau, (0, 0, 0), stock, size, phase)
            add_child(m, after, step_of(turns + 1, NOWHERE, NOWHERE))


@kernel
def add_kings_put_off(
    m: Words, state: State, piles: Three, stock: Three, size: int, turns: int
) -> None:
    """For the next draw. The top of an open stock is available in any case."""
    tops = by_place(stock[0], stock[1], stock[2])
    for depth in range(m[cells.OPEN_STOCK], 3):
        if at(tops, depth) == KING:
            after = pack(state.tableau, piles, without_card(stock, depth), size - 1, state.phase)
            add_child(m, after, step_of(turns, STOCK_TOP + depth, NOWHERE))
