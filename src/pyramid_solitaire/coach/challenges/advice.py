"""Advice toward a challenge's goal, and on a deal that cannot be won. It sees every card."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice

from pyramid_solitaire.coach.challenges.planner import (
    Ending,
    Planner,
    Progress,
    Route,
    UndecidedError,
)
from pyramid_solitaire.coach.hints.odds import guesses, knows_all
from pyramid_solitaire.coach.patterns.reasons import Lookout
from pyramid_solitaire.coach.review.findings import Finding, Review, judge
from pyramid_solitaire.coach.solutions import SHORTENING_SECONDS
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.scoring.targets import Target, value_of
from pyramid_solitaire.core.wording import explained, joined, tr
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.reaching import Reacher
from pyramid_solitaire.solver.verdict import Verdict

__all__ = ["Ending", "Plan", "Progress", "last_possible", "nearest", "plan", "review_board"]

#: A move is a slip if it loses the goal in this many more guesses at the unseen cards than the
#: better move does.
_GUESSES = 16
_SLIP_GUESSES = 3

_NO_ANSWER = tr("The solver has no answer for this challenge within its limits.")


@dataclass(frozen=True)
class Plan:
    verdict: Verdict  #: winnable if the goal can still be met
    summary: str
    line: tuple[Move, ...] = ()  #: on this board; empty if it is time to give the board up
    ending: Ending = Ending.GIVE_UP


def plan(progress: Progress, game: Game, budget: Budget) -> Plan:
    """Whether the goal can still be met, counting later boards, and the way on from here."""
    referee, position = game.referee, game.position
    with Searcher(referee, budget) as searcher:
        try:
            route = Planner(progress, searcher).route(position)
        except UndecidedError:
            return Plan(Verdict.UNKNOWN, _NO_ANSWER)
        if route is None:
            return Plan(Verdict.UNWINNABLE, tr("The goal can no longer be met from here."))
        line = _to_watch(route.line, searcher, budget)
    summary = joined(" ", tr("The goal can still be met."), _way_on(progress, route))
    return Plan(Verdict.WINNABLE, summary, line, route.ending)


def last_possible(progress: Progress, game: Game, budget: Budget) -> int | None:
    """How many of a board's moves could stand and leave the goal within reach.

    -1 if it was out of reach when the board was dealt; None if the solver gave up.
    """
    with Searcher(game.referee, budget) as searcher:
        try:
            return _last_possible(Planner(progress, searcher), game.positions)
        except UndecidedError:
            return None


def review_board(progress: Progress, game: Game, budget: Budget) -> Review:
    """How a board was played toward the goal. The review's line leads on toward it."""
    referee, end = game.referee, game.position
    earned = progress.challenge.earned(referee, end)
    if earned >= progress.needed:
        return Review(Finding.WON, tr("You met the goal on this board."))
    with Searcher(referee, budget) as searcher:
        planner, trail = Planner(progress, searcher), game.positions
        try:
            last = _last_possible(planner, trail)
            route = planner.route(trail[last]) if last >= 0 else None
        except UndecidedError:
            return Review(Finding.UNKNOWN, _NO_ANSWER)
        if route is None:
            summary = tr("The goal was already out of reach when this board was dealt.")
            return Review(Finding.NEVER, summary)
        line = _to_watch(route.line, searcher, budget)
        if last < len(game.moves):
            return _review_loss(planner, referee, trail[last], game.moves[last], last, line)
    if referee.is_won(end):
        return Review(Finding.WON, tr("You cleared this board, and kept the goal within reach."))
    summary = joined(
        " ", tr("The goal could still be met where this board stopped."), _way_on(progress, route)
    )
    return Review(Finding.WINNABLE, summary, last, line)


def nearest(hopeless: Review, game: Game, budget: Budget) -> Review:
    """The review of a game that could never be won, with how much could have been cleared."""
    referee, target = game.referee, Target("cards")
    at_start = value_of(target, referee, referee.start)
    cleared = value_of(target, referee, game.position) - at_start
    with Searcher(referee, budget) as searcher:
        best = Reacher(searcher, referee.start, target, must_win=False)
        proven, most = best.improve(), best.value - at_start
        line = _to_watch(best, searcher, budget) if most > cleared else ()
    if line and proven:
        # Translators: the numbers are of tableau cards.
        how_near = tr(
            "You cleared {cleared}; {most} was the most possible.", cleared=cleared, most=most
        )
    elif line:
        how_near = tr("You cleared {cleared}; {most} was possible.", cleared=cleared, most=most)
    elif proven:
        how_near = tr("You cleared {cleared}, which was the most possible.", cleared=cleared)
    else:
        how_near = tr(
            "You cleared {cleared}, and the solver found no way to clear more.", cleared=cleared
        )
    reason = hopeless.reason if hopeless.pattern else explained(hopeless.reason, how_near)
    return replace(hopeless, reason=reason, line=line, how_near=how_near)


def _to_watch(line: Reacher, searcher: Searcher, budget: Budget) -> tuple[Move, ...]:
    searcher.budget = budget.within(SHORTENING_SECONDS)
    line.shorten()
    return line.moves


def _way_on(progress: Progress, route: Route) -> str:
    challenge = progress.challenge
    worth = challenge.amount(route.earned)
    if route.ending is Ending.GOAL:
        return tr("This board is enough.")
    if route.ending is Ending.CLEAR:
        # Translators: {amount} is such as "450 points" or "3 Aces".
        return (
            tr("Clear this board for {amount}.", amount=worth)
            if challenge.target
            else tr("Clear this board.")
        )
    if route.line.moves:
        return tr("Play this board to {amount}, then give it up.", amount=worth)
    return tr("This board has no more to give, so give it up.")


def _last_possible(planner: Planner, trail: list[Position]) -> int:
    """By bisection, since a goal that is out of reach stays so."""
    if planner.route(trail[-1]):
        return len(trail) - 1
    return bisect_left(trail[:-1], True, key=lambda position: not planner.route(position)) - 1


def _review_loss(
    planner: Planner,
    referee: Referee,
    position: Position,
    played: Move,
    index: int,
    line: tuple[Move, ...],
) -> Review:
    def could_tell() -> bool:
        if knows_all(referee, position):
            return True
        return _advantage(planner, referee, position, line[0], played) >= _SLIP_GUESSES

    # A pattern proves only that the board is lost, so it explains nothing unless clearing it pays.
    end = reduce(referee.apply, line, position)
    found = Lookout(referee, position).why_not(played) if referee.is_won(end) else None
    return judge(referee.deal, index, line, found, could_tell)


def _advantage(
    planner: Planner, referee: Referee, position: Position, better: Move, played: Move
) -> int:
    """In how many more guesses at the unseen cards one move keeps the goal than the other."""
    return sum(
        planner.has_hasty_route(guessed, guessed.apply(start, better))
        - planner.has_hasty_route(guessed, guessed.apply(start, played))
        for guessed, start in islice(guesses(referee, position), _GUESSES)
    )
