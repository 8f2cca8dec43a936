"""What the benchmarks share. They print figures and assert no time."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from pyramid_solitaire import Game, Move
from pyramid_solitaire.core.variants.rules import GAMES

ROOT = Path(__file__).resolve().parents[1]

#: family.py measures these. Some releases lack them, and some of their searches stay open.
FAMILY = ["thirteen", "seven", "pharaohs", "dozen", "cheops"]
OTHER_GAMES = [name for name in GAMES if name not in FAMILY]

_Result = TypeVar("_Result")


def timed(samples: list[float], work: Callable[..., _Result], *arguments: object) -> _Result:
    """Do some work, and add its milliseconds to `samples`."""
    started = time.perf_counter()
    result = work(*arguments)
    samples.append(1000 * (time.perf_counter() - started))
    return result


def first_match(game: Game) -> Move:
    return game.legal_moves()[0]


def any_match(chance: random.Random, game: Game) -> Move:
    moves = game.legal_moves()
    return chance.choice([move for move in moves if move.cards] or moves)


def played_out(game: Game, choose: Callable[[Game], Move]) -> Game:
    while game.status == "playing":
        game.play(choose(game))
    return game


def p95(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=20, method="inclusive")[-1]


def row(*cells: object) -> None:
    """Print a row of a Markdown table."""
    texts = (
        f"{cell:.3g}"
        if isinstance(cell, float) and cell < 100
        else f"{cell:.0f}"
        if isinstance(cell, float)
        else str(cell)
        for cell in cells
    )
    print(f"| {' | '.join(texts)} |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
