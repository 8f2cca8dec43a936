"""How far down a single waste pile the tableau could dig without a recycle."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import highest_bit
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    highest,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import State, cursor_of, spare_recycles, waste_of
from pyramid_solitaire.solver.kernels.base.switches import BURIED_CARDS, DIGGING_ORDER, uses
from pyramid_solitaire.solver.kernels.base.tallies import count, one
from pyramid_solitaire.solver.kernels.moves.one_pile import closed_up


@kernel
def buried(m: Words, state: State) -> int:
    """The mask of the waste cards that can never be removed.

    BURIED_CARDS: in the last pass with one pile, a waste card goes only after all above it,
    and each of those takes a partner from the tableau or an open stock. From where partners
    run out, the rest of the pile might as well not be there.
    """
    if m[cells.PILES] != 1 or spare_recycles(state.phase) or not uses(m, BURIED_CARDS):
        return 0
    return after_digging_in_order(m, state, waste_of(state))


@kernel
def without_buried(m: Words, state: State) -> tuple[State, bool]:
    """A state less its buried cards, and whether the goal can do without them."""
    cards = buried(m, state) if cursor_of(state.phase) else 0
    if not cards:
        return state, True
    talon, phase = closed_up(m, state.talon ^ cards, 1), state.phase - popcount(cards)
    return State(state.tableau, talon, 0, phase), not m[cells.WHOLE_DECK]


@kernel
def after_digging_in_order(m: Words, state: State, waste: int) -> int:
    """What stays of a waste mask, if each card from the top takes a partner that is still there.

    DIGGING_ORDER: whichever tableau card it takes, all that lies on that one has gone by then.
    A slot that has gone whichever it takes is no partner for the waste cards below.
    """
    stock = state.talon & ~waste if m[cells.OPEN_STOCK] else 0
    left, taken = state.tableau, 0
    while waste:
        partner = m[cells.PARTNER + m[cells.TALON_RANK + highest(waste)]]
        if partner:
            slots, in_stock = m[cells.TABLEAU_OF + partner], m[cells.TALON_OF + partner] & stock
            if popcount(slots & state.tableau) + popcount(in_stock) == count(taken, partner):
                break
            taken += one(partner)
            if not in_stock and uses(m, DIGGING_ORDER):
                if not slots & left:
                    break
                left &= ~gone_whichever(m, slots & left)
        waste ^= highest_bit(waste)
    return waste


@kernel
def gone_whichever(m: Words, slots: int) -> int:
    """What has surely gone once any one of some slots has. More than two share too little."""
    if popcount(slots) > 2:
        return 0
    return m[cells.WITH_COVER + lowest(slots)] & m[cells.WITH_COVER + highest(slots)]
