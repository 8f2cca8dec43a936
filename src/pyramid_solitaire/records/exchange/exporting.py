"""Writing an export."""

import json
from dataclasses import replace
from typing import NamedTuple

import msgspec

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.records.database.games import game_from_row, recorded_rows
from pyramid_solitaire.records.exchange.checks import check_game
from pyramid_solitaire.records.fields import to_fields
from pyramid_solitaire.records.history.puzzles import all_tries, entry_of
from pyramid_solitaire.records.saved import SavedGame
from pyramid_solitaire.records.storage import Storage

FORMAT = "pyramid-solitaire-records"
VERSION = 3


class Export(NamedTuple):
    text: str
    games: int
    unreadable: int  #: stored games that had to be left out
    puzzles: int


def export_records(storage: Storage) -> Export:
    """Every game, challenge and try at a puzzle that an import would accept, one to a line."""
    with storage.reading() as db:
        rows, tries = recorded_rows(db), all_tries(db)
    # The slow part is outside the transaction, so that play goes on meanwhile.
    games: list[str] = []
    challenges: list[str] = []
    unreadable = 0
    for game in map(game_from_row, rows):
        if game is None or not _is_sound(game):
            unreadable += 1
        elif game.is_recorded:
            fields = to_fields(replace(game, in_progress=game.unfinished))
            (challenges if game.run else games).append(json.dumps(msgspec.to_builtins(fields)))
    heading = f'"format": "{FORMAT}", "version": {VERSION}'
    parts = {"games": games, "challenges": challenges, "puzzles": list(map(entry_of, tries))}
    lists = ", ".join(f'"{name}": {_listed(entries)}' for name, entries in parts.items())
    return Export(f"{{{heading}, {lists}}}\n", len(games) + len(challenges), unreadable, len(tries))


def _is_sound(game: SavedGame) -> bool:
    try:
        check_game(game)
    except PyramidError:
        return False
    return True


def _listed(entries: list[str]) -> str:
    return "[\n" + ",\n".join(entries) + "\n]"
