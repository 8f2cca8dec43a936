"""Taking up a node in the search for any win, which goes to the most promising state first.

Depth first, an early mistake costs a search of every later pass beneath it. Counting the turns
of the stock against a state sends the search back to try something else sooner.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, popcount
from pyramid_solitaire.solver.kernels.base.state import State, read_state, spare_recycles
from pyramid_solitaire.solver.kernels.moves.children import child_state, child_step
from pyramid_solitaire.solver.kernels.moves.expansion import expand, tally_talon
from pyramid_solitaire.solver.kernels.moves.steps import turns_of
from pyramid_solitaire.solver.kernels.pruning.buried_cards import without_buried
from pyramid_solitaire.solver.kernels.pruning.dead_ends import is_hopeless
from pyramid_solitaire.solver.kernels.search.nodes import cost_of, enqueue, new_node, step_to
from pyramid_solitaire.solver.kernels.search.table import (
    ANY_COST,
    has_rival,
    has_rival_in,
    head_of,
    insert,
    widen_if_crowded,
)

#: The turns that it is worth to have one tableau card fewer.
TURNS_A_CARD = 3
#: Turns past this many do not count.
MOST_TURNS = 100
QUEUES = 52 * TURNS_A_CARD + MOST_TURNS


@kernel
def take_up(m: Words, node: int) -> None:
    state = read_state(m, node)
    # A rival may have come while it waited, though in the last pass seldom.
    if spare_recycles(state.phase) and has_rival(m, state, ANY_COST, node):
        return
    in_talon = tally_talon(m, state)
    if is_hopeless(m, state, in_talon, step_to(m, node)):
        return
    m[cells.EXPANDED] += 1
    widen_if_crowded(m)
    for child in range(expand(m, state, in_talon, state.tableau)):
        after, alive = without_buried(m, child_state(m, child))
        head = head_of(m, after)
        if alive and not has_rival_in(m, head, after, ANY_COST, 0):
            insert(m, queue_child(m, node, after, child_step(m, child)), head)


@kernel
def queue_child(m: Words, parent: int, state: State, step: int) -> int:
    # Where every talon card can always be had, no turn of the stock is a mistake.
    spent = 0 if m[cells.ENDLESS] and m[cells.DRAW] == 1 else cost_of(m, parent)
    turns = min(spent + turns_of(step), MOST_TURNS)
    node = new_node(m, state, step, turns, parent)
    queue = TURNS_A_CARD * popcount(state.tableau) + turns
    enqueue(m, node, queue)
    m[cells.FLOOR] = min(m[cells.FLOOR], queue)
    return node
