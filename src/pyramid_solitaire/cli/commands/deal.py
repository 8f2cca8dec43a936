"""The `deal` command."""

import json
from typing import Annotated

import typer

from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.console import tell
from pyramid_solitaire.coach.deal_choice import Difficulty, choose_deal
from pyramid_solitaire.core.variants.rules import Rules


@opt.with_rule_flags
def deal(
    rules: Rules,
    difficulty: Annotated[
        Difficulty, typer.Option(help="All but any are winnable.")
    ] = Difficulty.WINNABLE,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many deals.")] = 1,
    as_json: opt.AsJson = False,
) -> None:
    """Print random deals, one to a line. Their numbers go to standard error."""
    for _ in range(count):
        chosen = choose_deal(rules, difficulty)
        if as_json:
            print(json.dumps({"number": chosen.number, "deal": str(chosen)}))
        else:
            tell(f"Deal {chosen.number}")
            print(chosen)
