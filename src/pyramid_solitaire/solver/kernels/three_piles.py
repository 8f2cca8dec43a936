"""The talon with three waste piles.

Each recycle reorders the cards, so the same removal in a later pass is another state. Steps
therefore stay within a pass, and drawing to the end and recycling is a step of its own.
"""

from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels.children import add_child, add_talon_card, step_of
from pyramid_solitaire.solver.kernels.primitives import Words, kernel

Three = tuple[int, int, int]

MOST_CARDS = 24


@kernel
def stock_bits(size: int, lane: int) -> int:
    return 4 * ((size + 2 - lane) // 3)


@kernel
def pack(piles: Three, stock: Three, size: int) -> tuple[int, int]:
    first = piles[0] << stock_bits(size, 0) | stock[0]
    second = piles[1] << stock_bits(size, 1) | stock[1]
    third = piles[2] << stock_bits(size, 2) | stock[2]
    return first | (third & 0xFFFF) << 32 | size << 48, second | (third >> 16) << 32


@kernel
def unpack(a: int, b: int) -> tuple[Three, Three, int]:
    size = a >> 48
    x, y, z = a & 0xFFFFFFFF, b & 0xFFFFFFFF, (a >> 32 & 0xFFFF) | (b >> 32) << 16
    i, j, k = stock_bits(size, 0), stock_bits(size, 1), stock_bits(size, 2)
    stock = (x & ((1 << i) - 1), y & ((1 << j) - 1), z & ((1 << k) - 1))
    return (x >> i, y >> j, z >> k), stock, size


@kernel
def put_on(stock: Three, rank: int) -> Three:
    return stock[2] << 4 | rank, stock[0], stock[1]


@kernel
def take_off(stock: Three) -> Three:
    return stock[1], stock[2], stock[0] >> 4


@kernel
def tally_lanes(a: int, b: int) -> int:
    counts = 0
    for shift in range(0, 48, 4):
        counts += (1 << 4 * (a >> shift & 15) & ~1) + (1 << 4 * (b >> shift & 15) & ~1)
    return counts


@kernel
def without(piles: Three, stock: Three, size: int, tops: int) -> tuple[int, int]:
    """The talon less some top cards: bits 0 to 2 of `tops` are the piles, bit 3 the stock."""
    left = (piles[0] >> 4 * (tops & 1), piles[1] >> 2 * (tops & 2), piles[2] >> (tops & 4))
    return pack(left, take_off(stock), size - 1) if tops & 8 else pack(left, stock, size)


@kernel
def add_three_pile_steps(m: Words, tableau: int, free: int, a: int, b: int, time: int) -> None:
    piles, stock, size = unpack(a, b)
    fresh = 15  # the tops that the last draw changed; the others have had their turn
    turns = 0
    while True:
        tops = (piles[0] & 15) | (piles[1] & 15) << 4 | (piles[2] & 15) << 8
        if m[at.OPEN_STOCK]:
            tops |= (stock[0] & 15) << 12
        for i in range(4):
            rank = tops >> 4 * i & 15
            if not rank:
                continue
            partner = m[at.PARTNER + rank]
            step = step_of(turns, at.WASTE_TOP + i, 0)
            if fresh >> i & 1 and (not partner or free & m[at.TABLEAU_OF + partner]):
                a, b = without(piles, stock, size, 1 << i)
                add_talon_card(m, tableau, free, rank, a, b, time, step)
            for j in range(i):
                both = 1 << i | 1 << j
                if partner and partner == tops >> 4 * j & 15 and fresh & both:
                    a, b = without(piles, stock, size, both)
                    add_child(m, tableau, a, b, time, step | at.WASTE_TOP + j)
        if not size:
            break
        fresh = 8 | (1 << min(size, 3)) - 1
        piles = (
            piles[0] << 4 | stock[0] & 15,
            piles[1] << 2 * (fresh & 2) | stock[1] & 15,
            piles[2] << (fresh & 4) | stock[2] & 15,
        )
        stock = (stock[0] >> 4, stock[1] >> 4, stock[2] >> 4)
        size = max(0, size - 3)
        turns += 1

    if time >> 6:
        for pile in piles:
            while pile:
                stock = put_on(stock, pile & 15)
                size += 1
                pile >>= 4
        if size:
            a, b = pack((0, 0, 0), stock, size)
            then = time if m[at.ENDLESS] else time - 64
            add_child(m, tableau, a, b, then, step_of(turns + 1, at.NOWHERE, at.NOWHERE))
