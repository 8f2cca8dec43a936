"""A beginner's first moves: each kind of move in turn, but none that throws the game away."""

from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.solving import solve_within
from pyramid_solitaire.solver.verdict import Verdict

STEPS = 3


def _in_teaching_order(game: Game) -> list[Move]:
    """A pair, a lone card, the stock; but last of all the kind of removal that was just made."""
    last = len(game.moves[-1].cards) if game.moves else 0
    return sorted(
        game.legal_moves(), key=lambda move: (0 < len(move.cards) == last, -len(move.cards))
    )


def guided_move(game: Game, budget: Budget) -> Move | None:
    """The best move to teach of those that keep the game winnable. In a lost game, any will do.

    None once the guide is over, and where the solver cannot tell.
    """
    moves = _in_teaching_order(game) if len(game.moves) < STEPS else []
    undecided = False
    for move in moves:
        after = Game(game.rules, game.deal, game.referee.apply(game.position, move))
        verdict = solve_within(after, budget).verdict
        if verdict is Verdict.WINNABLE:
            return move
        undecided |= verdict is Verdict.UNKNOWN
    return moves[0] if moves and not undecided else None


def guide_line(game: Game, budget: Budget = UNLIMITED) -> list[Move]:
    """The moves of a player who follows the guide from a game's start."""
    game = Game(game.rules, game.deal, game.referee.start)
    while move := guided_move(game, budget):
        game.play(move)
    return list(game.moves)
