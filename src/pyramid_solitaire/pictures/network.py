"""Two small convolutional networks that say which rank a patch shows, and exactly where.

The scout is cheap enough to look at every mark. The judge looks at those that the scout picks.
`./scripts/pictures` trains both, and writes model.npz.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pyramid_solitaire.pictures.marks import Marks
from pyramid_solitaire.pictures.patches import Cutter, levelled

#: Class 0 is anything but an upright rank; classes 1 to 13 are Ace to King.
NO_RANK = 0
CLASSES = 14
#: After the classes come the way to the rank's middle, in heights, and the log of its scale.
OUTPUTS = CLASSES + 3


class Layer(NamedTuple):
    window: int
    stride: int
    channels: int


class Sight(NamedTuple):
    """What a network made of some marks."""

    chances: NDArray[np.float32]  #: a row a mark, a column a class
    marks: Marks  #: moved and scaled to fit the ranks that they seem to be near


@dataclass(frozen=True)
class Network:
    name: str
    layers: tuple[Layer, ...]

    def look(self, cutter: Cutter, marks: Marks) -> Sight:
        values = levelled(cutter.cut(marks)).transpose(1, 2, 0)[None].copy()
        for number, layer in enumerate(self.layers):
            if number:
                values = np.maximum(values, 0)
            weights, biases = (_model()[f"{self.name}.{number}.{p}"] for p in ("weight", "bias"))
            values = _convolved(values, layer, weights) + biases[:, None, None, None]
        scores, shift, scale = np.split(values[:, 0, 0].T, [CLASSES, CLASSES + 2], axis=1)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        middle, height = marks[:, :2], marks[:, 2:]
        fitted = np.hstack([middle + shift * height, height * np.exp(scale)])
        return Sight(odds / odds.sum(axis=1, keepdims=True), fitted)


SCOUT = Network("scout", (Layer(4, 4, 10), Layer(6, 1, 48), Layer(1, 1, OUTPUTS)))
JUDGE = Network(
    "judge",
    (Layer(5, 2, 20), Layer(3, 1, 32), Layer(3, 2, 64), Layer(3, 1, 128), Layer(1, 1, OUTPUTS)),
)


def _convolved(
    values: NDArray[np.float32], layer: Layer, weights: NDArray[np.float32]
) -> NDArray[np.float32]:
    """Values are by channel, row, column and patch."""
    windows = sliding_window_view(sliding_window_view(values, layer.window, 1), layer.window, 2)
    windows = windows[:, :: layer.stride, :: layer.stride].transpose(0, 4, 5, 1, 2, 3)
    filters = weights.reshape(layer.channels, -1)
    # In a browser NumPy has no BLAS, and this is four times as quick as the @ operator.
    sums: NDArray[np.float32] = np.einsum(
        "fk,kp->fp", filters, windows.reshape(weights[0].size, -1)
    )
    return sums.reshape(layer.channels, *windows.shape[3:])


@cache
def _model() -> dict[str, NDArray[np.float32]]:
    with np.load(Path(__file__).with_name("model.npz")) as arrays:
        return {name: array.astype(np.float32) for name, array in arrays.items()}
