"""Getting every row that can still be read out of a damaged database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from pyramid_solitaire.core.wording import tr, trn
from pyramid_solitaire.records.database.folder import connect, connect_untouched
from pyramid_solitaire.records.database.schema import MIGRATIONS
from pyramid_solitaire.records.storage import migrate

#: The tables that start on the same pages in every file, whatever its format and history.
_FIRST_TABLES = ("rule_sets", "games", "state")
_LAST_ROWID = 2**36
#: Across a damaged stretch, each step is this fraction of the way already come.
_STRIDE = 256
_COUNT_GAMES = "SELECT count(*) FROM games WHERE started_ms IS NOT NULL"
#: Python raises the second for an error message that quotes damaged text.
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)


class Rescue(NamedTuple):
    database: sqlite3.Connection  #: in memory, in the current format
    games: int
    lost: int | None  #: None if the file no longer tells

    def __str__(self) -> str:
        if not self.games:
            return tr("No games could be rescued")
        if self.lost is None:
            return trn(
                "{count} game could be rescued; how many could not is unknown",
                "{count} games could be rescued; how many could not is unknown",
                self.games,
            )
        if self.lost:
            return trn(
                "{count} game could be rescued, and {lost} could not",
                "{count} games could be rescued, and {lost} could not",
                self.games,
                lost=self.lost,
            )
        return trn(
            "{count} game could be rescued, which is all",
            "{count} games could be rescued, which is all",
            self.games,
        )


def rescue(path: Path) -> Rescue:
    """A sound database of what a damaged file still holds. The file is not changed."""
    rescued, listed = connect(None), None
    with suppress(*_UNREADABLE):
        listed = _copy_by_its_own_schema(path, rescued)
    if not _tables(rescued):
        migrate(rescued)
        with suppress(*_UNREADABLE):
            listed = _copy_by_our_schema(path, rescued)
    while orphans := rescued.execute("PRAGMA foreign_key_check").fetchall():
        for table, rowid, *_ in orphans:
            rescued.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))
    migrate(rescued)
    games = rescued.execute(_COUNT_GAMES).fetchone()[0]
    return Rescue(rescued, games, listed - games if listed and listed >= games else None)


def _copy_by_its_own_schema(path: Path, rescued: sqlite3.Connection) -> int | None:
    with closing(connect_untouched(path)) as damaged:
        _make_lenient(damaged)
        version = damaged.execute("PRAGMA user_version").fetchone()[0]
        if not 0 < version <= len(MIGRATIONS):
            return None
        with closing(connect(None)) as blank:
            migrate(blank, version)
            if any(_columns(damaged, table) != _columns(blank, table) for table in _FIRST_TABLES):
                return None
            blank.backup(rescued)
        return _copy(damaged, rescued, _tables(rescued))


def _copy_by_our_schema(path: Path, rescued: sqlite3.Connection) -> int | None:
    """Read a file that has lost its first page, by lending it that of a new database."""
    size = rescued.execute("PRAGMA page_size").fetchone()[0]
    first_page = bytearray(rescued.serialize()[:size])
    first_page[28:32] = bytes(4)  # the number of pages: as many as there are
    with closing(connect(None)) as damaged:
        damaged.deserialize(first_page + path.read_bytes()[size:])
        _make_lenient(damaged)
        return _copy(damaged, rescued, list(_FIRST_TABLES))


def _make_lenient(damaged: sqlite3.Connection) -> None:
    # Without the first, SQLite refuses every row of a file that is shorter than its header says.
    damaged.execute("PRAGMA writable_schema = ON")
    damaged.execute("PRAGMA cell_size_check = ON")


def _tables(connection: sqlite3.Connection) -> list[str]:
    return [
        row[0] for row in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    ]


def _columns(connection: sqlite3.Connection, table: str) -> list[str]:
    return [row["name"] for row in connection.execute(f"PRAGMA table_info({table})")]


def _copy(
    damaged: sqlite3.Connection, rescued: sqlite3.Connection, tables: list[str]
) -> int | None:
    """Copy what can be read. Returns how many games there were, if their index can still say."""
    for table in tables:
        columns = _columns(rescued, table)
        insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
        for _, *values in sorted(_readable_rows(damaged, table, columns), key=lambda row: row[0]):
            with suppress(sqlite3.IntegrityError):
                rescued.execute(insert, values)
    with suppress(*_UNREADABLE):
        return int(damaged.execute(_COUNT_GAMES).fetchone()[0])
    return None


def _readable_rows(
    damaged: sqlite3.Connection, table: str, columns: list[str]
) -> Iterator[sqlite3.Row]:
    """Each row with its rowid first. A scan ends at the first bad page, so each is sought alone."""
    select = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid"

    def nearest(rowid: int, way: int) -> sqlite3.Row | None:
        """The first row from a rowid upwards, or with a `way` of -1 downwards."""
        order = ">= ? ORDER BY rowid" if way > 0 else "<= ? ORDER BY rowid DESC"
        row: sqlite3.Row | None = damaged.execute(f"{select} {order} LIMIT 1", (rowid,)).fetchone()
        # A garbled rowid would send the search back, or past good rows. It cannot be looked up.
        if row and (
            (row[0] - rowid) * way < 0 or not damaged.execute(f"{select} = ?", row[:1]).fetchone()
        ):
            raise sqlite3.DatabaseError("a row is out of its place")
        return row

    last, sought = 0, 1
    while sought < _LAST_ROWID:
        try:
            row = nearest(sought, 1)
        except _UNREADABLE:
            sought += 1 + (sought - last) // _STRIDE
            continue
        # A long step may have passed the first rows after the damage.
        with suppress(*_UNREADABLE):
            while sought - 1 > last and (missed := nearest(sought - 1, -1)) and missed[0] > last:
                yield missed
                sought = missed[0]
        if row is None:
            return
        yield row
        last, sought = row[0], row[0] + 1
