"""Lower bounds on the moves still needed to win, which guide the search for a shortest line.

DRAW_BOUND: a win passes enough of the stock to supply the tableau. With one pile that is at least
what `dry_run` passes.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, spare_recycles
from pyramid_solitaire.solver.kernels.base.switches import (
    CLASHING_PAIRS,
    DIGGING_BOUND,
    DRAW_BOUND,
    uses,
)
from pyramid_solitaire.solver.kernels.base.tallies import (
    count,
    covers,
    one,
    partners_of,
    tally_tableau,
    total,
)
from pyramid_solitaire.solver.kernels.bounds.removals import extra_removals, pairing_of, removals
from pyramid_solitaire.solver.kernels.moves.one_pile import draws_to_pass
from pyramid_solitaire.solver.kernels.moves.three_piles import (
    Three,
    tally_three,
    top_of,
    unpack,
)
from pyramid_solitaire.solver.kernels.pruning.dry_run import dry_run

#: The most extra removals for which it is worth working out how deep they dig.
DEEPEST_DIG = 1


@kernel
def removals_to_win(m: Words, tableau: int, supply: int) -> int:
    held = tally_tableau(m, tableau)
    return removals(m, tableau, held + supply if m[cells.WHOLE_DECK] else held, 0)


@kernel
def must_be_drawn(m: Words, cards: int, passed: int) -> int:
    """How many of `passed` cannot leave an open stock by a removal: each pair takes only one."""
    total = 0
    for index in range(m[cells.CLASSES]):
        low = m[cells.CLASS_RANK + index]
        high = m[cells.PARTNER + low]
        if low == high:
            total += max(0, count(passed, low) - (count(cards, low) >> 1))
        else:
            total += max(0, count(passed, low) + count(passed, high) - count(cards, low))
    return total


@kernel
def moves_with_one_pile(m: Words, state: State, held: int, supply: int) -> int:
    """Each card passed is a move, or a third of one.

    In an open stock that move may itself be a removal, which spares at most one other: so
    passing more cards never lowers the total.
    """
    recycles, draws, stuck, taken, paired = dry_run(m, state, held, supply)
    if recycles == NEVER:
        return NEVER
    cards, spared = held + supply if m[cells.WHOLE_DECK] else held, 0
    if m[cells.OPEN_STOCK]:
        if m[cells.WHOLE_DECK]:
            draws = draws_to_pass(m, stuck + must_be_drawn(m, cards, taken))
        elif m[cells.DRAW] == 3:
            draws = draws_to_pass(m, stuck)
        else:
            spared = paired
    return removals(m, state.tableau, cards, spared) + draws + recycles


@kernel
def draws_to_clear_three_piles(m: Words, state: State, cards: int) -> int:
    """With the deck as the goal, the whole stock is passed."""
    _, stock, size = unpack(state)
    if m[cells.OPEN_STOCK]:
        size = must_be_drawn(m, cards, tally_three(stock))
    return draws_to_pass(m, size)


@kernel
def dug_from(m: Words, pile: int, needed: int, extra: int) -> int:
    """A tally of the cards that one of three piles can give for so many extra removals."""
    dug = 0
    while pile:
        deeper = dug + one(top_of(pile))
        if not covers(needed, deeper) and (not extra or extra_removals(m, deeper, needed) > extra):
            break
        dug, pile = deeper, pile >> 4
    return dug


@kernel
def draws_to_supply(m: Words, stock: Three, at_hand: int, needed: int) -> int:
    """The draws onto three piles that make up a tally; NEVER if the stock cannot."""
    first, second, third = stock
    draws = 0
    while not covers(at_hand, needed):
        if not first:
            return NEVER
        at_hand += (one(top_of(first)) + one(top_of(second)) + one(top_of(third))) & ~15
        first, second, third = first >> 4, second >> 4, third >> 4
        draws += 1
    return 0 if m[cells.OPEN_STOCK] else draws  # an open stock can be passed by removals


@kernel
def moves_with_three_piles(m: Words, state: State, held: int) -> int:
    """For the tableau as the goal.

    DIGGING_BOUND: a waste card goes only after all above it, and removing cards that the tableau
    does not need takes extra moves. The other way to it is to recycle, and then draw again.
    """
    paired, clashes = pairing_of(m, state.tableau)
    needed = partners_of(m, held - paired)
    fewest = total(held) - total(paired) // 2
    extra = clashes if uses(m, CLASHING_PAIRS) else 0
    piles, stock, size = unpack(state)
    draws = draws_to_supply(m, stock, tally_three(piles), needed)
    if draws == NEVER or not uses(m, DIGGING_BOUND):
        return fewest + extra + draws

    best = max(extra, DEEPEST_DIG + 1) + draws
    if spare_recycles(state.phase):
        best = min(best, extra + (1 if m[cells.OPEN_STOCK] else draws_to_pass(m, size) + 2))
    while extra + draws < best:
        at_hand = 0
        for pile in piles:
            at_hand += dug_from(m, pile, needed, extra)
        best = min(best, extra + draws_to_supply(m, stock, at_hand, needed))
        extra += 1
    return fewest + best


@kernel
def moves_to_win(m: Words, state: State, supply: int) -> int:
    """A bound on removals, draws and recycles together; NEVER or more if the state is lost."""
    if not m[cells.PILES] or not uses(m, DRAW_BOUND):
        return removals_to_win(m, state.tableau, supply)
    held = tally_tableau(m, state.tableau)
    if m[cells.PILES] == 1:
        return moves_with_one_pile(m, state, held, supply)
    if not m[cells.WHOLE_DECK]:
        return moves_with_three_piles(m, state, held)
    cards = held + supply
    return removals(m, state.tableau, cards, 0) + draws_to_clear_three_piles(m, state, cards)
