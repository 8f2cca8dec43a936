"""What a target pays, and so a state's loss: what the cards that are still in play would have paid.

The cells follow the plan of `base.cells`. Cards leave in pairs, so a class always has as many of
one rank left as of the other.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, popcount
from pyramid_solitaire.solver.kernels.bounds.removals import extra_removals

MOST_ROWS = 7  # that pay

# What the target pays, written by `Reacher`.
PAYING = cells.OWN  # a mask for tallies: the ranks whose removal can pay
PAIR_PAY = PAYING + 1  # for each removal of those
SLOT_PAY = PAIR_PAY + 1  # for each tableau card
ROWS = SLOT_PAY + 1
ROW_SLOTS = ROWS + 1  # by row, its mask
ROW_PAY = ROW_SLOTS + MOST_ROWS  # by row, for emptying it

# The question, written by `Reacher`.
MUST_WIN = ROW_PAY + MOST_ROWS
ENOUGH = MUST_WIN + 1  # a loss this small ends the search

# Derived from those.
LAST_SLOTS = ENOUGH + 1  # the slots whose removal could end play

# Two memos. An entry starts with its whole key, so a collision only evicts.
NO_KEY = -1
OUTLOOK_BITS, OUTLOOK_WORDS = 12, 2
OUTLOOKS = LAST_SLOTS + 1
NEEDS_BITS, NEEDS_WORDS = 12, 5
NEEDS = OUTLOOKS + (OUTLOOK_WORDS << OUTLOOK_BITS)
END = NEEDS + (NEEDS_WORDS << NEEDS_BITS)

assert END <= cells.OWN + cells.OWN_WORDS


@kernel
def tableau_loss(m: Words, tableau: int) -> int:
    """What the slots and rows of a tableau would pay."""
    loss = m[SLOT_PAY] * popcount(tableau)
    for row in range(m[ROWS]):
        if m[ROW_SLOTS + row] & tableau:
            loss += m[ROW_PAY + row]
    return loss


@kernel
def pair_loss(m: Words, cards: int) -> int:
    """What is lost if the tallied cards stay, and with them the partners that they need."""
    return m[PAIR_PAY] * extra_removals(m, cards & m[PAYING], 0)


@kernel
def loss_of(m: Words, tableau: int, cards: int) -> int:
    """The loss if a tableau stays. `cards` tallies its cards and any others that do."""
    return tableau_loss(m, tableau) + pair_loss(m, cards)
