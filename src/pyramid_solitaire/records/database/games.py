"""Saved games as rows of the database. One that cannot be read costs only itself."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

import msgspec

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.rules import Rules, rules_from_data, rules_to_data
from pyramid_solitaire.records import scores
from pyramid_solitaire.records.fields import GameFields, from_fields, to_fields
from pyramid_solitaire.records.saved import SavedGame

_SELECT = "SELECT games.*, rules FROM games LEFT JOIN rule_sets ON rule_sets.id = rule_set"

#: Fields that have a column each. Those in `_NESTED` hold JSON, or NULL for their default.
_NESTED = (
    *("restarted", "unrestarted", "other_attempts", "spare"),
    *("plays", "plays_at_end", "start", "challenge"),
)
_FLAT = tuple(
    name for name in GameFields.__struct_fields__ if name not in ("rules", "win", *_NESTED)
)


class Found(NamedTuple):
    games: list[SavedGame]
    unreadable: int


def _rules_text(rules: Rules) -> str:
    return json.dumps(rules_to_data(rules), sort_keys=True)


@lru_cache(maxsize=1024)
def _rules_from_text(text: str) -> Rules | None:
    with suppress(ValueError, TypeError):
        return rules_from_data(msgspec.json.decode(text, type=dict))
    return None


def stored_rule_sets(db: Connection) -> dict[Rules, int]:
    """Each readable rule set with its id. They are told apart by meaning, not by their text,
    which lacks any field that is newer than they are."""
    rows = db.execute("SELECT rules, id FROM rule_sets ORDER BY id DESC")
    return {rules: number for text, number in rows if (rules := _rules_from_text(text))}


def _rule_set_id(db: Connection, rules: Rules) -> int | None:
    if (known := stored_rule_sets(db).get(rules)) is not None:
        return known
    return db.execute("INSERT INTO rule_sets (rules) VALUES (?)", (_rules_text(rules),)).lastrowid


def game_from_row(row: Row) -> SavedGame | None:
    """None if the row makes no sense."""
    try:
        data = {name: row[name] for name in _FLAT}
        data |= {name: msgspec.json.decode(row[name]) for name in _NESTED if row[name]}
        data["rules"] = msgspec.json.decode(row["rules"])
        won = row["win_line"] is not None
        data["win"] = {"moves": row["win_line"], "elapsed_ms": row["win_ms"]} if won else None
        return from_fields(msgspec.convert(data, GameFields, strict=False))
    except (PyramidError, msgspec.MsgspecError, TypeError):
        return None


def find_games(db: Connection, where: str, values: Mapping[str, object]) -> Found:
    read = list(map(game_from_row, db.execute(f"{_SELECT} WHERE {where}", values)))
    games = [game for game in read if game]
    return Found(games, len(read) - len(games))


def recorded_rows(db: Connection) -> list[Row]:
    """Every game that has counted and every challenge, in the same order on any device."""
    where = "started_ms IS NOT NULL OR challenge IS NOT NULL"
    query = f"{_SELECT} WHERE {where} ORDER BY started_ms, changed_ms, games.id"
    return db.execute(query).fetchall()


def load_game(db: Connection, game_id: str | None) -> SavedGame | None:
    """None if there is no such game, or it cannot be read."""
    found = find_games(db, "games.id = :id", {"id": game_id and game_id.partition(".")[0]})
    return next(iter(found.games), None)


def unfinished_games(db: Connection) -> list[SavedGame]:
    """The games that can be resumed, the table's among them. The latest comes first."""
    # Each save gives a game the highest rowid. The sign keeps SQLite to the small index.
    found = find_games(db, "in_progress ORDER BY -games.rowid", {})
    return [game for game in found.games if game.unfinished]


def count_set_aside(db: Connection, on_the_table: str) -> int:
    query = "SELECT count(*) FROM games WHERE in_progress AND id != ?"
    return int(db.execute(query, (on_the_table,)).fetchone()[0])


def save_game(db: Connection, game: SavedGame) -> None:
    fields = to_fields(game)
    nested = {name: getattr(fields, name) for name in _NESTED}
    values: dict[str, Any] = {
        **msgspec.to_builtins({name: getattr(fields, name) for name in _FLAT}),
        **{name: msgspec.json.encode(v).decode() if v else None for name, v in nested.items()},
        "rule_set": _rule_set_id(db, game.rules),
        "win_line": fields.win and fields.win.moves,
        # These three repeat what the moves say, so that statistics need only an index.
        "win_moves": game.win and len(game.win.line),
        "win_ms": game.win and game.win.elapsed_ms,
        "points": scores.points(game),
    }
    db.execute(
        f"INSERT OR REPLACE INTO games ({', '.join(values)}) VALUES (:{', :'.join(values)})", values
    )


def leave_unreadable(db: Connection, game_id: str | None) -> None:
    """Take a game out of progress without reading it."""
    db.execute("UPDATE games SET in_progress = 0 WHERE id = ?", (game_id,))


def leave_game(db: Connection, game: SavedGame) -> None:
    """End a game for good. If it was not won it is lost, and if it never counted it is gone."""
    if game.is_recorded:
        game.in_progress = False
        game.note_end()
        save_game(db, game)
    else:
        db.execute("DELETE FROM games WHERE id = ?", (game.id,))
