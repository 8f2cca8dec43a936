"""`solve`: a verdict, and a line that proves a win."""

import math
import time
from dataclasses import dataclass

from pyramid_solitaire.core.deal import check_known
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.solver.backends import fastest_backend
from pyramid_solitaire.solver.budget import MEMORY_LIMIT_MB, UNLIMITED, Budget
from pyramid_solitaire.solver.lines import winning_line
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.verdict import Verdict


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()  #: a win from the position asked about, if there is one
    shortest: bool = False  #: whether it is proven that no win has fewer moves
    seconds: float = 0.0


def solve(
    game: Game,
    shortest: bool = False,
    *,
    time_limit: float | None = None,
    memory_limit_mb: float = MEMORY_LIMIT_MB,
) -> Solution:
    """Decide whether a game can be won from its current position. The game is not changed.

    The verdict is unknown only if a limit ran out. If one runs out during the search for a
    shortest line, the best line found is returned, with `shortest` false. Loading the kernels,
    once in a process, does not count against the time limit.
    """
    check_known(game.deal)
    return solve_within(game, limited(time_limit, memory_limit_mb), shortest)


def limited(time_limit: float | None, memory_limit_mb: float) -> Budget:
    """The budget for a caller's limits. Its clock starts once the kernels are loaded."""
    if time_limit is not None and not time_limit >= 0:
        raise ValueError(f"time_limit must be 0 or more seconds, not {time_limit}")
    if not 0 < memory_limit_mb < math.inf:
        raise ValueError(f"memory_limit_mb must be above 0, not {memory_limit_mb}")
    fastest_backend()
    usual = memory_limit_mb == MEMORY_LIMIT_MB
    return (UNLIMITED if usual else Budget(memory_mb=memory_limit_mb)).within(time_limit)


def solve_within(game: Game, budget: Budget, shortest: bool = False) -> Solution:
    referee, position = game.referee, game.position
    with Searcher(referee, budget) as searcher:
        return solve_position(searcher, position, shortest)


def solve_position(searcher: Searcher, position: Position, shortest: bool = False) -> Solution:
    started = time.perf_counter()
    referee = searcher.referee
    if referee.is_won(position):
        return Solution(Verdict.WINNABLE, shortest=True)
    verdict = searcher.any_win(position)
    line: tuple[Move, ...] = ()
    if verdict is Verdict.WINNABLE:
        line = winning_line(referee, position, searcher.steps(), searcher.hides_kings)
    found = Solution(verdict, line, False, time.perf_counter() - started)
    return shorten(searcher, position, found) if shortest else found


def shorten(searcher: Searcher, position: Position, found: Solution) -> Solution:
    """The shortest win from a position, given any; the best found if the budget runs out."""
    if not found.moves:
        return found
    started, line = time.perf_counter(), found.moves
    better = searcher.shortest_win(position, under=len(line))
    if steps := searcher.steps():
        line = winning_line(searcher.referee, position, steps, hidden_kings=False)
    seconds = found.seconds + time.perf_counter() - started
    return Solution(found.verdict, line, better is not Verdict.UNKNOWN, seconds)
