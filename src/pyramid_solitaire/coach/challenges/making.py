"""Making challenges: the day's three, and others for practice.

A challenge depends only on a series of deal numbers, on exact answers (whether a board can be won,
and how much it can pay) and on what is defined here. So it is the same on every machine and with
every solver. To change a definition is to change past days.
"""

import hashlib
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count, islice, permutations
from typing import NamedTuple

from pyramid_solitaire.coach.challenges.planner import UndecidedError, aim
from pyramid_solitaire.coach.deal_choice import NoDealError, random_numbers
from pyramid_solitaire.core.cards import KING
from pyramid_solitaire.core.deal import MAX_DEAL_NUMBER, Deal
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.scoring.challenges import Challenge, Kind, Level
from pyramid_solitaire.core.scoring.targets import perfect_value
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import long_day, tr
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.reaching import Reacher
from pyramid_solitaire.solver.verdict import Verdict

DAILY_RULES = Rules.named("microsoft")


class _Recipe(NamedTuple):
    boards: int
    deals: int
    percent: int  #: of what the boards can pay


_RECIPES = {
    Level.EASY: (_Recipe(2, 2, 50), _Recipe(2, 3, 75), _Recipe(3, 3, 50), _Recipe(3, 3, 65)),
    Level.MEDIUM: (_Recipe(2, 1, 90), _Recipe(3, 2, 75), _Recipe(3, 2, 90), _Recipe(4, 3, 75)),
    Level.HARD: (_Recipe(3, 1, 100), _Recipe(4, 2, 100), _Recipe(5, 2, 100), _Recipe(5, 3, 100)),
}
_ORDERS = tuple(permutations((Kind.BOARDS, Kind.POINTS, Kind.RANK)))

#: A board counts for no more than this percentage of a perfect one: no goal needs the last points.
_NEARLY_PERFECT = 98
#: After so many unsuitable deals in a row, as in a game that is rarely won, the next will do.
_PATIENCE = 1000
_NEAR_MISSES = 25
_MOST_SERIES = 200
#: For practice, a deal is passed over if a question about it takes more nodes than this.
_PRACTICE_NODES = 50_000


class _Board(NamedTuple):
    number: int
    referee: Referee
    winnable: bool


class _Result(NamedTuple):
    """How one board was played."""

    earned: int
    cleared: bool


def daily_challenges(day: date, budget: Budget) -> tuple[Challenge, ...]:
    """A day's three, easy to hard and one of each kind. These never change.

    An undecided board is an error: skipping it would tie the answer to the solver's speed.
    """
    kinds = _ORDERS[day.toordinal() % len(_ORDERS)]
    challenges = []
    try:
        for kind, level in zip(kinds, Level, strict=True):
            deals = _judged(DAILY_RULES, _numbers_for(day, level), budget, skip=False)
            challenges.append(_first_fit(kind, level, deals, budget))
    except UndecidedError:
        raise NoDealError(
            tr(
                "The solver has not found the challenges for {day} yet. Try again shortly",
                day=long_day(day),
            )
        ) from None
    return tuple(challenges)


def practice_challenge(
    rules: Rules, kind: Kind, level: Level, budget: Budget, chance: random.Random | None = None
) -> Challenge:
    """A random challenge. Raises `NoDealError` if the rules or the budget allow none."""
    numbers, hasty = random_numbers(chance), budget.with_nodes(_PRACTICE_NODES)
    for _ in range(_MOST_SERIES):
        with suppress(UndecidedError):
            return _first_fit(kind, level, _judged(rules, numbers, hasty, skip=True), hasty)
    raise _none_found(rules, kind, level)


def first_match(referee: Referee, choose: Callable[..., Move] = min) -> Position:
    """Where a deal ends for a player who takes any match, and turns the stock only without one.

    Of several matches, `min` takes the first in reading order, with Kings before pairs, and
    `max` takes the last.
    """
    position, tried = referee.start, set()

    def reading_order(move: Move) -> tuple[int, list[int]]:
        places = sorted(map(referee.deal.cards.index, move.cards))
        return len(places), places

    while not referee.is_won(position) and position[:3] not in tried:
        tried.add(position[:3])
        matches = list(referee.removals(position))
        move = choose(matches, key=reading_order) if matches else referee.turn(position)
        if move:
            position = referee.apply(position, move)
    return position


def _numbers_for(day: date, level: Level) -> Iterator[int]:
    for attempt in count():
        digest = hashlib.sha256(f"challenge {day.isoformat()} {level} {attempt}".encode()).digest()
        yield int.from_bytes(digest[:8], "big") % MAX_DEAL_NUMBER + 1


