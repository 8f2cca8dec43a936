"""The moves that need not be tried, since another is at least as good."""

from pyramid_solitaire.solver.kernels.base import cells, switches
from pyramid_solitaire.solver.kernels.base.masks import bits_after, has
from pyramid_solitaire.solver.kernels.base.primitives import Words, indexes, kernel
from pyramid_solitaire.solver.kernels.base.switches import uses
from pyramid_solitaire.solver.kernels.general.places import (
    AVAILABLE,
    LONE,
    MATES,
    OF_RANK,
    RANK,
    SLOTS,
    UNDER,
    to_clear,
)
from pyramid_solitaire.solver.kernels.general.prospects import FOR_TARGET, IDLE, NEEDED
from pyramid_solitaire.solver.kernels.targets import goal


@kernel
def is_forced(m: Words, cards: int, removed: int) -> bool:
    """Whether every line that is wanted makes this removal, and loses nothing by making it now.

    FORCED_KINGS, FORCED_PAIRS: a needed card that goes alone, or has one partner left, has one way
    to go. Going sooner only uncovers cards, unless it shifts a stock that is drawn in threes, or
    brings on a win that ends play while the talon could still pay.
    """
    if removed & ~m[SLOTS] and m[cells.DRAW] != 1:
        return False
    if m[FOR_TARGET] and cards & ~to_clear(m):
        return False
    for place in indexes(removed & m[NEEDED]):
        rule = switches.FORCED_KINGS if has(m[LONE], place) else switches.FORCED_PAIRS
        if not m[MATES + place] & cards & ~removed and uses(m, rule):
            return True
    return False


@kernel
def index_idle(m: Words, cards: int) -> None:
    m[IDLE] = 0
    if uses(m, switches.IDLE_CARDS):
        for slot in indexes(cards & m[SLOTS]):
            m[IDLE] |= int(not m[UNDER + slot]) << slot
    for row in range(m[goal.ROWS] if m[FOR_TARGET] else 0):
        m[IDLE] &= ~m[goal.ROW_SLOTS + row]


@kernel
def is_wasteful(m: Words, cards: int, after: int) -> bool:
    """Whether a pair spends an idle card too soon.

    IDLE_CARDS: an uncovered card that is in nothing's way stays at hand for ever. So a line that
    spends it can spend another available card of its rank instead, and the idle one in that
    card's turn. And on the way to a win, two idle cards can wait until the end.
    """
    pair = cards ^ after
    idle = pair & m[IDLE] & m[AVAILABLE] & ~m[LONE]
    if idle and idle == pair and not m[FOR_TARGET] and cards & m[NEEDED] & ~m[IDLE]:
        return True
    others = m[AVAILABLE] & after
    if m[FOR_TARGET] or m[cells.DRAW] != 1 or not m[cells.WHOLE_DECK]:
        others &= m[SLOTS]  # a talon card might never have its turn, or would shift the stock
    for slot in indexes(idle):
        if others & m[OF_RANK + m[RANK + slot]] & (~m[IDLE] | bits_after(1 << slot)):
            return True
    return False
