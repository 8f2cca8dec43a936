"""Looking back over a game with every card in view: where it was lost, and whose fault it was."""

from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb, knows_all, weigh
from pyramid_solitaire.coach.patterns.reasons import Lookout
from pyramid_solitaire.coach.review.findings import Finding, Review, judge
from pyramid_solitaire.core.deal import check_known
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.wording import explained, tr, trn
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.solving import solve_position
from pyramid_solitaire.solver.verdict import Verdict

SHORTEST_SECONDS = 0.7

#: A slip gives up at least this share of the winnable guesses, and at least this many.
_SLIP_SHARE = 0.15
_SLIP_GUESSES = 3


def _last_winnable(searcher: Searcher, trail: list[Position]) -> int | None:
    """By bisection, since a lost game stays lost. -1 if none is; None if the solver gave up."""
    won, lost = -1, len(trail)
    while lost - won > 1:
        middle = (won + lost) // 2
        verdict = searcher.any_win(trail[middle])
        if verdict is Verdict.UNKNOWN:
            return None
        won, lost = (middle, lost) if verdict is Verdict.WINNABLE else (won, middle)
    return won


def last_winnable(game: Game, budget: Budget) -> int | None:
    """How many of a game's moves could stand and leave it winnable. See `_last_winnable`."""
    with Searcher(game.referee, budget) as searcher:
        return _last_winnable(searcher, game.positions)


_NO_ANSWER = Review(
    Finding.UNKNOWN, tr("The solver has no answer for this game within its limits.")
)


def review(game: Game) -> Review:
    """What decided a game, as far as it has been played. The game is not changed."""
    check_known(game.deal)
    return review_within(game, UNLIMITED)


def review_within(game: Game, budget: Budget) -> Review:
    referee, end = game.referee, game.position
    with Searcher(referee, budget) as searcher:
        if referee.is_won(end):
            searcher.budget = budget.within(SHORTEST_SECONDS)
            return _review_win(searcher, game.moves)
        trail = game.positions
        last = _last_winnable(searcher, trail)
        if last is None:
            return _NO_ANSWER
        if last < 0:
            return _review_hopeless(referee)
        if last < len(game.moves):
            return _review_loss(searcher, trail[last], last, game.moves[last])
        line = solve_position(searcher, end).moves
        if not line:
            return _NO_ANSWER
        return Review(
            Finding.WINNABLE, tr("This game could still be won where it stopped."), last, line
        )


def never_winnable(referee: Referee) -> str:
    """The sentence for a game that was lost before its first move."""
    if referee.start == Referee(referee.rules, referee.deal).start:
        return tr("This deal could never be won.")
    return tr("This position was lost before your first move.")


def _review_hopeless(referee: Referee) -> Review:
    found = Lookout(referee, referee.start).why_lost()
    if found is None:
        return Review(Finding.NEVER, never_winnable(referee))
    reason = explained(never_winnable(referee), found.sentence)
    return Review(Finding.NEVER, reason, pattern=found.pattern, cards=found.cards)


def _review_win(searcher: Searcher, moves: tuple[Move, ...]) -> Review:
    best = solve_position(searcher, searcher.referee.start, shortest=True)
    line = best.moves if len(best.moves) < len(moves) else ()
    reason = _how_short(len(moves), len(line), best.shortest)
    fewest = len(line or moves)
    return Review(Finding.WON, reason, 0, line, fewest_moves=fewest, fewest_proven=best.shortest)


def _how_short(made: int, fewest: int, proven: bool) -> str:
    """`fewest` is 0 if no shorter win is known."""
    if fewest and proven:
        return trn(
            "You won in {count} move, and the shortest win takes {fewest}.",
            "You won in {count} moves, and the shortest win takes {fewest}.",
            made,
            fewest=fewest,
        )
    if fewest:
        return trn(
            "You won in {count} move, and it can be done in {fewest} or perhaps fewer.",
            "You won in {count} moves, and it can be done in {fewest} or perhaps fewer.",
            made,
            fewest=fewest,
        )
    if proven:
        return trn(
            "You won in {count} move, and there is no shorter way.",
            "You won in {count} moves, and there is no shorter way.",
            made,
        )
    return trn(
        "You won in {count} move; the solver found no shorter way, but did not rule one out.",
        "You won in {count} moves; the solver found no shorter way, but did not rule one out.",
        made,
    )


def _review_loss(searcher: Searcher, position: Position, index: int, played: Move) -> Review:
    referee = searcher.referee
    odds = None if knows_all(referee, position) else weigh(searcher, position)
    moves = odds.ranking if odds else by_rule_of_thumb(referee, position)
    ways = ((m, solve_position(searcher, referee.apply(position, m))) for m in moves if m != played)
    line = next(((m, *rest.moves) for m, rest in ways if rest.verdict is Verdict.WINNABLE), ())
    if not line or searcher.budget.is_over:
        return _NO_ANSWER

    def could_tell() -> bool:
        if odds is None:
            return True
        given_up = len(odds.wins[line[0]]) - len(odds.wins[played])
        return given_up >= max(_SLIP_GUESSES, _SLIP_SHARE * len(odds.winnable))

    return judge(referee.deal, index, line, Lookout(referee, position).why_not(played), could_tell)
