"""What can still come of a state: the cards that it needs removed, and those that never can be.

A line has a loss, which is what the cards that it leaves would have paid. In a search for a win
nothing pays. Losses here are in halves of a point, so that each card of a pair has its share.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import has, highest_bit, lowest_bit
from pyramid_solitaire.solver.kernels.base.primitives import (
    Words,
    indexes,
    kernel,
    lowest,
    popcount,
)
from pyramid_solitaire.solver.kernels.base.state import State, spare_recycles
from pyramid_solitaire.solver.kernels.general import places
from pyramid_solitaire.solver.kernels.general.moves import waste_of
from pyramid_solitaire.solver.kernels.general.places import (
    DECK,
    LONE,
    MATES,
    OF_RANK,
    OVER,
    RANK,
    RANKS,
    SLOTS,
    UNDER,
    to_clear,
)
from pyramid_solitaire.solver.kernels.targets import goal

#: Written by `Reacher`, with the cells of `targets.goal`. By rank, what removing a card pays.
CARD_PAY = places.END

FOR_TARGET = CARD_PAY + RANKS  # whether the question is about a target, and not just a win
WORST = FOR_TARGET + 1  # the greatest loss that is still worth finding
NEEDED = WORST + 1  # the places that every such line empties
IDLE = NEEDED + 1  # the slots that lie on nothing, and are in no row that pays
HOLDER = IDLE + 1  # scratch: by partner, the card that has been given it
GIVEN = HOLDER + DECK  # by card, the partner that it has been given
ASKER = GIVEN + DECK  # by partner, the card that would like it instead
END = ASKER + DECK


@kernel
def loss_of(m: Words, cards: int) -> int:
    if not m[FOR_TARGET]:
        return 0
    loss = 2 * goal.tableau_loss(m, cards & m[SLOTS])
    for rank in range(1, RANKS):
        loss += m[CARD_PAY + rank] * popcount(cards & m[OF_RANK + rank])
    return loss


@kernel
def accept_up_to(m: Words, worst: int, cards: int) -> None:
    """Set WORST, and find which of the root's cards it makes NEEDED."""
    m[WORST] = worst
    m[NEEDED] = to_clear(m) if not m[FOR_TARGET] or m[goal.MUST_WIN] else 0
    for place in indexes(cards & ~m[NEEDED]):
        if loss_of(m, 1 << place | m[UNDER + place]) > worst:
            m[NEEDED] |= 1 << place | m[OVER + place]


@kernel
def piled_for_good(m: Words, state: State) -> int:
    """The waste, if it is one pile that no recycle will bring round. No two of these can pair."""
    return waste_of(m, state) if m[cells.PILES] == 1 and not spare_recycles(state.phase) else 0


@kernel
def can_pair_off(m: Words, state: State, among: int) -> bool:
    """Whether each needed card among these could have a partner of its own.

    MATCHING: this forgets the order in which cards can go, so a win passes the test.
    """
    cards, waste = state.tableau, piled_for_good(m, state)
    needy = cards & among & m[NEEDED] & ~m[LONE]
    taken = 0
    for card in indexes(needy):
        partner = find_partner(m, card, cards, waste, taken)
        if not partner:
            return False
        taken |= partner
    return not has_odd_circle(m, needy, cards)


@kernel
def find_partner(m: Words, card: int, cards: int, waste: int, taken: int) -> int:
    """Give a card a partner, moving earlier cards to others if need be. The newly taken bit."""
    waiting, asked = 1 << card, 0
    while waiting:
        asker = lowest(waiting)
        waiting ^= 1 << asker
        mates = m[MATES + asker] & cards & ~asked & ~(waste if has(waste, asker) else 0)
        free = lowest_bit(mates & ~taken)
        if free:
            partner = lowest(free)
            while True:
                released = m[GIVEN + asker]
                m[GIVEN + asker], m[HOLDER + partner] = partner, asker
                if asker == card:
                    return free
                partner, asker = released, m[ASKER + released]
        asked |= mates
        for held in indexes(mates):
            m[ASKER + held] = asker
            waiting |= 1 << m[HOLDER + held]
    return 0


@kernel
def has_odd_circle(m: Words, needy: int, cards: int) -> bool:
    """Whether an odd number of needy cards have only each other to pair with."""
    while needy:
        circle = waiting = lowest_bit(needy)
        while waiting:
            rank = m[RANK + lowest(waiting)]
            joining = places.places_of(m, m[cells.PAIRS_WITH + rank]) & cards & ~circle
            circle |= joining
            waiting = (waiting | joining) & ~m[OF_RANK + rank]
        if popcount(circle) & 1 and not circle & ~needy:
            return True
        needy &= ~circle
    return False


@kernel
def stranded(m: Words, state: State) -> int:
    """Cards that no line can remove. For a win it looks only as long as the waste holds some.

    BURIED_CARDS: let the whole stock be at hand, and a partner serve again once it has gone. Cards
    that stay covered or unpaired even so, stay in the real game.
    """
    left, waste = state.tableau, piled_for_good(m, state)
    shown = left & ~m[SLOTS] & ~waste
    while m[FOR_TARGET] or left & waste:
        before = left
        shown |= places.uncovered(m, left) | (highest_bit(left & waste) if left & waste else 0)
        left &= ~(shown & m[LONE])
        for card in indexes(left & shown):
            mates = m[MATES + card] & state.tableau & ~(waste if has(waste, card) else 0)
            has_partner = mates & (shown | m[UNDER + card] | m[OVER + card]) != 0
            left ^= int(has_partner) << card
        if left == before:
            return left
    return 0
