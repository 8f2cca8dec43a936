"""Reading an export into the records."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from msgspec import Raw, Struct

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.wording import counted, quoted
from pyramid_solitaire.records.database.games import (
    load_game,
    save_game,
)
from pyramid_solitaire.records.database.state import current_id, raise_revision
from pyramid_solitaire.records.exchange.checks import check_game
from pyramid_solitaire.records.exchange.exporting import FORMAT, VERSION
from pyramid_solitaire.records.faults import in_plain_words
from pyramid_solitaire.records.fields import GameFields, GameId, from_fields
from pyramid_solitaire.records.saved import SavedGame
from pyramid_solitaire.records.storage import Storage

MAX_IMPORT_BYTES = 128 * 2**20
MAX_IMPORT_GAMES = 200_000
#: More than a game with every one of its lines at the limit.
_MOST_GAME_BYTES = 8 * 2**20


class BadRecordsError(PyramidError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"Nothing was imported: {cause}")


@dataclass(frozen=True)
class Imported:
    added: int
    updated: int  #: played further elsewhere
    known: int

    def __str__(self) -> str:
        updated = f", {self.updated:,} updated" if self.updated else ""
        return f"{counted(self.added, 'game')} added{updated}, {self.known:,} already here."


# A file is read in three passes, each of which bounds what the next can build: its heading,
# then its games' ids, which refuses millions of scraps at the first, and then each game.


class _Heading(Struct):
    format: Raw = Raw()
    version: Raw = Raw()


class _Id(Struct, gc=False):
    id: GameId


class _Ids(Struct):
    games: list[_Id]
    challenges: list[_Id] = []


class _Entries(Struct):
    games: list[Raw]
    challenges: list[Raw] = []


def _version_of(text: str) -> int:
    try:
        heading = msgspec.json.decode(text, type=_Heading)
    except msgspec.ValidationError:
        heading = _Heading()
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadRecordsError(f"the file is not JSON ({error})") from None
    if bytes(heading.format) != f'"{FORMAT}"'.encode():
        raise BadRecordsError("the file is not an export of Pyramid Solitaire records")
    version = bytes(heading.version)[:20].decode(errors="replace").strip('"').removesuffix(".0")
    if version not in map(str, range(1, VERSION + 1)):
        shown = version if version.isdigit() else quoted(version)
        raise BadRecordsError(f"the file is version {shown}, and this program reads 1 to {VERSION}")
    return int(version)


def _games_in(text: str) -> Iterator[SavedGame]:
    try:
        ids = msgspec.json.decode(text, type=_Ids)
    except msgspec.ValidationError as error:
        raise BadRecordsError(in_plain_words(error)) from None
    if len(ids.games) + len(ids.challenges) > MAX_IMPORT_GAMES:
        raise BadRecordsError(f"the file is over the limit of {MAX_IMPORT_GAMES:,} games")
    entries = msgspec.json.decode(text, type=_Entries)
    for noun, listed in (("game", entries.games), ("challenge", entries.challenges)):
        for number, entry in enumerate(listed, 1):
            try:
                yield _checked(entry)
            except PyramidError as error:
                raise BadRecordsError(f"{noun} {number}: {error}") from None


def _checked(entry: Raw) -> SavedGame:
    if len(entry) > _MOST_GAME_BYTES:
        raise PyramidError(f"it is over the limit of {_MOST_GAME_BYTES >> 20} MB")
    try:
        game = from_fields(msgspec.json.decode(entry, type=GameFields))
    except msgspec.DecodeError as error:
        raise PyramidError(in_plain_words(error)) from None
    check_game(game)
    game.in_progress = game.unfinished
    return game


def _progress(game: SavedGame) -> tuple[int, ...]:
    """Orders two copies of one game. A win is never given back."""
    return game.win is not None, game.changed_ms, game.elapsed_ms, len(game.moves), game.assisted


def import_records(storage: Storage, content: bytes) -> Imported:
    """Add or bring up to date every game in an export: all of them, or if any is bad, none."""
    if len(content) > MAX_IMPORT_BYTES:
        raise BadRecordsError(f"the file is over the limit of {MAX_IMPORT_BYTES >> 20} MB")
    text = content.decode(json.detect_encoding(content), "replace")
    says_what_is_unfinished = _version_of(text) > 1
    games = list(_games_in(text))
    added = updated = 0
    with storage.writing() as db:
        on_the_table = current_id(db)
        for game in games:
            known = load_game(db, game.id)
            if known is None:
                added += 1
            elif _progress(game) > _progress(known):
                updated += 1
                if not says_what_is_unfinished:
                    game.in_progress = known.in_progress and not game.win
                game.assisted |= known.assisted
                if known.win and not game.run and game.deal == known.deal:
                    game.win, game.assisted = known.win, known.assisted
            else:
                continue
            if game.id == on_the_table:
                game.in_progress = True
                raise_revision(db)
            save_game(db, game)
    return Imported(added, updated, len(games) - added - updated)
