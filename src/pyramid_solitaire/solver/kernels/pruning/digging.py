"""How far down a single waste pile the tableau could dig without a recycle."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    highest,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import State
from pyramid_solitaire.solver.kernels.base.switches import DIGGING_ORDER, uses
from pyramid_solitaire.solver.kernels.base.tallies import count, one


@kernel
def after_digging_in_order(m: Words, state: State, waste: int) -> int:
    """What stays of a waste mask, if each card from the top takes a partner that is still there.

    DIGGING_ORDER: whichever tableau card it takes, all that lies on that one has gone by then.
    A slot that has gone whichever it takes is no partner for the waste cards below.
    """
    stock = state.talon & ~waste if m[cells.OPEN_STOCK] else 0
    left, taken = state.tableau, 0
    while waste:
        top = highest(waste)
        partner = m[cells.PARTNER + m[cells.TALON_RANK + top]]
        if partner:
            slots, in_stock = m[cells.TABLEAU_OF + partner], m[cells.TALON_OF + partner] & stock
            if popcount(slots & state.tableau) + popcount(in_stock) == count(taken, partner):
                break
            taken += one(partner)
            if not in_stock and uses(m, DIGGING_ORDER):
                slots &= left
                if not slots:
                    break
                if popcount(slots) <= 2:  # more than two have little in common
                    left &= ~(m[cells.CONE + lowest(slots)] & m[cells.CONE + highest(slots)])
        waste ^= 1 << top
    return waste
