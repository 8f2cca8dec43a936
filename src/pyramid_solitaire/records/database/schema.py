"""The database's schema, as the migrations that build it.

Migration n takes version n - 1 to version n. Never edit a released one: add the next, and a
sample database of the new version under tests/records/samples.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.scoring.points import points
from pyramid_solitaire.core.variants.rules import rules_from_data
from pyramid_solitaire.records.lines import deal_from_text, line_from, outline_after

Step = str | Callable[[Connection], None]


def _score_games(db: Connection) -> None:
    """Give version 1's games their points. One that cannot be read gets none."""
    rows = db.execute(
        "SELECT games.rowid, rules, cards, coalesce(win_line, moves), win_line IS NULL AND cursor,"
        " cursor FROM games JOIN rule_sets ON rule_sets.id = rule_set"
    )
    for rowid, rules, cards, moves, ends_at_cursor, cursor in rows.fetchall():
        with suppress(ValueError, TypeError, AttributeError):
            referee = Referee(rules_from_data(json.loads(rules)), deal_from_text(cards, None))
            end = outline_after(referee, line_from(moves)[: cursor if ends_at_cursor else None])
            db.execute("UPDATE games SET points = ? WHERE rowid = ?", (points(referee, end), rowid))


MIGRATIONS: list[tuple[Step, ...]] = [
    (
        "CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE)",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            rule_set INTEGER NOT NULL REFERENCES rule_sets,
            cards TEXT NOT NULL,
            number INTEGER,
            source TEXT NOT NULL,
            day TEXT,
            moves TEXT NOT NULL,
            cursor INTEGER NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            undos INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            started_ms INTEGER,
            win_line TEXT,
            win_moves INTEGER,
            win_ms INTEGER
        )""",
        # Statistics read this index alone, never the wide rows.
        """CREATE INDEX games_counted
            ON games (rule_set, started_ms, source, assisted, win_moves, win_ms, day)
            WHERE started_ms IS NOT NULL""",
        "CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE games ADD COLUMN in_progress INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN changed_ms INTEGER",
        "ALTER TABLE games ADD COLUMN points INTEGER",
        "ALTER TABLE games ADD COLUMN restarted TEXT",
        "ALTER TABLE games ADD COLUMN unrestarted TEXT",
        "ALTER TABLE games ADD COLUMN start TEXT",
        "ALTER TABLE games ADD COLUMN challenge TEXT",
        # Version 1 could keep two games open: the one on the table, and one parked by a link.
        """UPDATE games SET in_progress = 1
            WHERE '"' || id || '"' IN
                (SELECT value FROM state WHERE key IN ('current', 'parked'))""",
        "DELETE FROM state WHERE key = 'parked'",
        "DROP INDEX games_counted",
        _score_games,
        """CREATE INDEX games_counted ON games
            (rule_set, started_ms, source, assisted, win_moves, win_ms, points, in_progress)
            WHERE started_ms IS NOT NULL""",
        "CREATE INDEX games_in_progress ON games (changed_ms) WHERE in_progress",
        "CREATE INDEX games_by_day ON games (day) WHERE day IS NOT NULL",
    ),
    (
        # What statistics do not ask for is worked out as an older row is read, in `fields`.
        "ALTER TABLE games ADD COLUMN suited INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN restarts INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN clean INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN attempt INTEGER",
        "ALTER TABLE games ADD COLUMN other_attempts TEXT",
        "ALTER TABLE games ADD COLUMN plays TEXT",
        "ALTER TABLE games ADD COLUMN plays_at_end TEXT",
        "ALTER TABLE games ADD COLUMN spare TEXT",
        "ALTER TABLE games ADD COLUMN ended_ms INTEGER",
        """UPDATE games SET ended_ms =
            coalesce(nullif(changed_ms, 0), min(started_ms + elapsed_ms, 10000000000000))
            WHERE win_line IS NOT NULL OR NOT in_progress""",
        """UPDATE games SET clean = 1 WHERE win_line IS NOT NULL
            AND NOT (hints OR undos OR assisted) AND coalesce(restarted, unrestarted) IS NULL""",
        """CREATE INDEX games_ended
            ON games (rule_set, ended_ms, started_ms, source, win_moves, in_progress)
            WHERE started_ms IS NOT NULL""",
        "ALTER TABLE games ADD COLUMN slips TEXT",
        """CREATE INDEX games_judged ON games (started_ms, rule_set, source, slips)
            WHERE slips IS NOT NULL""",
        """CREATE INDEX games_unjudged ON games (started_ms) WHERE slips IS NULL
            AND started_ms IS NOT NULL AND (win_moves IS NOT NULL OR NOT in_progress)""",
        "CREATE TABLE puzzles (id TEXT PRIMARY KEY, entry TEXT NOT NULL)",
    ),
]
