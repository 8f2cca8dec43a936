"""The list of a state's children, and the steps that need no talon card."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, lowest
from pyramid_solitaire.solver.kernels.base.state import State, read_state, with_tableau, write_state
from pyramid_solitaire.solver.kernels.base.switches import FORCED_KINGS, FORCED_PAIRS, uses
from pyramid_solitaire.solver.kernels.base.tableau import mates, partner_slots
from pyramid_solitaire.solver.kernels.base.tallies import count
from pyramid_solitaire.solver.kernels.moves.steps import NOWHERE, step_of


@kernel
def add_child(m: Words, state: State, step: int) -> None:
    offset = cells.CHILDREN + cells.CHILD_WORDS * m[cells.CHILD_COUNT]
    write_state(m, offset, state)
    m[offset + cells.STATE_WORDS] = step
    m[cells.CHILD_COUNT] += 1


@kernel
def child_state(m: Words, index: int) -> State:
    return read_state(m, cells.CHILDREN + cells.CHILD_WORDS * index)


@kernel
def child_step(m: Words, index: int) -> int:
    return m[cells.CHILDREN + cells.CHILD_WORDS * index + cells.STATE_WORDS]


@kernel
def add_talon_card(m: Words, after: State, free: int, rank: int, turns: int, place: int) -> None:
    """Add each way to remove one available talon card. `after` is already without it."""
    if not m[cells.PARTNER + rank]:
        add_child(m, after, step_of(turns, place, NOWHERE))
    slots = free & partner_slots(m, rank)
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        add_child(m, with_tableau(after, after.tableau ^ 1 << slot), step_of(turns, place, slot))


@kernel
def add_tableau_steps(m: Words, state: State, free: int, supply: int, due: int) -> bool:
    """Add the removals within the tableau. True if one is forced, and so is the only child.

    These removals leave the talon alone, so making them before any turn of the stock loses
    nothing, and they are offered only then. Only the removal of a card in `due` is ever forced.

    FORCED_KINGS: every win removes an uncovered King. Doing so at once takes the same number
    of moves and only uncovers cards sooner.

    FORCED_PAIRS: likewise, if the only cards left of a class are all uncovered, every win pairs
    them with each other.
    """
    tableau = state.tableau
    cards = free
    while cards:
        slot = lowest(cards)
        cards &= cards - 1
        rest = tableau ^ 1 << slot
        rank = m[cells.TABLEAU_RANK + slot]
        partner = m[cells.PARTNER + rank]
        if not partner:
            forced = uses(m, FORCED_KINGS) and due >> slot & 1 != 0
            if forced:
                m[cells.CHILD_COUNT] = 0
            add_child(m, with_tableau(state, rest), step_of(0, slot, NOWHERE))
            if forced:
                return True
        others = mates(m, tableau, free, slot)
        if not others:
            continue
        hidden = (m[cells.TABLEAU_OF + rank] | m[cells.TABLEAU_OF + partner]) & tableau
        hidden &= ~(free & due)
        all_here = hidden + count(supply, rank) + count(supply, partner) == 0
        forced = all_here and uses(m, FORCED_PAIRS)
        if forced:
            m[cells.CHILD_COUNT] = 0
        while others:
            other = lowest(others)
            others &= others - 1
            add_child(m, with_tableau(state, rest ^ 1 << other), step_of(0, slot, other))
            if forced:
                return True
    return False
