"""The fewest removals that can clear a tableau.

Each card takes a move, except that one move may take two cards of a class. So the question is
how many pairs the tableau can make within itself. The answer is kept, in two words:

    | epoch: 52..61 | tableau: 0..51 |        | a tally of the paired cards: 4.. | clashes: 0..3 |
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import hashed
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel
from pyramid_solitaire.solver.kernels.base.switches import CLASHING_PAIRS, uses
from pyramid_solitaire.solver.kernels.base.tableau import compatible_with
from pyramid_solitaire.solver.kernels.base.tallies import (
    common,
    count,
    excess,
    in_whole_pairs,
    only_ranks,
    partners_of,
    tally_tableau,
    total,
)
from pyramid_solitaire.solver.kernels.pruning.relaxation import (
    can_clear,
    debt_of,
    debts_for,
    one_debt,
    with_epoch,
)


class InnerPairs(NamedTuple):
    """The pairs that a tableau can make within itself."""

    paired: int  #: a tally of the most cards that might pair within the tableau
    clashes: int  #: at least this many of those pairs cannot be made along with the rest


@kernel
def in_pairs(m: Words, cards: int) -> int:
    """The most of some tallied cards that could pair with each other."""
    possible = common(cards, partners_of(m, cards))
    return possible & ~m[cells.OWN_PARTNERS]  # an odd count of those is rounded down


@kernel
def count_clashes(m: Words, tableau: int, paired: int) -> int:
    """0, 1 or 2. CLASHING_PAIRS: pairs that the relaxation cannot all make, no game can."""
    debts = debts_for(m, paired)
    if not m[cells.PILES] or can_clear(m, tableau, debts):
        return 0
    for index in range(m[cells.CLASSES]):
        if debt_of(debts, index) and can_clear(m, tableau, debts - one_debt(index)):
            return 1
    return 2


@kernel
def inner_pairs_of(m: Words, tableau: int) -> InnerPairs:
    entry = cells.INNER_PAIRS + 2 * hashed(tableau, cells.INNER_PAIRS_BITS)
    key = with_epoch(m, tableau)
    if m[entry] != key:
        paired = in_pairs(m, tally_tableau(m, tableau & compatible_with(m, tableau)))
        m[entry], m[entry + 1] = key, paired | count_clashes(m, tableau, paired)
    return InnerPairs(only_ranks(m[entry + 1]), count(m[entry + 1], 0))


@kernel
def removals(m: Words, tableau: int, cards: int, spared: int) -> int:
    """The fewest moves that remove the tallied cards, less one for each partner in `spared`.

    With the tableau as the goal, only a pair within the tableau saves a move.
    """
    cards = excess(cards, partners_of(m, spared))
    if m[cells.WHOLE_DECK]:
        return total(cards) - total(in_pairs(m, cards)) // 2
    paired, clashes = inner_pairs_of(m, tableau)
    pairs = total(in_pairs(m, common(cards, paired))) // 2
    if clashes and uses(m, CLASHING_PAIRS):
        pairs = min(pairs, total(paired) // 2 - clashes)
    return total(cards) - pairs


@kernel
def extra_removals(m: Words, dug: int, needed: int) -> int:
    """The removals beyond the fewest, if the talon cards in `dug` all go.

    `needed` tallies the talon cards that go in a win of the fewest. Each removal beyond those
    takes one more card of each rank of its class, or one more King.
    """
    extra = excess(dug, needed)
    partners = partners_of(m, extra)
    alone = total(extra) - total(partners)
    return (total(in_whole_pairs(m, extra, partners)) + alone) // 2
