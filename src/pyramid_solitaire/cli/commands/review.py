"""The `review` command."""

from pyramid_solitaire.cli import drawing
from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.sources import answer_each
from pyramid_solitaire.coach.review import games
from pyramid_solitaire.coach.wording import order
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import explained


@opt.with_rule_flags
def review(
    rules: Rules,
    file: opt.DealFile = None,
    number: opt.DealNumber = None,
    moves: opt.Moves = "",
    as_json: opt.AsJson = False,
) -> None:
    """Find the move that lost a game, and say whether it was a slip or bad luck."""
    answer_each(file, number, rules, moves, _review_data if as_json else _review_text)


def _review_data(game: Game) -> dict[str, object]:
    found = games.review(game)
    return {
        "finding": found.finding,
        "number": found.number,
        "better": found.better and str(found.better),
        "pattern": found.pattern,
        "cards": list(map(str, found.cards)),
        "reason": found.reason,
    }


def _review_text(game: Game) -> str:
    found = games.review(game)
    if found.better is None:
        return found.reason
    before = Game(game.rules, game.deal, game.positions[found.branch])
    played = explained("You chose", order(game.deal, game.moves[found.branch]))
    better = explained("To win", order(game.deal, found.better))
    return "\n".join([drawing.board(before), "", found.reason, played, better])
