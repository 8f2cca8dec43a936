"""One loop for both questions.

For a verdict every node goes in queue 0, which makes a depth-first search. For a shortest line
a node's queue is a lower bound on the length of any win through it, which makes A*. A node is
judged only when it leaves its queue, since most never do.
"""

from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels.bounds import moves_to_win, removals_to_win
from pyramid_solitaire.solver.kernels.nodes import (
    IN_TABLE,
    LINK,
    NODE_WORDS,
    TIME,
    clear_nodes,
    dequeue,
    discard,
    enqueue,
    is_dominated,
    new_node,
    store,
)
from pyramid_solitaire.solver.kernels.one_pile import NEVER
from pyramid_solitaire.solver.kernels.primitives import Words, kernel, popcount, raw
from pyramid_solitaire.solver.kernels.relaxation import forget_relaxations
from pyramid_solitaire.solver.kernels.states import (
    buried,
    expand,
    index_talon,
    is_hopeless,
    is_won,
    tally_talon,
)
from pyramid_solitaire.solver.kernels.tableau import index_tableau


def prepare(memory: Words) -> None:
    """Take in new rules and a new tableau."""
    m = raw(memory)
    index_tableau(m)
    forget_relaxations(m)


def begin(memory: Words) -> None:
    """Take in a new question."""
    m = raw(memory)
    index_talon(m)
    clear_nodes(m)
    m[at.EXPANDED] = 0
    enqueue(m, new_node(m, at.ROOT, 0, 0, 0), 0)


def advance(memory: Words, nodes: int) -> int:
    """Search on for at most so many nodes. Returns RUNNING, WON, EXHAUSTED or FULL."""
    m = raw(memory)
    for _ in range(nodes):
        node = dequeue(m)
        if not node:
            return at.EXHAUSTED
        if is_won(m, m[node], m[node + 1], m[node + 2]):
            return write_line(m, node)
        if not drop_buried(m, node) or is_dominated(m, node):
            discard(m, node)
            continue
        tableau, a, b, time = m[node], m[node + 1], m[node + 2], m[node + 3] & TIME
        talon = tally_talon(m, a, b)
        if not m[node + 5] & IN_TABLE:
            least = judge(m, node, talon)
            if least == NEVER:
                discard(m, node)
                continue
            store(m, node)
            if least > m[at.FLOOR]:
                enqueue(m, node, least)
                continue
        children = expand(m, tableau, a, b, time, talon)
        if m[at.USED] + children * NODE_WORDS > m[at.LIMIT]:
            return at.FULL
        m[at.EXPANDED] += 1
        if m[at.CEILING]:
            queue_by_length(m, node, children, removals_to_win(m, tableau, talon))
        else:
            stack_by_promise(m, node, children)
    return at.RUNNING


@kernel
def judge(m: Words, node: int, talon: int) -> int:
    """The queue that a node belongs in; NEVER if it cannot win, or not under the ceiling."""
    if is_hopeless(m, m[node], talon):
        return NEVER
    if not m[at.CEILING]:
        return 0
    needed = moves_to_win(m, m[node], m[node + 1], m[node + 2], m[node + 3] & TIME, talon)
    least = (m[node + 3] >> 43) + needed
    return least if least < m[at.CEILING] else NEVER


@kernel
def drop_buried(m: Words, node: int) -> bool:
    """Leave a node's buried cards out of it. False if the goal needs them."""
    cards = buried(m, m[node], m[node + 1], m[node + 3] & TIME)
    if cards:
        if m[at.WHOLE_DECK]:
            return False
        m[node + 1] ^= cards
        m[node + 3] -= popcount(cards)
    return True


@kernel
def queue_by_length(m: Words, node: int, children: int, removals: int) -> None:
    for index in range(children):
        child = at.CHILDREN + at.CHILD_WORDS * index
        step = m[child + 4]
        removed = 0 if step >> 6 & 63 == at.NOWHERE else 1
        cost = (m[node + 3] >> 43) + (step >> 12) + removed
        least = max(m[at.FLOOR], cost + removals - removed)
        if least < m[at.CEILING]:
            enqueue(m, new_node(m, child, step, cost, node), least)


@kernel
def stack_by_promise(m: Words, node: int, children: int) -> None:
    """Stack the children so that the one with fewest turns of the stock is tried first."""
    for index in range(children):
        step = m[at.CHILDREN + at.CHILD_WORDS * index + 4]
        key = (step >> 12) << 9 | index
        place = at.ORDER + index
        while place > at.ORDER and m[place - 1] < key:
            m[place] = m[place - 1]
            place -= 1
        m[place] = key
    for index in range(children):
        child = at.CHILDREN + at.CHILD_WORDS * (m[at.ORDER + index] & 511)
        enqueue(m, new_node(m, child, m[child + 4], 0, node), 0)


@kernel
def write_line(m: Words, node: int) -> int:
    """Write the steps that lead to a node to LINE, last first."""
    length = 0
    while m[node + 4] & LINK:
        if length == at.MOST_RECYCLES:
            return at.FULL
        m[at.LINE + length] = m[node + 3] >> 24 & 0x7FFFF
        length += 1
        node = m[node + 4] & LINK
    m[at.LINE_LENGTH] = length
    return at.WON
