"""The `read` command."""

import json
from typing import Annotated

import typer

from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.screenshots import read_screenshot, spread_in
from pyramid_solitaire.cli.sources import opened
from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.notation.writer import written
from pyramid_solitaire.pictures.limits import game_with

_PICTURE = typer.Argument(metavar="PICTURE", help="A PNG, JPEG or WebP file. - is standard input.")
_GAME = typer.Option("--rules", metavar="NAME", help="The game, if it is not plain to see.")


def read(
    picture: Annotated[str, _PICTURE],
    game_name: Annotated[str | None, _GAME] = None,
    as_json: opt.AsJson = False,
) -> None:
    """Print the position in a screenshot of any Pyramid program."""
    named = Rules.named(game_name) if game_name else None
    with opened(picture) as stream:
        reading = read_screenshot(stream, named)
    rules = named or game_with(reading.layout)
    position = written(spread_in(reading, rules), rules.layout)
    data = {
        "tableau": reading.letters,
        "doubtful": reading.doubtful,
        "others": [RANKS[rank - 1] for rank in reading.others],
        "rules": rules.name,
        "position": position,
    }
    print(json.dumps(data) if as_json else position)
