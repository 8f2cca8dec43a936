"""The small squares of a picture that the networks look at."""

import numpy as np
from numpy.typing import NDArray

from pyramid_solitaire.pictures.marks import Grey, Marks

#: A patch's side, in its own pixels and in heights of the mark at its middle.
SIDE = 24
SPAN = 1.8

Patches = NDArray[np.float32]


class Cutter:
    """Cuts patches at any scale. Each pixel of one is the exact mean of the area that it covers."""

    def __init__(self, grey: Grey) -> None:
        #: The sum of all the pixels above and to the left of each corner between pixels.
        self._sums = np.pad(grey, [(1, 0), (1, 0)]).astype(np.float64)
        self._sums.cumsum(axis=1, out=self._sums)
        self._sums.cumsum(axis=0, out=self._sums)

    def cut(self, marks: Marks) -> Patches:
        """Brightness round each mark. Whatever lies outside the picture is black."""
        x, y, height = marks.T[:, :, None]
        offsets = np.linspace(-SPAN / 2, SPAN / 2, SIDE + 1) * height
        sums = self._sums_at(x + offsets, y + offsets)
        area = (SPAN * height[:, None] / SIDE) ** 2
        return (np.diff(np.diff(sums, axis=1), axis=2) / area).astype(np.float32)

    def _sums_at(self, xs: Marks, ys: Marks) -> NDArray[np.float64]:
        """The sums at each mark's grid of points, which fall between corners."""
        rows, columns = self._sums.shape
        column, across = np.divmod(xs.clip(0, columns - 1.001)[:, None, :], 1)
        row, down = np.divmod(ys.clip(0, rows - 1.001)[:, :, None], 1)
        corner = row.astype(np.intp) * columns + column.astype(np.intp)
        flat = self._sums.ravel()
        upper, lower = (
            flat[shift:].take(corner) * (1 - across) + flat[shift + 1 :].take(corner) * across
            for shift in (0, columns)
        )
        return upper + (lower - upper) * down


def levelled(patches: Patches) -> Patches:
    """Patches with the same mean and contrast, whatever the card's colours. Blanks stay blank."""
    centred = patches - patches.mean(axis=(1, 2), keepdims=True)
    contrast = np.sqrt((centred * centred).mean(axis=(1, 2), keepdims=True))
    return centred / (contrast + 12)
