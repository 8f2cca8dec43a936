"""The list of a state's children, and the steps that need no talon card."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import has
from pyramid_solitaire.solver.kernels.base.primitives import Words, indexes, kernel, popcount
from pyramid_solitaire.solver.kernels.base.state import State, read_state, with_tableau, write_state
from pyramid_solitaire.solver.kernels.base.switches import FORCED_KINGS, FORCED_PAIRS, uses
from pyramid_solitaire.solver.kernels.base.tableau import (
    class_slots,
    compatible_with,
    partner_slots,
    partners_now,
)
from pyramid_solitaire.solver.kernels.base.tallies import count, goes_alone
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
    if goes_alone(m, rank):
        add_child(m, after, step_of(turns, place, NOWHERE))
    for slot in indexes(free & partner_slots(m, rank)):
        add_child(m, with_tableau(after, after.tableau ^ 1 << slot), step_of(turns, place, slot))


@kernel
def add_tableau_steps(m: Words, state: State, free: int, in_talon: int, due: int) -> bool:
    """Add the removals within the tableau. True if one is forced, and so is the only child.

    These removals leave the talon alone, so making them before any turn of the stock loses
    nothing, and they are offered only then. Only the removal of a card in `due` is ever forced.

    FORCED_KINGS: every win removes an uncovered King. Doing so at once takes the same number
    of moves and only uncovers cards sooner.
    """
    for slot in indexes(free & (m[cells.UNAIDED] | compatible_with(m, free))):
        rank = m[cells.TABLEAU_RANK + slot]
        if goes_alone(m, rank):
            after = with_tableau(state, state.tableau ^ 1 << slot)
            forced = uses(m, FORCED_KINGS) and has(due, slot)
            add_tableau_child(m, after, step_of(0, slot, NOWHERE), forced)
            if forced:
                return True
        for other in indexes(partners_now(m, state.tableau, free, slot)):
            after = with_tableau(state, state.tableau ^ 1 << slot ^ 1 << other)
            forced = is_pair_forced(m, state.tableau & ~(free & due), in_talon, rank)
            add_tableau_child(m, after, step_of(0, slot, other), forced)
            if forced:
                return True
    return False


@kernel
def is_pair_forced(m: Words, waiting: int, in_talon: int, rank: int) -> bool:
    """Whether a class has no card left in the talon, or in the `waiting` slots.

    FORCED_PAIRS: if the only cards left of a class are all uncovered, every win pairs them with
    each other, and may as well do so at once.
    """
    to_come = count(in_talon, rank) + count(in_talon, m[cells.PARTNER + rank])
    return class_slots(m, rank) & waiting == 0 and to_come == 0 and uses(m, FORCED_PAIRS)


@kernel
def keep_to_one_card(m: Words, state: State, free: int) -> None:
    """If a free card's partners are all free too, make its pairs the only children.

    FREE_PARTNERS: with no talon, every win makes one of those pairs, and may as well do so at once.
    """
    for slot in indexes(free):
        partners = m[cells.COMPATIBLE + slot] & state.tableau
        if not partners & ~free and 0 < popcount(partners) < m[cells.CHILD_COUNT]:
            m[cells.CHILD_COUNT] = 0
            for other in indexes(partners):
                after = with_tableau(state, state.tableau ^ 1 << slot ^ 1 << other)
                add_child(m, after, step_of(0, slot, other))


@kernel
def add_tableau_child(m: Words, state: State, step: int, forced: bool) -> None:
    """A forced child replaces those before it."""
    if forced:
        m[cells.CHILD_COUNT] = 0
    add_child(m, state, step)
