"""How good each move looks to someone who has not seen the rest of the stock."""

from collections.abc import Iterator
from dataclasses import dataclass

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.view import View
from pyramid_solitaire.solver.batches import guessed_orders, weigh_moves
from pyramid_solitaire.solver.questions import Searcher

# Effort is counted in nodes, not seconds, so that a position always gets the same answer.
# These are nodes of the cheapest kind.
_NODES_IN_ALL = 240_000
_NODES_A_SEARCH = 16_000


def knows_all(referee: Referee, position: Position) -> bool:
    """Whether the order of the stock has been seen, or follows from what has."""
    return len({card.rank for card in referee.view(position).unseen}) <= 1


def guesses(referee: Referee, position: Position) -> Iterator[Position]:
    """The position with its unseen cards in one random order after another."""
    view = referee.view(position)
    return (_guess(view, order) for order in guessed_orders(len(view.unseen)))


def _guess(view: View, order: bytes) -> Position:
    return view.guess([view.unseen[index] for index in order])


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
    tried: int  #: how many guesses, winnable or not

    @property
    def ranking(self) -> list[Move]:
        """Best first. The rule of thumb breaks ties."""
        return sorted(self.wins, key=lambda move: -len(self.wins[move]))


def weigh(searcher: Searcher, position: Position, best_only: bool = False) -> Odds:
    """Solve every legal move under many guesses at the unseen stock.

    With `best_only`, a move that falls far behind is given up, and its count stays where it was.
    """
    moves, cost = by_rule_of_thumb(searcher.referee, position), searcher.node_cost
    tried, winnable, kept = weigh_moves(
        searcher,
        position,
        moves,
        nodes_a_search=max(200, _NODES_A_SEARCH // cost),
        nodes_in_all=_NODES_IN_ALL // cost,
        best_only=best_only,
    )
    view = searcher.referee.view(position)
    orders = guessed_orders(len(view.unseen))
    positions = [_guess(view, orders[number]) for number in winnable]
    return Odds(positions, dict(zip(moves, kept, strict=True)), tried)
