"""The loop: a beam that widens until it has covered everything.

Nodes wait in tiers by the moves that led to them. The search goes down the tiers again and again,
and takes from each the node that has got furthest. So it reaches deep lines early, no early mistake
holds it for long, and when every tier is empty it has proven that nothing better exists.

Each line that it finds lowers what it will accept: CEILING for the fewest moves, or else WORST.
"""

from pyramid_solitaire.solver.kernels.base import cells, outcomes, switches
from pyramid_solitaire.solver.kernels.base.masks import bits_after, has
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    indexes,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import State, read_state
from pyramid_solitaire.solver.kernels.base.switches import uses
from pyramid_solitaire.solver.kernels.general import choices, prospects, relaxed
from pyramid_solitaire.solver.kernels.general.moves import list_moves
from pyramid_solitaire.solver.kernels.general.places import (
    KIN,
    LONE,
    RANK,
    take_in_places,
    to_clear,
)
from pyramid_solitaire.solver.kernels.general.prospects import (
    FOR_TARGET,
    NEEDED,
    WORST,
    can_pair_off,
    loss_of,
    stranded,
)
from pyramid_solitaire.solver.kernels.moves.children import child_state, child_step
from pyramid_solitaire.solver.kernels.moves.steps import turns_of
from pyramid_solitaire.solver.kernels.search import nodes, table
from pyramid_solitaire.solver.kernels.search.loop import spend_node, write_line
from pyramid_solitaire.solver.kernels.search.question import is_new_question
from pyramid_solitaire.solver.kernels.targets import goal

#: Longer lines wrap round to the first tier. Each tier has as many queues, the best first.
TIERS = 62

ROOT_CARDS = relaxed.END
HAS_LINE = ROOT_CARDS + 1
TIER = HAS_LINE + 1  # the one that was last taken from
WAITING_TIERS = TIER + 1  # a mask of those that hold a node
WAITING_QUEUES = WAITING_TIERS + 1  # by tier, the same of its queues
QUEUES = WAITING_QUEUES + TIERS  # the newest node of each

assert QUEUES + TIERS * TIERS <= cells.PLACES + cells.PLACES_WORDS


def general_shortest_win(m: Words, count: int) -> int:
    """Search on for the shortest win. LINE is the best so far, and WON proves it the shortest."""
    if is_new_question(m, count):
        start_general(m, False)
    return pursue_general(m)


def general_target(m: Words, count: int) -> int:
    """Search on for a target. WON and EXHAUSTED both prove LINE the best."""
    if is_new_question(m, count):
        start_general(m, True)
    return pursue_general(m)


@kernel
def start_general(m: Words, for_target: bool) -> None:
    root = take_in_places(m)
    m[ROOT_CARDS], m[FOR_TARGET] = root.tableau, int(for_target)
    worst = m[goal.ENOUGH] if m[cells.SHORTEST] else m[cells.CEILING] - 1
    prospects.accept_up_to(m, 2 * worst if for_target else 0, root.tableau)
    m[cells.ALLOWED], m[cells.USED] = m[cells.ALLOWANCE], cells.ARENA
    m[cells.FREE] = m[HAS_LINE] = m[TIER] = m[WAITING_TIERS] = 0
    table.clear_table(m)
    choices.index_idle(m, root.tableau)
    relaxed.forget(m, root.tableau)
    offer(m, root, 0, 0, 0)


@kernel
def pursue_general(m: Words) -> int:
    """Take up nodes until the search is over, or is interrupted."""
    while m[WAITING_TIERS]:
        outcome = spend_node(m)
        if outcome != outcomes.RUNNING:
            return outcome
        node = next_node(m)
        m[cells.EXPANDED] += 1
        state = read_state(m, node)
        if is_hopeless(m, node, state):
            continue
        if not state.tableau & m[NEEDED] and loss_of(m, state.tableau) <= m[WORST]:
            outcome = take_line(m, node, loss_of(m, state.tableau))
            if outcome != outcomes.RUNNING:
                return outcome
        if state.tableau & to_clear(m):
            expand(m, node, state)
    return outcomes.WON if m[HAS_LINE] else outcomes.EXHAUSTED


@kernel
def take_line(m: Words, node: int, loss: int) -> int:
    """Keep a line that is the best so far. RUNNING if a better one is wanted."""
    outcome = write_line(m, node)
    if outcome != outcomes.WON:
        return outcome
    m[HAS_LINE] = 1
    if m[cells.SHORTEST]:
        m[cells.CEILING] = nodes.cost_of(m, node)
    elif m[FOR_TARGET] and loss > 2 * m[goal.ENOUGH]:
        prospects.accept_up_to(m, loss - 1, m[ROOT_CARDS])
    else:
        return outcomes.WON
    return outcomes.RUNNING


