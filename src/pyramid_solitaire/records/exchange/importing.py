"""Merging an export into the records, a batch at a time, so that a running game goes on."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Literal, TypeVar

from msgspec import Raw

from pyramid_solitaire.core.wording import joined, tr, trn
from pyramid_solitaire.records.counting import Tally
from pyramid_solitaire.records.database.games import load_game, save_game
from pyramid_solitaire.records.database.state import current_id, raise_revision, set_current_id
from pyramid_solitaire.records.exchange.merging import merged, setting_of
from pyramid_solitaire.records.exchange.parsing import BadRecordsError, game_in, read_export, try_in
from pyramid_solitaire.records.history.puzzles import add_try
from pyramid_solitaire.records.saved import SavedGame
from pyramid_solitaire.records.storage import Storage, StorageError

_Read = TypeVar("_Read")

MAX_IMPORT_BYTES = 128 * 2**20
#: Of the file, for each transaction: some 200 games.
_BATCH_BYTES = 256 * 2**10


@dataclass(frozen=True)
class Imported:
    added: int = 0
    updated: int = 0  #: played further, or ended, elsewhere
    known: int = 0
    puzzles: int = 0  #: tries that were added

    def __str__(self) -> str:
        games = trn(
            "{count} game added, {known} already here.",
            "{count} games added, {known} already here.",
            self.added,
            known=self.known,
        )
        if self.updated:
            games = trn(
                "{count} game added, {updated} updated, {known} already here.",
                "{count} games added, {updated} updated, {known} already here.",
                self.added,
                updated=self.updated,
                known=self.known,
            )
        puzzles = trn("{count} puzzle added.", "{count} puzzles added.", self.puzzles)
        return joined(" ", games, puzzles if self.puzzles else None)


def import_records(storage: Storage, content: bytes) -> Imported:
    """Add or bring up to date all that is in an export. If any of it is bad, none is stored."""
    if len(content) > MAX_IMPORT_BYTES:
        raise BadRecordsError(
            tr("the file is over the limit of {size} MB", size=MAX_IMPORT_BYTES >> 20)
        )
    version, entries, tries = read_export(content)
    puzzles = 0
    for some in _batches(tries, try_in):
        with storage.writing() as db:
            puzzles += sum(add_try(db, tried) for tried in some)
    outcomes: Counter[str] = Counter()
    for batch in _batches(entries, game_in):
        try:
            with storage.writing() as db:
                taken = [_take_in(db, game, version) for game in batch]
        except StorageError as error:
            if not outcomes:
                raise
            raise StorageError(
                tr(
                    "{cause}. Only {done} of the {all} games were imported: "
                    "import the file again for the rest",
                    cause=error,
                    done=outcomes.total(),
                    all=len(entries),
                )
            ) from error
        outcomes.update(taken)
    return Imported(**outcomes, puzzles=puzzles)


def _batches(entries: Iterable[Raw], read: Callable[[Raw], _Read]) -> Iterator[list[_Read]]:
    """Each is read between two transactions, which is when other writers get their turn."""
    batch, size = [], 0
    for entry in entries:
        batch.append(read(entry))
        size += len(entry)
        if size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _take_in(db: Connection, game: SavedGame, version: int) -> Literal["added", "updated", "known"]:
    known = load_game(db, game.id)
    while known and setting_of(known) != setting_of(game):
        # Another game under the same id, as in a file that was edited. Both are kept.
        game.id = hashlib.sha256(f"{game.id} {game.deal}".encode()).hexdigest()[:32]
        known = load_game(db, game.id)
    if known is None:
        save_game(db, game)
        return "added"
    if version == 1 and known.unfinished and not game.win:  # that format tells of no ending
        game = replace(game, tally=Tally(game.tally.plays), ended_ms=None)
    both, on_the_table = merged(known, game), game.id == current_id(db)
    both.in_progress |= on_the_table and both.is_over
    if both != known:
        save_game(db, both)
    if both == replace(known, elapsed_ms=both.elapsed_ms):  # a running clock is not play
        return "known"
    if on_the_table:
        set_current_id(db, both.id if both.in_progress else None)
        raise_revision(db)
    return "updated"
