"""The database's schema, as the migrations that build it.

Migration n takes version n - 1 to version n. Never edit a released one: add the next, and a
sample database of the new version under tests/records/samples.
"""

MIGRATIONS: list[tuple[str, ...]] = [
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
]
