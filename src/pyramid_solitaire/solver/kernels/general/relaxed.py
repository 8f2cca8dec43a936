"""An easier game, in which the whole talon is at hand and only the needed slots must go.

RELAXATION: every line of the real game is a line of this one, so a loss here is a loss there. Cards
at hand differ only by rank, so few positions arise, and a memo keeps most of the answers.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import has, hashed, highest_bit, lowest_bit
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    indexes,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.general import prospects
from pyramid_solitaire.solver.kernels.general.places import (
    LONE,
    MATES,
    OF_RANK,
    OVER,
    RANK,
    RANKS,
    SLOTS,
    UNDER,
    uncovered,
)
from pyramid_solitaire.solver.kernels.general.prospects import NEEDED

#: After so many positions, it is taken to be winnable.
PATIENCE = 4000

HAND = prospects.END  # the places of the talon, and of slots with nothing over or under them
MEMO_BITS = 13
MEMO = HAND + 1  # an entry is a position's cards, and then a bit for whether it is lost
#: The most that a position puts on the stack. One that puts many has at most 26 pairs ahead.
MOST_REMOVALS = 340
STACK = MEMO + (1 << MEMO_BITS)
END = STACK + 27 * MOST_REMOVALS


@kernel
def forget(m: Words, cards: int) -> None:
    """Prepare for a search from a root with these cards."""
    m[HAND] = cards & ~m[SLOTS]
    for slot in indexes(cards & m[SLOTS]):
        m[HAND] |= int(not m[OVER + slot] | m[UNDER + slot]) << slot
    for entry in range(1 << MEMO_BITS if m[cells.PILES] else 0):
        m[MEMO + entry] = 0


@kernel
def is_lost(m: Words, cards: int) -> bool:
    """Depth first. The stack holds the positions to try, and those being tried as complements."""
    m[STACK], top = with_hand_in_order(m, cards), STACK + 1
    for _ in range(PATIENCE):
        if top == STACK:
            return True
        top -= 1
        position = m[top]
        if position < 0:
            m[entry_for(~position)] = ~position << 1 | 1
        elif not position & m[NEEDED] & ~m[HAND] or m[entry_for(position)] == position << 1:
            break
        elif m[entry_for(position)] >> 1 != position:
            m[top] = ~position
            top = push_removals(m, position, top + 1)
    for cell in range(STACK, top):
        if m[cell] < 0:
            m[entry_for(~m[cell])] = ~m[cell] << 1
    return False


@kernel
def entry_for(position: int) -> int:
    return MEMO + hashed(position, MEMO_BITS)


@kernel
def with_hand_in_order(m: Words, cards: int) -> int:
    """The same cards, with those at hand in the first places of their ranks."""
    ordered = cards & ~m[HAND]
    for rank in range(1, RANKS):
        places = m[HAND] & m[OF_RANK + rank]
        for _ in range(popcount(cards & places)):
            ordered |= lowest_bit(places & ~ordered)
    return ordered


@kernel
def push_removals(m: Words, cards: int, bottom: int) -> int:
    """Push the position after each removal from the tableau, and give the new top."""
    top, free = bottom, uncovered(m, cards) & ~m[HAND]
    for slot in indexes(free):
        rest, mates = cards ^ 1 << slot, m[MATES + slot] & cards
        is_needed = has(m[NEEDED], slot)
        if has(m[LONE], slot):
            m[bottom] = rest
            return bottom + 1
        if is_needed and not mates:
            return bottom
        first, in_hand = top, mates & m[HAND]
        while in_hand:
            alike = in_hand & m[OF_RANK + m[RANK + lowest(in_hand)]]
            m[top], top, in_hand = rest ^ highest_bit(alike), top + 1, in_hand ^ alike
        if is_needed and top == first + 1 and not mates & ~m[HAND]:  # it has no choice
            m[bottom] = m[first]
            return bottom + 1
        for other in indexes(mates & ~m[HAND]):
            overlaps = m[OVER + other] & cards == 1 << slot
            if overlaps or (has(free, other) and other < slot):
                m[top], top = rest ^ 1 << other, top + 1
    return top
