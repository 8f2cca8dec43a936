"""Looking back over a game with every card in view: where it was lost, and whose fault it was."""

from dataclasses import dataclass
from enum import StrEnum

from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb, knows_all, weigh
from pyramid_solitaire.coach.hints.reasons import action, why_not
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.wording import counted
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.solving import solve_position
from pyramid_solitaire.solver.verdict import Verdict

SHORTEST_SECONDS = 0.7

#: A slip gives up at least this share of the winnable guesses, and at least this many.
_SLIP_SHARE = 0.15
_SLIP_GUESSES = 3


class Finding(StrEnum):
    WON = "won"
    STILL_WINNABLE = "still-winnable"
    NEVER_WINNABLE = "never-winnable"
    SLIP = "slip"
    BAD_LUCK = "bad-luck"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Review:
    finding: Finding
    summary: str
    #: `line` wins from the position after this many of the player's moves.
    branch: int = 0
    line: tuple[Move, ...] = ()
    #: After a win, the fewest moves known to win, and whether no win can have fewer.
    fewest_moves: int | None = None
    fewest_proven: bool = False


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


_NO_ANSWER = Review(Finding.UNKNOWN, "The solver has no answer for this game within its limits.")


def review(game: Game, budget: Budget) -> Review:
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
            whole = referee.start == Referee(referee.rules, referee.deal).start
            what = "deal" if whole else "position"
            return Review(
                Finding.NEVER_WINNABLE, f"This {what} could never be won, however it was played."
            )
        if last < len(game.moves):
            return _review_loss(searcher, trail[last], last, game.moves[last])
        line = solve_position(searcher, end).moves
        if not line:
            return _NO_ANSWER
        return Review(
            Finding.STILL_WINNABLE, "This game could still be won where it stopped.", last, line
        )


def _review_win(searcher: Searcher, moves: tuple[Move, ...]) -> Review:
    best = solve_position(searcher, searcher.referee.start, shortest=True)
    won = f"You won in {counted(len(moves), 'move')}."
    if 0 < len(best.moves) < len(moves):
        if best.shortest:
            summary = f"{won} The shortest win takes {len(best.moves)}."
        else:
            summary = f"{won} It can be done in {len(best.moves)}, and perhaps fewer."
        return Review(Finding.WON, summary, 0, best.moves, len(best.moves), best.shortest)
    if best.shortest:
        summary = f"{won} There is no shorter way."
    else:
        summary = f"{won} The solver found no shorter way, but did not rule one out."
    return Review(Finding.WON, summary, fewest_moves=len(moves), fewest_proven=best.shortest)


def _review_loss(searcher: Searcher, position: Position, index: int, played: Move) -> Review:
    referee = searcher.referee
    odds = None if knows_all(referee, position) else weigh(searcher, position)
    for better in odds.ranking if odds else by_rule_of_thumb(referee, position):
        rest = (
            solve_position(searcher, referee.apply(position, better)) if better != played else None
        )
        if rest and rest.verdict is Verdict.WINNABLE:
            break
    else:
        return _NO_ANSWER
    if searcher.budget.is_over:
        return _NO_ANSWER
    line = (better, *rest.moves)
    facts = f"The game was lost at move {index + 1}, when you chose to {action(played)}."
    remedy = f"To win, {action(better)} instead."
    if played.cards:
        remedy += f" {why_not(referee, position, played, line)}"
    if odds is None:
        finding, verdict = Finding.SLIP, "That was a slip: every card had been seen."
    elif len(odds.wins[better]) - len(odds.wins[played]) >= max(
        _SLIP_GUESSES, _SLIP_SHARE * len(odds.winnable)
    ):
        finding, verdict = Finding.SLIP, "That was a slip: what you had seen pointed the other way."
    else:
        finding, verdict = (
            Finding.BAD_LUCK,
            "That was bad luck: it turned on cards you had not seen.",
        )
    return Review(finding, f"{facts} {verdict} {remedy}", index, line)
