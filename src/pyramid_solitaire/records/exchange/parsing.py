"""Reading an export, in little more memory than the file itself.

There are three passes, each of which bounds what the next can build: the heading; the games'
ids, which refuses millions of scraps at the first; and each game, which is checked and let go.
"""

import codecs
import json
from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.wording import quoted, tr
from pyramid_solitaire.records.exchange.checks import check_game, check_try
from pyramid_solitaire.records.exchange.exporting import FORMAT, VERSION
from pyramid_solitaire.records.faults import in_plain_words
from pyramid_solitaire.records.fields import GameFields, GameId, from_fields
from pyramid_solitaire.records.history.puzzles import PuzzleTry
from pyramid_solitaire.records.saved import SavedGame

MAX_IMPORT_GAMES = 200_000
#: Room for a game with 200 lines at the limit.
_MOST_GAME_BYTES = 8 * 2**20
MAX_IMPORT_PUZZLES = 200_000
_MOST_TRY_BYTES = 4 * 2**10


class BadRecordsError(PyramidError):
    def __init__(self, cause: str) -> None:
        super().__init__(tr("Nothing was imported: {cause}", cause=cause))


class Checked(NamedTuple):
    version: int
    entries: list[Raw]  #: stretches of the file, each of which `game_in` reads as a sound game
    tries: list[Raw]  #: and those that `try_in` reads


class _Heading(Struct):
    format: Raw = Raw()
    version: Raw = Raw()


class _Id(Struct, gc=False):
    id: GameId


class _Ids(Struct):
    games: list[_Id]
    challenges: list[_Id] = []
    puzzles: list[_Id] = []


class _Entries(Struct):
    games: list[Raw]
    challenges: list[Raw] = []
    puzzles: list[Raw] = []


def read_export(content: bytes) -> Checked:
    """Raises `BadRecordsError` for the first fault."""
    text = _as_utf8(content)
    version = _version_of(text)
    _count_games(text)
    entries = msgspec.json.decode(text, type=_Entries)
    _check_each("game", entries.games, lambda entry: check_game(game_in(entry)))
    _check_each("challenge", entries.challenges, lambda entry: check_game(game_in(entry)))
    _check_each("puzzle", entries.puzzles, lambda entry: check_try(try_in(entry)))
    return Checked(version, entries.games + entries.challenges, entries.puzzles)


def _check_each(noun: str, entries: list[Raw], check: Callable[[Raw], None]) -> None:
    for number, entry in enumerate(entries, 1):
        try:
            check(entry)
        except PyramidError as error:
            raise BadRecordsError(f"{noun} {number}: {error}") from None


def try_in(entry: Raw) -> PuzzleTry:
    if len(entry) > _MOST_TRY_BYTES:
        raise PyramidError(f"it is over the limit of {_MOST_TRY_BYTES >> 10} KB")
    try:
        return msgspec.json.decode(str(entry, errors="replace"), type=PuzzleTry)
    except msgspec.DecodeError as error:
        raise PyramidError(in_plain_words(error)) from None


def game_in(entry: Raw) -> SavedGame:
    if len(entry) > _MOST_GAME_BYTES:
        raise PyramidError(f"it is over the limit of {_MOST_GAME_BYTES >> 20} MB")
    try:
        game = from_fields(msgspec.json.decode(str(entry, errors="replace"), type=GameFields))
    except msgspec.DecodeError as error:
        raise PyramidError(in_plain_words(error)) from None
    game.in_progress = game.unfinished
    return game


def _as_utf8(content: bytes) -> bytes:
    """It stays as bytes, since one emoji would make a string of it four times the size."""
    encoding = json.detect_encoding(content)
    if encoding.startswith("utf-8"):
        return content.removeprefix(codecs.BOM_UTF8)
    return content.decode(encoding, "replace").encode()


def _version_of(text: bytes) -> int:
    try:
        heading = msgspec.json.decode(text, type=_Heading)
    except msgspec.ValidationError:
        heading = _Heading()
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadRecordsError(tr("the file is not JSON ({fault})", fault=error)) from None
    if bytes(heading.format) != f'"{FORMAT}"'.encode():
        raise BadRecordsError(tr("the file is not an export of Pyramid Solitaire records"))
    version = bytes(heading.version)[:20].decode(errors="replace").strip('"').removesuffix(".0")
    if version not in map(str, range(1, VERSION + 1)):
        shown = version if version.isdigit() else quoted(version)
        raise BadRecordsError(
            tr(
                "the file is version {version}, and this program reads 1 to {latest}",
                version=shown,
                latest=VERSION,
            )
        )
    return int(version)


def _count_games(text: bytes) -> None:
    try:
        ids = msgspec.json.decode(text, type=_Ids)
    except msgspec.ValidationError as error:
        raise BadRecordsError(in_plain_words(error)) from None
    except UnicodeDecodeError:
        raise BadRecordsError("a game's id is not text") from None
    if len(ids.games) + len(ids.challenges) > MAX_IMPORT_GAMES:
        raise BadRecordsError(
            tr("the file is over the limit of {most} games", most=MAX_IMPORT_GAMES)
        )
    if len(ids.puzzles) > MAX_IMPORT_PUZZLES:
        raise BadRecordsError(
            tr("the file is over the limit of {most} puzzles", most=MAX_IMPORT_PUZZLES)
        )
