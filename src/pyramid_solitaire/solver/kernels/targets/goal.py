"""The cells of a question about a target, which follow the plan of `kernels.cells`."""

from pyramid_solitaire.solver.kernels.base import cells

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
