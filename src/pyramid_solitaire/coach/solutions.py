"""A win to show to the player."""

from pyramid_solitaire.core.game import Game
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.solving import Solution, shorten, solve_position

#: How long a player may be kept waiting for a shorter line than the first one found.
SHORTENING_SECONDS = 1.0


def solution_to_watch(game: Game, budget: Budget) -> Solution:
    """The shortest win if that is proven in time, and otherwise the best found.

    The verdict may take the whole budget.
    """
    referee, position = game.referee, game.position
    with Searcher(referee, budget) as searcher:
        found = solve_position(searcher, position)
        searcher.budget = budget.within(SHORTENING_SECONDS)
        return shorten(searcher, position, found)
