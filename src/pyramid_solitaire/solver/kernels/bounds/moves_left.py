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
    only_ranks,
    partners_of,
    tally_tableau,
    total,
)
from pyramid_solitaire.solver.kernels.bounds.removals import (
    extra_removals,
    inner_pairs_of,
    removals,
)
from pyramid_solitaire.solver.kernels.moves.lanes import (
    Lanes,
    Three,
    after_three,
    tally_three,
    top_of,
    under,
    unpack,
)
from pyramid_solitaire.solver.kernels.moves.routes import draws_to_pass
from pyramid_solitaire.solver.kernels.pruning.dry_run import dry_run

#: The most extra removals for which it is worth working out how deep they dig.
DEEPEST_DIG = 1


@kernel
def removals_to_win(m: Words, tableau: int, in_talon: int) -> int:
    in_tableau = tally_tableau(m, tableau)
    return removals(m, tableau, in_tableau + in_talon if m[cells.WHOLE_DECK] else in_tableau, 0)


@kernel
def must_be_drawn(m: Words, cards: int, passed: int) -> int:
    """How many of `passed` cannot leave an open stock by a removal: each pair takes only one."""
    left_over = 0
    for index in range(m[cells.CLASSES]):
        low = m[cells.CLASS_RANK + index]
        high = m[cells.PARTNER + low]
        if low == high:
            left_over += max(0, count(passed, low) - count(cards, low) // 2)
        else:
            left_over += max(0, count(passed, low) + count(passed, high) - count(cards, low))
    return left_over


@kernel
def moves_with_one_pile(m: Words, state: State, in_tableau: int, in_talon: int) -> int:
    """Each card passed is a move, or a third of one.

    In an open stock that move may itself be a removal, which spares at most one other: so
    passing more cards never lowers the total.
    """
    recycles, draws, passed = dry_run(m, state, in_tableau, in_talon)
    if recycles == NEVER:
        return NEVER
    cards, spared = in_tableau + in_talon if m[cells.WHOLE_DECK] else in_tableau, 0
    if m[cells.OPEN_STOCK]:
        if m[cells.WHOLE_DECK]:
            draws = draws_to_pass(m, passed.stuck + must_be_drawn(m, cards, passed.taken))
        elif m[cells.DRAW] == 3:
            draws = draws_to_pass(m, passed.stuck)
        else:
            spared = passed.paired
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
        dug, pile = deeper, under(pile, 1)
    return dug


@kernel
def draws_to_supply(m: Words, stock: Three, at_hand: int, needed: int) -> int:
    """The draws onto three piles that make up a tally; NEVER if the stock cannot."""
    draws = 0
    while not covers(at_hand, needed):
        if not stock[0]:
            return NEVER
        first, second, third = stock
        at_hand += only_ranks(one(top_of(first)) + one(top_of(second)) + one(top_of(third)))
        stock, draws = after_three(stock), draws + 1
    return 0 if m[cells.OPEN_STOCK] else draws  # an open stock can be passed by removals


@kernel
def moves_with_three_piles(m: Words, state: State, in_tableau: int) -> int:
    """For the tableau as the goal."""
    paired, clashes = inner_pairs_of(m, state.tableau)
    needed = partners_of(m, in_tableau - paired)
    fewest = total(in_tableau) - total(paired) // 2
    extra = clashes if uses(m, CLASHING_PAIRS) else 0
    lanes = unpack(state)
    draws = draws_to_supply(m, lanes.stock, tally_three(lanes.piles), needed)
    if draws == NEVER or not uses(m, DIGGING_BOUND):
        return fewest + extra + draws
    by_recycling = NEVER
    if spare_recycles(state.phase):
        by_recycling = extra + (1 if m[cells.OPEN_STOCK] else draws_to_pass(m, lanes.size) + 2)
    return fewest + moves_digging(m, lanes, needed, extra, draws, by_recycling)


@kernel
def moves_digging(m: Words, lanes: Lanes, needed: int, extra: int, draws: int, most: int) -> int:
    """The extra removals and the draws that bring the `needed` cards, or `most` if that is less.

    They are at least `extra` and `draws`, which would do were the piles' cards all at hand.

    DIGGING_BOUND: a waste card goes only after all above it, and removing cards that the tableau
    does not need takes extra moves. The other way to it is to recycle, and then draw again.
    """
    best = min(most, max(extra, DEEPEST_DIG + 1) + draws)
    while extra + draws < best:
        at_hand = 0
        for pile in lanes.piles:
            at_hand += dug_from(m, pile, needed, extra)
        best = min(best, extra + draws_to_supply(m, lanes.stock, at_hand, needed))
        extra += 1
    return best


@kernel
def moves_to_win(m: Words, state: State, in_talon: int) -> int:
    """A bound on removals, draws and recycles together; NEVER or more if the state is lost."""
    if not m[cells.PILES] or not uses(m, DRAW_BOUND):
        return removals_to_win(m, state.tableau, in_talon)
    in_tableau = tally_tableau(m, state.tableau)
    if m[cells.PILES] == 1:
        return moves_with_one_pile(m, state, in_tableau, in_talon)
    if not m[cells.WHOLE_DECK]:
        return moves_with_three_piles(m, state, in_tableau)
    cards = in_tableau + in_talon
    return removals(m, state.tableau, cards, 0) + draws_to_clear_three_piles(m, state, cards)
