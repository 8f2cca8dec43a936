"""Patches of drawn scenes, each with what a network should say of it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from picture_model.lettering import Font
from picture_model.scenes import draw_scene
from pyramid_solitaire.core.variants.layouts import pyramid
from pyramid_solitaire.pictures.marks import Marks, find_marks
from pyramid_solitaire.pictures.network import NO_RANK
from pyramid_solitaire.pictures.patches import Cutter

_LETTERS = (7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 14, 15, 17, 20, 24)
_MOST_STRAY_MARKS = 36


class Examples(NamedTuple):
    patches: NDArray[np.uint8]
    classes: NDArray[np.int64]
    fits: NDArray[np.float32]  #: the last outputs of pictures/network.py


def examples_from(seed: int, fonts: Sequence[Font]) -> Examples:
    dice, chance = Random(seed), np.random.default_rng(seed)
    scene = draw_scene(pyramid(6), fonts, dice, dice.choice(_LETTERS), dice.choice((0, 2, 5)))
    grey = np.asarray(scene.image)
    indexes = np.array(list(scene.indexes))
    marks = np.vstack(
        [
            chance.permutation(find_marks(grey))[:_MOST_STRAY_MARKS],
            _shaken(indexes, 0.05, chance),
            _shaken(indexes, 0.16, chance),
            _shaken(np.array([*scene.gaps * 2, *list(scene.indexes)[:6]]), 0.2, chance),
            _shaken(indexes[:10], 2, chance),
        ]
    )
    nearest = np.linalg.norm(marks[:, None, :2] - indexes[:, :2], axis=2).argmin(axis=1)
    shift = (indexes[nearest, :2] - marks[:, :2]) / marks[:, 2:]
    fits = np.column_stack([shift, np.log(indexes[nearest, 2] / marks[:, 2])])
    miss = np.abs(fits).max(axis=1)
    classes = np.where(miss < 0.45, np.array(list(scene.indexes.values()))[nearest], NO_RANK)
    is_clear = (miss < 0.45) | (miss > 0.6)
    patches = Cutter(grey).cut(marks[is_clear]).round().astype(np.uint8)
    return Examples(patches, classes[is_clear], fits[is_clear].astype(np.float32))


def _shaken(marks: Marks, by: float, chance: np.random.Generator) -> Marks:
    """Marks moved by about this share of their height, and scaled a little."""
    middles = marks[:, :2] + chance.normal(0, by, (len(marks), 2)) * marks[:, 2:]
    heights = marks[:, 2] * np.exp(chance.normal(0, min(by, 0.13), len(marks)))
    return np.column_stack([middles, heights])
