"""Which queue a node belongs in, by all the bounds, and which of its removals need no choice."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, is_won
from pyramid_solitaire.solver.kernels.base.switches import DRAW_BOUND, MIRROR, uses
from pyramid_solitaire.solver.kernels.base.tallies import tally_pile, tally_tableau
from pyramid_solitaire.solver.kernels.pruning.buried_cards import buried
from pyramid_solitaire.solver.kernels.search.nodes import cost_of, is_in_table
from pyramid_solitaire.solver.kernels.targets import goal
from pyramid_solitaire.solver.kernels.targets.brackets import can_thin
from pyramid_solitaire.solver.kernels.targets.distance import moves_needed
from pyramid_solitaire.solver.kernels.targets.goal import pair_loss
from pyramid_solitaire.solver.kernels.targets.needs import needs_of
from pyramid_solitaire.solver.kernels.targets.outlook import Outlook, outlook_of


@kernel
def last_slots(m: Words) -> int:
    """The slots whose removal could end play while the talon still has something to pay."""
    last = 0
    if not m[cells.WHOLE_DECK] and not m[goal.SLOT_PAY]:
        for slot in range(m[cells.TABLEAU_SIZE]):
            last |= int(m[cells.BENEATH + slot] == 0) << slot
    return last


@kernel
def judge(m: Words, node: int, state: State, in_tableau: int, in_talon: int) -> tuple[int, int]:
    """The queue that a node belongs in, or NEVER; and the slots whose removal may be forced.

    FORCED_KINGS and FORCED_PAIRS, for a target: a removal made early loses no value, unless it
    could have been the last, which ends play. It costs no move if every line must make it.
    """
    if is_won(m, state):
        return NEVER, 0
    outlook = outlook_of(m, state.tableau, in_tableau, in_talon)
    if m[goal.MUST_WIN] and outlook.stuck:
        return NEVER, 0
    waited = is_in_table(m, node)  # and so has been judged to belong where it is
    loss = m[goal.ENOUGH] if waited else least_loss(m, state, in_talon, outlook)
    if not m[cells.SHORTEST]:
        return loss, state.tableau & ~m[goal.LAST_SLOTS]
    if loss > m[goal.ENOUGH]:
        return NEVER, 0
    needs = needs_of(m, state.tableau, outlook.stuck)
    least = cost_of(m, node)
    if uses(m, DRAW_BOUND) and not waited:
        least += moves_needed(m, state, in_tableau, in_talon, outlook, needs)
    return least, needs.slots & ~m[goal.LAST_SLOTS]


@kernel
def least_loss(m: Words, state: State, in_talon: int, outlook: Outlook) -> int:
    """A bound on the loss that a state can come to, or ENOUGH if that is more.

    BURIED_CARDS, for a target: they are not dropped, as for a win, but counted as lost.
    """
    loss = max(outlook.loss, m[goal.ENOUGH])
    if m[cells.SHORTEST]:
        return loss  # the bound on moves finds buried cards, and brackets cost more than they save
    lost = buried(m, state)
    if lost:
        staying = tally_pile(m, lost) + tally_tableau(m, outlook.stuck)
        loss = max(loss, outlook.row_loss + pair_loss(m, staying))
    if m[goal.ROWS] and m[cells.PILES] == 1 and m[cells.OPEN_STOCK] and uses(m, MIRROR):
        loss = max(loss, m[cells.FLOOR])
        while not can_thin(m, state, in_talon, outlook.stuck, loss - outlook.row_loss):
            loss += m[goal.PAIR_PAY] - loss % m[goal.PAIR_PAY]
    return loss
