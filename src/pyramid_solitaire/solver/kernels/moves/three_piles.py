"""The talon with three waste piles.

A state spells out the ranks, a nibble each. Lane k is pile k (top lowest) above the stock
cards that will fall on it (next lowest).

    talon       | stock size: 48.. | lane 2, low half: 32..47  | lane 0: 0..31 |
    talon_rest                     | lane 2, high half: 32..47 | lane 1: 0..31 |
"""

from pyramid_solitaire.solver.kernels.base.primitives import kernel
from pyramid_solitaire.solver.kernels.base.state import State
from pyramid_solitaire.solver.kernels.base.tallies import one

Three = tuple[int, int, int]

LANE_CARDS = 8


@kernel
def falling_on(lane: int, size: int) -> int:
    """How many cards of a stock will fall on a pile."""
    return (size + 2 - lane) // 3


@kernel
def pack(tableau: int, piles: Three, stock: Three, size: int, phase: int) -> State:
    first = piles[0] << 4 * falling_on(0, size) | stock[0]
    second = piles[1] << 4 * falling_on(1, size) | stock[1]
    third = piles[2] << 4 * falling_on(2, size) | stock[2]
    talon = first | (third & 0xFFFF) << 32 | size << 48
    return State(tableau, talon, second | (third >> 16) << 32, phase)


@kernel
def unpack(state: State) -> tuple[Three, Three, int]:
    """The piles, the stock by the pile that it will fall on, and the size of the stock."""
    size = state.talon >> 48
    first, second = state.talon & 0xFFFFFFFF, state.talon_rest & 0xFFFFFFFF
    third = (state.talon >> 32 & 0xFFFF) | (state.talon_rest >> 32) << 16
    bits = (4 * falling_on(0, size), 4 * falling_on(1, size), 4 * falling_on(2, size))
    stock = (first & (1 << bits[0]) - 1, second & (1 << bits[1]) - 1, third & (1 << bits[2]) - 1)
    return (first >> bits[0], second >> bits[1], third >> bits[2]), stock, size


@kernel
def top_of(cards: int) -> int:
    """The rank on top of a pile or a lane of the stock; 0 if it is empty."""
    return cards & 15


@kernel
def put_on(stock: Three, rank: int) -> Three:
    return stock[2] << 4 | rank, stock[0], stock[1]


@kernel
def take_off(stock: Three) -> Three:
    return stock[1], stock[2], stock[0] >> 4


@kernel
def tally_cards(cards: int) -> int:
    """The tally of a pile or a lane."""
    tally = 0
    for depth in range(LANE_CARDS):
        tally += one(top_of(cards >> 4 * depth))
    return tally & ~15  # an empty nibble counts as rank 0


@kernel
def tally_three(cards: Three) -> int:
    return tally_cards(cards[0]) + tally_cards(cards[1]) + tally_cards(cards[2])


@kernel
def tally_lanes(state: State) -> int:
    third = (state.talon >> 32 & 0xFFFF) | (state.talon_rest >> 32) << 16
    return tally_three((state.talon, state.talon_rest, third))


@kernel
def drawn(piles: Three, stock: Three, size: int) -> Three:
    """The piles after a draw from a stock that is not empty."""
    return (
        piles[0] << 4 | top_of(stock[0]),
        piles[1] << 4 * int(size > 1) | top_of(stock[1]),
        piles[2] << 4 * int(size > 2) | top_of(stock[2]),
    )


@kernel
def recycled(piles: Three) -> tuple[Three, int]:
    """The stock that the piles make, and its size."""
    stock, size = (0, 0, 0), 0
    for pile in piles:
        while pile:
            stock, size, pile = put_on(stock, top_of(pile)), size + 1, pile >> 4
    return stock, size


@kernel
def without_card(stock: Three, depth: int) -> Three:
    """A stock less one of its first three cards."""
    first, second, third = stock
    if depth == 0:
        return take_off(stock)
    if depth == 1:
        return put_on((third, first >> 4, second >> 4), top_of(first))
    return put_on(put_on((first >> 4, second >> 4, third >> 4), top_of(second)), top_of(first))
