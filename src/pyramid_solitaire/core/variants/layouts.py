"""Tableau shapes: where each card lies and what covers it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from pyramid_solitaire.core.wording import tr

#: Between blocks that lie side by side, in card widths.
_AISLE = 0.16


@lru_cache(maxsize=1024)  # the referee and the coach go over the same few masks again and again
def bits(mask: int) -> tuple[int, ...]:
    """The indexes of a mask's set bits, lowest first."""
    found = []
    while mask:
        low = mask & -mask
        found.append(low.bit_length() - 1)
        mask ^= low
    return tuple(found)


@dataclass(frozen=True)
class Slot:
    """One place in a tableau. Rows and columns count from 0."""

    row: int
    column: int
    x: float  #: the left edge, in card widths
    block: int = 0  #: rows overlap within a block; blocks lie clear of each other


class Point(NamedTuple):
    """Where a card or a block is drawn. The page decides how far apart rows and tiers are."""

    x: float  #: the left edge, in card widths
    row: float = 0  #: how many overlapping rows down
    tier: int = 0  #: how many of those rows lie clear of the one before


class Block(NamedTuple):
    """Centred rows that cover each other, and nothing else."""

    rows: Sequence[int]  #: their lengths, from the top
    name: str = ""  #: without one, its rows are counted on from those above
    upright: Point | None = None  #: its corner on a narrow table, if stacking will not do
    sideways: Point | None = None  #: and on a low one, if side by side will not


@dataclass(frozen=True)
class Layout:
    """Slots in dealing order. Bit i of a tableau mask says that slot i still holds its card."""

    name: str
    noun: str
    slots: tuple[Slot, ...]
    blocks: tuple[Block, ...] = ()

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

    @cached_property
    def block_rows(self) -> tuple[range, ...]:
        """For each block, the numbers of its rows."""
        rows: dict[int, list[int]] = {}
        for slot in self.slots:
            rows.setdefault(slot.block, []).append(slot.row)
        return tuple(range(min(each), max(each) + 1) for each in rows.values())

    def place(self, index: int) -> str:
        """A slot in a player's words, counting from the top and from the left."""
        slot = self.slots[index]
        name, rows = self.blocks and self.blocks[slot.block].name, self.block_rows[slot.block]
        if not name:
            return tr("row {row}, card {number}", row=slot.row + 1, number=slot.column + 1)
        if len(rows) == 1:
            return tr("{part}, card {number}", part=name, number=slot.column + 1)
        row = slot.row - rows.start + 1
        # Translators: {part} is such as "reserve" or "small pyramid".
        return tr("{part}, row {row}, card {number}", part=name, row=row, number=slot.column + 1)

    def other_arrangements(self) -> list[list[Point]]:
        """Ways to draw the blocks besides stacking: side by side, and wherever they ask."""
        found = []
        if len(self.blocks) > 1:
            depth, x, abreast = max(map(len, self.block_rows)), 0.0, []
            for block in self.blocks:
                abreast.append(Point(x, depth - len(block.rows)))
                x += max(block.rows) + _AISLE
            found.append(self._from_corners(abreast))
        upright = [block.upright for block in self.blocks if block.upright]
        sideways = [block.sideways for block in self.blocks if block.sideways]
        return found + [self._from_corners(corners) for corners in (upright, sideways) if corners]

    def _from_corners(self, corners: Sequence[Point]) -> list[Point]:
        return [
            Point(round(x + (max(block.rows) - length) / 2 + column, 2), round(top + row, 2), tier)
            for block, (x, top, tier) in zip(self.blocks, corners, strict=True)
            for row, length in enumerate(block.rows)
            for column in range(length)
        ]


def laid_out(name: str, noun: str, *blocks: Block) -> Layout:
    """Blocks in dealing order, each centred below the one before."""
    rows = [(number, length) for number, block in enumerate(blocks) for length in block.rows]
    width = max(length for _, length in rows)
    slots = tuple(
        Slot(row, column, (width - length) / 2 + column, block)
        for row, (block, length) in enumerate(rows)
        for column in range(length)
    )
    return Layout(name, noun, slots, blocks)


def pyramid(rows: int) -> Layout:
    return laid_out(f"pyramid-{rows}", "pyramid", Block(range(1, rows + 1)))


def triangle(rows: int) -> Layout:
    return laid_out(f"triangle-{rows}", "triangle", Block(range(rows, 0, -1)))


_PYRAMID = Block(range(1, 8))

LAYOUTS = {
    layout.name: layout
    for layout in (
        pyramid(7),
        pyramid(6),
        triangle(7),
        laid_out("giza", "tableau", _PYRAMID, Block((8, 8, 8))),
        laid_out("dozen", "tableau", _PYRAMID, Block((6, 6, 6, 6))),
        laid_out("seven", "tableau", _PYRAMID, Block((7,), tr("reserve"))),
        laid_out(
            "pharaohs",
            "tableau",
            Block(range(1, 3), tr("small pyramid"), upright=Point(0), sideways=Point(6.25)),
            Block(
                range(1, 8), tr("large pyramid"), upright=Point(0, 6.6, tier=1), sideways=Point(0)
            ),
            Block(range(1, 7), tr("medium pyramid"), upright=Point(1, 0.6), sideways=Point(7.3, 1)),
        ),
    )
}
