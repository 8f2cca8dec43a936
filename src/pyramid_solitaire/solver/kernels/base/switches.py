"""The pruning rules, as flags. Each is argued where it is applied, and tests switch it off.

They keep a win, and a shortest win. A search for anything else must choose among them.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel

# Steps that need not be tried.
FORCED_KINGS = 1 << 0
FORCED_PAIRS = 1 << 1
HIDDEN_KINGS = 1 << 2
NO_DRAWING_PAST_KINGS = 1 << 3
KINGS_DRAWN_ONCE = 1 << 4
KINGS_PUT_OFF = 1 << 5
FREE_PARTNERS = 1 << 6

# States that others stand for.
ALIKE_TALONS = 1 << 7
CATCHING_UP = 1 << 8
BURIED_CARDS = 1 << 9
DIGGING_ORDER = 1 << 10

# Easier games that are lost too.
RELAXATION = 1 << 11
MIRROR = 1 << 12
MATCHING = 1 << 13
LOCKED_HEAD = 1 << 14
DRY_RUN = 1 << 15
PARTNERS_FIRST = 1 << 16

# Moves that a win cannot do without.
DRAW_BOUND = 1 << 17
CLASHING_PAIRS = 1 << 18
DIGGING_BOUND = 1 << 19

# Of the general search alone.
IDLE_CARDS = 1 << 20

ALL = (1 << 21) - 1


@kernel
def uses(m: Words, rule: int) -> bool:
    return m[cells.PRUNING] & rule != 0
