"""How hard a puzzle is, and how strong a player, on one Elo scale."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.solver.questions import Searcher

#: The model player's rating, and a new player's.
MODEL_RATING = 1200
#: A lead of this many points makes the odds ten to one.
_TENFOLD = 400
_LOWEST, _HIGHEST = 400, 2800

_PLAYOUTS = 32
#: The chance that the model player, looking ahead, keeps the thread through one more removal.
_FOCUS = 0.9

#: The most that a first puzzle moves a rating, and the most that any does once it has settled.
_FIRST_STAKE, _SETTLED_STAKE = 160, 32
_SETTLING = 0.85


def chance_of_finding(searcher: Searcher, position: Position, only_move: Move) -> float:
    """How often the model player finds an only-move.

    It is drawn to a move by three equal habits: the most tempting, any removal, and any move at
    all. It then plays on in its head, and thinks again if it follows that to a dead end. How
    often simple play gets stuck, and how soon, is measured.
    """
    referee = searcher.referee
    moves = by_rule_of_thumb(referee, position)
    removals = sum(bool(move.cards) for move in moves)

    def appeal(move: Move) -> float:
        habit = (move is moves[0]) + (1 / removals if move.cards else 0) + 1 / len(moves)
        wins, removed = searcher.play_out(referee.apply(position, move), _PLAYOUTS)
        dead_end_seen: float = (1 - wins / _PLAYOUTS) * _FOCUS ** (removed / _PLAYOUTS + 1)
        return habit * (1 - dead_end_seen)

    appeals = {move: appeal(move) for move in moves}
    return appeals[only_move] / sum(appeals.values())


def rating_of(chance: float) -> int:
    """Of a puzzle that the model player solves so often, to the nearest ten."""
    rating = MODEL_RATING + _TENFOLD * math.log10((1 - chance) / chance)
    return round(min(max(round(rating, -1), _LOWEST), _HIGHEST))


@dataclass(frozen=True)
class Standing:
    """A player's. `run` is the puzzles solved since the last miss."""

    rating: int = MODEL_RATING
    tried: int = 0
    run: int = 0
    best_run: int = 0

    def after(self, puzzle_rating: int, solved: bool) -> "Standing":
        """Solving gains at least a point, and missing loses at least one."""
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.rating) / _TENFOLD))
        stake = max(_SETTLED_STAKE, _FIRST_STAKE * _SETTLING**self.tried)
        change = max(1, round(stake * abs(solved - expected)))
        rating = self.rating + change if solved else max(self.rating - change, _LOWEST)
        run = self.run + 1 if solved else 0
        return Standing(rating, self.tried + 1, run, max(run, self.best_run))


def standing_after(attempts: Iterable[tuple[int, bool]]) -> Standing:
    """From each first attempt, oldest first: the puzzle's rating, and whether it was solved.

    So only attempts need be stored, and two devices' can be merged.
    """
    return reduce(lambda standing, attempt: standing.after(*attempt), attempts, Standing())
