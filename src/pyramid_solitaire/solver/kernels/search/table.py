"""The table of the nodes that a search has taken up, found by their cards.

It chains whole states, so a hash collision costs time and never a verdict. A node's rival is one
with the same cards that is at least as well placed, and so makes searching it needless.
"""

from pyramid_solitaire.solver.kernels.base import cells, outcomes
from pyramid_solitaire.solver.kernels.base.masks import hashed
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, popcount
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, cursor_of, read_state
from pyramid_solitaire.solver.kernels.base.switches import CATCHING_UP, uses
from pyramid_solitaire.solver.kernels.moves.routes import phase_after, route_to, turns_on
from pyramid_solitaire.solver.kernels.search.nodes import (
    NODE_WORDS,
    allocate,
    cost_of,
    is_in_table,
    join_chain,
    next_in_chain,
)

FIRST_HEAD_BITS = 8
LAST_HEAD_BITS = 22
#: The heads grow fourfold at a time.
GROWTH_BITS = 2
#: How much of one word's hash is mixed into the next word.
MIXED_BITS = 54

#: For `has_rival`, when the number of moves does not matter.
ANY_COST = NEVER - 1


@kernel
def heads_size(bits: int) -> int:
    """In words, which make a whole number of nodes."""
    return ((1 << bits) // NODE_WORDS + 1) * NODE_WORDS


@kernel
def clear_heads(m: Words) -> None:
    heads = m[cells.HEADS]
    for index in range(heads_size(m[cells.HEAD_BITS])):
        m[heads + index] = 0


@kernel
def new_heads(m: Words, bits: int) -> None:
    m[cells.HEADS], m[cells.HEAD_BITS] = allocate(m, heads_size(bits)), bits
    clear_heads(m)


@kernel
def clear_table(m: Words) -> None:
    """Follows `clear_nodes`, since the heads are in the arena."""
    m[cells.STORED] = 0
    new_heads(m, FIRST_HEAD_BITS)


@kernel
def head_of(m: Words, state: State) -> int:
    """The cell that starts the chain of the nodes with these cards."""
    talon = state.talon ^ hashed(state.talon_rest, MIXED_BITS)
    return m[cells.HEADS] + hashed(state.tableau ^ hashed(talon, MIXED_BITS), m[cells.HEAD_BITS])


@kernel
def fetch_early(m: Words, state: State) -> None:
    """Bring the start of a state's chain into the processor's cache, before it is looked up.

    A lookup waits for memory, but several of these wait together. WebAssembly has no prefetch, so
    this reads a word, and keeps it so that the read is not optimised away.
    """
    m[cells.FETCHED] ^= m[m[head_of(m, state)]]


@kernel
def same_cards(state: State, other: State) -> bool:
    same_talon = state.talon == other.talon and state.talon_rest == other.talon_rest
    return same_talon and state.tableau == other.tableau


@kernel
def is_crowded(m: Words) -> bool:
    bits = m[cells.HEAD_BITS]
    return 2 * m[cells.STORED] >= 1 << bits and bits < LAST_HEAD_BITS


@kernel
def check_room(m: Words) -> int:
    """RUNNING if one more node can be stored and its children made; else why a slice must end."""
    if m[cells.USED] > m[cells.LIMIT]:
        return outcomes.FULL
    heads = heads_size(m[cells.HEAD_BITS] + GROWTH_BITS) if is_crowded(m) else 0
    if m[cells.USED] + heads + NODE_WORDS * cells.MOST_CHILDREN > m[cells.CAPACITY]:
        return outcomes.NEEDS_ROOM
    return outcomes.RUNNING


@kernel
def widen_if_crowded(m: Words) -> None:
    if is_crowded(m):
        # Cleared, the old heads pass for nodes that are not in the table.
        clear_heads(m)
        end = m[cells.USED]
        new_heads(m, m[cells.HEAD_BITS] + GROWTH_BITS)
        for node in range(cells.ARENA, end, NODE_WORDS):
            if is_in_table(m, node):
                join_chain(m, node, head_of(m, read_state(m, node)))


@kernel
def insert(m: Words, node: int, head: int) -> None:
    join_chain(m, node, head)
    m[cells.STORED] += 1


@kernel
def store(m: Words, node: int) -> None:
    """At most once after each look at `check_room`."""
    widen_if_crowded(m)
    insert(m, node, head_of(m, read_state(m, node)))


@kernel
def turns_to_catch_up(m: Words, state: State, phase: int) -> int:
    """The turns of the stock that take a state to `phase` or better; NEVER if none do.

    CATCHING_UP: a state that can reach another by turning the stock, with at least as many
    recycles to spare, can win wherever the other can. The other need not be searched, since
    each of its steps is also a step of the first, or is bettered by one.
    """
    cursor = cursor_of(phase)
    if cursor_of(state.phase) == cursor:
        return 0 if state.phase >= phase else NEVER
    if m[cells.PILES] == 3 or not uses(m, CATCHING_UP):  # their cursor is no place in the stock
        return NEVER
    route = route_to(m, popcount(state.talon), state.phase, cursor)
    if route == NEVER or phase_after(m, state.phase, route, cursor) < phase:
        return NEVER
    return turns_on(route)


@kernel
def has_rival(m: Words, state: State, cost: int, node: int) -> bool:
    """Whether the table has the same cards, other than in `node`, and can catch up by `cost`."""
    return has_rival_in(m, head_of(m, state), state, cost, node)


@kernel
def has_rival_in(m: Words, head: int, state: State, cost: int, node: int) -> bool:
    other = m[head]
    while other:
        rival = read_state(m, other)
        if same_cards(state, rival) and other != node:
            turns = turns_to_catch_up(m, rival, state.phase)
            if cost_of(m, other) + turns <= cost:
                return True
        other = next_in_chain(m, other)
    return False
