"""Taking up a node in the search for a shortest win, which is A*.

A node's queue is a lower bound on the length of any win through it. It is first queued by a rough
bound, and judged properly only when it leaves that queue, since many never do.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import State, read_state
from pyramid_solitaire.solver.kernels.bounds.moves_left import moves_to_win, removals_to_win
from pyramid_solitaire.solver.kernels.moves.children import child_state, child_step
from pyramid_solitaire.solver.kernels.moves.expansion import expand, tally_talon
from pyramid_solitaire.solver.kernels.moves.steps import moves_of, removals_of
from pyramid_solitaire.solver.kernels.pruning.buried_cards import without_buried
from pyramid_solitaire.solver.kernels.pruning.dead_ends import is_hopeless
from pyramid_solitaire.solver.kernels.search.nodes import (
    cost_of,
    discard,
    enqueue,
    is_in_table,
    new_node,
    replace_state,
    step_to,
)
from pyramid_solitaire.solver.kernels.search.table import fetch_early, has_rival, store


@kernel
def take_up(m: Words, node: int) -> None:
    state, alive = read_state(m, node), True
    cost, judged = cost_of(m, node), is_in_table(m, node)
    if not judged:
        state, alive = without_buried(m, state)
    if not alive or has_rival(m, state, cost, node):
        discard(m, node)
        return
    in_talon = tally_talon(m, state)
    if not judged:
        least = cost + moves_to_win(m, state, in_talon)
        if least >= m[cells.CEILING]:
            discard(m, node)
            return
        replace_state(m, node, state)
        store(m, node)
        if least > m[cells.FLOOR]:
            enqueue(m, node, least)
            return
    if not is_hopeless(m, state, in_talon, step_to(m, node)):
        queue_children(m, node, state, in_talon)


@kernel
def queue_children(m: Words, node: int, state: State, in_talon: int) -> None:
    m[cells.EXPANDED] += 1
    removals = removals_to_win(m, state.tableau, in_talon)
    for child in range(expand(m, state, in_talon, state.tableau)):
        step = child_step(m, child)
        cost = cost_of(m, node) + moves_of(step)
        least = max(m[cells.FLOOR], cost + removals - removals_of(step))
        if least == m[cells.FLOOR]:
            fetch_early(m, child_state(m, child))
        if least < m[cells.CEILING]:
            enqueue(m, new_node(m, child_state(m, child), step, cost, node), least)
