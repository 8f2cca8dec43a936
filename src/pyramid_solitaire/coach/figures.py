"""Measured figures for the named games. `benchmarks/win_rates.py` writes their file."""

import json
import pkgutil
from functools import cache
from typing import TypedDict

from pyramid_solitaire.core.variants.rules import Rules, house_rules

FIGURES_FILE = "figures.json"

#: The ease that a game's easiest third of deals needs for it to be hard, medium, and easy.
_EASE_STEPS = (1, 15, 60)


class Figures(TypedDict):
    deals: int
    winnable: int
    unknown: int
    bands: list[float]  #: the ease that parts hard from medium, and medium from easy


@cache
def _all_figures() -> dict[str, Figures]:
    figures: dict[str, Figures] = json.loads(pkgutil.get_data(__package__, FIGURES_FILE) or b"")
    return figures


def figures_for(rules: Rules) -> Figures | None:
    """None with house rules, which were not measured."""
    return None if house_rules(rules) else _all_figures().get(rules.name)


def win_rate(rules: Rules) -> float | None:
    figures = figures_for(rules)
    return figures["winnable"] / figures["deals"] if figures else None


def hardness(rules: Rules) -> int | None:
    """From 1 to 4, by how often simple play wins the deals that can be won."""
    figures = figures_for(rules)
    return 1 + sum(figures["bands"][1] < step for step in _EASE_STEPS) if figures else None
