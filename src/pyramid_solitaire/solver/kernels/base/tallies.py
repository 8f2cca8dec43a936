"""A tally counts cards by rank, with rank r in bits 4r to 4r+3. Tallies add and subtract."""

from pyramid_solitaire.solver.kernels.base import cells
from pyramid_solitaire.solver.kernels.base.primitives import Words, kernel, popcount

KING = 13

#: One card of every rank.
EACH = 0x11111111111110


@kernel
def rank_of(card: int) -> int:
    return (card >> 2) + 1


@kernel
def one(rank: int) -> int:
    """The tally of a single card."""
    return 1 << 4 * rank


@kernel
def count(tally: int, rank: int) -> int:
    return tally >> 4 * rank & 15


@kernel
def total(tally: int) -> int:
    by_byte = (tally + (tally >> 4)) & 0x0F0F0F0F0F0F0F
    by_byte += by_byte >> 32
    by_byte += by_byte >> 16
    return (by_byte + (by_byte >> 8)) & 255


@kernel
def covers(tally: int, other: int) -> bool:
    """Whether a tally has as many of every rank as another."""
    return ((tally | 8 * EACH) - other) & 8 * EACH == 8 * EACH


@kernel
def excess(tally: int, other: int) -> int:
    """What is left of a tally when another is taken from it, as far as it goes."""
    # Each count is lent 8, so none borrows from the next. Those that keep the 8 had enough.
    left = (tally | 8 * EACH) - other
    enough = left & 8 * EACH
    return left & (enough - (enough >> 3))


@kernel
def common(tally: int, other: int) -> int:
    """The lesser count of each rank."""
    return tally - excess(tally, other)


@kernel
def partners_of(m: Words, tally: int) -> int:
    """The tally of a partner for each card. A card that goes alone has none."""
    # Most ranks pair to make a sum, so their partners are the counts in reverse order.
    counts = tally & (one(m[cells.PAIR_SUM]) - 1)
    counts = (counts & 0x0F0F0F0F0F0F0F0F) << 4 | counts >> 4 & 0x0F0F0F0F0F0F0F0F
    counts = (counts & 0x00FF00FF00FF00FF) << 8 | counts >> 8 & 0x00FF00FF00FF00FF
    counts = (counts & 0x0000FFFF0000FFFF) << 16 | counts >> 16 & 0x0000FFFF0000FFFF
    counts = (counts & 0x00000000FFFFFFFF) << 32 | counts >> 32
    return counts >> 4 * (15 - m[cells.PAIR_SUM]) | tally & 7 * m[cells.OWN_PARTNERS]


@kernel
def tally_tableau(m: Words, tableau: int) -> int:
    tally = 0
    for rank in range(1, 14):
        tally += popcount(m[cells.TABLEAU_OF + rank] & tableau) * one(rank)
    return tally


@kernel
def tally_pile(m: Words, cards: int) -> int:
    """The tally of some cards of a talon with one pile."""
    tally = 0
    for rank in range(1, 14):
        tally += popcount(m[cells.TALON_OF + rank] & cards) * one(rank)
    return tally
