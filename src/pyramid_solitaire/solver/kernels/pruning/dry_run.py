"""A dry run of a game with one waste pile, in which no removal uses its partner up.

DRY_RUN: the run turns the stock card by card, and notes what might have gone by then. A card might
have gone once it could have been available along with a partner. Any other is surely there: it
covers what lies beneath it, in the tableau or the waste, and is passed again after a recycle.
Whatever a real line has removed by some point of the stock, the run has too. So no win comes
sooner than the run's, and if the run has none, there is none.

This module turns the stock, and `clearing` removes what it can after each card.
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import lowest_bit, without_lowest
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, lowest
from pyramid_solitaire.solver.kernels.base.state import NEVER, State, spare_recycles
from pyramid_solitaire.solver.kernels.base.switches import KINGS_DRAWN_ONCE, uses
from pyramid_solitaire.solver.kernels.base.tallies import (
    count,
    covers,
    one,
    partners_of,
)
from pyramid_solitaire.solver.kernels.bounds.removals import inner_pairs_of
from pyramid_solitaire.solver.kernels.moves.routes import draws_to_pass
from pyramid_solitaire.solver.kernels.pruning.clearing import (
    Slots,
    Talon,
    after_recycle,
    dig,
    first_slots,
    first_talon,
    meet_waste,
    put_on_waste,
    room_for,
    without,
)
from pyramid_solitaire.solver.kernels.pruning.relaxation import can_clear, debts_of

#: After so many recycles the run stops, and gives what it has.
LONGEST_RUN = 3

#: How a pass of the run ends.
MIGHT_BE_WON, OUT_OF_STOCK, LOST = 0, 1, 2

#: In draws of three, bit n of `turned` says that the draw under way might have turned n cards.
BETWEEN_DRAWS = 1


class Aim(NamedTuple):
    """The state that the run starts from, and what a win must do from there."""

    state: State
    in_tableau: int
    in_talon: int
    needed: int  #: a tally of the talon cards that must go
    clashes: int  #: if any, those may not be enough: see `InnerPairs`
    spare: int  #: the recycles that it may use


class Passed(NamedTuple):
    """The stock cards that were surely there when the run came to them."""

    cards: int  #: how many in all
    stuck: int  #: how many of them could not go
    taken: int  #: a tally of those that could
    paired: int  #: and of those that could go with a tableau card, or alone


class Run(NamedTuple):
    """What every win must do."""

    recycles: int  #: NEVER if there is no win
    draws: int  #: those that would pass the cards
    passed: Passed


@kernel
def dry_run(m: Words, state: State, in_tableau: int, in_talon: int) -> Run:
    """Pass cards until the tableau, and the partners that it needs, might all have gone."""
    aim = aim_of(m, state, in_tableau, in_talon)
    passed, draws = Passed(0, 0, 0, 0), 0
    if not covers(in_talon, aim.needed):
        return Run(NEVER, draws, passed)
    slots, talon = first_slots(m, state.tableau), first_talon(state, in_talon)
    for recycles in range(LONGEST_RUN + 1):
        before = passed.cards
        ending, slots, talon, passed = make_pass(m, aim, recycles, slots, talon, passed)
        draws += draws_to_pass(m, passed.cards - before)
        if ending == MIGHT_BE_WON:
            return Run(recycles, draws, passed)
        if ending == LOST or recycles == aim.spare or not state.talon:
            return Run(NEVER, draws, passed)
        talon = after_recycle(talon)
    return Run(LONGEST_RUN, draws, passed)


@kernel
def aim_of(m: Words, state: State, in_tableau: int, in_talon: int) -> Aim:
    spare = LONGEST_RUN + 1 if m[cells.ENDLESS] else spare_recycles(state.phase)
    if m[cells.WHOLE_DECK]:
        return Aim(state, in_tableau, in_talon, in_talon, 0, spare)
    paired, clashes = inner_pairs_of(m, state.tableau)
    return Aim(state, in_tableau, in_talon, partners_of(m, in_tableau - paired), clashes, spare)


@kernel
def make_pass(
    m: Words, aim: Aim, recycles: int, slots: Slots, talon: Talon, passed: Passed
) -> tuple[int, Slots, Talon, Passed]:
    """Turn what is left of the stock, and say how that ended."""
    stock, turned = aim.state.talon ^ talon.undug, BETWEEN_DRAWS
    has_changed = recycles == 0  # a recycle removes nothing
    while True:
        if has_changed:
            slots, talon = dig(m, slots, talon)
            if not slots.there and might_be_won(m, aim, recycles, talon):
                return MIGHT_BE_WON, slots, talon, passed
        if not stock:
            return OUT_OF_STOCK, slots, talon, passed
        card, stock = lowest_bit(stock), without_lowest(stock)
        if recycles and talon.there & card and is_king_drawn_twice(m, card):
            return LOST, slots, talon, passed
        turned, on_top = turn_card(m, turned, talon.there & card, talon.there & stock)
        waste = aim.state.talon ^ stock
        has_changed, talon, passed = pass_card(m, slots, talon, passed, card, waste, on_top)


@kernel
def might_be_won(m: Words, aim: Aim, recycles: int, talon: Talon) -> bool:
    """Given that the tableau might have gone, whether enough of the talon might have too."""
    if recycles < aim.spare and not m[cells.SHORTEST]:
        return True  # the next pass shows every card, so a verdict has no more to learn
    gone = aim.in_talon - talon.cards
    return covers(gone, aim.needed) and (
        not aim.clashes or can_clear(m, aim.state.tableau, debts_of(m, aim.in_tableau, gone))
    )


@kernel
def is_king_drawn_twice(m: Words, card: int) -> bool:
    """For a card that is surely there after a recycle."""
    return uses(m, KINGS_DRAWN_ONCE) and card & m[cells.LONE_CARDS] != 0


@kernel
def turn_card(m: Words, turned: int, is_there: int, more_to_come: int) -> tuple[int, bool]:
    """`turned` after one more card, and whether the card might be left on top of the waste.

    Only a closed stock drawn in threes hides any: those that surely do not end a draw.
    """
    if m[cells.DRAW] == 1 or m[cells.OPEN_STOCK]:
        return turned, True
    one_more = (turned << 1 | turned >> 2) & 0b111  # a third card ends the draw
    if not is_there:
        return turned | one_more, True
    return one_more, one_more & BETWEEN_DRAWS != 0 or not more_to_come


@kernel
def pass_card(
    m: Words, slots: Slots, talon: Talon, passed: Passed, card: int, waste: int, on_top: bool
) -> tuple[bool, Talon, Passed]:
    """Make a card the top of `waste`, and say whether it might have gone."""
    rank = m[cells.TALON_RANK + lowest(card)]
    room, meets, might_go = room_for(m, slots, lowest(card)), False, True
    if m[cells.OPEN_STOCK]:
        talon, meets = meet_waste(m, talon, waste ^ card, rank)
    if talon.there & card:
        might_go = on_top and (room != 0 or meets)
        passed = with_card(passed, rank, might_go, room)
        if might_go:
            talon = without(talon, card, rank)
    return might_go, put_on_waste(m, talon, waste, rank, room), passed


@kernel
def with_card(passed: Passed, rank: int, might_go: bool, room: int) -> Passed:
    cards, stuck, taken, paired = passed
    if not might_go:
        return Passed(cards + 1, stuck + 1, taken, paired)
    if room > count(paired, rank):
        paired += one(rank)
    return Passed(cards + 1, stuck, taken + one(rank), paired)
