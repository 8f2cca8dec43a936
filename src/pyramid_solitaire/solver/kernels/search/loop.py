"""One loop for both questions: is there a win, and which is the shortest?"""

from pyramid_solitaire.solver.kernels.base import cells, outcomes
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import is_won, read_state
from pyramid_solitaire.solver.kernels.base.switches import HIDDEN_KINGS, uses
from pyramid_solitaire.solver.kernels.search import any_win, shortest_win
from pyramid_solitaire.solver.kernels.search.nodes import (
    clear_nodes,
    dequeue,
    enqueue,
    new_node,
    parent_of,
    step_to,
)
from pyramid_solitaire.solver.kernels.search.question import is_new_question, take_in_question
from pyramid_solitaire.solver.kernels.search.table import check_room, clear_table


def find_shortest_win(m: Words, nodes: int) -> int:
    """Search on for the shortest win. With WON, it is in LINE."""
    if is_new_question(m, nodes):
        start_win(m)
    return search_on(m)


@kernel
def start_win(m: Words) -> None:
    start_search(m, uses(m, HIDDEN_KINGS))


@kernel
def search_on(m: Words) -> int:
    """Take up nodes until the search is over, or is interrupted."""
    while True:
        outcome = spend_node(m)
        if outcome != outcomes.RUNNING:
            return outcome
        node = dequeue(m)
        if not node:
            return outcomes.EXHAUSTED
        if is_won(m, read_state(m, node)):
            return write_line(m, node)
        if m[cells.SHORTEST]:
            shortest_win.take_up(m, node)
        else:
            any_win.take_up(m, node)


@kernel
def spend_node(m: Words) -> int:
    """RUNNING if one more node may be taken up, and then it is counted; or else why not."""
    if not m[cells.ALLOWED]:
        return outcomes.GAVE_UP
    if not m[cells.SLICE]:
        return outcomes.PAUSED
    outcome = check_room(m)
    if outcome == outcomes.RUNNING:
        m[cells.ALLOWED] -= 1
        m[cells.SLICE] -= 1
    return outcome


@kernel
def start_search(m: Words, hides_kings: bool) -> None:
    """Forget the last search, and queue the root of the question."""
    root = take_in_question(m, hides_kings)
    m[cells.ALLOWED] = m[cells.ALLOWANCE]
    m[cells.EXPANDED_BEFORE] = m[cells.EXPANDED]
    clear_nodes(m)
    clear_table(m)
    enqueue(m, new_node(m, root, 0, 0, 0), 0)


@kernel
def write_line(m: Words, node: int) -> int:
    """Write the steps that lead to a node to LINE, last first."""
    length = 0
    while parent_of(m, node):
        if length == cells.MOST_RECYCLES:
            return outcomes.FULL
        m[cells.LINE + length] = step_to(m, node)
        length += 1
        node = parent_of(m, node)
    m[cells.LINE_LENGTH] = length
    return outcomes.WON
