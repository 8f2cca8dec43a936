"""The `read` command."""

import json
import sys
from typing import Annotated

import typer

from pyramid_solitaire.cli import options as opt
from pyramid_solitaire.cli.console import tell
from pyramid_solitaire.core.cards import RANKS
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.core.wording import visible
from pyramid_solitaire.pictures.files import read_file
from pyramid_solitaire.pictures.reading import Reading

#: A game of each layout that is looked for when none is named.
_USUAL_GAMES = ("classic", "triangle")


def read(
    picture: Annotated[
        str,
        typer.Argument(
            metavar="PICTURE", help="A PNG, JPEG or WebP screenshot. - is standard input."
        ),
    ],
    game_name: Annotated[
        str | None,
        typer.Option(
            "--rules",
            metavar="NAME",
            help="The game, if its layout is to be the only one looked for.",
        ),
    ] = None,
    as_json: opt.AsJson = False,
) -> None:
    """Read the tableau in a screenshot of any Pyramid program."""
    layouts = [Rules.named(name).layout for name in ([game_name] if game_name else _USUAL_GAMES)]
    try:
        with sys.stdin.buffer if picture == "-" else opt.typed_path(picture).open("rb") as file:
            reading = read_file(file, layouts)
    except OSError as error:
        raise PyramidError(f"Cannot read {visible(picture)}: {error.strerror}") from None
    if as_json:
        print(json.dumps(_data(reading)))
        return
    print(_rows(reading))
    if reading.doubtful:
        tell(f"Check {'; '.join(map(reading.layout.place, reading.doubtful))}")


def _letter(rank: int | None) -> str | None:
    return RANKS[rank - 1] if rank else None


def _rows(reading: Reading) -> str:
    rows: dict[int, list[str]] = {}
    for slot, rank in zip(reading.layout.slots, reading.ranks, strict=True):
        rows.setdefault(slot.row, []).append(_letter(rank) or "--")
    return "\n".join(map(" ".join, rows.values()))


def _data(reading: Reading) -> dict[str, object]:
    return {
        "layout": reading.layout.name,
        "tableau": list(map(_letter, reading.ranks)),
        "doubtful": reading.doubtful,
        "others": list(map(_letter, reading.others)),
    }
