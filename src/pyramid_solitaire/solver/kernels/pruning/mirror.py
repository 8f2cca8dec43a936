"""Could a talon with one pile be cleared, were every tableau card at hand?

MIRROR: with the deck as the goal, a "no" is a proof. Two talon cards pair only as the tops of
the waste and an open stock, when all that lay between them has gone. So such pairs nest like
brackets, and every other card takes a partner from the tableau.
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import highest_bit, lowest_bit, without_lowest
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    highest,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import State, spare_recycles, waste_of
from pyramid_solitaire.solver.kernels.base.tallies import count, one

#: After so many tries the answer is "perhaps", which also keeps them within the stack.
MOST_TRIES = 600
READING_WORDS = 3


class Reading(NamedTuple):
    """One way to account for the talon's cards so far."""

    unread: int  #: a mask of the cards to come
    opened: int  #: and of those that wait for a later one
    partners: int  #: a tally of the tableau cards that are not yet taken


@kernel
def can_clear_talon(m: Words, state: State, in_tableau: int, in_talon: int) -> bool:
    """Read the talon in order, trying each use for each card, depth first."""
    unread = state.talon & short_of_partners(m, in_tableau, in_talon)
    closers = closers_of(state)
    top = push(m, cells.STACK, Reading(unread, 0, in_tableau))
    for _ in range(MOST_TRIES):
        if top == cells.STACK:
            return False
        top -= READING_WORDS
        reading = Reading(m[top], m[top + 1], m[top + 2])
        if reading.unread:
            top = push_uses(m, top, reading, closers)
        elif not reading.opened:
            return True
    return True


@kernel
def short_of_partners(m: Words, in_tableau: int, in_talon: int) -> int:
    """The talon cards of each rank that the tableau cannot take whole. No other is in the way."""
    cards = 0
    for rank in range(1, 14):
        partner = m[cells.PARTNER + rank]
        if partner and count(in_talon, rank) > count(in_tableau, partner):
            cards |= m[cells.TALON_OF + rank]
    return cards


@kernel
def push_uses(m: Words, top: int, reading: Reading, closers: int) -> int:
    """The next card takes a partner from the tableau, opens a bracket, or closes one."""
    card, unread = lowest_bit(reading.unread), without_lowest(reading.unread)
    _, opened, partners = reading
    rank = m[cells.TALON_RANK + lowest(card)]
    partner = m[cells.PARTNER + rank]
    if count(partners, partner):
        top = push(m, top, Reading(unread, opened, partners - one(partner)))
    if can_open(m, rank, opened, unread & closers):
        top = push(m, top, Reading(unread, opened | card, partners))
    if card & closers and can_close(m, rank, opened):
        top = push(m, top, Reading(unread, opened ^ highest_bit(opened), partners))
    return top


@kernel
def push(m: Words, top: int, reading: Reading) -> int:
    m[top], m[top + 1], m[top + 2] = reading
    return top + READING_WORDS


@kernel
def closers_of(state: State) -> int:
    """The cards that can be the top of the stock. In the last pass, no waste card can."""
    return state.talon if spare_recycles(state.phase) else state.talon ^ waste_of(state)


@kernel
def can_open(m: Words, rank: int, opened: int, closers: int) -> bool:
    """Whether the later `closers` have a partner to spare for one more bracket of a rank."""
    partners = m[cells.TALON_OF + m[cells.PARTNER + rank]] & closers
    return popcount(partners) > popcount(m[cells.TALON_OF + rank] & opened)


@kernel
def can_close(m: Words, rank: int, opened: int) -> bool:
    return opened != 0 and m[cells.TALON_RANK + highest(opened)] == m[cells.PARTNER + rank]
