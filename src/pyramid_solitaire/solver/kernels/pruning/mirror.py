"""Could a talon with one pile be cleared, were every tableau card at hand?

MIRROR: with the deck as the goal, a "no" is a proof. Two talon cards pair only as the tops of
the waste and an open stock, when all that lay between them has gone. So such pairs nest like
brackets, and every other card takes a partner from the tableau.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    highest,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import State, spare_recycles
from pyramid_solitaire.solver.kernels.base.tallies import count, one
from pyramid_solitaire.solver.kernels.moves.one_pile import waste_of

#: After so many tries the answer is "perhaps", which also keeps them within the stack.
MOST_TRIES = 600


@kernel
def push(m: Words, top: int, unread: int, opened: int, partners: int) -> int:
    m[top], m[top + 1], m[top + 2] = unread, opened, partners
    return top + 3


@kernel
def can_clear_talon(m: Words, state: State, held: int, supply: int) -> bool:
    """Read the talon in order. Each card closes a bracket, opens one, or takes a held partner."""
    unread = 0  # a rank that the tableau could take whole is in nobody's way, so is left out
    for rank in range(1, 14):
        partner = m[cells.PARTNER + rank]
        if partner and count(supply, rank) > count(held, partner):
            unread |= m[cells.TALON_OF + rank] & state.talon
    # In the last pass, a waste card is never again the top of the stock.
    closers = state.talon if spare_recycles(state.phase) else state.talon ^ waste_of(state)
    top = push(m, cells.RELAX_STACK, unread, 0, held)
    for _ in range(MOST_TRIES):
        if top == cells.RELAX_STACK:
            return False
        top -= 3
        unread, opened, partners = m[top], m[top + 1], m[top + 2]
        if not unread:
            if not opened:
                return True
            continue
        card = unread & -unread
        unread ^= card
        rank = m[cells.TALON_RANK + lowest(card)]
        partner = m[cells.PARTNER + rank]
        alike = m[cells.TALON_OF + rank]
        if count(partners, partner):
            top = push(m, top, unread, opened, partners - one(partner))
        if popcount(m[cells.TALON_OF + partner] & unread & closers) > popcount(alike & opened):
            top = push(m, top, unread, opened | card, partners)
        if opened and card & closers and m[cells.TALON_RANK + highest(opened)] == partner:
            top = push(m, top, unread, opened ^ 1 << highest(opened), partners)
    return True
