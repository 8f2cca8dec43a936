"""The moves that need not be tried, since another is at least as good."""

from pyramid_solitaire.solver.kernels.base import cells, switches
from pyramid_solitaire.solver.kernels.base.masks import bits_after, has
from pyramid_solitaire.solver.kernels.base.primitives import Words, indexes, kernel, popcount
from pyramid_solitaire.solver.kernels.base.state import State
from pyramid_solitaire.solver.kernels.base.switches import uses
from pyramid_solitaire.solver.kernels.general.places import (
    AVAILABLE,
    DECK,
    LONE,
    MATES,
    OF_RANK,
    RANK,
    SLOTS,
    UNDER,
    to_clear,
)
from pyramid_solitaire.solver.kernels.general.prospects import (
    FOR_TARGET,
    IDLE,
    NEEDED,
    piled_for_good,
)
from pyramid_solitaire.solver.kernels.targets import goal


@kernel
def forced_card(m: Words, state: State) -> int:
    """The bit of a card whose removals are the only moves to try, or 0. It follows `list_moves`.

    FORCED_KINGS, FORCED_PAIRS: a needed card has to go, and if it goes alone or all its partners
    are available, it can go now in whichever way it would later. That only uncovers cards sooner,
    unless it shifts a stock that is drawn in threes, or brings on a win that ends play while the
    talon could still pay.
    """
    cards, waste = state.tableau, piled_for_good(m, state)
    if m[FOR_TARGET] and cards & ~to_clear(m):
        return 0
    ready = m[AVAILABLE] if m[cells.DRAW] == 1 else m[AVAILABLE] & m[SLOTS]
    forced, fewest = 0, DECK
    for card in indexes(ready & m[NEEDED]):
        mates = m[MATES + card] & cards & ~(waste if has(waste, card) else 0)
        rule = switches.FORCED_KINGS if has(m[LONE], card) else switches.FORCED_PAIRS
        if not mates & ~ready and popcount(mates) < fewest and uses(m, rule):
            forced, fewest = 1 << card, popcount(mates)
    return forced


@kernel
def index_idle(m: Words, cards: int) -> None:
    m[IDLE] = 0
    if uses(m, switches.IDLE_CARDS):
        for slot in indexes(cards & m[SLOTS]):
            m[IDLE] |= int(not m[UNDER + slot]) << slot
    for row in range(m[goal.ROWS] if m[FOR_TARGET] else 0):
        m[IDLE] &= ~m[goal.ROW_SLOTS + row]


@kernel
def is_wasteful(m: Words, cards: int, after: int, forced: int) -> bool:
    """Whether a pair spends an idle card too soon, other than the `forced` one.

    IDLE_CARDS: an uncovered card that is in nothing's way stays at hand for ever. So a line that
    spends it can spend another available card of its rank instead, and the idle one in that
    card's turn. And on the way to a win, two idle cards can wait until the end.
    """
    pair = cards ^ after
    idle = pair & m[IDLE] & m[AVAILABLE] & ~m[LONE] & ~forced
    if idle and idle == pair and not m[FOR_TARGET] and cards & m[NEEDED] & ~m[IDLE]:
        return True
    others = m[AVAILABLE] & after
    if m[FOR_TARGET] or m[cells.DRAW] != 1 or not m[cells.WHOLE_DECK]:
        others &= m[SLOTS]  # a talon card might never have its turn, or would shift the stock
    for slot in indexes(idle):
        if others & m[OF_RANK + m[RANK + slot]] & (~m[IDLE] | bits_after(1 << slot)):
            return True
    return False