@kernel
def is_hopeless(m: Words, node: int, state: State) -> bool:
    if is_too_long(m, state, nodes.cost_of(m, node)):
        return True
    only_turned = turns_of(nodes.step_to(m, node)) != 0  # which the easier game does not see
    relaxes = uses(m, switches.RELAXATION) and m[cells.PILES] != 0 and not only_turned
    if relaxes and relaxed.is_lost(m, state.tableau):
        return True
    if uses(m, switches.MATCHING) and not can_pair_off(m, state, affected(m, node, state)):
        return True
    never = stranded(m, state) if uses(m, switches.BURIED_CARDS) else 0
    return never & m[NEEDED] != 0 or loss_of(m, never) > m[WORST]


@kernel
def affected(m: Words, node: int, state: State) -> int:
    """The cards whose choice of partners the last move may have narrowed."""
    parent = nodes.parent_of(m, node)
    if not parent or m[FOR_TARGET]:  # for a target, more may be NEEDED than was
        return state.tableau
    before = read_state(m, parent)
    moved = before.tableau ^ state.tableau
    moved |= prospects.piled_for_good(m, state) & ~prospects.piled_for_good(m, before)
    kin = 0
    for place in indexes(moved):
        kin |= m[KIN + m[RANK + place]]
    return kin


@kernel
def is_too_long(m: Words, state: State, moves: int) -> bool:
    """Whether a line through a state cannot be shorter than CEILING, if that matters."""
    if not m[cells.SHORTEST]:
        return False
    needed = state.tableau & m[NEEDED]
    fewest = popcount(needed & m[LONE]) + (popcount(needed & ~m[LONE]) + 1 >> 1)
    return moves + fewest >= m[cells.CEILING]


@kernel
def expand(m: Words, node: int, state: State) -> None:
    children = list_moves(m, state)
    forced = choices.forced_card(m, state)
    moves = min(nodes.cost_of(m, node) + 1, cells.MOST_COST)
    table.widen_if_crowded(m)
    for child in range(children):
        after = child_state(m, child)
        if after.tableau & forced or choices.is_wasteful(m, state.tableau, after.tableau, forced):
            continue
        offer(m, after, child_step(m, child), moves, node)


@kernel
def offer(m: Words, state: State, step: int, moves: int, parent: int) -> None:
    """Queue a state, unless it has been met before and was as well placed."""
    head = table.head_of(m, state)
    cost = moves if m[cells.SHORTEST] else table.ANY_COST
    if is_too_long(m, state, moves) or table.has_rival_in(m, head, state, cost, 0):
        return
    node = nodes.new_node(m, state, step, moves, parent)
    table.insert(m, node, head)
    tier, queue = moves % TIERS, backlog(m, state.tableau)
    if not has(m[WAITING_TIERS], tier):
        m[WAITING_QUEUES + tier] = 0
    if has(m[WAITING_QUEUES + tier], queue):
        m[node + nodes.WAITING] |= m[QUEUES + TIERS * tier + queue]
    m[QUEUES + TIERS * tier + queue] = node
    m[WAITING_QUEUES + tier] |= 1 << queue
    m[WAITING_TIERS] |= 1 << tier


@kernel
def backlog(m: Words, cards: int) -> int:
    """How much is left to do, up to 52. Within a tier, less means fewer turns of the stock."""
    if m[FOR_TARGET]:
        return popcount(cards) + popcount(cards & m[NEEDED]) >> 1
    return popcount(cards & m[NEEDED])


@kernel
def next_node(m: Words) -> int:
    later = m[WAITING_TIERS] & bits_after(1 << m[TIER])
    tier = lowest(later if later else m[WAITING_TIERS])
    queue = lowest(m[WAITING_QUEUES + tier])
    node = m[QUEUES + TIERS * tier + queue]
    m[TIER], m[QUEUES + TIERS * tier + queue] = tier, m[node + nodes.WAITING] & nodes.LINK
    if not m[QUEUES + TIERS * tier + queue]:
        m[WAITING_QUEUES + tier] ^= 1 << queue
        if not m[WAITING_QUEUES + tier]:
            m[WAITING_TIERS] ^= 1 << tier
    return node
