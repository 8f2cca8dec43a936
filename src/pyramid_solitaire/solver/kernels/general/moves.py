"""Every legal move of a state, as a list of children."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import bits_after, has, without_lowest
from pyramid_solitaire.solver.kernels.base.primitives import Words, highest, indexes, kernel, lowest
from pyramid_solitaire.solver.kernels.base.state import (
    State,
    phase_of,
    spare_recycles,
    with_tableau,
)
from pyramid_solitaire.solver.kernels.general.places import (
    AVAILABLE,
    LONE,
    MATES,
    OF_RANK,
    OVER,
    SLOTS,
    UNDER,
    uncovered,
)
from pyramid_solitaire.solver.kernels.moves import lanes
from pyramid_solitaire.solver.kernels.moves.children import add_child
from pyramid_solitaire.solver.kernels.moves.steps import NOWHERE, STOCK_TOP, WASTE_TOP, step_of

#: The places of the cards on the three piles and on an open stock. NOWHERE where none shows.
Tops = tuple[int, int, int, int]


@kernel
def list_moves(m: Words, state: State) -> int:
    """Write the children of a state that is not won, and count them. Any turn comes first."""
    m[cells.CHILD_COUNT] = 0
    add_turn(m, state)
    cards, tops = state.tableau, tops_of(m, state)
    available = uncovered(m, cards)
    for top in tops:
        available |= 0 if top == NOWHERE else 1 << top
    m[AVAILABLE] = available
    for place in indexes(available):
        if has(m[LONE], place):
            add_removal(m, state, tops, place, NOWHERE)
        for other in indexes(m[MATES + place] & available & ~bits_after(1 << place)):
            add_removal(m, state, tops, place, other)
        for lower in indexes(m[MATES + place] & m[UNDER + place]):  # by overlap
            if m[OVER + lower] & cards == 1 << place:
                add_removal(m, state, tops, place, lower)
    return m[cells.CHILD_COUNT]


@kernel
def waste_of(m: Words, state: State) -> int:
    """With one pile."""
    return state.tableau & ~m[SLOTS] & ~state.talon


@kernel
def tops_of(m: Words, state: State) -> Tops:
    if m[cells.PILES] != 3:
        waste, stock = waste_of(m, state), state.talon if m[cells.OPEN_STOCK] else 0
        on_waste = highest(waste) if waste else NOWHERE
        return on_waste, NOWHERE, NOWHERE, lowest(stock) if stock else NOWHERE
    piles, runs, _ = lanes.unpack(state)
    first, spare = standing_for(m, piles[0], state.tableau & ~m[SLOTS])
    second, spare = standing_for(m, piles[1], spare)
    third, spare = standing_for(m, piles[2], spare)
    return first, second, third, standing_for(m, runs[0] if m[cells.OPEN_STOCK] else 0, spare)[0]


@kernel
def standing_for(m: Words, run: int, spare: int) -> tuple[int, int]:
    """One of the spare places for the top of a run of ranks, and those that are then spare."""
    if not run:
        return NOWHERE, spare
    place = lowest(spare & m[OF_RANK + lanes.top_of(run)])
    return place, spare ^ 1 << place


@kernel
def add_turn(m: Words, state: State) -> None:
    talon = state.tableau & ~m[SLOTS]
    if m[cells.PILES] == 3:
        piled = lanes.unpack(state)
        draws = piled.size != 0
        turned = lanes.drawn(piled) if draws else lanes.recycled(piled.piles)
        after = lanes.pack(state.tableau, turned, state.phase)
    else:
        stock, draws = state.talon, state.talon != 0
        for _ in range(m[cells.DRAW]):
            stock = without_lowest(stock)
        after = State(state.tableau, stock if draws else talon, 0, state.phase)
    if draws:
        add_child(m, after, step_of(1, NOWHERE, NOWHERE))
    elif talon and spare_recycles(state.phase):
        phase = state.phase if m[cells.ENDLESS] else state.phase - phase_of(1, 0)
        after = State(after.tableau, after.talon, after.talon_rest, phase)
        add_child(m, after, step_of(1, NOWHERE, NOWHERE))


@kernel
def add_removal(m: Words, state: State, tops: Tops, place: int, other: int) -> None:
    """`place` is the one in the talon, if either is."""
    first, second = in_a_step(tops, place), NOWHERE
    after = without(m, state, place, first)
    if other != NOWHERE:
        second = in_a_step(tops, other)
        after = without(m, after, other, second)
    add_child(m, after, step_of(0, first, second))


@kernel
def in_a_step(tops: Tops, place: int) -> int:
    """A place as `moves.steps` names it."""
    for pile in range(3):
        if tops[pile] == place:
            return WASTE_TOP + pile
    return STOCK_TOP if tops[3] == place else place


@kernel
def without(m: Words, state: State, place: int, named: int) -> State:
    cards = state.tableau ^ 1 << place
    if named < WASTE_TOP:
        return with_tableau(state, cards)
    if m[cells.PILES] != 3:
        return State(cards, state.talon & cards, 0, state.phase)
    piles, stock, size = lanes.unpack(state)
    if named == STOCK_TOP:
        return lanes.pack(cards, lanes.Lanes(piles, lanes.take_off(stock), size - 1), state.phase)
    left = (
        lanes.under(piles[0], int(named == WASTE_TOP)),
        lanes.under(piles[1], int(named == WASTE_TOP + 1)),
        lanes.under(piles[2], int(named == WASTE_TOP + 2)),
    )
    return lanes.pack(cards, lanes.Lanes(left, stock, size), state.phase)
