"""Where a layout lies among the ranks that were seen.

Every program spaces its cards evenly, so their ranks lie on a lattice: a cell is half a card's
step across and one row down, and the cards take alternate cells. Any two ranks may be neighbours on
it. Each such guess is fitted to all the ranks, and a layout is then slid over the best of them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pyramid_solitaire.core.variants.layouts import Layout
from pyramid_solitaire.pictures.marks import Marks

#: How far a rank may be from its cell, across and down, in heights. A ten is wider than a seven.
_PLAY = np.array([0.45, 0.3])
#: The most by which the heights of one deck's ranks differ, as a ratio. A Queen has a tail.
HEIGHT_PLAY = 1.35
#: A guess is fitted to the cells near it first, since its errors grow with distance.
_REACHES = (2, 4, 12)
_LATTICES_TRIED = 24
_COST_OF_A_HOLE = 0.4

_Cell = tuple[int, int]


class _Lattice(NamedTuple):
    origin: NDArray[np.float64]
    step: NDArray[np.float64]
    height: float
    taken: frozenset[_Cell]


@dataclass(frozen=True)
class Placing:
    layout: Layout
    places: Marks  #: where each slot's rank would be
    step: float  #: half the way from a card to its neighbour, in pixels
    score: float


def placings(ranks: Marks, layouts: Iterable[Layout]) -> list[Placing]:
    """The ways to lay any of the layouts over these ranks, best first."""
    lattices = _lattices(ranks)
    found = (each for layout in layouts for one in lattices for each in _slid(layout, one))
    return sorted(found, key=lambda placing: -placing.score)


def beneath(layout: Layout, cards: int) -> int:
    """These slots, and all that must still hold a card because one of these lies on it."""
    for slot in reversed(range(layout.size)):
        if layout.covered_by[slot] & cards:
            cards |= 1 << slot
    return cards


def _lattices(ranks: Marks) -> list[_Lattice]:
    """Those with the most ranks on them. All the guesses are fitted at once, a row for each."""
    points, heights = ranks[:, :2], ranks[:, 2]
    is_alike = np.abs(np.log(heights / heights[:, None])) < np.log(HEIGHT_PLAY)
    uppers, lowers = np.nonzero(is_alike & _could_overlap(ranks))
    origin, step = points[uppers, None], np.abs(points[lowers] - points[uppers])[:, None]
    play = _PLAY * heights[uppers, None, None]
    for reach in _REACHES:
        cells = np.rint((points - origin) / step)
        is_near = (np.abs(points - origin - cells * step) < play) & (np.abs(cells) <= reach)
        is_on = is_near.all(axis=2) & (cells.sum(axis=2) % 2 == 0) & is_alike[uppers]
        origin, step = _fitted(points, cells, is_on[:, :, None], step)
    _, distinct = np.unique(is_on, axis=0, return_index=True)
    return [
        _Lattice(
            origin[guess, 0],
            step[guess, 0],
            float(np.median(heights[is_on[guess]])),
            frozenset((int(x), int(y)) for x, y in cells[guess, is_on[guess]]),
        )
        for guess in sorted(distinct, key=lambda guess: -is_on[guess].sum())[:_LATTICES_TRIED]
        if is_on[guess].any()
    ]


def _could_overlap(ranks: Marks) -> NDArray[np.bool_]:
    """For each pair, whether the second's card could lie on the first's."""
    x, y, height = ranks.T
    across, down = np.abs(x - x[:, None]) / height, (y - y[:, None]) / height
    is_spaced = (across > 0.7) & (across < 10) & (down > 1) & (down < 14)
    return is_spaced & (down > 0.4 * across) & (down < 3.5 * across)


def _fitted(
    points: Marks, cells: Marks, is_on: NDArray[np.bool_], step: Marks
) -> tuple[Marks, Marks]:
    """Origins and steps by least squares. A single row or column leaves that step as it is."""

    def mean(values: Marks) -> Marks:
        total: Marks = (values * is_on).sum(axis=1, keepdims=True)
        return total / is_on.sum(axis=1, keepdims=True).clip(1)

    middle = mean(cells)
    offsets = cells - middle
    step = step + mean(offsets * (points - cells * step)) / (mean(offsets**2) + 1e-6)
    return mean(points) - middle * step, step


def _slid(layout: Layout, lattice: _Lattice) -> Iterator[Placing]:
    """Each position of the layout that takes in the lattice's middle rank.

    A rank in a slot scores. A slot with no rank, under one with a rank, counts against. So does a
    rank just outside, as in a calendar or a game of another kind.
    """
    cells = [(round(2 * slot.x), slot.row) for slot in layout.slots]
    slots = {cell: slot for slot, cell in enumerate(cells)}
    steps = ((-2, 0), (2, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
    rim = {(x + across, y + down) for x, y in cells for across, down in steps} - slots.keys()
    middle = sorted(lattice.taken)[len(lattice.taken) // 2]
    for anchor in cells:
        left, top = middle[0] - anchor[0], middle[1] - anchor[1]
        taken = {(x - left, y - top) for x, y in lattice.taken}
        seen = sum(1 << slots[cell] for cell in taken & slots.keys())
        holes = (beneath(layout, seen) ^ seen).bit_count()
        score = seen.bit_count() - _COST_OF_A_HOLE * holes - 2 * len(taken & rim)
        if score > 0:
            middles = lattice.origin + np.add(cells, (left, top)) * lattice.step
            places = np.column_stack([middles, [lattice.height] * layout.size])
            yield Placing(layout, places, lattice.step[0], score)
