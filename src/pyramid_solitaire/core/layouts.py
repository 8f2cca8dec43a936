"""Tableau shapes: where each card lies and what covers it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property


def bits(mask: int) -> Iterator[int]:
    """The indexes of a mask's set bits, lowest first."""
    while mask:
        low = mask & -mask
        yield low.bit_length() - 1
        mask ^= low


@dataclass(frozen=True)
class Slot:
    """One place in a tableau. Rows and columns count from 0."""

    row: int
    column: int
    x: float  #: the left edge, in card widths
    block: int = 0  #: rows overlap within a block; blocks lie clear of each other


@dataclass(frozen=True)
class Layout:
    """Slots in dealing order. Bit i of a tableau mask says that slot i still holds its card."""

    name: str
    noun: str
    slots: tuple[Slot, ...]

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Layout {self.name}>"

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def size(self) -> int:
        return len(self.slots)

    @cached_property
    def covered_by(self) -> tuple[int, ...]:
        """For each slot, the mask of the slots in the next row that lie on it."""
        return tuple(
            sum(
                1 << index
                for index, other in enumerate(self.slots)
                if (other.block, other.row) == (slot.block, slot.row + 1)
                and abs(other.x - slot.x) < 1
            )
            for slot in self.slots
        )

    def place(self, index: int) -> str:
        """A slot in a player's words, counting from the top and from the left."""
        slot = self.slots[index]
        return f"row {slot.row + 1}, card {slot.column + 1}"


def _centred(name: str, noun: str, *blocks: Sequence[int]) -> Layout:
    rows = [(block, length) for block, lengths in enumerate(blocks) for length in lengths]
    width = max(length for _, length in rows)
    slots = tuple(
        Slot(row, column, (width - length) / 2 + column, block)
        for row, (block, length) in enumerate(rows)
        for column in range(length)
    )
    return Layout(name, noun, slots)


def pyramid(rows: int) -> Layout:
    return _centred(f"pyramid-{rows}", "pyramid", range(1, rows + 1))


def triangle(rows: int) -> Layout:
    return _centred(f"triangle-{rows}", "triangle", range(rows, 0, -1))


LAYOUTS = {
    layout.name: layout
    for layout in (
        pyramid(7),
        pyramid(6),
        triangle(7),
        _centred("giza", "tableau", range(1, 8), (8, 8, 8)),
    )
}
