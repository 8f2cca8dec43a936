"""The `hint` command."""

from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.sources import Answer, answer_each
from pyramid_solitaire.coach.hints import choice
from pyramid_solitaire.coach.wording import order
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.scoring.targets import Target
from pyramid_solitaire.core.variants.rules import Rules

_GAME_OVER = "The game is over."
_NOTHING_KNOWN = "No move can be made until an unknown card has been named."


@opt.with_rule_flags
def hint(
    rules: Rules,
    file: opt.DealFile = None,
    number: opt.DealNumber = None,
    moves: opt.Moves = "",
    target_text: opt.TargetText = None,
    as_json: opt.AsJson = False,
) -> None:
    """Suggest a move from the cards seen so far, and weigh every other."""
    target = None if target_text is None else Target.parse(target_text)

    def answer(game: Game) -> Answer:
        advice = choice.hint(game, target)
        why_none = _NOTHING_KNOWN if game.status is Status.PLAYING else _GAME_OVER
        if as_json:
            return _hint_data(advice, why_none)
        return _hint_text(game, advice) if advice else why_none

    answer_each(file, number, rules, moves, answer)


def _hint_data(advice: choice.Hint | None, why_none: str) -> dict[str, object]:
    if advice is None:
        return {"move": None, "reason": why_none, "pattern": None, "cards": [], "candidates": {}}
    return {
        "move": str(advice.move),
        "reason": advice.reason,
        "pattern": advice.pattern,
        "cards": list(map(str, advice.cards)),
        "candidates": {str(move): round(share, 4) for move, share in advice.candidates.items()},
    }


def _hint_text(game: Game, advice: choice.Hint) -> str:
    rows = [
        f"{share:4.0%}  {order(game.deal, move)[:-1]}" for move, share in advice.candidates.items()
    ]
    heading = "The share of guesses at the unseen cards in which each move succeeds:"
    return "\n".join([advice.reason, "", heading, *rows])
