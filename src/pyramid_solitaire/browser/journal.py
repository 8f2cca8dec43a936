"""The journal of what the page's stand-in has shown, and the call that replays it exactly once.

Entries are numbered, and the records count those that they have had. The engine stores a call's
changes in one IndexedDB transaction, so that count never disagrees with the games.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from pyramid_solitaire.browser.standing import Standing, standing_of
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.rules import without_idle_rules
from pyramid_solitaire.library import Deal
from pyramid_solitaire.play.api.errors import StaleError
from pyramid_solitaire.play.api.requests import (
    AtRevision,
    MoveRequest,
    Request,
    RulesChoice,
    Whole,
    Word,
    rules_chosen,
)
from pyramid_solitaire.play.api.views import View
from pyramid_solitaire.play.app import App
from pyramid_solitaire.play.settings import SettingsChange
from pyramid_solitaire.records.database.games import find_games, load_game, unfinished_games
from pyramid_solitaire.records.database.state import current_revision, get_state, set_state
from pyramid_solitaire.records.exchange.merging import merged
from pyramid_solitaire.records.fields import GameFields, GameId, from_fields, to_fields
from pyramid_solitaire.records.lines import begins_with
from pyramid_solitaire.records.saved import SavedGame, Source

#: The stand-in deals no daily that is older, so it need not know which of those are won.
_RECENT = timedelta(1)


class Dealt(Request, kw_only=True):
    """A game that the stand-in dealt: by `number`, or else from a link's `cards`."""

    id: GameId
    rules: RulesChoice
    source: Source
    set_aside: bool
    number: int | None = None
    cards: Annotated[str, Meta(max_length=300)] | None = None
    day: date | None = None


class JournalEntry(AtRevision, kw_only=True):
    """One change. A later release must replay it, so add to these fields and take none away."""

    call: Literal["move", "undo", "redo", "restart", "cancel", "deal", "change_settings"]
    move: Word | None = None
    dealt: Dealt | None = None
    settings: SettingsChange | None = None


class Journal(Request, kw_only=True):
    """`first` is the number of the first of `entries`, and `saved` the game that it builds on."""

    id: Word
    first: Whole
    entries: list[JournalEntry]
    saved: str | None


class CaughtUp(Struct):
    """`replayed` counts the journal's entries since its start. `saved` is the table's game, to be
    sent back with later ones."""

    replayed: int
    saved: str
    standing: Standing


class _Mark(NamedTuple):
    """How far a journal has been replayed, and the revision that this left the table at."""

    journal: str
    replayed: int
    revision: int | None


class SiteApp(App):
    """The app, with the call that only the site may make: its answer names the hidden cards."""

    _known: tuple[object, list[str]] = (None, [])

    def catch_up(self, journal: Journal) -> CaughtUp | None:
        """Replay the entries that are new, and give the table. None if no game is on it."""
        with self._storage.reading() as db:
            mark = get_state(db, "journal", _Mark)
        if mark is None or mark.journal != journal.id or mark.replayed <= journal.first:
            mark = _Mark(journal.id, journal.first, None)
        replayed = max(mark.replayed, journal.first + len(journal.entries))
        if unplayed := journal.entries[mark.replayed - journal.first :]:
            self._replay(journal, unplayed, mark)
            mark = _Mark(journal.id, replayed, self._revision())
            with self._storage.writing() as db:
                set_state(db, "journal", mark)
        try:
            view = self._table.view()
        except StaleError:
            return None
        saved = self._table.at(view.revision)
        text = msgspec.json.encode(to_fields(saved)).decode()
        return CaughtUp(replayed, text, standing_of(saved, view, self._known_deals(view)))

    def _replay(self, journal: Journal, entries: list[JournalEntry], mark: _Mark) -> None:
        """If the table has changed unseen by the stand-in, what the player was shown prevails."""
        builds_on = next((each.revision for each in entries if each.settings is None), None)
        if builds_on is not None and self._revision() not in (builds_on, mark.revision):
            entries = journal.entries
            if journal.saved:
                self._restore(from_fields(msgspec.json.decode(journal.saved, type=GameFields)))
        for entry in entries:
            # The referee's word is final: a move that it refuses is taken back on the page.
            with suppress(PyramidError, StaleError):
                self._play(entry)

    def _restore(self, shown: SavedGame) -> None:
        """Put a game back as it was shown. Any other play in it is kept, behind Undo."""
        with self._storage.reading() as db:
            stored = load_game(db, shown.id)
        if stored and not shown.run:
            ours = shown.attempts
            others = (
                attempt
                for attempt in stored.attempts.all
                if not any(begins_with(each.moves, attempt.moves) for each in ours.all)
            )
            attempts = replace(ours, earlier=(*others, *ours.earlier))
            shown = replace(merged(stored, shown), attempts=attempts)
        self._lay(shown)

    def _play(self, entry: JournalEntry) -> None:
        if entry.settings is not None:
            self.change_settings(entry.settings)
            return
        # The page has shown revisions of its own making, and takes no lower one.
        revision = max(entry.revision, self._revision())
        with self._storage.writing() as db:
            set_state(db, "revision", revision)
        asked = MoveRequest(revision=revision, elapsed_ms=entry.elapsed_ms, move=entry.move or "")
        if entry.dealt:
            self._lay(_game_of(entry.dealt), entry.dealt.set_aside, entry.elapsed_ms)
        else:
            getattr(self, entry.call)(asked)

    def _lay(self, game: SavedGame, set_aside: bool = True, elapsed_ms: int = 0) -> None:
        asked = AtRevision(revision=self._revision(), elapsed_ms=elapsed_ms)
        try:
            self._table.start(asked, game, set_aside)
        except StaleError:
            self._table.lay_first(game)

    def _revision(self) -> int:
        with self._storage.reading() as db:
            return current_revision(db) or 0

    def _known_deals(self, view: View) -> list[str]:
        """Games that are set aside, and recent dailies that are won. Few moves change either."""
        key = (view.id, view.set_aside, view.daily, view.win is None)
        if self._known[0] != key:
            recent = {"since": (view.daily.day - _RECENT).isoformat()}
            with self._storage.reading() as db:
                waiting = [game for game in unfinished_games(db) if game.board_id != view.id]
                won = find_games(db, "day >= :since AND win_moves IS NOT NULL", recent).games
            self._known = key, [str(game.deal) for game in (*waiting, *won)]
        return self._known[1]


def _game_of(dealt: Dealt) -> SavedGame:
    rules = without_idle_rules(rules_chosen(dealt.rules))
    deal = Deal.parse(dealt.cards) if dealt.cards else Deal.numbered(dealt.number or 0)
    return SavedGame(rules, deal, dealt.source, dealt.day, id=dealt.id)
