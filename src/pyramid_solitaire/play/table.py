"""The game on the table. Every change is stored before it is answered.

The storage alone says what is on the table, so any number of tabs and processes may share it.
One revision number covers the table whichever game is on it; a change names the revision that
it builds on, and is refused if that has passed. That is what stops a move being made twice.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from sqlite3 import Connection

from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.play.api.errors import StaleError, UnknownGameError
from pyramid_solitaire.play.api.requests import AtRevision
from pyramid_solitaire.play.api.views import View
from pyramid_solitaire.play.presenters.table import table_view
from pyramid_solitaire.play.replays import Replayer
from pyramid_solitaire.records.attempts import MAX_MOVES, Attempts
from pyramid_solitaire.records.counting import now_ms, one_more
from pyramid_solitaire.records.database.games import (
    leave_game,
    leave_unreadable,
    load_game,
    save_game,
    unfinished_games,
)
from pyramid_solitaire.records.database.state import (
    current_id,
    current_revision,
    note_reviewed,
    raise_revision,
    reviewed_ids,
    set_current_id,
)
from pyramid_solitaire.records.history.days import note_own_game
from pyramid_solitaire.records.history.solutions_seen import has_seen_solution
from pyramid_solitaire.records.lines import Line, begins_with
from pyramid_solitaire.records.saved import MAX_BOARDS, SavedGame, Source
from pyramid_solitaire.records.storage import Storage


def _known_game(db: Connection, game_id: str) -> SavedGame:
    saved = load_game(db, game_id)
    if saved is None:
        raise UnknownGameError
    return saved


def _advance_clock(saved: SavedGame, elapsed_ms: int) -> None:
    """The page keeps the clock, since only it knows when the player can play."""
    if saved.begun and not saved.is_over:
        saved.elapsed_ms = max(saved.elapsed_ms, elapsed_ms)


class Table:
    def __init__(self, storage: Storage, on_revision: Callable[[int], None]) -> None:
        self._storage = storage
        self._on_revision = on_revision
        self._replayer = Replayer()
        self._sitting = os.urandom(4).hex()

    # Looking

    def view(self) -> View:
        """Raises `StaleError` if no game is on the table, or it cannot be read."""
        with self._storage.reading() as db:
            return self._view(db, self._current(db))

    def at(self, revision: int) -> SavedGame:
        """The game on the table, provided that the table is still at this revision."""
        with self._storage.reading() as db:
            return self._current(db, revision)

    def find(self, game_id: str) -> tuple[SavedGame, bool]:
        """Any game, and whether it is the one on the table."""
        with self._storage.reading() as db:
            saved = _known_game(db, game_id)
            return saved, saved.id == current_id(db)

    # Moving

    def move(self, asked: AtRevision, move: str) -> View:
        with self._playing(asked) as (db, saved):
            self._go_on(saved, (*saved.line, move))
            return self._put_played(db, saved)

    def undo(self, asked: AtRevision) -> View:
        with self._playing(asked) as (db, saved):
            if not saved.attempts.can_undo:
                raise IllegalMoveError(tr("There is nothing to undo"))
            saved.attempts, saved.undos = saved.attempts.undo(), one_more(saved.undos)
            return self._put_played(db, saved)

    def redo(self, asked: AtRevision) -> View:
        with self._playing(asked) as (db, saved):
            if not saved.attempts.can_redo:
                raise IllegalMoveError(tr("There is nothing to redo"))
            saved.attempts = saved.attempts.redo()
            return self._put_played(db, saved)

    def restart(self, asked: AtRevision) -> View:
        """It is still the same game, on the same clock."""
        with self._playing(asked) as (db, saved):
            if not saved.line:
                return self._put(db, saved)
            saved.attempts, saved.restarts = saved.attempts.restart(), one_more(saved.restarts)
            return self._put_played(db, saved)

    def go_back(self, asked: AtRevision, moves: int) -> View:
        """Undo down to so many moves."""
        with self._playing(asked) as (db, saved):
            saved.attempts = saved.attempts.go_to(min(moves, len(saved.line)))
            return self._put_played(db, saved)

    def next_board(self, asked: AtRevision) -> View:
        """Go on in a challenge: free after a cleared board, and otherwise for a deal."""
        with self._playing(asked) as (db, saved):
            run = saved.run
            if not run:
                raise IllegalMoveError(tr("Only a challenge has a next board"))
            onward = replace(run, past=(*run.past, saved.line))
            if not onward.banked()[1]:
                return self._put_played(db, replace(saved, run=replace(run, lost=True)))
            if len(onward.past) > MAX_BOARDS:
                raise IllegalMoveError(
                    tr("A challenge is limited to {limit} boards", limit=MAX_BOARDS)
                )
            saved.run, saved.deal = onward, run.challenge.board(len(onward.past))
            saved.attempts = Attempts().go_on(())
            return self._put_played(db, saved)

    # Changing games

    def lay_first(self, first: SavedGame) -> View:
        """Put a game on an empty table, unless another tab has just done so."""
        with self._storage.writing() as db:
            with suppress(StaleError):
                return self._view(db, self._current(db))
            leave_unreadable(db, current_id(db))
            return self._put(db, first)

    def start(self, asked: AtRevision, new: SavedGame, set_aside: bool) -> View:
        """Put a new game on the table. The old one ends, unless it is to be set aside."""
        with self._changing(asked) as (db, old):
            (self._set_aside if set_aside else leave_game)(db, old)
            new.assisted |= has_seen_solution(db, new)
            return self._put(db, new)

    def resume_if(self, asked: AtRevision, wanted: Callable[[SavedGame], bool]) -> View | None:
        """Go back to the latest game in progress that is wanted, if there is one."""
        with self._changing(asked) as (db, old):
            found = next(filter(wanted, unfinished_games(db)), None)
            if found is None:
                return None
            if found.id == old.id:
                return self._put(db, old)
            self._set_aside(db, old)
            return self._put(db, found)

    def show_win(self, asked: AtRevision, game_id: str) -> View:
        """Put a game that was won back on the table, at its win."""
        with self._changing(asked) as (db, old):
            if game_id != old.id:
                self._set_aside(db, old)
            saved = _known_game(db, game_id)
            if saved.win is None or saved.is_over:
                return self._put(db, saved)
            if saved.line:
                saved.attempts = saved.attempts.restart()
            self._go_on(saved, saved.win.line)
            return self._put_played(db, saved)

    def give_up(self, game_id: str) -> None:
        """End a game that was set aside."""
        with self._storage.writing() as db:
            saved = _known_game(db, game_id)
            if saved.id == current_id(db):
                raise StaleError
            if saved.in_progress:
                leave_game(db, saved)

    def play_on(self, asked: AtRevision, game_id: str, line: Line) -> View:
        """Continue a game from after some moves, as practice if it has been left for good."""
        with self._changing(asked) as (db, old):
            saved = _known_game(db, game_id)
            if saved.board_id != game_id and saved.run:
                raise IllegalMoveError(tr("That board has been left"))
            if not saved.in_progress or (saved.run and saved.is_over):
                saved = SavedGame(saved.rules, saved.deal, Source.PRACTICE, start=saved.start)
            if saved.id == old.id:
                saved = old
            else:
                self._set_aside(db, old)
            saved.assisted |= saved.win is None
            if begins_with(saved.attempts.current.moves, line):
                saved.attempts = saved.attempts.go_to(len(line))
            else:
                self._go_on(saved, line)
            return self._put_played(db, saved)

    def pass_revision(self, asked: AtRevision) -> View:
        """Change nothing, but make every request that is still under way a stale one."""
        with self._changing(asked) as (db, saved):
            return self._put(db, saved)

    # Time and help, which leave the position and so the revision as they are

    def record_time(self, board_id: str, elapsed_ms: int) -> None:
        with self._amending(board_id) as saved:
            if saved:
                _advance_clock(saved, elapsed_ms)

    def record_hint(self, board_id: str) -> None:
        with self._amending(board_id) as saved:
            if saved:
                saved.hints = one_more(saved.hints)

    def record_peek(self, board_id: str) -> None:
        with self._amending(board_id) as saved:
            if saved and saved.peek_marks:
                saved.assisted = True

    def record_review(self, board_id: str) -> None:
        """A peek, which costs a stuck game nothing unless it is played on."""
        with self._storage.writing() as db:
            saved = _known_game(db, board_id)
            if saved.peek_marks and self._is_stuck(saved):
                return note_reviewed(db, saved.board_id)
        return self.record_peek(board_id)

    @contextmanager
    def _amending(self, board_id: str) -> Iterator[SavedGame | None]:
        """The game, if it is still in progress. It is stored only if it is changed."""
        with self._storage.writing() as db:
            stored = load_game(db, board_id)
            saved = replace(stored) if stored and stored.in_progress else None
            yield saved
            if saved and saved != stored:
                save_game(db, saved)

    def _current(self, db: Connection, revision: int | None = None) -> SavedGame:
        saved = load_game(db, current_id(db))
        now = current_revision(db)
        if saved is None or now is None or revision not in (None, now):
            raise StaleError
        try:
            self._replayer.after(saved, saved.line)
        except IllegalMoveError:
            raise StaleError from None
        return saved

    @contextmanager
    def _changing(self, asked: AtRevision) -> Iterator[tuple[Connection, SavedGame]]:
        with self._storage.writing() as db:
            saved = self._current(db, asked.revision)
            _advance_clock(saved, asked.elapsed_ms)
            yield db, saved

    @contextmanager
    def _playing(self, asked: AtRevision) -> Iterator[tuple[Connection, SavedGame]]:
        with self._changing(asked) as (db, saved):
            if saved.run and saved.is_over:
                raise IllegalMoveError(tr("This challenge is over"))
            yield db, saved

    def _go_on(self, saved: SavedGame, line: Line) -> None:
        """Make a line the attempt on the table. A first move counts, and a first win stands."""
        if len(line) > MAX_MOVES:
            raise IllegalMoveError(
                tr("A game is limited to {limit} moves. Undo or restart", limit=MAX_MOVES)
            )
        referee, position = self._replayer.after(saved, line)
        saved.attempts = saved.attempts.go_on(line)
        if saved.run:
            challenge = saved.run.challenge
            wins = saved.run.banked()[0] + challenge.earned(referee, position) >= challenge.goal
        else:
            wins = referee.is_won(position)
            if saved.started_ms is None and saved.source is not Source.PRACTICE:
                saved.started_ms = now_ms()
        if wins:
            saved.note_win()

    def _is_stuck(self, saved: SavedGame) -> bool:
        referee, position = self._replayer.after(saved, saved.line)
        return referee.status(position) is Status.STUCK

    def _set_aside(self, db: Connection, saved: SavedGame) -> None:
        """Take a game off the table, and keep it in progress if there is any going on with it."""
        is_stuck = not saved.run and self._is_stuck(saved)
        (save_game if saved.unfinished and not is_stuck else leave_game)(db, saved)
        note_own_game(db, saved)

    def _put_played(self, db: Connection, saved: SavedGame) -> View:
        """Store the table's game after play, which a look or a running clock is not."""
        saved.tally = saved.tally.played_in(self._sitting)
        if saved.peek_marks and saved.board_id in reviewed_ids(db):
            saved.assisted = not self._is_stuck(saved)
        if saved.is_over:
            saved.note_end()
        return self._put(db, saved)

    def _put(self, db: Connection, saved: SavedGame) -> View:
        """Store a game as the one on the table."""
        saved.in_progress = True
        save_game(db, saved)
        set_current_id(db, saved.id)
        raise_revision(db)
        return self._view(db, saved)

    def _view(self, db: Connection, saved: SavedGame) -> View:
        revision = current_revision(db) or 0
        self._on_revision(revision)
        return table_view(db, saved, *self._replayer.after(saved, saved.line), revision)
