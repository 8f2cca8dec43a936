"""One loop for both questions about a target.

For the least loss, a node's queue is a bound on the loss that it can come to. So the search
goes depth first for the best that may be possible, and steps down only when that is refuted.
CEILING is the loss of the best line so far.

For the fewest moves, a node's queue is a bound on the length of a line through it, which makes
A*. CEILING is the length to beat.
"""

from pyramid_solitaire.solver.kernels.base import cells, outcomes
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, is_won, read_state
from pyramid_solitaire.solver.kernels.base.switches import HIDDEN_KINGS, uses
from pyramid_solitaire.solver.kernels.base.tallies import tally_tableau
from pyramid_solitaire.solver.kernels.moves.children import child_state, child_step
from pyramid_solitaire.solver.kernels.moves.expansion import expand, tally_talon
from pyramid_solitaire.solver.kernels.moves.steps import (
    NOWHERE,
    WASTE_TOP,
    first_place,
    moves_of,
    second_place,
    turns_of,
)
from pyramid_solitaire.solver.kernels.search.loop import spend_node, start_search, write_line
from pyramid_solitaire.solver.kernels.search.nodes import (
    cost_of,
    dequeue,
    discard,
    enqueue,
    is_in_table,
    new_node,
)
from pyramid_solitaire.solver.kernels.search.question import is_new_question
from pyramid_solitaire.solver.kernels.search.table import ANY_COST, fetch_early, has_rival, store
from pyramid_solitaire.solver.kernels.targets import goal
from pyramid_solitaire.solver.kernels.targets.goal import loss_of
from pyramid_solitaire.solver.kernels.targets.judging import judge, last_slots


def reach_target(m: Words, nodes: int) -> int:
    """Search on for a target. WON and EXHAUSTED both prove LINE the best."""
    if is_new_question(m, nodes):
        start_target(m)
    while True:
        outcome = spend_node(m)
        if outcome != outcomes.RUNNING:
            return outcome
        node = dequeue(m)
        if not node or m[cells.FLOOR] >= m[cells.CEILING]:
            return outcomes.EXHAUSTED
        state = read_state(m, node)
        if has_rival(m, state, cost_of(m, node) if m[cells.SHORTEST] else ANY_COST, node):
            discard(m, node)
            continue
        in_tableau, in_talon = tally_tableau(m, state.tableau), tally_talon(m, state)
        if is_enough(m, node, state, in_tableau + in_talon):
            return write_line(m, node)
        take_up(m, node, state, in_tableau, in_talon)


@kernel
def start_target(m: Words) -> None:
    start_search(m, False)
    m[goal.LAST_SLOTS] = last_slots(m)
    for word in range(goal.OUTLOOKS, goal.END):
        m[word] = goal.NO_KEY


@kernel
def is_enough(m: Words, node: int, state: State, cards: int) -> bool:
    """Whether the line may end here. If not, it is kept in LINE should it be the best so far."""
    if m[goal.MUST_WIN] and not is_won(m, state):
        return False
    loss = loss_of(m, state.tableau, cards)
    if m[goal.ENOUGH] < loss < m[cells.CEILING] and not m[cells.SHORTEST]:
        write_line(m, node)
        m[cells.CEILING] = loss
    return loss <= m[goal.ENOUGH]


@kernel
def take_up(m: Words, node: int, state: State, in_tableau: int, in_talon: int) -> None:
    """Drop a node, put it off, or queue its children."""
    least, due = judge(m, node, state, in_tableau, in_talon)
    if least >= m[cells.CEILING]:
        discard(m, node)
        return
    if not is_in_table(m, node):
        store(m, node)
        if least > m[cells.FLOOR]:
            enqueue(m, node, least)
            return
    children = expand(m, state, in_talon, due)
    m[cells.EXPANDED] += 1
    if m[cells.SHORTEST]:
        queue_by_length(m, node, children)
    else:
        stack_by_turns(m, node, children)


@kernel
def queue_by_length(m: Words, node: int, children: int) -> None:
    for child in range(children):
        step = child_step(m, child)
        cost = cost_of(m, node) + moves_of(step)
        least = max(m[cells.FLOOR], cost)
        if least < m[cells.CEILING]:
            fetch_early(m, child_state(m, child))
            enqueue(m, new_node(m, child_state(m, child), step, cost, node), least)


@kernel
def stack_by_turns(m: Words, node: int, children: int) -> None:
    """Stack the children so that the one with fewest turns of the stock is tried first.

    HIDDEN_KINGS, for a target: drawn singly, a talon's King can be removed as it shows, which
    only adds value. So no child that comes later is tried. For the fewest moves this would not
    hold, since the King may be a move too many.
    """
    takes_kings = m[cells.DRAW] == 1 and uses(m, HIDDEN_KINGS)
    latest = NEVER
    for child in range(children):
        step = child_step(m, child)
        king = takes_kings and first_place(step) >= WASTE_TOP and second_place(step) == NOWHERE
        lateness = (2 * turns_of(step) + int(not king)) * cells.MOST_CHILDREN + child
        insert_latest_first(m, child, lateness)
        if king:
            latest = min(latest, lateness)
    for place in range(cells.ORDER, cells.ORDER + children):
        if m[place] <= latest:
            child = m[place] % cells.MOST_CHILDREN
            next_node = new_node(m, child_state(m, child), child_step(m, child), 0, node)
            enqueue(m, next_node, m[cells.FLOOR])


@kernel
def insert_latest_first(m: Words, size: int, lateness: int) -> None:
    """Add to the `size` words of ORDER, and keep them sorted."""
    place = cells.ORDER + size
    while place > cells.ORDER and m[place - 1] < lateness:
        m[place] = m[place - 1]
        place -= 1
    m[place] = lateness
