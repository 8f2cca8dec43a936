"""Whether a position can be won: the one or more searches that it takes to say.

Every question about winning, alone or in a batch, comes through `start_verdict` and
`pursue_verdict`.

LOCKED_HEAD works in rounds. Each searches the easier game of `loose_cards`, whose loss is a proof,
and then the real game for a while. A longer head refutes more deals, and takes longer over it.
"""

from pyramid_solitaire.solver.kernels.base import cells, outcomes
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.switches import DRY_RUN, LOCKED_HEAD, MIRROR, uses
from pyramid_solitaire.solver.kernels.general.search import pursue_general, start_general
from pyramid_solitaire.solver.kernels.search.loop import search_on, start_win
from pyramid_solitaire.solver.kernels.search.question import WHOLE_TALON, is_new_question

#: By round, the length of the head, and the nodes for the real game.
HEADS = (3, 6, 9, 12)
PATIENCE = (300, 1500, 8000, 2**62)


def find_win(m: Words, nodes: int) -> int:
    """Search on for any win. With WON, it is in LINE."""
    if is_new_question(m, nodes):
        start_verdict(m)
    return pursue_verdict(m)


@kernel
def start_verdict(m: Words) -> None:
    if m[cells.GENERAL]:
        start_general(m, False)
    elif uses(m, LOCKED_HEAD):
        m[cells.REAL_PRUNING], m[cells.REAL_RECYCLES] = m[cells.PRUNING], m[cells.RECYCLES]
        m[cells.ROUND] = 0
        start_easier_game(m)
    else:
        start_win(m)


@kernel
def pursue_verdict(m: Words) -> int:
    """One of the `outcomes`. Once the verdict is over, the question's cells are as they were."""
    if m[cells.GENERAL]:
        return pursue_general(m)
    while True:
        outcome = search_on(m)
        if outcome in outcomes.INTERRUPTIONS or not uses(m, LOCKED_HEAD):
            return outcome
        patience = PATIENCE[m[cells.ROUND]]
        if m[cells.HEAD] != WHOLE_TALON:
            restore_real_game(m)
            if outcome == outcomes.EXHAUSTED:
                return outcome
            start_win(m)
            m[cells.ALLOWED] = min(patience, m[cells.ALLOWANCE])
        elif outcome in (outcomes.WON, outcomes.EXHAUSTED) or patience >= m[cells.ALLOWANCE]:
            return outcome
        else:
            m[cells.ROUND] += 1
            start_easier_game(m)


@kernel
def start_easier_game(m: Words) -> None:
    m[cells.PRUNING] &= ~(MIRROR | DRY_RUN)
    m[cells.RECYCLES] = cells.MOST_RECYCLES
    m[cells.HEAD] = HEADS[m[cells.ROUND]]
    start_win(m)


@kernel
def restore_real_game(m: Words) -> None:
    m[cells.PRUNING], m[cells.RECYCLES] = m[cells.REAL_PRUNING], m[cells.REAL_RECYCLES]
    m[cells.HEAD] = WHOLE_TALON
