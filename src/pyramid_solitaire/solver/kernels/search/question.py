"""From the position that Python wrote to the root of a search."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import first_bits
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.state import State, phase_of
from pyramid_solitaire.solver.kernels.base.switches import DRAW_BOUND, DRY_RUN, uses
from pyramid_solitaire.solver.kernels.base.tableau import index_tableau, partner_slots
from pyramid_solitaire.solver.kernels.base.tallies import KING, goes_alone, one, rank_of
from pyramid_solitaire.solver.kernels.moves.expansion import tally_talon
from pyramid_solitaire.solver.kernels.moves.lanes import Lanes, pack, put_on, topped
from pyramid_solitaire.solver.kernels.pruning.clearing import index_spares
from pyramid_solitaire.solver.kernels.pruning.relaxation import forget_relaxations

#: The HEAD of the real game, in which every card keeps its order.
WHOLE_TALON = 52


@kernel
def is_new_question(m: Words, nodes: int) -> bool:
    """Open a slice of so many nodes, and say whether it is the first of its question."""
    m[cells.SLICE] = nodes
    if m[cells.IS_NEW_TABLEAU]:
        take_in_tableau(m)
    is_new, m[cells.IS_NEW_QUESTION] = m[cells.IS_NEW_QUESTION], 0
    return is_new != 0


@kernel
def take_in_tableau(m: Words) -> None:
    """Derive the cells that depend only on the rules and the tableau's cards."""
    m[cells.IS_NEW_TABLEAU] = 0
    if not m[cells.GENERAL]:
        index_tableau(m)
        forget_relaxations(m)


@kernel
def spelled(m: Words, start: int, size: int) -> int:
    """Some of the talon's cards as a pile of ranks."""
    pile = 0
    for index in range(start, start + size):
        pile = topped(pile, rank_of(m[cells.TALON_CARDS + index]))
    return pile


@kernel
def root_with_three_piles(m: Words, recycles: int) -> State:
    first, second, third = m[cells.PILE_SIZES], m[cells.PILE_SIZES + 1], m[cells.PILE_SIZES + 2]
    piles = spelled(m, 0, first), spelled(m, first, second), spelled(m, first + second, third)
    stock, size = (0, 0, 0), m[cells.TALON_SIZE] - first - second - third
    for from_end in range(1, size + 1):
        stock = put_on(stock, rank_of(m[cells.TALON_CARDS + m[cells.TALON_SIZE] - from_end]))
    return pack(m[cells.TABLEAU], Lanes(piles, stock, size), phase_of(recycles, 0))


@kernel
def root_with_one_pile(m: Words, recycles: int, hides_kings: bool) -> State:
    """This also indexes the talon. Cards past its HEAD are loose: see `loose_cards`.

    HIDDEN_KINGS: drawn singly, a King can be removed whenever it is in the way, and doing so
    changes nothing else. So a search for any win can leave the talon's Kings out.
    """
    for rank in range(14):
        m[cells.TALON_OF + rank] = 0
    size = cursor = loose = 0
    for index in range(m[cells.TALON_SIZE]):
        rank = rank_of(m[cells.TALON_CARDS + index])
        if index >= m[cells.HEAD]:
            loose += one(rank) if m[cells.PARTNER + rank] else 0
        elif rank != KING or not hides_kings:
            m[cells.TALON_RANK + size] = rank
            m[cells.TAKERS + size] = partner_slots(m, rank)
            m[cells.TALON_OF + rank] |= 1 << size
            size += 1
            cursor += int(index < m[cells.PILE_SIZES])
    m[cells.LONE_CARDS] = m[cells.TALON_OF + KING] if goes_alone(m, KING) else 0
    return State(m[cells.TABLEAU], first_bits(size), loose, phase_of(recycles, cursor))


@kernel
def take_in_question(m: Words, hides_kings: bool) -> State:
    """Derive the cells that depend on the question, and give the root."""
    m[cells.ENDLESS] = int(m[cells.RECYCLES] >= cells.MOST_RECYCLES)
    recycles = 1 if m[cells.ENDLESS] else m[cells.RECYCLES]
    if m[cells.PILES] == 3:
        return root_with_three_piles(m, recycles)
    root = root_with_one_pile(m, recycles, hides_kings)
    if m[cells.PILES] and uses(m, DRY_RUN | DRAW_BOUND):
        index_spares(m, root.tableau, tally_talon(m, root))
    return root
