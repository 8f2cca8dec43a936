"""The steps that use a talon with one waste pile, drawn one or three at a time.

Removing a card leaves the cursor just where that card was, however it was reached. So only
the first chance to take each card is a step: a later one gives the same state with fewer
recycles to spare, after more moves.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import (
    bits_after,
    bits_before,
    bits_from,
    has,
    highest_bit,
    lowest_bit,
    without_lowest,
)
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    highest,
    indexes,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import (
    NEVER,
    State,
    phase_of,
    spare_recycles,
    waste_of,
)
from pyramid_solitaire.solver.kernels.base.switches import (
    ALIKE_TALONS,
    KINGS_DRAWN_ONCE,
    NO_DRAWING_PAST_KINGS,
    uses,
)
from pyramid_solitaire.solver.kernels.moves.children import add_child, add_talon_card
from pyramid_solitaire.solver.kernels.moves.routes import (
    phase_after,
    recycles_on,
    route_to,
    turns_on,
)
from pyramid_solitaire.solver.kernels.moves.steps import STOCK_TOP, WASTE_TOP, step_of


@kernel
def add_one_pile_steps(m: Words, state: State, free: int) -> None:
    longest = longest_route(m, state)
    wanted = partners_in_talon(m, free)
    first_king = lowest_bit(kings_in(m, state)) if uses(m, KINGS_DRAWN_ONCE) else 0
    for index in indexes(state.talon & wanted | kings_worth_taking(m, state, wanted)):
        route, place = soonest_showing(m, state, 1 << index)
        stop = first_king if recycles_on(route) else 0
        if route <= longest and not 0 < stop < 1 << index:
            after = after_taking(m, state, 1 << index, route, stop)
            add_talon_card(m, after, free, m[cells.TALON_RANK + index], turns_on(route), place)
    if m[cells.OPEN_STOCK]:
        add_neighbour_pairs(m, state, longest)


@kernel
def add_neighbour_pairs(m: Words, state: State, longest: int) -> None:
    """Two talon cards in a row can pair, as the tops of the waste and an open stock."""
    size, later = popcount(state.talon), state.talon
    for before in range(size - 1):
        first, later = lowest(later), without_lowest(later)
        second = lowest(later)
        if m[cells.PARTNER + m[cells.TALON_RANK + first]] != m[cells.TALON_RANK + second]:
            continue
        route = route_to(m, size, state.phase, before + 1)
        if route <= longest:
            talon = closed_up(m, state.talon ^ 1 << first ^ 1 << second, 1 << first)
            phase = phase_after(m, state.phase, route, before)
            after = State(state.tableau, talon, state.talon_rest, phase)
            add_child(m, after, step_of(turns_on(route), WASTE_TOP, STOCK_TOP))


@kernel
def partners_in_talon(m: Words, slots: int) -> int:
    """The talon cards, gone or not, that pair with one of some slots."""
    partners = 0
    for slot in indexes(slots):
        partners |= m[cells.TALON_OF + m[cells.PARTNER + m[cells.TABLEAU_RANK + slot]]]
    return partners


@kernel
def kings_in(m: Words, state: State) -> int:
    """The talon cards that go without a partner."""
    return state.talon & m[cells.LONE_CARDS]


@kernel
def cards_before(state: State, card: int) -> int:
    return popcount(state.talon & bits_before(card))


@kernel
def soonest_showing(m: Words, state: State, card: int) -> tuple[int, int]:
    """The shortest route that makes a talon card available, and the place where it then lies."""
    size, before = popcount(state.talon), cards_before(state, card)
    to_waste = route_to(m, size, state.phase, before + 1)
    to_stock = route_to(m, size, state.phase, before) if m[cells.OPEN_STOCK] else NEVER
    return (to_stock, STOCK_TOP) if to_stock < to_waste else (to_waste, WASTE_TOP)


@kernel
def after_taking(m: Words, state: State, card: int, route: int, stop: int) -> State:
    """The state less a talon card. A King to `stop` at ends the talon, and the last pass."""
    talon, cursor = state.talon ^ card, cards_before(state, card)
    phase = phase_after(m, state.phase, route, cursor)
    if stop:
        talon, phase = talon & bits_before(stop), phase_of(0, cursor)
    return State(state.tableau, closed_up(m, talon, card), state.talon_rest, phase)


@kernel
def closed_up(m: Words, talon: int, gap: int) -> int:
    """A talon from which the card `gap` has just gone, as the first mask with the same ranks.

    ALIKE_TALONS: only the ranks in a talon and their order matter, not which cards show them.
    So each card is replaced by the first of its rank that was dealt after the card before it.
    Once one stays where it is, all the later ones do.
    """
    if not uses(m, ALIKE_TALONS):
        return talon
    later = talon & bits_from(gap)
    settled = talon ^ later
    vacant = bits_after(settled)
    while later:
        first = lowest_bit(m[cells.TALON_OF + m[cells.TALON_RANK + lowest(later)]] & vacant)
        if first & later:
            break
        settled, later, vacant = settled | first, without_lowest(later), bits_from(first << 1)
    return settled | later


@kernel
def longest_route(m: Words, state: State) -> int:
    """The longest that is worth taking.

    NO_DRAWING_PAST_KINGS: with an open stock drawn singly, removing the King on top takes one
    move, as drawing it does, and leaves it in nobody's way.
    """
    longest = NEVER - 1
    if m[cells.OPEN_STOCK] and m[cells.DRAW] == 1 and uses(m, NO_DRAWING_PAST_KINGS):
        for king in indexes(kings_in(m, state)):
            before = cards_before(state, 1 << king)
            longest = min(longest, route_to(m, popcount(state.talon), state.phase, before))
    return longest


@kernel
def kings_worth_taking(m: Words, state: State, wanted: int) -> int:
    """The Kings that a shortest win might remove next, given the other cards that could go.

    KINGS_DRAWN_ONCE: from a closed stock drawn singly, with the tableau as the goal, removing a
    King when it shows costs no more than drawing it a second time. So a line stops short of
    the first King that it has left in the waste, if it recycles at all. It removes a King
    only to dig beneath it, or because it will come by again.
    """
    kings = kings_in(m, state)
    if not kings or not uses(m, KINGS_DRAWN_ONCE):
        return kings
    waste = waste_of(state)
    comes_again = lowest_bit(kings) if spare_recycles(state.phase) else 0
    worth = comes_again & ~waste
    if kings & waste:
        top, beneath = highest_bit(waste), waste & ~kings
        if top == comes_again or (beneath != 0 and has(wanted, highest(beneath))):
            worth |= kings & top
    return worth
