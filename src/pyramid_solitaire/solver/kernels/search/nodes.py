"""The nodes of a search: their arena, and the queues that they wait in.

A node is known by its offset in the buffer, and 0 is none. It starts with its state, whose
last word has room for more.

    PATH      | cost so far: 46..59 | the step from its parent: 24..45 | phase: 0..23 |
    FAMILY    | next in its chain of the table: 32..62 | parent: 0..31 |
    WAITING   | is in the table: 32 | next in its queue or the free list: 0..31 |
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import first_bits
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import PHASE_BITS, State, write_state
from pyramid_solitaire.solver.kernels.moves.steps import STEP_BITS

PATH, FAMILY, WAITING = 3, 4, 5
NODE_WORDS = 6

LINK = 0xFFFFFFFF
IN_TABLE = 1 << 32


@kernel
def clear_nodes(m: Words) -> None:
    m[cells.USED] = cells.ARENA
    m[cells.FREE] = m[cells.FLOOR] = 0
    for queue in range(m[cells.CEILING] + 1):
        m[cells.QUEUES + queue] = 0


@kernel
def allocate(m: Words, words: int) -> int:
    """Words from the arena, not cleared. The caller has checked that there is room."""
    m[cells.USED] += words
    return m[cells.USED] - words


@kernel
def new_node(m: Words, state: State, step: int, cost: int, parent: int) -> int:
    node = m[cells.FREE]
    if node:
        m[cells.FREE] = m[node + WAITING]
    else:
        node = allocate(m, NODE_WORDS)
    write_state(m, node, state)
    m[node + PATH] |= (cost << STEP_BITS | step) << PHASE_BITS
    m[node + FAMILY] = parent
    m[node + WAITING] = 0
    return node


@kernel
def replace_state(m: Words, node: int, state: State) -> None:
    path = m[node + PATH] >> PHASE_BITS
    write_state(m, node, state)
    m[node + PATH] |= path << PHASE_BITS


@kernel
def cost_of(m: Words, node: int) -> int:
    return m[node + PATH] >> (PHASE_BITS + STEP_BITS)


@kernel
def step_to(m: Words, node: int) -> int:
    return m[node + PATH] >> PHASE_BITS & first_bits(STEP_BITS)


@kernel
def parent_of(m: Words, node: int) -> int:
    return m[node + FAMILY] & LINK


@kernel
def next_in_chain(m: Words, node: int) -> int:
    return m[node + FAMILY] >> 32


@kernel
def join_chain(m: Words, node: int, head: int) -> None:
    m[node + FAMILY] = parent_of(m, node) | m[head] << 32
    m[node + WAITING] |= IN_TABLE
    m[head] = node


@kernel
def is_in_table(m: Words, node: int) -> bool:
    return m[node + WAITING] & IN_TABLE != 0


@kernel
def discard(m: Words, node: int) -> None:
    if not is_in_table(m, node):
        m[node + WAITING] = m[cells.FREE]
        m[cells.FREE] = node


@kernel
def enqueue(m: Words, node: int, queue: int) -> None:
    m[node + WAITING] = m[node + WAITING] & IN_TABLE | m[cells.QUEUES + queue]
    m[cells.QUEUES + queue] = node


@kernel
def dequeue(m: Words) -> int:
    """The newest node of the lowest queue."""
    while True:
        node = m[cells.QUEUES + m[cells.FLOOR]]
        if node:
            m[cells.QUEUES + m[cells.FLOOR]] = m[node + WAITING] & LINK
            return node
        if m[cells.FLOOR] >= m[cells.CEILING]:
            return 0
        m[cells.FLOOR] += 1
