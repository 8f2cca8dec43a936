"""A hint that uses only what the player has seen."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from pyramid_solitaire.coach.hints.aims import Aim, prospects
from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb, knows_all, weigh
from pyramid_solitaire.coach.hints.reasons import pattern_behind, what_it_does, why_turn
from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.coach.patterns.reasons import Lookout
from pyramid_solitaire.coach.wording import order
from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee, Status
from pyramid_solitaire.core.scoring.targets import Target
from pyramid_solitaire.core.wording import explained
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.verdict import Verdict

_EXACT_NODES = 2_000_000
_EXACT_PLAIN_NODES = 10_000


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: str
    pattern: Pattern | None = None  #: the one that the reason tells of, if any
    cards: tuple[Card, ...] = ()  #: those that the pattern is about
    _shares: Callable[[], dict[Move, float]] = field(default=dict, compare=False, repr=False)

    @cached_property
    def candidates(self) -> dict[Move, float]:
        """Each legal move, best first, with the share of guesses in which it still wins.

        Choosing a move takes far fewer guesses, so these are worked out on first use.
        """
        shares = self._shares()
        ranking = sorted(shares, key=lambda move: (-shares[move], move != self.move))
        return {move: shares[move] for move in ranking}


def hint(game: Game, target: Target | str | None = None) -> Hint | None:
    """A good move and why; None once the game is won or stuck. It never looks at unseen cards.

    With a target it plays for that, and not for the win.
    """
    if isinstance(target, str):
        target = Target.parse(target)
    return hint_within(game, UNLIMITED, Aim(target) if target else None)


def hint_within(game: Game, budget: Budget, aim: Aim | None = None) -> Hint | None:
    if game.status is not Status.PLAYING or not game.legal_moves():
        return None
    # A guess, so that nothing below can know where the unseen cards really lie.
    referee, position = game.referee.guess(game.position, game.view().unseen)
    if aim:
        return _for_target(referee, position, budget, aim)
    return _for_the_win(referee, position, budget)


def _for_the_win(referee: Referee, position: Position, budget: Budget) -> Hint:
    moves = by_rule_of_thumb(referee, position)
    lookout = Lookout(referee, position)
    move = next((move for move in moves if _is_free_king(referee, position, move)), None)
    if move is None:
        move = moves[0] if len(moves) == 1 else _best(referee, position, budget, moves, lookout)
    shares = partial(_winning_shares, referee, position)
    if found := pattern_behind(lookout, move, moves):
        reason = explained(order(referee.deal, move), found.sentence)
        return Hint(move, reason, found.pattern, found.cards, shares)
    return Hint(move, _plain_reason(referee, position, move, moves[0]), _shares=shares)


def _for_target(referee: Referee, position: Position, budget: Budget, aim: Aim) -> Hint:
    with Searcher(referee, budget) as searcher:
        ahead = prospects(searcher, position, aim)
    shares = ahead.shares
    # The win breaks ties, unless two aims could take turns to draw for ever.
    if len(ahead.best) > 1 and referee.rules.passes is not None:
        to_win = _for_the_win(referee, position, budget)
        if to_win.move in ahead.best:
            return replace(to_win, _shares=shares)
    move, most_tempting = ahead.best[0], next(iter(ahead.worths))
    return Hint(move, _plain_reason(referee, position, move, most_tempting), _shares=shares)


def _plain_reason(referee: Referee, position: Position, move: Move, most_tempting: Move) -> str:
    if most_tempting.cards and not move.cards:
        return why_turn(referee, position, move, most_tempting)
    return what_it_does(referee, position, move)


def _exact(searcher: Searcher) -> Budget:
    return searcher.budget.with_nodes(_EXACT_NODES if searcher.compiled else _EXACT_PLAIN_NODES)


def _best(
    referee: Referee, position: Position, budget: Budget, moves: list[Move], lookout: Lookout
) -> Move:
    with Searcher(referee, budget) as searcher:
        searcher.budget = _exact(searcher)
        if knows_all(referee, position):
            return _best_knowing_all(searcher, position, moves)
        odds = weigh(searcher, position, best_only=True)
    if odds.wins[odds.ranking[0]]:
        return odds.ranking[0]
    return next((move for move in moves if not lookout.why_not(move)), moves[0])


def _winning_shares(referee: Referee, position: Position) -> dict[Move, float]:
    with Searcher(referee) as searcher:
        searcher.budget = _exact(searcher)
        if knows_all(referee, position):
            return {
                move: float(searcher.any_win(referee.apply(position, move)) is Verdict.WINNABLE)
                for move in by_rule_of_thumb(referee, position)
            }
        odds = weigh(searcher, position)
    return {move: len(wins) / odds.tried for move, wins in odds.wins.items()}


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
