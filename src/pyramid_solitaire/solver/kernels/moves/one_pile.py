"""The talon with one waste pile, drawn one or three at a time.

Removing a card leaves the cursor just where that card was, however it was reached. So only
the first chance to take each card is a step: a later one gives the same state with fewer
recycles to spare, after more moves.

A route is a way to move the cursor, or NEVER. The lesser of two routes is the shorter.

    | turns: 1.. | recycles: 0 |
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    highest,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import (
    NEVER,
    State,
    cursor_of,
    phase_of,
    spare_recycles,
)
from pyramid_solitaire.solver.kernels.base.switches import (
    ALIKE_TALONS,
    KINGS_DRAWN_ONCE,
    NO_DRAWING_PAST_KINGS,
    uses,
)
from pyramid_solitaire.solver.kernels.base.tallies import KING
from pyramid_solitaire.solver.kernels.moves.children import add_child, add_talon_card
from pyramid_solitaire.solver.kernels.moves.steps import STOCK_TOP, WASTE_TOP, step_of


@kernel
def route_to(m: Words, size: int, phase: int, target: int) -> int:
    """The shortest route that brings the cursor to `target`, in a talon of `size` cards."""
    cursor = cursor_of(phase)
    if m[cells.DRAW] == 1:
        if target >= cursor:
            return 2 * (target - cursor)
        return 2 * (size - cursor + 1 + target) + 1 if spare_recycles(phase) else NEVER
    if target >= cursor and ((target - cursor) % 3 == 0 or target == size):
        return 2 * ((target - cursor + 2) // 3)
    if spare_recycles(phase) and target % 3 == 0:
        return 2 * ((size - cursor + 2) // 3 + 1 + target // 3) + 1
    return NEVER


@kernel
def draws_to_pass(m: Words, cards: int) -> int:
    return cards if m[cells.DRAW] == 1 else (cards + 2) // 3


@kernel
def turns_on(route: int) -> int:
    return route >> 1


@kernel
def recycles_on(route: int) -> int:
    return route & 1


@kernel
def phase_after(m: Words, phase: int, route: int, cursor: int) -> int:
    spent = 0 if m[cells.ENDLESS] else recycles_on(route)
    return phase_of(spare_recycles(phase) - spent, cursor)


@kernel
def waste_of(state: State) -> int:
    stock = state.talon
    for _ in range(cursor_of(state.phase)):
        stock &= stock - 1
    return state.talon ^ stock


@kernel
def lone_cards(m: Words) -> int:
    """The talon cards that go without a partner."""
    return 0 if m[cells.PARTNER + KING] else m[cells.TALON_OF + KING]


@kernel
def closed_up(m: Words, talon: int, gap: int) -> int:
    """A talon from which the card `gap` has just gone, as the first mask with the same ranks.

    ALIKE_TALONS: only the ranks in a talon and their order matter, not which cards show them.
    So each card is replaced by the first of its rank that was dealt after the card before it.
    Once one stays where it is, all the later ones do.
    """
    if not uses(m, ALIKE_TALONS):
        return talon
    later = talon & -gap
    settled = talon ^ later
    room = -1 << highest(settled << 1 | 1)
    while later:
        alike = m[cells.TALON_OF + m[cells.TALON_RANK + lowest(later)]] & room
        first = alike & -alike
        if first & later:
            break
        settled |= first
        later &= later - 1
        room = -first << 1
    return settled | later


@kernel
def horizon(m: Words, talon: int, size: int, phase: int) -> int:
    """The longest route worth taking.

    NO_DRAWING_PAST_KINGS: with an open stock drawn singly, removing the King on top takes one
    move, as drawing it does, and leaves it in nobody's way.
    """
    farthest = NEVER - 1
    if m[cells.OPEN_STOCK] and m[cells.DRAW] == 1 and uses(m, NO_DRAWING_PAST_KINGS):
        kings = talon & lone_cards(m)
        while kings:
            before = popcount(talon & ((kings & -kings) - 1))
            farthest = min(farthest, route_to(m, size, phase, before))
            kings &= kings - 1
    return farthest


@kernel
def worth_taking(m: Words, state: State, wanted: int) -> int:
    """The Kings that a shortest win might remove next, given the other cards that could go.

    KINGS_DRAWN_ONCE: from a closed stock drawn singly, with the tableau as the goal, removing a
    King when it shows costs no more than drawing it a second time. So a line stops short of
    the first King that it has left in the waste, if it recycles at all. It removes a King
    only to dig beneath it, or because it will come by again.
    """
    kings = state.talon & lone_cards(m)
    if not kings or not uses(m, KINGS_DRAWN_ONCE):
        return kings
    waste = waste_of(state)
    worth = kings & -kings & ~waste if spare_recycles(state.phase) else 0
    if kings & waste:
        top, beneath = 1 << highest(waste), waste & ~kings
        digging = beneath != 0 and wanted >> highest(beneath) & 1 != 0
        if digging or (top == kings & -kings and spare_recycles(state.phase)):
            worth |= kings & top
    return worth


@kernel
def add_one_pile_steps(m: Words, state: State, free: int) -> None:
    tableau, talon, loose, phase = state
    size = popcount(talon)
    farthest = horizon(m, talon, size, phase)
    wanted = 0
    cards = free
    while cards:
        wanted |= m[cells.TALON_OF + m[cells.PARTNER + m[cells.TABLEAU_RANK + lowest(cards)]]]
        cards &= cards - 1
    barrier = talon & lone_cards(m) if uses(m, KINGS_DRAWN_ONCE) else 0
    barrier &= -barrier

    cards = talon & wanted | worth_taking(m, state, wanted)
    while cards:
        card = cards & -cards
        cards ^= card
        before = popcount(talon & (card - 1))
        route, place = route_to(m, size, phase, before + 1), WASTE_TOP
        if m[cells.OPEN_STOCK] and route_to(m, size, phase, before) < route:
            route, place = route_to(m, size, phase, before), STOCK_TOP
        if route > farthest:
            continue
        rest, then = talon ^ card, phase_after(m, phase, route, before)
        if barrier and recycles_on(route):
            if card > barrier:
                continue
            rest, then = rest & (barrier - 1), phase_of(0, before)
        after = State(tableau, closed_up(m, rest, card), loose, then)
        add_talon_card(m, after, free, m[cells.TALON_RANK + lowest(card)], turns_on(route), place)

    if m[cells.OPEN_STOCK]:
        cards = talon
        for before in range(size - 1):
            card = cards & -cards
            cards ^= card
            partner = m[cells.PARTNER + m[cells.TALON_RANK + lowest(card)]]
            if partner == m[cells.TALON_RANK + lowest(cards)]:
                route = route_to(m, size, phase, before + 1)
                if route <= farthest:
                    rest = closed_up(m, talon ^ card ^ cards & -cards, card)
                    after = State(tableau, rest, loose, phase_after(m, phase, route, before))
                    add_child(m, after, step_of(turns_on(route), WASTE_TOP, STOCK_TOP))
