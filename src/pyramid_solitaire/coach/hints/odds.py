"""How good each move looks to someone who has not seen every card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.batches import guessed_orders, weigh_moves
from pyramid_solitaire.solver.questions import Searcher

# Effort is counted in nodes, not seconds, so that a position always gets the same answer.
# These are nodes of the cheapest kind.
_NODES_IN_ALL = 240_000
_NODES_A_SEARCH = 16_000


def knows_all(referee: Referee, position: Position) -> bool:
    """Whether every card has been seen, or its rank follows from those that have."""
    return len({card.rank for card in referee.view(position).unseen}) <= 1


def guesses(referee: Referee, position: Position) -> Iterator[tuple[Referee, Position]]:
    """The game with its unseen cards in one random order after another."""
    view = referee.view(position)
    for order in guessed_orders(view):
        guessed, start = referee.guess(position, [view.unseen[index] for index in order])
        if guessed.deal.unknown:  # in a guess, these can be removed like any others
            guessed = Referee(guessed.rules, replace(guessed.deal, unknown=frozenset()), start)
        yield guessed, start


def uncovered_by(referee: Referee, position: Position, move: Move) -> list[Card]:
    """The tableau cards that a removal makes available."""
    left, covered_by = referee.apply(position, move).tableau, referee.rules.layout.covered_by
    gone = position.tableau ^ left
    touched = [slot for slot, over in enumerate(covered_by) if over & gone and not over & left]
    return [referee.deal.cards[slot] for slot in touched if left >> slot & 1]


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
    """The guesses that can be won, and for each move those that it keeps alive."""

    winnable: list[int]  #: their numbers
    wins: dict[Move, set[int]]
    tried: int  #: how many guesses, winnable or not

    @property
    def ranking(self) -> list[Move]:
        """Best first. The rule of thumb breaks ties."""
        return sorted(self.wins, key=lambda move: -len(self.wins[move]))


def weigh(searcher: Searcher, position: Position, best_only: bool = False) -> Odds:
    """Solve every legal move under many guesses at the unseen cards.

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
    return Odds(winnable, dict(zip(moves, kept, strict=True)), tried)
