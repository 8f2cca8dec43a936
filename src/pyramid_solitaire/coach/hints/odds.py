"""How good each move looks to someone who has not seen the rest of the stock."""

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.openings import openings, places_of
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.verdict import Verdict

# Effort is counted in nodes, not seconds, so that a position always gets the same answer.
# These are nodes of the cheapest kind.
_MOST_GUESSES = 400
_ENOUGH_WINNABLE = 80
_NODES_IN_ALL = 240_000
_NODES_A_SEARCH = 16_000
#: The square of a lead, in standard deviations, that settles which of two moves is better.
_CLEAR_LEAD = 4


def knows_all(referee: Referee, position: Position) -> bool:
    """Whether the order of the stock has been seen, or follows from what has."""
    return len({card.rank for card in referee.view(position).unseen}) <= 1


def guesses(referee: Referee, position: Position) -> Iterator[Position]:
    """The position with its unseen cards in one random order after another."""
    view = referee.view(position)
    for order in _orders(len(view.unseen)):
        yield view.guess([view.unseen[index] for index in order])


@cache  # since shuffling takes longer than most of the searches
def _orders(size: int) -> list[bytes]:
    chance, order, orders = random.Random(size), list(range(size)), []
    for _ in range(_MOST_GUESSES):
        chance.shuffle(order)
        orders.append(bytes(order))
    return orders


def uncovered_by(referee: Referee, position: Position, move: Move) -> list[Card]:
    """The tableau cards that a removal makes available."""
    after = referee.apply(position, move)
    before = referee.available(position)
    return [
        c
        for c in referee.available(after)
        if c not in before and referee.slot(after, c) is not None
    ]


def by_rule_of_thumb(referee: Referee, position: Position) -> list[Move]:
    """The legal moves: Kings, then the matches that uncover most, then turning the stock."""

    def appeal(move: Move) -> tuple[bool, int, int]:
        if not move.cards:
            return False, -1, 0
        from_tableau = sum(referee.slot(position, card) is not None for card in move.cards)
        return len(move.cards) == 1, len(uncovered_by(referee, position, move)), from_tableau

    return sorted(referee.legal_moves(position), key=appeal, reverse=True)


@dataclass(frozen=True)
class Odds:
    """The guesses at the stock that can be won, and for each move those that it keeps alive."""

    winnable: list[Position]
    wins: dict[Move, set[int]]

    @property
    def ranking(self) -> list[Move]:
        """Best first. The rule of thumb breaks ties."""
        return sorted(self.wins, key=lambda move: -len(self.wins[move]))


def weigh(searcher: Searcher, position: Position, best_only: bool = False) -> Odds:
    """Solve every legal move under many guesses at the unseen stock.

    With `best_only`, a move that falls far behind is given up, and its count stays where it was.
    """
    referee = searcher.referee
    cost = searcher.node_cost
    odds = Odds([], {move: set() for move in by_rule_of_thumb(referee, position)})
    running = {move: places_of(referee, position, move) for move in odds.wins}
    last_node = searcher.nodes + _NODES_IN_ALL // cost

    def can_win(start: Position) -> bool:
        return searcher.any_win(start, max(200, _NODES_A_SEARCH // cost)) is Verdict.WINNABLE

    for guess in guesses(referee, position):
        if can_win(guess):
            known = openings(searcher.steps())
            for move, places in running.items():
                if places in known or can_win(referee.apply(guess, move)):
                    odds.wins[move].add(len(odds.winnable))
            odds.winnable.append(guess)
            if best_only:
                running = {move: running[move] for move in _contenders(odds, running)}
        spent = searcher.nodes >= last_node or searcher.budget.is_over
        if spent or len(odds.winnable) == _ENOUGH_WINNABLE or len(running) == 1:
            break
    return odds


def _contenders(odds: Odds, moves: Collection[Move]) -> Iterator[Move]:
    """The moves that are not behind the leader by more than luck could well explain."""
    leader = max((odds.wins[move] for move in moves), key=len)
    for move in moves:
        behind, differing = len(leader) - len(odds.wins[move]), len(leader ^ odds.wins[move])
        if behind * behind <= _CLEAR_LEAD * differing:
            yield move
