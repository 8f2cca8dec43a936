"""A tally counts cards by rank, with rank r in bits 4r to 4r+3. Tallies add and subtract.

No count reaches 8, so the top bit of each is spare. `in_tableau` and `in_talon` are always the
tallies of a state's cards.
"""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.masks import bits_before
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, popcount

KING = 13

#: One card of every rank.
EACH = 0x11111111111110
#: The top bit of every count.
SPARE_BITS = 8 * EACH


@kernel
def rank_of(card: int) -> int:
    return (card >> 2) + 1


@kernel
def goes_alone(m: Words, rank: int) -> bool:
    return m[cells.PARTNER + rank] == 0


@kernel
def one(rank: int) -> int:
    """The tally of a single card."""
    return 1 << 4 * rank


@kernel
def count(tally: int, rank: int) -> int:
    return tally >> 4 * rank & 15


@kernel
def total(tally: int) -> int:
    """The number of cards. Neighbouring counts are added, then neighbouring sums, and so on."""
    by_byte = (tally + (tally >> 4)) & 0x0F0F0F0F0F0F0F
    by_byte += by_byte >> 32
    by_byte += by_byte >> 16
    return (by_byte + (by_byte >> 8)) & 255


@kernel
def only_ranks(tally: int) -> int:
    """A tally less its count of rank 0, which is where an empty place is counted."""
    return tally & ~15


@kernel
def difference(tally: int, other: int) -> int:
    """Each count is lent 8, so that none borrows from the next. It keeps the 8 if it had enough."""
    return (tally | SPARE_BITS) - other


@kernel
def covers(tally: int, other: int) -> bool:
    """Whether a tally has as many of every rank as another."""
    return difference(tally, other) & SPARE_BITS == SPARE_BITS


@kernel
def excess(tally: int, other: int) -> int:
    """What is left of a tally when another is taken from it, as far as it goes."""
    left = difference(tally, other)
    had_enough = left & SPARE_BITS
    return left & (had_enough - (had_enough >> 3))  # each 8 becomes 7, a mask for its count


@kernel
def common(tally: int, other: int) -> int:
    """The lesser count of each rank."""
    return tally - excess(tally, other)


@kernel
def reversed_counts(counts: int) -> int:
    """Rank r becomes rank 15 - r, by swapping neighbours, then neighbouring twos, and so on."""
    counts = (counts & 0x0F0F0F0F0F0F0F0F) << 4 | counts >> 4 & 0x0F0F0F0F0F0F0F0F
    counts = (counts & 0x00FF00FF00FF00FF) << 8 | counts >> 8 & 0x00FF00FF00FF00FF
    counts = (counts & 0x0000FFFF0000FFFF) << 16 | counts >> 16 & 0x0000FFFF0000FFFF
    return (counts & 0x00000000FFFFFFFF) << 32 | counts >> 32


@kernel
def partners_of(m: Words, tally: int) -> int:
    """The tally of a partner for each card. A card that goes alone has none."""
    # The ranks below PAIR_SUM pair to make it, so their partners are their counts in reverse.
    summing = tally & bits_before(one(m[cells.PAIR_SUM]))
    their_own = tally & 7 * m[cells.OWN_PARTNERS]
    return reversed_counts(summing) >> 4 * (15 - m[cells.PAIR_SUM]) | their_own


@kernel
def in_whole_pairs(m: Words, tally: int, partners: int) -> int:
    """A tally, with the fewest cards added that let it pair off. `partners` are its own."""
    tally += excess(partners, tally)
    return tally + (tally & m[cells.OWN_PARTNERS])  # an odd count of those is rounded up


@kernel
def tally_tableau(m: Words, tableau: int) -> int:
    tally = 0
    for byte in range(4):
        tally += m[cells.TALLY_BY_BYTE + 256 * byte + (tableau >> 8 * byte & 255)]
    if tableau >> 32:
        for byte in range(4, 7):
            tally += m[cells.TALLY_BY_BYTE + 256 * byte + (tableau >> 8 * byte & 255)]
    return tally


@kernel
def tally_pile(m: Words, cards: int) -> int:
    """The tally of some cards of a talon with one pile."""
    tally = 0
    for rank in range(1, 14):
        tally += popcount(m[cells.TALON_OF + rank] & cards) * one(rank)
    return tally
