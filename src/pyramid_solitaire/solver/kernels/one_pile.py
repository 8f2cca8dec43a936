"""The talon with one waste pile, drawn one or three at a time.

Removing a card leaves the cursor just where that card was, however it was reached. So only
the first chance to take each card is a step: a later one gives the same state with fewer
recycles to spare, after more moves.
"""

from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels.children import add_child, add_talon_card, step_of
from pyramid_solitaire.solver.kernels.primitives import Words, highest, kernel, lowest, popcount
from pyramid_solitaire.solver.kernels.tableau import count

NEVER = 1 << 20


@kernel
def route(m: Words, size: int, time: int, target: int) -> int:
    """The way to bring the cursor to `target`: 2 * turns + recycles, or NEVER."""
    cursor = time & 63
    if m[at.DRAW] == 1:
        if target >= cursor:
            return 2 * (target - cursor)
        return 2 * (size - cursor + 1 + target) + 1 if time >> 6 else NEVER
    if target >= cursor and ((target - cursor) % 3 == 0 or target == size):
        return 2 * ((target - cursor + 2) // 3)
    if time >> 6 and target % 3 == 0:
        return 2 * ((size - cursor + 2) // 3 + 1 + target // 3) + 1
    return NEVER


@kernel
def time_after(m: Words, time: int, way: int, cursor: int) -> int:
    spent = 0 if m[at.ENDLESS] else way & 1
    return ((time >> 6) - spent) << 6 | cursor


@kernel
def waste_of(talon: int, cursor: int) -> int:
    stock = talon
    for _ in range(cursor):
        stock &= stock - 1
    return talon ^ stock


@kernel
def after_digging(m: Words, waste: int, partners: int) -> int:
    """What stays of a waste mask, if each card from the top takes one of the tallied partners."""
    while waste:
        top = highest(waste)
        partner = m[at.PARTNER + m[at.TALON_RANK + top]]
        if partner:
            if not count(partners, partner):
                break
            partners -= 1 << 4 * partner
        waste ^= 1 << top
    return waste


@kernel
def horizon(m: Words, talon: int, size: int, time: int) -> int:
    """The longest route worth taking.

    STOCK_KINGS: with an open stock drawn singly, removing the King on top takes one move,
    as drawing it does, and leaves it in nobody's way. So no line need draw past a King.
    """
    farthest = NEVER - 1
    if m[at.PRUNING] & at.STOCK_KINGS and m[at.OPEN_STOCK] and m[at.DRAW] == 1:
        kings = 0 if m[at.PARTNER + 13] else talon & m[at.TALON_OF + 13]
        while kings:
            before = popcount(talon & ((kings & -kings) - 1))
            farthest = min(farthest, route(m, size, time, before))
            kings &= kings - 1
    return farthest


@kernel
def add_one_pile_steps(m: Words, tableau: int, free: int, talon: int, time: int) -> None:
    size = popcount(talon)
    farthest = horizon(m, talon, size, time)
    wanted = 0 if m[at.PARTNER + 13] else m[at.TALON_OF + 13]
    cards = free
    while cards:
        wanted |= m[at.TALON_OF + m[at.PARTNER + m[at.TABLEAU_RANK + lowest(cards)]]]
        cards &= cards - 1

    cards = talon & wanted
    while cards:
        card = cards & -cards
        cards ^= card
        before = popcount(talon & (card - 1))
        way, place = route(m, size, time, before + 1), at.WASTE_TOP
        if m[at.OPEN_STOCK] and route(m, size, time, before) < way:
            way, place = route(m, size, time, before), at.STOCK_TOP
        if way <= farthest:
            rank = m[at.TALON_RANK + lowest(card)]
            then = time_after(m, time, way, before)
            step = step_of(way >> 1, place, 0)
            add_talon_card(m, tableau, free, rank, talon ^ card, 0, then, step)

    if m[at.OPEN_STOCK]:
        cards = talon
        for before in range(size - 1):
            card = cards & -cards
            cards ^= card
            if m[at.PARTNER + m[at.TALON_RANK + lowest(card)]] == m[at.TALON_RANK + lowest(cards)]:
                way = route(m, size, time, before + 1)
                if way <= farthest:
                    rest = talon ^ card ^ cards & -cards
                    step = step_of(way >> 1, at.WASTE_TOP, at.STOCK_TOP)
                    add_child(m, tableau, rest, 0, time_after(m, time, way, before), step)
