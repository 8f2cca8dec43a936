"""A state's loss: what the target would pay for the cards that are still in play.

Cards leave in pairs, so a class always has as many of one rank left as of the other.
"""

from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, popcount
from pyramid_solitaire.solver.kernels.bounds.removals import extra_removals
from pyramid_solitaire.solver.kernels.targets import goal


@kernel
def tableau_loss(m: Words, tableau: int) -> int:
    """What the slots and rows of a tableau would pay."""
    loss = m[goal.SLOT_PAY] * popcount(tableau)
    for row in range(m[goal.ROWS]):
        if m[goal.ROW_SLOTS + row] & tableau:
            loss += m[goal.ROW_PAY + row]
    return loss


@kernel
def pair_loss(m: Words, cards: int) -> int:
    """What is lost if the tallied cards stay, and with them the partners that they need."""
    return m[goal.PAIR_PAY] * extra_removals(m, cards & m[goal.PAYING], 0)


@kernel
def loss_of(m: Words, tableau: int, cards: int) -> int:
    """The loss if a tableau stays. `cards` tallies its cards and any others that do."""
    return tableau_loss(m, tableau) + pair_loss(m, cards)
