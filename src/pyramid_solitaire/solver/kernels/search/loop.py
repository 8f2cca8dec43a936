"""One loop for both questions: is there a win, and which is the shortest?"""

from pyramid_solitaire.solver.kernels.base import cells, outcomes
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import is_won, read_state
from pyramid_solitaire.solver.kernels.base.switches import HIDDEN_KINGS, uses
from pyramid_solitaire.solver.kernels.base.tableau import index_tableau
from pyramid_solitaire.solver.kernels.pruning.relaxation import forget_relaxations
from pyramid_solitaire.solver.kernels.search import any_win, shortest_win
from pyramid_solitaire.solver.kernels.search.nodes import (
    clear_nodes,
    dequeue,
    enqueue,
    new_node,
    parent_of,
    step_to,
)
from pyramid_solitaire.solver.kernels.search.question import take_in_question
from pyramid_solitaire.solver.kernels.search.table import check_room, clear_table


def prepare(m: Words, _: int) -> int:
    """Take in new rules and a new tableau."""
    index_tableau(m)
    forget_relaxations(m)
    return 0


def begin(m: Words, _: int) -> int:
    """Take in a new question."""
    start_search(m, uses(m, HIDDEN_KINGS))
    return 0


def advance(m: Words, nodes: int) -> int:
    """Search on for at most so many nodes. Returns one of the `outcomes`."""
    for spent in range(nodes):
        outcome = check_room(m, nodes - spent)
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
    return outcomes.RUNNING


@kernel
def start_search(m: Words, hides_kings: bool) -> None:
    """Forget the last search, and queue the root of the question."""
    root = take_in_question(m, hides_kings)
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
