"""Lower bounds on the moves still needed to win, which guide the search for a shortest line."""

from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels.one_pile import NEVER, after_digging, waste_of
from pyramid_solitaire.solver.kernels.primitives import Words, kernel, lowest
from pyramid_solitaire.solver.kernels.relaxation import can_clear, debts_of
from pyramid_solitaire.solver.kernels.tableau import count, tally
from pyramid_solitaire.solver.kernels.three_piles import take_off, unpack


@kernel
def removals(m: Words, tableau: int, cards: int, spared: int) -> int:
    """The fewest moves that remove the tallied cards, less one for each partner in `spared`.

    Each card takes a move, except that one move may take two cards of a class. With the
    tableau as the goal, both must be tableau cards that still have a compatible partner.
    """
    pairable = cards
    rest = 0 if m[at.WHOLE_DECK] else tableau
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        pairable -= int(m[at.COMPATIBLE + slot] & tableau == 0) << 4 * m[at.TABLEAU_RANK + slot]
    total = 0 if m[at.PARTNER + 13] else count(cards, 13)
    for index in range(m[at.CLASSES]):
        low = m[at.CLASS_RANK + index]
        high = m[at.PARTNER + low]
        lows = max(0, count(cards, low) - count(spared, high))
        highs = max(0, count(cards, high) - count(spared, low))
        pairs = min(lows, highs, count(pairable, low), count(pairable, high))
        total += lows - (pairs >> 1) if low == high else lows + highs - pairs
    return total


@kernel
def removals_to_win(m: Words, tableau: int, talon: int) -> int:
    held = tally(m, at.TABLEAU_OF, tableau)
    return removals(m, tableau, held + talon if m[at.WHOLE_DECK] else held, 0)


@kernel
def must_be_drawn(m: Words, cards: int, passed: int) -> int:
    """How many of `passed` cannot leave an open stock by a removal: each pair takes only one."""
    total = 0
    for index in range(m[at.CLASSES]):
        low = m[at.CLASS_RANK + index]
        high = m[at.PARTNER + low]
        if low == high:
            total += max(0, count(passed, low) - (count(cards, low) >> 1))
        else:
            total += max(0, count(passed, low) + count(passed, high) - count(cards, low))
    return total


@kernel
def list_stock(m: Words, a: int, b: int, waste: int) -> int:
    """Write the stock's ranks to UPCOMING and count them."""
    if m[at.PILES] == 3:
        _, lanes, size = unpack(a, b)
        for index in range(size):
            m[at.UPCOMING + index] = lanes[0] & 15
            lanes = take_off(lanes)
        return size
    size = 0
    stock = a ^ waste
    while stock:
        m[at.UPCOMING + size] = m[at.TALON_RANK + lowest(stock)]
        size += 1
        stock &= stock - 1
    return size


@kernel
def moves_to_win(m: Words, tableau: int, a: int, b: int, time: int, talon: int) -> int:
    """A bound on removals, draws and recycles together; NEVER if the state is lost.

    DRAW_BOUND: a win that passes only the next n cards of the stock can use only those and
    the waste cards that it could dig down to. So it passes at least the least n for which
    the relaxation succeeds with that supply. If the whole stock is not enough it recycles,
    and passes the cards that it could not dig out, from the bottom of the waste.

    Each card passed is a move, or a third of one. In an open stock that move may itself be a
    removal, which spares at most one other: so passing more cards never lowers the total.
    """
    if not m[at.PILES] or not m[at.PRUNING] & at.DRAW_BOUND:
        return removals_to_win(m, tableau, talon)
    held = tally(m, at.TABLEAU_OF, tableau)
    waste = waste_of(a, time & 63)
    size = list_stock(m, a, b, waste)
    deep = after_digging(m, waste, held)
    supply = talon - tally(m, at.TALON_OF, deep)
    for index in range(size):
        supply -= 1 << 4 * m[at.UPCOMING + index]

    passed = first = second = 0  # a tally, and its cards from this pass and the next
    failed = -1
    while supply != talon:
        if not m[at.WHOLE_DECK]:
            debts = debts_of(m, held, supply)
            if debts != failed and can_clear(m, tableau, debts):
                break
            failed = debts
        if first < size:
            card = 1 << 4 * m[at.UPCOMING + first]
            first += 1
            if deep and m[at.OPEN_STOCK]:
                dug = deep & ~after_digging(m, waste, held + passed + card)
                if dug:
                    deep ^= dug
                    supply += tally(m, at.TALON_OF, dug)
        elif time >> 6:
            card = 1 << 4 * m[at.TALON_RANK + lowest(deep)]
            deep &= deep - 1
            second += 1
        else:
            return NEVER
        passed += card
        supply += card

    recycles = min(second, 1)
    cards = held + talon if m[at.WHOLE_DECK] else held
    if not m[at.OPEN_STOCK]:
        draw = m[at.DRAW]
        draws = (first + draw - 1) // draw + (second + draw - 1) // draw
        return removals(m, tableau, cards, 0) + draws + recycles
    if m[at.WHOLE_DECK]:
        draws = (must_be_drawn(m, cards, passed) + m[at.DRAW] - 1) // m[at.DRAW]
        return removals(m, tableau, cards, 0) + draws + recycles
    if m[at.DRAW] == 1:
        return removals(m, tableau, cards, passed) + first + second + recycles
    return removals(m, tableau, cards, 0) + recycles
