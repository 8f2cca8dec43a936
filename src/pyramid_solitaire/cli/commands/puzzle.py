"""The `puzzle` command."""

import json
import random
from itertools import islice
from typing import Annotated

import typer

from pyramid_solitaire.cli import drawing
from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.coach.puzzles.making import SEEDS, seeded_puzzle, seeds_from
from pyramid_solitaire.coach.puzzles.puzzle import Puzzle
from pyramid_solitaire.coach.wording import order
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import explained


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
