"""What the search asks of a state, whichever kind of talon it has."""

from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels.children import add_tableau_steps
from pyramid_solitaire.solver.kernels.one_pile import (
    NEVER,
    add_one_pile_steps,
    after_digging,
    route,
    time_after,
    waste_of,
)
from pyramid_solitaire.solver.kernels.primitives import Words, kernel, popcount
from pyramid_solitaire.solver.kernels.relaxation import can_clear, debts_of
from pyramid_solitaire.solver.kernels.tableau import count, tally, uncovered
from pyramid_solitaire.solver.kernels.three_piles import add_three_pile_steps, tally_lanes


@kernel
def index_talon(m: Words) -> None:
    for rank in range(14):
        m[at.TALON_OF + rank] = 0
    for index in range(m[at.TALON_SIZE]):
        m[at.TALON_OF + m[at.TALON_RANK + index]] |= 1 << index


@kernel
def is_won(m: Words, tableau: int, a: int, b: int) -> bool:
    return tableau == 0 and (a | b == 0 or m[at.WHOLE_DECK] == 0)


@kernel
def tally_talon(m: Words, a: int, b: int) -> int:
    if m[at.PILES] == 3:
        return tally_lanes(a, b)
    return tally(m, at.TALON_OF, a) if a else 0


@kernel
def expand(m: Words, tableau: int, a: int, b: int, time: int, talon: int) -> int:
    """Write a state's children to CHILDREN and count them. `talon` is its talon's tally."""
    m[at.CHILD_COUNT] = 0
    free = uncovered(m, tableau)
    if not add_tableau_steps(m, tableau, free, a, b, time, talon) and talon:
        if m[at.PILES] == 3:
            add_three_pile_steps(m, tableau, free, a, b, time)
        else:
            add_one_pile_steps(m, tableau, free, a, time)
    return m[at.CHILD_COUNT]


@kernel
def lag(m: Words, a: int, time: int, other: int) -> int:
    """The turns that take the same cards from `time` to `other` or better; NEVER if none do.

    CATCHING_UP: a state that can reach another by turning the stock, with at least as many
    recycles to spare, can win wherever the other can. The other need not be searched, since
    each of its steps is also a step of the first, or is bettered by one.
    """
    if time & 63 == other & 63:
        return 0 if time >= other else NEVER
    if not m[at.PRUNING] & at.CATCHING_UP:
        return NEVER
    way = route(m, popcount(a), time, other & 63)
    return way >> 1 if way != NEVER and time_after(m, time, way, other & 63) >= other else NEVER


@kernel
def buried(m: Words, tableau: int, a: int, time: int) -> int:
    """The mask of the waste cards that can never be removed.

    BURIED_CARDS: in the last pass with one pile, a waste card goes only after all above it,
    and each of those takes a partner from the tableau or an open stock. From where partners
    run out, the rest of the pile might as well not be there.
    """
    if m[at.PILES] != 1 or time >> 6 or not m[at.PRUNING] & at.BURIED_CARDS:
        return 0
    waste = waste_of(a, time & 63)
    partners = tally(m, at.TABLEAU_OF, tableau)
    if m[at.OPEN_STOCK]:
        partners += tally(m, at.TALON_OF, a ^ waste)
    return after_digging(m, waste, partners)


@kernel
def is_hopeless(m: Words, tableau: int, talon: int) -> bool:
    """RELAXATION: see that module. With no stock it would be the whole search, so is skipped."""
    if not m[at.PILES] or not m[at.PRUNING] & at.RELAXATION:
        return False
    held = tally(m, at.TABLEAU_OF, tableau)
    if m[at.WHOLE_DECK] and m[at.PILES] == 1 and not m[at.OPEN_STOCK]:
        # Talon cards never meet here, so each needs a partner in the tableau.
        for rank in range(1, 14):
            partner = m[at.PARTNER + rank]
            if partner and count(talon, rank) > count(held, partner):
                return True
    return not can_clear(m, tableau, debts_of(m, held, talon))
