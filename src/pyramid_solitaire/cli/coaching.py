"""The `hint`, `review` and `puzzle` commands."""

import json
import random
from itertools import islice
from typing import Annotated

import typer

from pyramid_solitaire.cli import drawing
from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.sources import Answer, answer_each
from pyramid_solitaire.coach.hints import choice
from pyramid_solitaire.coach.puzzles.making import SEEDS, seeded_puzzle, seeds_from
from pyramid_solitaire.coach.puzzles.puzzle import Puzzle
from pyramid_solitaire.coach.review import games
from pyramid_solitaire.coach.wording import order
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.core.targets import Target
from pyramid_solitaire.core.wording import explained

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


@opt.with_rule_flags
def puzzle(
    rules: Rules,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many puzzles.")] = 1,
    seed: Annotated[
        int | None, typer.Option(min=0, metavar="S", help="The same seed gives the same puzzles.")
    ] = None,
    as_json: opt.AsJson = False,
) -> None:
    """Print late positions in which exactly one move keeps the win, each with its answer."""
    seeds = seeds_from(random.choice(SEEDS) if seed is None else seed)
    for index, each in enumerate(islice(seeds, count)):
        made = seeded_puzzle(rules, each)
        if index and not as_json:
            print()
        print(json.dumps(_puzzle_data(made)) if as_json else _puzzle_text(made))


def _puzzle_data(made: Puzzle) -> dict[str, object]:
    return {
        "rules": made.referee.rules.name,
        "position": str(made.view()),
        "move": str(made.move),
        "pattern": made.pattern,
        "rating": made.rating,
        "wrong": {str(move): why.reason for move, why in made.questions[0].wrong.items()},
        "moves": list(map(str, made.line)),
    }


def _puzzle_text(made: Puzzle) -> str:
    question = f"Which move keeps the win? This puzzle is rated {made.rating}."
    answer = explained("The answer", order(made.referee.deal, made.move))
    reasons = dict.fromkeys(why.reason for why in made.questions[0].wrong.values())
    return "\n".join([drawing.board(made.game()), "", question, "", answer, *reasons])
