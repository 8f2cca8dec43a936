"""A lower bound on the moves that bring a state's loss down to ENOUGH.

DRAW_BOUND, for a target: a talon card stays unless it is passed in the stock or dug out of the
waste, and a line can do without only so many. So it passes enough of the stock. And it either digs
deep enough into the waste, or passes all the stock, recycles, and comes at the waste from below.
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import highest_bit, without_lowest
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    highest,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, spare_recycles, waste_of
from pyramid_solitaire.solver.kernels.base.tallies import (
    common,
    covers,
    excess,
    one,
    partners_of,
    tally_pile,
    tally_tableau,
    total,
)
from pyramid_solitaire.solver.kernels.bounds.moves_left import moves_to_win, must_be_drawn
from pyramid_solitaire.solver.kernels.bounds.removals import in_pairs
from pyramid_solitaire.solver.kernels.moves.lanes import take_off, tally_three, top_of, unpack
from pyramid_solitaire.solver.kernels.moves.routes import draws_to_pass
from pyramid_solitaire.solver.kernels.pruning.buried_cards import after_digging_in_order
from pyramid_solitaire.solver.kernels.targets import goal
from pyramid_solitaire.solver.kernels.targets.goal import pair_loss
from pyramid_solitaire.solver.kernels.targets.needs import Needs
from pyramid_solitaire.solver.kernels.targets.outlook import Outlook


class Task(NamedTuple):
    """What is known of every line from a state to ENOUGH."""

    needs: Needs
    cards: int  #: a tally of all that are in play
    paying: int  #: at least so many of its removals pay
    stuck: int  #: a tally of the tableau cards that it cannot remove
    spare: int  #: a tally of the talon cards that the needed ones do not need
    allowed: int  #: the most pair loss that it can end with


@kernel
def task_of(
    m: Words, tableau: int, in_tableau: int, in_talon: int, outlook: Outlook, needs: Needs
) -> Task:
    cards, allowed = in_tableau + in_talon, m[goal.ENOUGH] - outlook.row_loss
    if m[goal.SLOT_PAY]:
        owing, pay = popcount(tableau) - m[goal.ENOUGH], 2
    else:
        owing, pay = pair_loss(m, cards) - allowed, m[goal.PAIR_PAY]
    stuck = tally_tableau(m, outlook.stuck) if outlook.stuck else 0
    paying = max(0, owing + pay - 1) // pay
    return Task(needs, cards, paying, stuck, in_talon - needs.partners, allowed)


@kernel
def can_leave(m: Words, task: Task, talon_cards: int) -> bool:
    """Whether a line might do without some tallied cards of the talon."""
    return covers(task.spare, talon_cards) and (
        not talon_cards & m[goal.PAYING] or pair_loss(m, task.stuck + talon_cards) <= task.allowed
    )


@kernel
def must_pass(m: Words, task: Task, cards: int, left: int) -> int:
    """A mask of talon cards, less the last ones, which can be left along with the tally `left`."""
    while cards:
        left += one(m[cells.TALON_RANK + highest(cards)])
        if not can_leave(m, task, left):
            break
        cards ^= highest_bit(cards)
    return cards


@kernel
def must_dig(m: Words, task: Task, waste: int) -> int:
    """The waste, less the cards at its bottom that can be left."""
    left = 0
    while waste:
        left += one(m[cells.TALON_RANK + lowest(waste)])
        if not can_leave(m, task, left):
            break
        waste = without_lowest(waste)
    return waste


@kernel
def removals(m: Words, task: Task, dug: int, spared: int) -> int:
    """The fewest removals that take the needed cards and the `dug` ones, and pay enough.

    Not counted are those that take a card in `spared`.
    """
    going = excess(task.needs.cards + dug, partners_of(m, spared))
    # One move may take two of them: needed cards that are compatible, or one and a dug card.
    pairable = task.needs.pairable + dug + common(task.needs.cards, partners_of(m, dug))
    doubled = in_pairs(m, common(going, pairable))
    unpaid = total(going & ~m[goal.PAYING]) - total(doubled & ~m[goal.PAYING]) // 2
    paying = task.paying
    if spared:
        payers = spared & m[goal.PAYING]
        paying -= total(payers) - must_be_drawn(m, task.cards, payers)
    return max(total(going) - total(doubled) // 2, unpaid + paying)


@kernel
def moves_passing(m: Words, task: Task, dug: int, passed: int, draws: int) -> int:
    """The removals and draws of a line that passes some cards, in `draws` if it only draws them.

    With an open stock a removal may pass a card too, and so spares at most one other move.
    """
    spared = 0
    if m[cells.OPEN_STOCK] and m[cells.DRAW] == 1:
        spared = passed
    elif m[cells.OPEN_STOCK]:
        draws = draws_to_pass(m, must_be_drawn(m, task.cards, passed))
    return draws + removals(m, task, dug, spared)


@kernel
def moves_with_one_pile(m: Words, state: State, task: Task) -> int:
    """The lesser of digging for the waste cards that are wanted, and recycling to reach them."""
    waste = waste_of(state)
    stock = state.talon ^ waste
    dug = must_dig(m, task, waste)
    out_of_reach = after_digging_in_order(m, state, waste)
    least = NEVER
    if not dug & out_of_reach:
        left = tally_pile(m, out_of_reach) if out_of_reach else 0
        passed = must_pass(m, task, stock, left)
        draws = draws_to_pass(m, popcount(passed))
        least = moves_passing(m, task, tally_pile(m, dug), tally_pile(m, passed), draws)
    if dug and spare_recycles(state.phase):
        # The next pass goes up to the deepest card that digging is for.
        undug = out_of_reach | waste & ~without_lowest(dug)
        later = must_pass(m, task, undug, 0)
        draws = draws_to_pass(m, popcount(stock)) + draws_to_pass(m, popcount(later))
        least = min(least, 1 + moves_passing(m, task, 0, tally_pile(m, stock | later), draws))
    return least


@kernel
def moves_with_three_piles(m: Words, state: State, task: Task) -> int:
    """The piles are taken to be at hand."""
    stock = unpack(state).stock
    left = tally_three(stock)
    passed = 0
    while left and not can_leave(m, task, left):
        card = one(top_of(stock[0]))
        stock, left, passed = take_off(stock), left - card, passed + card
    return moves_passing(m, task, 0, passed, draws_to_pass(m, total(passed)))


@kernel
def moves_needed(
    m: Words, state: State, in_tableau: int, in_talon: int, outlook: Outlook, needs: Needs
) -> int:
    """A bound on removals, draws and recycles together; NEVER or more if ENOUGH is out of reach."""
    if not covers(in_talon, needs.partners):
        return NEVER
    task = task_of(m, state.tableau, in_tableau, in_talon, outlook, needs)
    if m[cells.PILES] == 3:
        least = moves_with_three_piles(m, state, task)
    else:
        least = moves_with_one_pile(m, state, task)
    return max(least, moves_to_win(m, state, in_talon)) if m[goal.MUST_WIN] else least
