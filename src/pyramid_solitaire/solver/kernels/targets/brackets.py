"""Could a talon with one pile be thinned enough, were every tableau card at hand?

MIRROR, for points: as in `pruning.mirror`, the pairs within such a talon nest like brackets.
Here a card may also stay, at a loss. It then lies outside every pair.
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import highest_bit, lowest_bit, without_lowest
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, lowest, popcount
from pyramid_solitaire.solver.kernels.base.state import State
from pyramid_solitaire.solver.kernels.base.tallies import count, one, tally_tableau
from pyramid_solitaire.solver.kernels.pruning.mirror import can_close, can_open, closers_of
from pyramid_solitaire.solver.kernels.targets import goal
from pyramid_solitaire.solver.kernels.targets.goal import pair_loss

#: After so many tries the answer is "perhaps".
MOST_TRIES = 3000
THINNING_WORDS = 4


class Thinning(NamedTuple):
    """A `Reading` of the talon in which some cards stay."""

    unread: int
    opened: int
    partners: int
    staying: int  #: their tally, with the stuck cards of the tableau


@kernel
def can_thin(m: Words, state: State, in_talon: int, stuck: int, allowed: int) -> bool:
    """Whether the pair loss could come down to `allowed`, with the `stuck` slots staying.

    It is asked only for points, where the top row pays more than all the removals.
    """
    if allowed >= m[goal.ROW_PAY]:
        return True
    last, saved = state.tableau & m[goal.LAST_SLOTS], 0
    if popcount(last) == 1 and not stuck:
        # Play ends with this card, so all else is done while it and its partner still stay.
        stuck, allowed = last, allowed + m[goal.PAIR_PAY]
        if not m[cells.COMPATIBLE + lowest(last)] & state.tableau:
            saved = m[cells.PARTNER + m[cells.TABLEAU_RANK + lowest(last)]]
    in_tableau = tally_tableau(m, state.tableau ^ stuck)
    unread = state.talon & classes_in_the_way(m, in_tableau, in_talon, saved)
    first = Thinning(unread, 0, in_tableau, tally_tableau(m, stuck))
    return search_thinnings(m, first, closers_of(state), allowed, saved)


@kernel
def classes_in_the_way(m: Words, in_tableau: int, in_talon: int, saved: int) -> int:
    """The talon cards of each class that the tableau cannot take whole, or that must be saved."""
    cards = 0
    for rank in range(1, 14):
        partner = m[cells.PARTNER + rank]
        if partner and (rank == saved or count(in_talon, rank) > count(in_tableau, partner)):
            cards |= m[cells.TALON_OF + rank] | m[cells.TALON_OF + partner]
    return cards


@kernel
def search_thinnings(m: Words, first: Thinning, closers: int, allowed: int, saved: int) -> bool:
    """Depth first, for one that closes every bracket and leaves a card of the `saved` rank."""
    top = push(m, cells.STACK, first)
    for _ in range(MOST_TRIES):
        if top == cells.STACK:
            return False
        top -= THINNING_WORDS
        so_far = Thinning(m[top], m[top + 1], m[top + 2], m[top + 3])
        if so_far.unread:
            top = push_uses(m, top, so_far, closers, allowed)
        elif not so_far.opened and (not saved or count(so_far.staying, saved)):
            return True
    return True


@kernel
def push_uses(m: Words, top: int, so_far: Thinning, closers: int, allowed: int) -> int:
    """The next card stays, opens a bracket, takes a partner from the tableau, or closes one."""
    card, unread = lowest_bit(so_far.unread), without_lowest(so_far.unread)
    _, opened, partners, staying = so_far
    rank = m[cells.TALON_RANK + lowest(card)]
    partner = m[cells.PARTNER + rank]
    if not opened and pair_loss(m, staying + one(rank)) <= allowed:
        top = push(m, top, Thinning(unread, 0, partners, staying + one(rank)))
    if can_open(m, rank, opened, unread & closers):
        top = push(m, top, Thinning(unread, opened | card, partners, staying))
    if count(partners, partner):
        top = push(m, top, Thinning(unread, opened, partners - one(partner), staying))
    if card & closers and can_close(m, rank, opened):
        top = push(m, top, Thinning(unread, opened ^ highest_bit(opened), partners, staying))
    return top


@kernel
def push(m: Words, top: int, thinning: Thinning) -> int:
    m[top], m[top + 1], m[top + 2], m[top + 3] = thinning
    return top + THINNING_WORDS
