"""Blots of dark ink on light paper, of about the shape of a rank."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

#: Rows of brightness, 0 for black.
Grey = NDArray[np.uint8]
#: A row for each mark: the x and y of its middle, and its height, in pixels.
Marks = NDArray[np.float64]
_Indexes = NDArray[np.intp]

#: Ink is darker than one of these shares of the paper. Faint strokes hold together only at the
#: first, and a rank comes clear of the card's edge only at the second.
_SHADES = (0.72, 0.45)
_DARKEST_PAPER = 110
_BLOCK = 12
_LEAST_HEIGHT = 6


def find_marks(grey: Grey) -> Marks:
    paper = _paper(grey)
    lit = np.where(paper >= _DARKEST_PAPER, paper, 0)
    inks = (_darker(grey, (lit * shade).astype(np.uint8)) for shade in _SHADES)
    left, top, right, bottom = np.unique(np.vstack([_blots(ink) for ink in inks]), axis=0).T
    width, height = right - left, bottom - top
    is_shaped = (height >= _LEAST_HEIGHT) & (width > 0.2 * height) & (width < 1.8 * height)
    return np.column_stack([(left + right) / 2, (top + bottom) / 2, height])[is_shaped]


def _paper(grey: Grey) -> Grey:
    """For each block of pixels, the greatest brightness in it and the blocks around it."""
    padded = np.pad(grey, [(0, -side % _BLOCK) for side in grey.shape])
    strips = padded.reshape(-1, _BLOCK, padded.shape[1]).max(axis=1)
    blocks = strips.reshape(len(strips), -1, _BLOCK).max(axis=2)
    return sliding_window_view(np.pad(blocks, 1), (3, 3)).max(axis=(2, 3))


def _darker(grey: Grey, blocks: Grey) -> NDArray[np.bool_]:
    limit = blocks.repeat(_BLOCK, axis=1).repeat(_BLOCK, axis=0)
    return grey < limit[: grey.shape[0], : grey.shape[1]]


def _blots(ink: NDArray[np.bool_]) -> _Indexes:
    """The left, top, right and bottom of each set of inked pixels that touch."""
    # With a blank at each end of a row, the picture is one long line of runs of ink.
    line = np.pad(ink, [(0, 0), (1, 1)]).ravel()
    starts, ends = np.flatnonzero(line[1:] != line[:-1]).reshape(-1, 2).T
    pitch = ink.shape[1] + 2
    blot = _joined(len(starts), *_touching(starts, ends, pitch))
    order = np.argsort(blot, kind="stable")
    firsts = np.flatnonzero(np.diff(blot[order], prepend=-1))
    row, left = np.divmod(starts[order], pitch)
    right = left + (ends - starts)[order]
    least, most = np.minimum.reduceat, np.maximum.reduceat
    return np.column_stack(
        [least(left, firsts), row[firsts], most(right, firsts), most(row, firsts) + 1]
    )


def _touching(starts: _Indexes, ends: _Indexes, pitch: int) -> tuple[_Indexes, _Indexes]:
    """Pairs of runs that touch: each with the first that it meets above, and the first below."""
    runs, met = [], []
    for shift in (-pitch, pitch):
        first = np.searchsorted(ends, starts + shift)
        meets = first < np.searchsorted(starts, ends + shift, side="right")
        runs.append(np.flatnonzero(meets))
        met.append(first[meets])
    return np.concatenate(runs), np.concatenate(met)


def _joined(count: int, ones: _Indexes, others: _Indexes) -> _Indexes:
    """For each run, the first of those to which a chain of pairs joins it."""
    leader = np.arange(count)
    while len(ones):
        leader[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(higher := leader[leader], leader):
            leader = higher
        ones, others = leader[ones], leader[others]
        ones, others = ones[ones != others], others[ones != others]
    return leader
