"""A dry run of a game with one waste pile, in which no removal uses its partner up.

DRY_RUN: the run turns the stock card by card, and notes what might have gone by then. A card might
have gone once it could have been available along with a partner. Any other is surely there: it
covers what lies beneath it, in the tableau or the waste, and is passed again after a recycle.
Whatever a real line has removed by some point of the stock, the run has too. So no win comes
sooner than the run's, and if the run has none, there is none.
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, lowest
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, spare_recycles
from pyramid_solitaire.solver.kernels.base.switches import KINGS_DRAWN_ONCE, uses
from pyramid_solitaire.solver.kernels.base.tallies import count, covers, one, partners_of
from pyramid_solitaire.solver.kernels.bounds.removals import pairing_of
from pyramid_solitaire.solver.kernels.moves.one_pile import draws_to_pass, waste_of
from pyramid_solitaire.solver.kernels.pruning.dry_table import (
    Talon,
    dig,
    first_slots,
    meet_waste,
    put_on_waste,
    room_for,
    without,
)
from pyramid_solitaire.solver.kernels.pruning.relaxation import can_clear, debts_of

#: After so many recycles the run stops, and gives what it has.
LONGEST_RUN = 3

#: In a mask of how many cards the draw under way might have turned so far: none.
ON_THE_BEAT = 1


class Run(NamedTuple):
    """What every win must do."""

    recycles: int  #: NEVER if there is no win
    draws: int  #: those that would pass the cards which are surely there
    stuck: int  #: how many times such a card could not go as it was passed
    taken: int  #: a tally of those that could
    paired: int  #: and of those that could go with a tableau card


@kernel
def next_beat(beat: int, surely: int) -> int:
    """For draws of three, after a card that is surely there or that only might be."""
    turned = (beat << 1 | beat >> 2) & 7
    return turned if surely else turned | beat


@kernel
def dry_run(m: Words, state: State, held: int, supply: int) -> Run:
    """Pass cards until the tableau, and the partners that it needs, might all have gone."""
    lost = Run(NEVER, 0, 0, 0, 0)
    needed, clashes = supply, 0
    if not m[cells.WHOLE_DECK]:
        pairable, clashes = pairing_of(m, state.tableau)
        needed = partners_of(m, held - pairable)
    spare = LONGEST_RUN + 1 if m[cells.ENDLESS] else spare_recycles(state.phase)
    in_threes = m[cells.DRAW] == 3 and not m[cells.OPEN_STOCK]

    slots = first_slots(m, state.tableau)
    talon = Talon(state.talon, supply, waste_of(state), 0, 0, 0)
    stock = state.talon ^ talon.undug
    recycles = draws = passed = stuck = taken = paired = 0
    beat = ON_THE_BEAT
    shows = True  # whether the card just passed might have been available, and gone
    while True:
        if shows:
            slots, talon = dig(m, slots, talon)
        if shows and not slots.there:
            if recycles < spare and not m[cells.SHORTEST]:
                break  # the next pass shows every card, so a verdict has no more to learn
            gone = supply - talon.cards
            if covers(gone, needed) and (
                not clashes or can_clear(m, state.tableau, debts_of(m, held, gone))
            ):
                break
        if not stock:
            if recycles == spare or not state.talon:
                return lost
            if recycles == LONGEST_RUN:
                break
            recycles, draws, passed = recycles + 1, draws + draws_to_pass(m, passed), 0
            stock, beat = state.talon, ON_THE_BEAT
            talon = Talon(talon.there, talon.cards, 0, 0, 0, talon.met)

        card = stock & -stock
        stock ^= card
        rank = m[cells.TALON_RANK + lowest(card)]
        alone, room = not m[cells.PARTNER + rank], room_for(m, slots, rank)
        shows, meets = True, False
        if in_threes:
            beat = next_beat(beat, talon.there & card)
            shows = not talon.there & card or not talon.there & stock or beat & ON_THE_BEAT != 0
        elif m[cells.OPEN_STOCK]:
            talon, meets = meet_waste(m, talon, state.talon & (card - 1), rank)
        if talon.there & card:
            if recycles and alone and uses(m, KINGS_DRAWN_ONCE):
                return lost
            passed += 1
            shows = shows and (room != 0 or meets or alone)
            if shows:
                talon = without(talon, card, rank)
                taken += one(rank)
                paired += one(rank) * int(room > count(paired, rank))
            else:
                stuck += 1
        talon = put_on_waste(m, talon, state.talon ^ stock, rank, room)
    return Run(recycles, draws + draws_to_pass(m, passed), stuck, taken, paired)
