"""What a host supplies to keep records in: a SQLite database, wherever it lives."""

import sqlite3
from contextlib import AbstractContextManager
from typing import Protocol

from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.records.database.schema import MIGRATIONS


class StorageError(Exception):
    """The database cannot be used. The message says why, and nothing was stored."""


class DamagedError(Exception):
    """What the database holds makes no sense."""


class NewerFormatError(StorageError):
    """The database is from a later release, and is left as it is."""

    def __init__(self, version: int, name: str = "The database") -> None:
        super().__init__(
            tr(
                "{name} is from a newer Pyramid Solitaire (format {version}; this one reads "
                "up to {newest}). It has not been changed",
                name=name,
                version=str(version),
                newest=len(MIGRATIONS),
            )
        )
        self.version = version


class Storage(Protocol):
    """Both transactions give rows as `sqlite3.Row`, and raise `StorageError` when they fail."""

    #: What the player should be told, such as that damaged records were set aside.
    notice: str | None

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction that sees one state of the records."""

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction that is stored whole when its block ends, or not at all."""


def format_of(connection: sqlite3.Connection) -> int:
    """How many migrations a database has had. Refuses a newer one, or another program's."""
    version, tables = connection.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerFormatError(version)
    if version < 0 or (version == 0 and tables):
        raise DamagedError(tr("it holds another program's data"))
    return int(version)


def migrate(connection: sqlite3.Connection, target: int | None = None) -> None:
    """Bring a database to a format, by default the current one, whole or not at all.

    Call it outside a transaction.
    """
    target = target or len(MIGRATIONS)
    if format_of(connection) >= target:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, as another process may have got here first.
        for steps in MIGRATIONS[format_of(connection) : target]:
            for step in steps:
                if callable(step):
                    step(connection)
                else:
                    connection.execute(step)
        connection.execute(f"PRAGMA user_version = {target}")
