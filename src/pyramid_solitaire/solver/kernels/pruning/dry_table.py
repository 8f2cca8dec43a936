"""The table as `dry_run` sees it: what is surely there, and what might be available."""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    highest,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.switches import PARTNERS_FIRST, uses
from pyramid_solitaire.solver.kernels.base.tableau import compatible_with, partner_slots, uncovered
from pyramid_solitaire.solver.kernels.base.tallies import (
    EACH,
    common,
    count,
    covers,
    excess,
    one,
    partners_of,
    tally_tableau,
)


class Slots(NamedTuple):
    there: int  #: surely
    reached: int  #: those that might have been uncovered
    mated: int  #: those that might go with no talon card, once they are


class Talon(NamedTuple):
    there: int  #: surely, in the stock or the waste
    cards: int  #: their tally
    undug: int  #: the waste, up to the lowest card that might be on top
    dug: int  #: a tally of the cards above that one
    takers: int  #: the slots that those pair with
    met: int  #: a tally of the cards that might have paired within the talon


@kernel
def partners_from_talon(m: Words, slots: int, others: int) -> int:
    """A tally of the talon cards that some slots cannot do without, given `others` to pair with."""
    # No more of them pair within the tableau than have a mate there, or than there are mates.
    mates = compatible_with(m, slots) & others
    mated = partners_of(m, tally_tableau(m, slots & compatible_with(m, mates)))
    return partners_of(m, tally_tableau(m, slots)) - common(mated, tally_tableau(m, mates))


@kernel
def index_spares(m: Words, tableau: int, supply: int) -> None:
    """PARTNERS_FIRST: a slot is uncovered only after the cards on it have had their partners.

    The run alone would let one partner serve them all. This counts them, from the root.
    """
    for slot in range(m[cells.TABLEAU_SIZE]):
        over = m[cells.CONE + slot] & tableau & ~(1 << slot) if uses(m, PARTNERS_FIRST) else 0
        needed = partners_from_talon(m, over, tableau & ~m[cells.BENEATH + slot]) if over else 0
        m[cells.SPARES + slot] = excess(supply, needed)


@kernel
def first_slots(m: Words, tableau: int) -> Slots:
    free = uncovered(m, tableau)
    return Slots(tableau, free, m[cells.UNAIDED] | compatible_with(m, free))


@kernel
def cleared(m: Words, slots: Slots, talon: Talon) -> Slots:
    """The tableau, less all that might go with the talon as it lies."""
    there, reached, mated = slots
    while True:
        there &= ~(reached & (mated | talon.takers))
        waiting, before = uncovered(m, there) & ~reached, reached
        while waiting:
            slot = lowest(waiting)
            waiting &= waiting - 1
            if covers(m[cells.SPARES + slot], talon.cards):
                reached |= 1 << slot
                mated |= m[cells.COMPATIBLE + slot]
        if reached == before:
            return Slots(there, reached, mated)


@kernel
def room_for(m: Words, slots: Slots, rank: int) -> int:
    """How many talon cards of a rank the tableau might have taken."""
    return popcount(partner_slots(m, rank) & slots.reached)


@kernel
def without(talon: Talon, card: int, rank: int) -> Talon:
    """The talon, once a card that was surely there might have gone."""
    there, cards, undug, dug, takers, met = talon
    return Talon(there ^ card, cards - one(rank), undug, dug, takers, met)


@kernel
def can_pass_through(m: Words, talon: Talon, rank: int, room: int) -> bool:
    """Whether a waste card might have gone as well as all those above it."""
    return count(talon.dug, rank) < room + count(talon.met, rank) or not m[cells.PARTNER + rank]


@kernel
def with_dug(m: Words, talon: Talon, undug: int, rank: int) -> Talon:
    there, cards, _, dug, takers, met = talon
    return Talon(there, cards, undug, dug + one(rank), takers | partner_slots(m, rank), met)


@kernel
def dig(m: Words, slots: Slots, talon: Talon) -> tuple[Slots, Talon]:
    """Remove all that might go without a turn of the stock."""
    while True:
        slots = cleared(m, slots, talon)
        if not talon.undug:
            return slots, talon
        top, rank = 1 << highest(talon.undug), m[cells.TALON_RANK + highest(talon.undug)]
        room = room_for(m, slots, rank)
        stays = talon.there & top != 0 and room == 0 and m[cells.PARTNER + rank] != 0
        if stays or not can_pass_through(m, talon, rank, room):
            return slots, talon
        if talon.there & top:
            talon = without(talon, top, rank)
        talon = with_dug(m, talon, talon.undug ^ top, rank)


@kernel
def meet_waste(m: Words, talon: Talon, waste: int, rank: int) -> tuple[Talon, bool]:
    """Whether the top of an open stock might pair with the waste's, and the talon if it does."""
    partner = m[cells.PARTNER + rank]
    mates = m[cells.TALON_OF + partner] & waste & -1 << highest(talon.undug | 1)
    if not mates:
        return talon, False
    if mates & talon.there:
        talon = without(talon, mates & talon.there, partner)
    there, cards, undug, dug, takers, met = talon
    met = common(met + one(rank) + one(partner), 4 * EACH)
    return Talon(there, cards, undug, dug, takers, met), True


@kernel
def put_on_waste(m: Words, talon: Talon, waste: int, rank: int, room: int) -> Talon:
    """The talon once a card is passed, to be the top of `waste`."""
    if talon.there >> highest(waste) & 1 or not can_pass_through(m, talon, rank, room):
        return Talon(talon.there, talon.cards, waste, 0, 0, talon.met)
    return with_dug(m, talon, talon.undug, rank)