def _none_found(rules: Rules, kind: Kind, level: Level) -> NoDealError:
    return NoDealError(
        tr("No such challenge was found for {game}. Try again, or choose another", game=rules.title)
    )


def _judged(rules: Rules, numbers: Iterable[int], budget: Budget, skip: bool) -> Iterator[_Board]:
    """The numbered deals with their verdicts. `skip` passes over those that stay undecided."""
    for number in numbers:
        referee = Referee(rules, Deal.numbered(number))
        with Searcher(referee, budget) as searcher:
            verdict = searcher.any_win(referee.start)
        if verdict is not Verdict.UNKNOWN:
            yield _Board(number, referee, verdict is Verdict.WINNABLE)
        elif budget.is_over or not skip:
            raise UndecidedError


def _first_fit(kind: Kind, level: Level, deals: Iterator[_Board], budget: Budget) -> Challenge:
    """The first series of boards that makes a challenge of its level."""
    recipe = _RECIPES[level][next(deals).number % len(_RECIPES[level])]
    for _ in range(_MOST_SERIES):
        if level == Level.EASY:
            boards = [_easy_board(deals) for _ in range(recipe.boards)]
        else:
            boards = list(_harder_boards(recipe, deals))
        rules, numbers = boards[0].referee.rules, tuple(board.number for board in boards)
        rank = sum(numbers) % KING + 1 if kind == Kind.RANK else None
        draft = Challenge(rules, kind, level, 1, rank, recipe.deals, numbers)
        proof = (_best_play(draft, board, budget) for board in boards)
        goal = _rounded(_share(recipe.percent, max(_running_totals(draft, proof))))
        if not goal:
            break
        if _suits_level(challenge := replace(draft, goal=goal)):
            return challenge
    raise _none_found(rules, kind, level)


def _easy_board(deals: Iterator[_Board]) -> _Board:
    """A deal that the first match wins, or else the winnable one that it comes nearest to."""
    near_misses: dict[_Board, int] = {}
    for board in islice(deals, _PATIENCE):
        if board.winnable:
            end = first_match(board.referee)
            if board.referee.is_won(end):
                return board
            near_misses[board] = end.cards_left
            if len(near_misses) == _NEAR_MISSES:
                break
    return min(near_misses, key=near_misses.__getitem__, default=board)


def _harder_boards(recipe: _Recipe, deals: Iterator[_Board]) -> Iterator[_Board]:
    """Deals that the first match does not win. Fewer are lost than there are deals to spend."""
    spare_deals = recipe.deals - 1
    for _ in range(recipe.boards):
        for board in islice(deals, _PATIENCE):
            if board.winnable and not board.referee.is_won(first_match(board.referee)):
                break
            if spare_deals and not board.winnable:
                spare_deals -= 1
                break
        yield board


def _best_play(challenge: Challenge, board: _Board, budget: Budget) -> _Result:
    """The result of a replayed line that wins a board if any does, and earns all that counts."""
    referee, most = board.referee, 1
    if challenge.target:
        most = _share(_NEARLY_PERFECT, perfect_value(challenge.target, referee))
    with Searcher(referee, budget) as searcher:
        reacher = Reacher(searcher, referee.start, aim(challenge, most), must_win=board.winnable)
        if not reacher.improve():
            raise UndecidedError
    return _Result(min(most, challenge.earned(referee, reacher.end)), reacher.wins)


def _running_totals(challenge: Challenge, results: Iterable[_Result]) -> Iterator[int]:
    """What has been earned after each board, until the last deal is spent."""
    total, deals = 0, challenge.deals
    for earned, cleared in results:
        total += earned
        yield total
        deals -= not cleared
        if not deals:
            return


def _share(percent: int, amount: int) -> int:
    """Rounded up."""
    return -(-percent * amount // 100)


def _rounded(amount: int) -> int:
    """Down to two figures."""
    digits = str(amount)
    return int(digits[:2].ljust(len(digits), "0"))


def _first_match_meets(challenge: Challenge, choose: Callable[..., Move]) -> bool:
    referees = (Referee(challenge.rules, challenge.board(index)) for index in count())
    ends = ((referee, first_match(referee, choose)) for referee in referees)
    results = (
        _Result(challenge.earned(referee, end), referee.is_won(end)) for referee, end in ends
    )
    return any(total >= challenge.goal for total in _running_totals(challenge, results))


def _suits_level(challenge: Challenge) -> bool:
    """The first match must miss a medium goal. The last match too must miss a hard one."""
    players = {Level.EASY: (), Level.MEDIUM: (min,), Level.HARD: (min, max)}[challenge.level]
    return not any(_first_match_meets(challenge, choose) for choose in players)
