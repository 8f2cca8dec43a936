"""One moment of a `dry_run`: what is surely there, and clearing away all that might have gone."""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import bits_from, has, highest_bit
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    highest,
    indexes,
    kernel,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import State, waste_of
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

SUITS = 4


class Slots(NamedTuple):
    """Masks of the tableau."""

    there: int  #: those that surely hold their card
    reached: int  #: those that might have been uncovered
    self_sufficient: int  #: those that might go with no talon card, once they are uncovered
    waiting: int  #: those that are not reached only because of PARTNERS_FIRST


class Talon(NamedTuple):
    there: int  #: a mask of the cards that are surely in the stock or the waste
    cards: int  #: their tally
    undug: int  #: a mask of the waste, up to the lowest card that might be on top
    dug: int  #: a tally of the cards above that one
    takers: int  #: the slots that those pair with
    met: int  #: a tally of the cards that might have paired within the talon


@kernel
def partners_from_talon(m: Words, slots: int, others: int) -> int:
    """A tally of the talon cards that some slots cannot do without, given `others` to pair with."""
    # No more of them pair within the tableau than have a partner there, or than there are partners.
    partners = compatible_with(m, slots) & others
    spared = partners_of(m, tally_tableau(m, slots & compatible_with(m, partners)))
    return partners_of(m, tally_tableau(m, slots)) - common(spared, tally_tableau(m, partners))


@kernel
def index_spares(m: Words, tableau: int, in_talon: int) -> None:
    """PARTNERS_FIRST: a slot is uncovered only after the cards on it have had their partners.

    The run alone would let one partner serve them all. This counts them, from the root.
    """
    for slot in range(m[cells.TABLEAU_SIZE]):
        over = m[cells.WITH_COVER + slot] & tableau & ~(1 << slot)
        needed = 0
        if over and uses(m, PARTNERS_FIRST):
            needed = partners_from_talon(m, over, tableau & ~m[cells.BENEATH + slot])
        m[cells.SPARES + slot] = excess(in_talon, needed)


@kernel
def first_slots(m: Words, tableau: int) -> Slots:
    free = uncovered(m, tableau)
    return Slots(tableau, free, m[cells.UNAIDED] | compatible_with(m, free), 0)


@kernel
def first_talon(state: State, in_talon: int) -> Talon:
    return Talon(state.talon, in_talon, waste_of(state), 0, 0, 0)


@kernel
def after_recycle(talon: Talon) -> Talon:
    return Talon(talon.there, talon.cards, 0, 0, 0, talon.met)


@kernel
def cleared(m: Words, slots: Slots, talon: Talon) -> Slots:
    """The tableau, less all that might go with the talon as it lies."""
    there, reached, self_sufficient, waiting = slots
    going = there & reached & (self_sufficient | talon.takers)
    to_do = going | waiting
    while to_do:
        there ^= going
        waiting = uncovered(m, there) & ~reached
        for slot in indexes(waiting):
            is_reached = int(covers(m[cells.SPARES + slot], talon.cards))
            reached |= is_reached << slot
            self_sufficient |= is_reached * m[cells.COMPATIBLE + slot]
        to_do = going = there & reached & (self_sufficient | talon.takers)
    return Slots(there, reached, self_sufficient, waiting & ~reached)


@kernel
def room_for(m: Words, slots: Slots, index: int) -> int:
    """How many like a talon card the tableau might have taken; all of them, if they go alone."""
    room = popcount(m[cells.TAKERS + index] & slots.reached)
    return SUITS if has(m[cells.LONE_CARDS], index) else room


@kernel
def without(talon: Talon, card: int, rank: int) -> Talon:
    """The talon, once a card that was surely there might have gone."""
    there, cards, undug, dug, takers, met = talon
    return Talon(there ^ card, cards - one(rank), undug, dug, takers, met)


@kernel
def can_pass_through(talon: Talon, rank: int, room: int) -> bool:
    """Whether a waste card might have gone as well as all those above it."""
    return count(talon.dug, rank) < room + count(talon.met, rank)


@kernel
def with_dug(m: Words, talon: Talon, undug: int, rank: int) -> Talon:
    """The talon, once a waste card might have gone along with those above it."""
    there, cards, _, dug, takers, met = talon
    return Talon(there, cards, undug, dug + one(rank), takers | partner_slots(m, rank), met)


@kernel
def dig(m: Words, slots: Slots, talon: Talon) -> tuple[Slots, Talon]:
    """Remove all that might go without a turn of the stock."""
    while True:
        slots = cleared(m, slots, talon)
        if not talon.undug:
            return slots, talon
        top, rank = highest_bit(talon.undug), m[cells.TALON_RANK + highest(talon.undug)]
        room = room_for(m, slots, highest(talon.undug))
        stays = talon.there & top != 0 and room == 0
        if stays or not can_pass_through(talon, rank, room):
            return slots, talon
        if talon.there & top:
            talon = without(talon, top, rank)
        talon = with_dug(m, talon, talon.undug ^ top, rank)


@kernel
def meet_waste(m: Words, talon: Talon, waste: int, rank: int) -> tuple[Talon, bool]:
    """Whether the top of an open stock might pair with the waste's, and the talon if it does."""
    partner = m[cells.PARTNER + rank]
    might_be_top = waste & bits_from(highest_bit(talon.undug | 1))
    partners = m[cells.TALON_OF + partner] & might_be_top
    if not partners:
        return talon, False
    if partners & talon.there:
        talon = without(talon, partners & talon.there, partner)
    there, cards, undug, dug, takers, met = talon
    met = common(met + one(rank) + one(partner), SUITS * EACH)  # a deck has no more
    return Talon(there, cards, undug, dug, takers, met), True


@kernel
def put_on_waste(m: Words, talon: Talon, waste: int, rank: int, room: int) -> Talon:
    """The talon once a card is passed, to be the top of `waste`."""
    if has(talon.there, highest(waste)) or not can_pass_through(talon, rank, room):
        return Talon(talon.there, talon.cards, waste, 0, 0, talon.met)
    return with_dug(m, talon, talon.undug, rank)
