"""Could a talon with one pile be thinned enough, were every tableau card at hand?

MIRROR, for points: as in `kernels.mirror`, the pairs within such a talon nest like brackets.
Here a card may also stay, at a loss. It then lies outside every pair.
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
from pyramid_solitaire.solver.kernels.base.tallies import count, one, tally_tableau
from pyramid_solitaire.solver.kernels.moves.one_pile import waste_of
from pyramid_solitaire.solver.kernels.targets import goal
from pyramid_solitaire.solver.kernels.targets.loss import pair_loss

#: After so many tries the answer is "perhaps".
MOST_TRIES = 3000
TRY_WORDS = 4


@kernel
def push(m: Words, top: int, unread: int, opened: int, partners: int, staying: int) -> int:
    m[top], m[top + 1], m[top + 2], m[top + 3] = unread, opened, partners, staying
    return top + TRY_WORDS


@kernel
def can_thin(m: Words, state: State, supply: int, stuck: int, allowed: int) -> bool:
    """Whether the pair loss could come down to `allowed`, with the `stuck` slots staying.

    It is asked only for points, where the top row pays more than all the removals.
    """
    if allowed >= m[goal.ROW_PAY]:
        return True
    last, saved = state.tableau & m[goal.LAST_SLOTS], 0
    if popcount(last) == 1 and not stuck:
        # Play ends with this card, so all else is done while it and its partner still stay.
        stuck, rank = last, m[cells.TABLEAU_RANK + lowest(last)]
        allowed += m[goal.PAIR_PAY]
        if not m[cells.COMPATIBLE + lowest(last)] & state.tableau:
            saved = m[cells.PARTNER + rank]
    held = tally_tableau(m, state.tableau ^ stuck)
    unread = 0  # a class that the tableau could take whole is in nobody's way, so is left out
    for rank in range(1, 14):
        partner = m[cells.PARTNER + rank]
        if partner and (rank == saved or count(supply, rank) > count(held, partner)):
            unread |= (m[cells.TALON_OF + rank] | m[cells.TALON_OF + partner]) & state.talon
    # In the last pass, a waste card is never again the top of the stock.
    closers = state.talon if spare_recycles(state.phase) else state.talon ^ waste_of(state)
    top = push(m, cells.RELAX_STACK, unread, 0, held, tally_tableau(m, stuck))
    for _ in range(MOST_TRIES):
        if top == cells.RELAX_STACK:
            return False
        top -= TRY_WORDS
        unread, opened, partners, staying = m[top], m[top + 1], m[top + 2], m[top + 3]
        if not unread:
            if not opened and (not saved or count(staying, saved)):
                return True
            continue
        card = unread & -unread
        unread ^= card
        rank = m[cells.TALON_RANK + lowest(card)]
        partner = m[cells.PARTNER + rank]
        if not opened and pair_loss(m, staying + one(rank)) <= allowed:
            top = push(m, top, unread, 0, partners, staying + one(rank))
        later = m[cells.TALON_OF + partner] & unread & closers
        if popcount(later) > popcount(m[cells.TALON_OF + rank] & opened):
            top = push(m, top, unread, opened | card, partners, staying)
        if count(partners, partner):
            top = push(m, top, unread, opened, partners - one(partner), staying)
        if opened and card & closers and m[cells.TALON_RANK + highest(opened)] == partner:
            top = push(m, top, unread, opened ^ 1 << highest(opened), partners, staying)
    return True
