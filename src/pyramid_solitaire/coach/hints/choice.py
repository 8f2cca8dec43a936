"""A hint that uses only what the player has seen."""

from dataclasses import dataclass

from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb, guesses, knows_all, weigh
from pyramid_solitaire.coach.hints.reasons import what_it_does, why_not
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee, Status
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.solving import solve_position
from pyramid_solitaire.solver.verdict import Verdict

_EXACT_NODES = 2_000_000
_EXACT_PLAIN_NODES = 10_000


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str


def hint(game: Game) -> Hint | None:
    """A good move and why; None once the game is won or stuck. It never looks at unseen cards."""
    return hint_within(game, UNLIMITED)


def hint_within(game: Game, budget: Budget) -> Hint | None:
    if game.status is not Status.PLAYING:
        return None
    referee, view = game.referee, game.view()
    position = view.guess(view.unseen)  # so nothing below can know the real order
    moves = by_rule_of_thumb(referee, position)
    obvious = next((move for move in moves if _is_free_king(referee, position, move)), None)
    if obvious or len(moves) == 1:
        move = obvious or moves[0]
        return Hint(move, what_it_does(referee, position, move))

    with Searcher(referee, budget) as searcher:
        searcher.budget = budget.with_nodes(
            _EXACT_NODES if searcher.compiled else _EXACT_PLAIN_NODES
        )
        if knows_all(referee, position):
            example = next(guesses(referee, position))
            move = _best_knowing_all(searcher, example, moves)
        else:
            odds = weigh(searcher, position, best_only=True)
            move = odds.ranking[0]
            gained = odds.wins[move] - odds.wins[moves[0]]
            example = odds.winnable[min(gained)] if gained else position
        reason = what_it_does(referee, position, move)
        if move != moves[0]:
            # Only a move with a win to show displaces the rule of thumb's, so `example` has one.
            plan = solve_position(searcher, referee.apply(example, move)).moves
            reason += f" {why_not(referee, position, moves[0], (move, *plan))}"
    return Hint(move, reason)


def _is_free_king(referee: Referee, position: Position, move: Move) -> bool:
    """A King can do harm only by shifting a stock that is drawn in threes."""
    if len(move.cards) != 1:
        return False
    return referee.rules.draw == 1 or referee.slot(position, move.cards[0]) is not None


def _best_knowing_all(searcher: Searcher, position: Position, moves: list[Move]) -> Move:
    """The first move that is proven to win, or else the rule of thumb's.

    With unlimited passes the stock is turned past a match only if every match is proven to
    lose and turning is proven to win. So following hints cannot go round for ever.
    """
    undecided = False
    for move in moves:
        if not move.cards and undecided and searcher.referee.rules.passes is None:
            break
        verdict = searcher.any_win(searcher.referee.apply(position, move))
        if verdict is Verdict.WINNABLE:
            return move
        undecided |= verdict is Verdict.UNKNOWN
    return moves[0]
