"""Writing an export."""

import json
from dataclasses import replace
from typing import NamedTuple

import msgspec

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.records.database.games import (
    SELECT_GAMES,
    Found,
    games_from_rows,
)
from pyramid_solitaire.records.exchange.checks import check_game
from pyramid_solitaire.records.fields import to_fields
from pyramid_solitaire.records.saved import SavedGame
from pyramid_solitaire.records.storage import Storage

FORMAT = "pyramid-solitaire-records"
VERSION = 2


class Export(NamedTuple):
    text: str
    games: int
    unreadable: int  #: stored games that had to be left out


def sound_games(storage: Storage) -> Found:
    """Every recorded game and challenge that an import would accept, and how many it would not."""
    with storage.reading() as db:
        rows = db.execute(
            f"{SELECT_GAMES} WHERE started_ms IS NOT NULL OR challenge IS NOT NULL"
            " ORDER BY started_ms, changed_ms"
        ).fetchall()
    # The slow part is outside the transaction, so that play goes on meanwhile.
    games, unreadable = games_from_rows(rows)
    recorded = [game for game in games if game.is_recorded]
    sound = list(filter(_is_sound, recorded))
    return Found(sound, unreadable + len(recorded) - len(sound))


def _is_sound(game: SavedGame) -> bool:
    try:
        check_game(game)
    except PyramidError:
        return False
    return True


def export_records(storage: Storage) -> Export:
    """Every game and challenge, one to a line."""
    games, unreadable = sound_games(storage)

    def entries(challenges: bool) -> str:
        chosen = (game for game in games if bool(game.run) == challenges)
        fields = (to_fields(replace(game, in_progress=game.unfinished)) for game in chosen)
        return ",\n".join(json.dumps(msgspec.to_builtins(each)) for each in fields)

    text = (
        f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{entries(False)}\n], '
        f'"challenges": [\n{entries(True)}\n]}}\n'
    )
    return Export(text, len(games), unreadable)
