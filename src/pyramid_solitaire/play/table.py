"""The game on the table. Every change is stored before it is answered.

Nothing is kept in memory between requests, so any number of tabs and processes may share it.
One revision number covers the table whichever game is on it; a change names the revision that
it builds on, and is refused if that has passed. That is what stops a move being made twice.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from sqlite3 import Connection

from pyramid_solitaire.core.errors import IllegalMoveError, PyramidError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.play.errors import StaleError
from pyramid_solitaire.play.view import Json, game_view
from pyramid_solitaire.records.database import DamagedError, Database
from pyramid_solitaire.records.saved import (
    MAX_MOVES,
    SavedGame,
    Source,
    Win,
    drop_if_uncounted,
    get_state,
    load_game,
    open_game_ids,
    save_game,
    set_state,
)


class UnknownGameError(PyramidError):
    def __init__(self) -> None:
        super().__init__("There is no such game in the records")


def _now_ms() -> int:
    return time.time_ns() // 1_000_000


def _known_game(db: Connection, game_id: str) -> SavedGame:
    saved = load_game(db, game_id)
    if saved is None:
        raise UnknownGameError
    return saved


class Table:
    def __init__(
        self,
        database: Database,
        first_game: Callable[[], SavedGame],
        on_revision: Callable[[int], None],
    ) -> None:
        self.database = database
        self._first_game = first_game
        self._on_revision = on_revision

    def view(self) -> Json:
        """The table as it stands, with a game dealt if there has never been one."""
        with self.database.reading() as db:
            if saved := load_game(db, get_state(db, "current")):
                return self._view(db, saved)
        first = self._first_game()
        with self.database.writing() as db:
            saved = load_game(db, get_state(db, "current"))
            return self._view(db, saved) if saved else self._commit(db, first)

    def at(self, revision: int) -> SavedGame:
        """The game on the table, provided that the table is still at this revision."""
        with self.database.reading() as db:
            return self._current(db, revision)

    def find(self, game_id: str) -> SavedGame:
        with self.database.reading() as db:
            return _known_game(db, game_id)

    def move(self, revision: int, move: Move, elapsed_ms: int) -> Json:
        with self._changing(revision, elapsed_ms) as (db, saved):
            game = saved.replay()
            game.play(move)
            return self._commit(db, saved, game)

    def undo(self, revision: int, elapsed_ms: int) -> Json:
        with self._changing(revision, elapsed_ms) as (db, saved):
            if not saved.cursor:
                raise IllegalMoveError("There is nothing to undo")
            saved.cursor -= 1
            saved.undos += 1
            return self._commit(db, saved)

    def redo(self, revision: int, elapsed_ms: int) -> Json:
        with self._changing(revision, elapsed_ms) as (db, saved):
            if saved.cursor == len(saved.moves):
                raise IllegalMoveError("There is nothing to redo")
            saved.cursor += 1
            return self._commit(db, saved)

    def go_back(self, revision: int, cursor: int, elapsed_ms: int) -> Json:
        """Undo down to so many moves; 0 restarts. It is still the same game, on the same clock."""
        with self._changing(revision, elapsed_ms) as (db, saved):
            saved.cursor = min(cursor, saved.cursor)
            return self._commit(db, saved)

    def start(self, revision: int, new: SavedGame, park: bool = False) -> Json:
        """Put a new game on the table. The old one, if it had begun and was not won, is lost.

        With `park` it can be resumed until the new game's first move, so that following a link
        never costs a game.
        """
        with self._changing(revision) as (db, old):
            if not park:
                set_state(db, "parked", None)
            elif old.started_ms is not None and not old.win:
                set_state(db, "parked", old.id)
            drop_if_uncounted(db, old.id)
            return self._commit(db, new)

    def resume_parked(self, revision: int) -> Json:
        with self._changing(revision) as (db, visitor):
            parked = load_game(db, get_state(db, "parked"))
            if parked is None:
                raise IllegalMoveError("No earlier game is waiting")
            set_state(db, "parked", None)
            drop_if_uncounted(db, visitor.id)
            return self._commit(db, parked)

    def play_on(self, revision: int, game_id: str, moves: Sequence[Move]) -> Json:
        """Continue a game from after some moves, as practice if it has already been left."""
        with self._changing(revision) as (db, current):
            saved = current
            if game_id != current.id:
                past = _known_game(db, game_id)
                saved = SavedGame(past.rules, past.deal, Source.PRACTICE)
                set_state(db, "parked", None)
                drop_if_uncounted(db, current.id)
            saved.assisted |= saved.win is None
            if saved.moves[: len(moves)] == tuple(moves):
                saved.cursor = len(moves)
                return self._commit(db, saved)
            return self._commit(db, saved, saved.replay(moves))

    def note(self, game_id: str, elapsed_ms: int = 0, hints: int = 0, peeked: bool = False) -> Json:
        """Record time or help used, which leave the position and so the revision as they are."""
        with self.database.writing() as db:
            saved = load_game(db, game_id)
            if saved and game_id in open_game_ids(db):
                before = replace(saved)
                self._advance_clock(saved, elapsed_ms)
                saved.hints += hints
                saved.assisted |= peeked and saved.win is None
                if saved != before:
                    save_game(db, saved)
        return self.view()

    @staticmethod
    def _advance_clock(saved: SavedGame, elapsed_ms: int) -> None:
        """The page keeps the clock, since only it knows when it is visible."""
        if saved.moves and not (saved.win and saved.win.line == saved.moves[: saved.cursor]):
            saved.elapsed_ms = max(saved.elapsed_ms, elapsed_ms)

    @staticmethod
    def _current(db: Connection, revision: int) -> SavedGame:
        saved = load_game(db, get_state(db, "current"))
        if saved is None or revision != get_state(db, "revision"):
            raise StaleError
        return saved

    @contextmanager
    def _changing(
        self, revision: int, elapsed_ms: int = 0
    ) -> Iterator[tuple[Connection, SavedGame]]:
        with self.database.writing() as db:
            saved = self._current(db, revision)
            self._advance_clock(saved, elapsed_ms)
            yield db, saved

    def _commit(self, db: Connection, saved: SavedGame, game: Game | None = None) -> Json:
        """Store a game as the current one. If `game` is given, its moves become the history."""
        if game:
            if len(game.moves) > MAX_MOVES:
                raise IllegalMoveError(f"A game is limited to {MAX_MOVES:,} moves. Undo or restart")
            saved.moves, saved.cursor = game.moves, len(game.moves)
            set_state(db, "parked", None)
            if saved.started_ms is None and saved.source is not Source.PRACTICE:
                saved.started_ms = _now_ms()
            if saved.win is None and game.status is Status.WON:
                saved.win = Win(game.moves, saved.elapsed_ms)
        save_game(db, saved)
        set_state(db, "current", saved.id)
        # A new database starts from the clock, so a tab left from an older one is never current.
        set_state(db, "revision", get_state(db, "revision", _now_ms()) + 1)
        return self._view(db, saved, game)

    def _view(self, db: Connection, saved: SavedGame, game: Game | None = None) -> Json:
        try:
            game = game or saved.replay()
        except IllegalMoveError as error:
            raise DamagedError(f"the game in play does not replay: {error}") from error
        revision = get_state(db, "revision")
        self._on_revision(revision)
        parked = get_state(db, "parked") is not None
        return {**game_view(saved, game), "revision": revision, "parked": parked}
