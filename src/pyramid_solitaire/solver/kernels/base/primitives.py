"""The register of kernels, and the few operations that compile to machine instructions."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])

KERNELS: list[Callable[..., Any]] = []

#: From the golden ratio, whose multiples spread evenly.
GOLDEN = 0x1E3779B97F4A7C15


class Words(Protocol):
    """A buffer of 64-bit integers."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


def kernel(function: _Function) -> _Function:
    """Mark a function as one that compiled code may call."""
    KERNELS.append(function)
    return function


def popcount(mask: int) -> int:
    return mask.bit_count()


def lowest(mask: int) -> int:
    """The index of the lowest set bit of a mask that is not 0."""
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    """The index of the highest set bit of a mask that is not 0."""
    return mask.bit_length() - 1


def indexes(mask: int) -> Iterator[int]:
    """The indexes of a mask's set bits, lowest first."""
    while mask:
        index = (mask & -mask).bit_length() - 1
        yield index
        mask ^= 1 << index


def scramble(value: int) -> int:
    """A multiplicative hash, modulo 2**63. Its high bits are the good ones."""
    return value * GOLDEN & (2**63 - 1)
