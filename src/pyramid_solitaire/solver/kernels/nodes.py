"""The nodes of a search: their arena, the queues that they wait in, and the table of them.

A node is known by its offset in the buffer, and 0 is none. Its words are:

    0, 1, 2   tableau, a, b
    3         | cost so far: 43..56 | the step from its parent: 24..42 | time: 0..23 |
    4         | next in its hash chain: 32..62 | parent: 0..31 |
    5         | is in the table: 32 | next in its queue or the free list: 0..31 |

The table chains whole states, so a hash collision costs time and never a verdict.
"""

from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels.one_pile import NEVER
from pyramid_solitaire.solver.kernels.primitives import Words, kernel, scramble
from pyramid_solitaire.solver.kernels.states import lag

NODE_WORDS = 6
LINK = 0xFFFFFFFF
IN_TABLE = 1 << 32
TIME = 0xFFFFFF


@kernel
def clear_heads(m: Words, bits: int) -> None:
    m[at.HEAD_BITS] = bits
    for index in range(1 << bits):
        m[at.HEADS + index] = 0


@kernel
def clear_nodes(m: Words) -> None:
    m[at.USED] = at.ARENA
    m[at.FREE] = m[at.STORED] = m[at.FLOOR] = 0
    for queue in range(m[at.CEILING] + 1):
        m[at.QUEUES + queue] = 0
    clear_heads(m, at.FIRST_HEAD_BITS)


@kernel
def new_node(m: Words, state: int, step: int, cost: int, parent: int) -> int:
    """A node for the four words at `state`. The caller has checked that there is room."""
    node = m[at.FREE]
    if node:
        m[at.FREE] = m[node + 5]
    else:
        node = m[at.USED]
        m[at.USED] += NODE_WORDS
    m[node] = m[state]
    m[node + 1] = m[state + 1]
    m[node + 2] = m[state + 2]
    m[node + 3] = m[state + 3] | step << 24 | cost << 43
    m[node + 4] = parent
    m[node + 5] = 0
    return node


@kernel
def discard(m: Words, node: int) -> None:
    if not m[node + 5] & IN_TABLE:
        m[node + 5] = m[at.FREE]
        m[at.FREE] = node


@kernel
def enqueue(m: Words, node: int, queue: int) -> None:
    m[node + 5] = m[node + 5] & IN_TABLE | m[at.QUEUES + queue]
    m[at.QUEUES + queue] = node


@kernel
def dequeue(m: Words) -> int:
    """The newest node of the lowest queue."""
    while True:
        node = m[at.QUEUES + m[at.FLOOR]]
        if node:
            m[at.QUEUES + m[at.FLOOR]] = m[node + 5] & LINK
            return node
        if m[at.FLOOR] >= m[at.CEILING]:
            return 0
        m[at.FLOOR] += 1


@kernel
def head_of(m: Words, node: int) -> int:
    mixed = scramble(m[node] ^ scramble(m[node + 1] ^ scramble(m[node + 2]) >> 9) >> 9)
    return at.HEADS + (mixed >> (63 - m[at.HEAD_BITS]))


@kernel
def is_dominated(m: Words, node: int) -> bool:
    """Whether another node in the table has the same cards and can catch this one up in time."""
    tableau, a, b = m[node], m[node + 1], m[node + 2]
    other = m[head_of(m, node)]
    while other:
        if m[other + 1] == a and m[other] == tableau and m[other + 2] == b and other != node:
            turns = lag(m, a, m[other + 3] & TIME, m[node + 3] & TIME)
            in_time = m[at.CEILING] == 0 or (m[other + 3] >> 43) + turns <= m[node + 3] >> 43
            if turns != NEVER and in_time:
                return True
        other = m[other + 4] >> 32
    return False


@kernel
def chain(m: Words, node: int) -> None:
    head = head_of(m, node)
    m[node + 4] = m[node + 4] & LINK | m[head] << 32
    m[head] = node


@kernel
def store(m: Words, node: int) -> None:
    m[node + 5] |= IN_TABLE
    chain(m, node)
    m[at.STORED] += 1
    # The heads grow in few, early leaps, so that no slice pauses for long.
    if m[at.STORED] >> (m[at.HEAD_BITS] - 1) and m[at.HEAD_BITS] < at.LAST_HEAD_BITS:
        clear_heads(m, m[at.HEAD_BITS] + 4)
        for each in range(at.ARENA, m[at.USED], NODE_WORDS):
            if m[each + 5] & IN_TABLE:
                chain(m, each)
