"""A saved game, and reading and writing it and the few values that go with it."""

import json
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import lru_cache
from sqlite3 import Connection, Row
from typing import Any

from pyramid_solitaire.core.cards import DECK, parse_card
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.rules import Rules, rules_from_data, rules_to_data
from pyramid_solitaire.records.database import DamagedError

MAX_MOVES = 5_000
MAX_MS = 10**13

_CARDS = {str(card): card for card in DECK}


class Source(StrEnum):
    """How a deal was chosen."""

    ANY = "any"
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    DAILY = "daily"
    NUMBERED = "numbered"
    ENTERED = "entered"
    PRACTICE = "practice"  #: played on from an earlier game, and never counted


@dataclass(frozen=True)
class Win:
    line: tuple[Move, ...]
    elapsed_ms: int


@dataclass
class SavedGame:
    rules: Rules
    deal: Deal
    source: Source
    day: date | None = None  #: of a daily deal
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    moves: tuple[Move, ...] = ()  #: those past the cursor have been undone
    cursor: int = 0
    elapsed_ms: int = 0
    hints: int = 0
    undos: int = 0
    assisted: bool = False
    started_ms: int | None = None  #: when it began to count: its first move, in Unix time
    win: Win | None = None  #: the first, which stands whatever is undone afterwards

    @property
    def played(self) -> tuple[Move, ...]:
        """The moves that the records judge it by: its win, or those up to where it was left.

        A game that was left after a restart still has its moves, past the cursor.
        """
        return self.win.line if self.win else self.moves[: self.cursor or None]

    def replay(self, moves: Iterable[Move] | None = None) -> Game:
        """The game at its cursor, or after some other moves."""
        game = Game(self.rules, self.deal)
        for move in self.moves[: self.cursor] if moves is None else moves:
            game.play(move)
        return game


def line_text(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def line_from(text: str) -> tuple[Move, ...]:
    return tuple(map(Move.parse, text.split()))


def deal_from_text(cards: str, number: int | None) -> Deal:
    """A deal in exact notation, far faster than reading it as a person's."""
    return Deal(tuple(_CARDS.get(word) or parse_card(word) for word in cards.split()), number)


@lru_cache(maxsize=256)
def rules_text(rules: Rules) -> str:
    return json.dumps(rules_to_data(rules), sort_keys=True)


@lru_cache(maxsize=256)
def rules_from_text(text: str) -> Rules:
    try:
        return rules_from_data(json.loads(text))
    except (ValueError, TypeError) as error:
        raise DamagedError(f"a rule set is unreadable: {error}") from error


SELECT_GAMES = "SELECT games.*, rules FROM games JOIN rule_sets ON rule_sets.id = rule_set"


def game_from_row(row: Row) -> SavedGame:
    try:
        return SavedGame(
            rules_from_text(row["rules"]),
            deal_from_text(row["cards"], row["number"]),
            Source(row["source"]),
            date.fromisoformat(row["day"]) if row["day"] else None,
            row["id"],
            line_from(row["moves"]),
            row["cursor"],
            row["elapsed_ms"],
            row["hints"],
            row["undos"],
            bool(row["assisted"]),
            row["started_ms"],
            Win(line_from(row["win_line"]), row["win_ms"]) if row["win_line"] else None,
        )
    except (ValueError, TypeError) as error:
        raise DamagedError(f"a game is unreadable: {error}") from error


def load_game(db: Connection, game_id: str | None) -> SavedGame | None:
    row = db.execute(f"{SELECT_GAMES} WHERE games.id = ?", (game_id,)).fetchone()
    return game_from_row(row) if row else None


def plain_fields(game: SavedGame) -> dict[str, Any]:
    """The fields that the database and an export hold alike."""
    return {
        "id": game.id,
        "cards": str(game.deal),
        "number": game.deal.number,
        "source": game.source.value,
        "day": game.day and game.day.isoformat(),
        "moves": line_text(game.moves),
        "cursor": game.cursor,
        "elapsed_ms": game.elapsed_ms,
        "hints": game.hints,
        "undos": game.undos,
        "assisted": game.assisted,
        "started_ms": game.started_ms,
    }


def save_game(db: Connection, game: SavedGame) -> None:
    rules = rules_text(game.rules)
    db.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", (rules,))
    values = {
        **plain_fields(game),
        "rule_set": db.execute("SELECT id FROM rule_sets WHERE rules = ?", (rules,)).fetchone()[0],
        "win_line": game.win and line_text(game.win.line),
        "win_moves": game.win and len(game.win.line),
        "win_ms": game.win and game.win.elapsed_ms,
    }
    db.execute(
        f"INSERT OR REPLACE INTO games ({', '.join(values)}) VALUES (:{', :'.join(values)})", values
    )


def drop_if_uncounted(db: Connection, game_id: str | None) -> None:
    db.execute("DELETE FROM games WHERE id = ? AND started_ms IS NULL", (game_id,))


def get_state(db: Connection, key: str, default: Any = None) -> Any:
    row = db.execute("SELECT value FROM state WHERE key = ?", (key,)).fetchone()
    try:
        return json.loads(row[0]) if row else default
    except ValueError as error:
        raise DamagedError(f"the saved {key} is unreadable") from error


def set_state(db: Connection, key: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", (key, json.dumps(value)))


def open_game_ids(db: Connection) -> set[str]:
    """The games that have not been left: the one on the table, and one parked by a link."""
    return {get_state(db, "current"), get_state(db, "parked")} - {None}
