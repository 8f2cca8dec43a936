"""The few named values that are kept beside the games, such as which one is on the table."""

import json
from sqlite3 import Connection
from typing import TypeVar

import msgspec

from pyramid_solitaire.records.counting import now_ms

_Value = TypeVar("_Value")

_REVIEWS_KEPT = 20


def get_state(db: Connection, key: str, kind: type[_Value]) -> _Value | None:
    """None if there is no such value, or it is not of that kind."""
    row = db.execute("SELECT value FROM state WHERE key = ?", (key,)).fetchone()
    try:
        return msgspec.json.decode(row[0], type=kind) if row else None
    except (msgspec.MsgspecError, TypeError):
        return None


def set_state(db: Connection, key: str, value: object) -> None:
    text = json.dumps(msgspec.to_builtins(value))
    db.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", (key, text))


def current_id(db: Connection) -> str | None:
    """The game on the table."""
    return get_state(db, "current", str)


def set_current_id(db: Connection, game_id: str | None) -> None:
    set_state(db, "current", game_id)


def reviewed_ids(db: Connection) -> list[str]:
    """The latest boards that were reviewed while stuck. Playing on with one makes it assisted."""
    return get_state(db, "reviewed", list[str]) or []


def note_reviewed(db: Connection, board_id: str) -> None:
    if board_id not in (earlier := reviewed_ids(db)):
        set_state(db, "reviewed", [*earlier, board_id][-_REVIEWS_KEPT:])


def current_revision(db: Connection) -> int | None:
    return get_state(db, "revision", int)


def raise_revision(db: Connection) -> None:
    # A new database starts from the clock, so a tab left from an older one is never current.
    set_state(db, "revision", (current_revision(db) or now_ms()) + 1)
