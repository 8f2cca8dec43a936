"""The slips found in each finished game.

They follow from its moves, so they are not exported, and saving the game again forgets them.
"""

from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

import msgspec
from msgspec import Struct

from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.records.database.games import stored_rule_sets
from pyramid_solitaire.records.saved import Source

#: The latest games whose slips are counted, or come back as puzzles.
LATEST_GAMES = 2_000


class Slip(Struct):
    pattern: str | None
    code: str | None  #: of the puzzle that it makes, if any


class Judged(NamedTuple):
    rules: Rules
    started_ms: int
    slips: list[Slip]


def next_unjudged(db: Connection) -> str | None:
    """The id of the latest finished game that has not been looked through."""
    row = db.execute(
        "SELECT id FROM games WHERE slips IS NULL AND started_ms IS NOT NULL"
        " AND (win_moves IS NOT NULL OR NOT in_progress) ORDER BY started_ms DESC LIMIT 1"
    ).fetchone()
    return row[0] if row else None


def note_slips(db: Connection, game_id: str, slips: list[Slip] | None) -> None:
    """None for a game that cannot be judged, which is then left out of the count."""
    text = msgspec.json.encode(slips).decode()
    db.execute("UPDATE games SET slips = ? WHERE id = ?", (text, game_id))


def judged_games(
    db: Connection, rules: Rules | None = None, source: Source | None = None
) -> Iterator[Judged]:
    """Of one game, or else of all. The latest comes first."""
    stored = stored_rule_sets(db)
    rows = db.execute(
        "SELECT rule_set, started_ms, slips FROM games WHERE slips IS NOT NULL"
        " AND (:any OR rule_set = :rule_set) AND (:source IS NULL OR source = :source)"
        f" ORDER BY started_ms DESC LIMIT {LATEST_GAMES}",
        {"any": rules is None, "rule_set": rules and stored.get(rules), "source": source},
    )
    rules_of = {number: each for each, number in stored.items()}
    decode = msgspec.json.Decoder(list[Slip]).decode
    for rule_set, started_ms, slips in rows.fetchall():
        with suppress(msgspec.MsgspecError, KeyError, TypeError, ValueError):
            yield Judged(rules_of[rule_set], int(started_ms), decode(slips))
