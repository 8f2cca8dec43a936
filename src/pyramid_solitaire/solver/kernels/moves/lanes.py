"""The talon with three waste piles, as a state spells it out.

A run of cards is their ranks, four bits each, with the top card lowest. Lane k is pile k,
followed in the low bits by the stock cards that will fall on it.

    talon       | stock size: 48.. | lane 2, low half: 32..47  | lane 0: 0..31 |
    talon_rest                     | lane 2, high half: 32..47 | lane 1: 0..31 |
"""

from typing import NamedTuple

from pyramid_solitaire.solver.kernels.base.masks import first_bits, third_of
from pyramid_solitaire.solver.kernels.base.primitives import kernel
from pyramid_solitaire.solver.kernels.base.state import State
from pyramid_solitaire.solver.kernels.base.tallies import one, only_ranks

Three = tuple[int, int, int]

LANE_CARDS = 8
RANK_BITS = 4
LANE_BITS = LANE_CARDS * RANK_BITS
HALF_BITS = LANE_BITS // 2
SIZE_SHIFT = LANE_BITS + HALF_BITS


class Lanes(NamedTuple):
    piles: Three
    stock: Three  #: by the pile that each card will fall on
    size: int  #: of the stock


@kernel
def top_of(cards: int) -> int:
    """The rank on top of a run; 0 if it is empty."""
    return cards & first_bits(RANK_BITS)


@kernel
def under(cards: int, depth: int) -> int:
    """A run less so many cards from its top."""
    return cards >> RANK_BITS * depth


@kernel
def topped(cards: int, rank: int) -> int:
    return cards << RANK_BITS | rank


@kernel
def falling_on(lane: int, size: int) -> int:
    """How many cards of a stock will fall on a pile."""
    return third_of(size + 2 - lane)


@kernel
def joined(lanes: Lanes, lane: int) -> int:
    return lanes.piles[lane] << RANK_BITS * falling_on(lane, lanes.size) | lanes.stock[lane]


@kernel
def parted(cards: int, lane: int, size: int) -> tuple[int, int]:
    """A lane's pile, and its share of a stock of `size` cards."""
    falling = falling_on(lane, size)
    return under(cards, falling), cards & first_bits(RANK_BITS * falling)


@kernel
def pack(tableau: int, lanes: Lanes, phase: int) -> State:
    first, second, third = joined(lanes, 0), joined(lanes, 1), joined(lanes, 2)
    talon = first | (third & first_bits(HALF_BITS)) << LANE_BITS | lanes.size << SIZE_SHIFT
    return State(tableau, talon, second | (third >> HALF_BITS) << LANE_BITS, phase)


@kernel
def whole_lanes(state: State) -> Three:
    low, high = state.talon >> LANE_BITS & first_bits(HALF_BITS), state.talon_rest >> LANE_BITS
    lane = first_bits(LANE_BITS)
    return state.talon & lane, state.talon_rest & lane, high << HALF_BITS | low


@kernel
def unpack(state: State) -> Lanes:
    size, whole = state.talon >> SIZE_SHIFT, whole_lanes(state)
    first, second = parted(whole[0], 0, size), parted(whole[1], 1, size)
    third = parted(whole[2], 2, size)
    return Lanes((first[0], second[0], third[0]), (first[1], second[1], third[1]), size)


@kernel
def put_on(stock: Three, rank: int) -> Three:
    """Every other card then falls on the next pile along."""
    return topped(stock[2], rank), stock[0], stock[1]


@kernel
def take_off(stock: Three) -> Three:
    return stock[1], stock[2], under(stock[0], 1)


@kernel
def after_three(stock: Three) -> Three:
    return under(stock[0], 1), under(stock[1], 1), under(stock[2], 1)


@kernel
def without_card(stock: Three, depth: int) -> Three:
    """A stock less one of its first three cards."""
    if depth == 0:
        return take_off(stock)
    if depth == 1:
        return put_on(take_off(take_off(stock)), top_of(stock[0]))
    return put_on(put_on(after_three(stock), top_of(stock[1])), top_of(stock[0]))


@kernel
def drawn(lanes: Lanes) -> Lanes:
    """After a draw from a stock that is not empty."""
    (first, second, third), stock, size = lanes
    piles = (
        topped(first, top_of(stock[0])),
        topped(second, top_of(stock[1])) if size > 1 else second,
        topped(third, top_of(stock[2])) if size > 2 else third,
    )
    return Lanes(piles, after_three(stock), max(0, size - 3))


@kernel
def recycled(piles: Three) -> Lanes:
    stock, size = (0, 0, 0), 0
    for pile in piles:
        while pile:
            stock, size, pile = put_on(stock, top_of(pile)), size + 1, under(pile, 1)
    return Lanes((0, 0, 0), stock, size)


@kernel
def tally_run(cards: int) -> int:
    tally = 0
    for depth in range(LANE_CARDS):
        tally += one(top_of(under(cards, depth)))
    return only_ranks(tally)


@kernel
def tally_three(runs: Three) -> int:
    return tally_run(runs[0]) + tally_run(runs[1]) + tally_run(runs[2])
