"""The bit tricks, by name. A mask is a set of slots or of talon cards, and a bit a set of one."""

from pyramid_solitaire.solver.kernels.base.primitives import highest, kernel, scramble


@kernel
def has(mask: int, index: int) -> bool:
    return mask >> index & 1 != 0


@kernel
def lowest_bit(mask: int) -> int:
    """0 if the mask is."""
    return mask & -mask


@kernel
def highest_bit(mask: int) -> int:
    """Of a mask that is not 0."""
    return 1 << highest(mask)


@kernel
def without_lowest(mask: int) -> int:
    return mask & (mask - 1)


@kernel
def first_bits(count: int) -> int:
    return (1 << count) - 1


@kernel
def bits_before(bit: int) -> int:
    return bit - 1


@kernel
def bits_from(bit: int) -> int:
    """A bit and every higher one."""
    return -bit


@kernel
def bits_after(mask: int) -> int:
    """Every bit above a mask's highest; all of them if it is 0."""
    return -1 << highest(mask << 1 | 1)


@kernel
def next_subset(subset: int, mask: int) -> int:
    """From the whole mask down to 0, this visits each of its subsets."""
    return (subset - 1) & mask


@kernel
def hashed(key: int, bits: int) -> int:
    """A place for a key in a table of 2**bits."""
    return scramble(key) >> (63 - bits)


@kernel
def third_of(count: int) -> int:
    """`count // 3`, from 0 to 2**16, without the work that a negative count would need."""
    return count * 0xAAAB >> 17
