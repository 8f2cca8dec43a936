"""`reach`: the best that can be done toward a target, and a line that does it."""

import time
from dataclasses import dataclass

from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.targets import Target
from pyramid_solitaire.solver.budget import MEMORY_LIMIT_MB, Budget
from pyramid_solitaire.solver.reacher import Reacher
from pyramid_solitaire.solver.searcher import Searcher
from pyramid_solitaire.solver.solving import limited


@dataclass(frozen=True)
class Best:
    value: int  #: of the position that the moves end in, counted from the start of the deal
    moves: tuple[Move, ...]  #: from the position asked about
    wins: bool  #: whether they end in a win
    #: Nothing better exists, or the target's amount is met; and if the shortest line was asked
    #: for, nothing as good is shorter.
    proven: bool
    seconds: float = 0.0


def reach(
    game: Game,
    target: Target | str,
    shortest: bool = False,
    must_win: bool = False,
    *,
    time_limit: float | None = None,
    memory_limit_mb: float = MEMORY_LIMIT_MB,
) -> Best:
    """The best line toward a target from a game's current position. The game is not changed.

    With `must_win` only winning lines count. If there is none, the answer has no moves and does
    not win. If a limit runs out, the answer is the best line so far, and is not proven.
    """
    if isinstance(target, str):
        target = Target.parse(target)
    budget = limited(time_limit, memory_limit_mb)
    return reach_within(game, target, budget, shortest, must_win)


def reach_within(
    game: Game, target: Target, budget: Budget, shortest: bool = False, must_win: bool = False
) -> Best:
    referee, position = game.referee, game.position
    with Searcher(referee, budget) as searcher:
        return reach_position(searcher, position, target, shortest, must_win)


def reach_position(
    searcher: Searcher,
    position: Position,
    target: Target,
    shortest: bool = False,
    must_win: bool = False,
) -> Best:
    started = time.perf_counter()
    reacher = Reacher(searcher, position, target, must_win)
    proven = reacher.improve() and (not shortest or reacher.shorten())
    return Best(reacher.value, reacher.moves, reacher.wins, proven, time.perf_counter() - started)
