"""How good each move looks to someone who has not seen the rest of the stock."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.searcher import Searcher
from pyramid_solitaire.solver.verdict import Verdict

# Effort is counted in nodes, not seconds, so that a position always gets the same answer.
_MOST_GUESSES = 400
_ENOUGH_WINNABLE = 80
_NODES_IN_ALL = 250_000
_NODES_A_SEARCH = 16_000
_PLAIN_SHARE = 100


def unseen(referee: Referee, position: Position) -> tuple[Card, ...]:
    """The end of the stock that has never been face up."""
    return position.stock[referee.rules.open_stock :] if position.pass_number == 1 else ()


def knows_all(referee: Referee, position: Position) -> bool:
    """Whether the order of the stock has been seen, or follows from what has."""
    return len({card.rank for card in unseen(referee, position)}) <= 1


def guesses(referee: Referee, position: Position) -> Iterator[Position]:
    """The position with its unseen cards in one random order after another.

    The cards are sorted first, so nothing of their real order is left.
    """
    hidden = sorted(unseen(referee, position))
    seen = position.stock[: len(position.stock) - len(hidden)]
    chance = random.Random(len(hidden))
    while True:
        chance.shuffle(hidden)
        yield position._replace(stock=(*seen, *hidden))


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


def weigh(searcher: Searcher, position: Position) -> Odds:
    """Solve every legal move under many guesses at the unseen stock."""
    referee = searcher.referee
    share = 1 if searcher.compiled else _PLAIN_SHARE
    odds = Odds([], {move: set() for move in by_rule_of_thumb(referee, position)})
    last_node = searcher.nodes + _NODES_IN_ALL // share

    def can_win(start: Position) -> bool:
        return searcher.any_win(start, max(400, _NODES_A_SEARCH // share)) is Verdict.WINNABLE

    for guess in islice(guesses(referee, position), _MOST_GUESSES):
        if can_win(guess):
            for move, wins in odds.wins.items():
                if can_win(referee.apply(guess, move)):
                    wins.add(len(odds.winnable))
            odds.winnable.append(guess)
        spent = searcher.nodes >= last_node or searcher.budget.is_over
        if spent or len(odds.winnable) == _ENOUGH_WINNABLE:
            break
    return odds
