"""Whether a challenge's goal can still be met, counting the boards to come, and by what line."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from pyramid_solitaire.coach.hints.aims import Aim
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.scoring.challenges import Challenge
from pyramid_solitaire.core.scoring.targets import Target
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.reaching import Reacher

#: Good lines come far sooner than the proof that none is better, and are usually enough.
_HASTY_NODES = 20_000


@dataclass(frozen=True)
class Progress:
    """How a challenge stood when the board on the table was dealt."""

    challenge: Challenge
    board: int  #: counting from 0
    earned: int  #: on earlier boards
    deals_left: int  #: with the one in play

    @property
    def needed(self) -> int:
        return max(0, self.challenge.goal - self.earned)

    @property
    def aim(self) -> Aim | None:
        """What Hint plays for on this board; None if only clearing it counts."""
        if self.challenge.target is None:
            return None
        return Aim(aim(self.challenge, self.needed), clearing_pays=True)


class Ending(StrEnum):
    """What a line on the board leads to."""

    GOAL = "goal"
    CLEAR = "clear"
    GIVE_UP = "give-up"


class Route(NamedTuple):
    ending: Ending
    line: Reacher
    earned: int  #: on this board, at the end of the line

    @property
    def deals_spent(self) -> int:
        return int(self.ending is Ending.GIVE_UP)


#: What a board can pay, by the deals that it spends; and whether that is exact.
_Pay = tuple[dict[int, int], bool]


class UndecidedError(Exception):
    """The budget ran out before an exact answer."""


def aim(challenge: Challenge, amount: int) -> Target:
    """The target of earning an amount on one board. If only a win earns, any line meets it."""
    return Target(challenge.target.name, amount) if challenge.target else Target("cards", 0)


def _routes_on(
    progress: Progress, searcher: Searcher, position: Position
) -> tuple[list[Route], bool]:
    """The best ways to leave a board, clearing it first, and whether they are exact."""
    target = aim(progress.challenge, progress.needed)
    routes: list[Route] = []
    exact = True
    for must_win in (False, True):
        line = Reacher(searcher, position, target, must_win)
        exact &= line.improve()
        earned = progress.challenge.earned(searcher.referee, line.end)
        if earned >= progress.needed:
            return [Route(Ending.GOAL, line, earned)], True
        if line.wins:
            return [Route(Ending.CLEAR, line, earned), *routes], exact
        if not must_win:
            routes.append(Route(Ending.GIVE_UP, line, earned))
    return routes, exact


class Planner:
    """Answers for positions of the board that a searcher was made for."""

    def __init__(self, progress: Progress, searcher: Searcher) -> None:
        self._progress = progress
        self._searcher = searcher
        self._budget = searcher.budget
        self._exact = True
        self._later_boards: dict[tuple[int, float], _Pay] = {}

    def route(self, position: Position) -> Route | None:
        """The way on to the goal; None if there is none. Raises `UndecidedError`."""
        route = self.hasty_route(position)
        if route is None and not self._exact:
            route = self._route(position, self._budget)
            if route is None and not self._exact:
                raise UndecidedError
        return route

    def hasty_route(self, position: Position) -> Route | None:
        """The same, but None also if the way is hard to find."""
        return self._route(position, self._budget.with_nodes(_HASTY_NODES))

    def has_hasty_route(self, guessed: Referee, position: Position) -> bool:
        """The same for a guess at the board's unseen cards."""
        real = self._searcher.referee
        self._searcher.turn_to(guessed)
        route = self.hasty_route(position)
        self._searcher.turn_to(real)
        return route is not None

    def _route(self, position: Position, budget: Budget) -> Route | None:
        progress, self._searcher.budget = self._progress, budget
        routes, self._exact = _routes_on(progress, self._searcher, position)
        for route in routes:
            needed, deals = progress.needed - route.earned, progress.deals_left - route.deals_spent
            if needed <= 0 or (deals and self._later_boards_pay(needed, deals, budget)):
                return route
        return None

    def _later_boards_pay(self, needed: int, deals: int, budget: Budget) -> bool:
        most = {deals: 0}  # by the deals left, the most that can have been earned
        for index in count(self._progress.board + 1):
            if not most or budget.is_over:
                break
            after: dict[int, int] = {}
            pays, exact = self._pay_of(index, budget)
            self._exact &= exact
            for spent, pay in pays.items():
                for left, earned in most.items():
                    if earned + pay >= needed:
                        return True
                    if left > spent:
                        after[left - spent] = max(after.get(left - spent, 0), earned + pay)
            most = after
        self._exact &= not most
        return False

    def _pay_of(self, index: int, budget: Budget) -> _Pay:
        if (index, budget.nodes) not in self._later_boards:
            challenge = self._progress.challenge
            referee = Referee(challenge.rules, challenge.board(index))
            with Searcher(referee, budget) as searcher:
                routes, exact = _routes_on(self._progress, searcher, referee.start)
            pays = {route.deals_spent: route.earned for route in routes}
            self._later_boards[index, budget.nodes] = pays, exact
        return self._later_boards[index, budget.nodes]
