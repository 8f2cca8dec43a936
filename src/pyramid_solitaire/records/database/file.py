"""The SQLite file: creating, upgrading, transactions, and what to do when it fails.

It keeps a rollback journal, not a write-ahead log, so between writes everything is in the one
file. Each transaction has a connection of its own, so nothing is remembered of a file that has
since been restored from a backup, set aside, or made writable again.
"""

import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from pyramid_solitaire.core.wording import joined, tr
from pyramid_solitaire.records.database import folder as files
from pyramid_solitaire.records.database.schema import MIGRATIONS
from pyramid_solitaire.records.storage import (
    DamagedError,
    NewerFormatError,
    StorageError,
    format_of,
    migrate,
)

#: A larger file is not checked whole at start-up; damage is caught when it is read.
_CHECKED_BYTES = 4 * 2**20


class Database:
    """Safe to share between threads, and to open in several processes at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / files.FILE_NAME
        #: Set once a damaged file has been set aside.
        self.notice: str | None = None
        # Closing any handle on a file drops all of this process's locks on it.
        self._lock = threading.Lock()
        if os.access(folder, os.F_OK) and not os.access(folder, os.W_OK):
            raise self._cannot_save(tr("the folder is read-only"))
        try:
            with self.reading() as connection:
                if self.path.stat().st_size <= _CHECKED_BYTES:
                    files.check_whole(connection)
        except StorageError:
            if not self.notice:
                raise

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """A transaction that is on the disk when its block ends, or raises `StorageError`."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                if not self.path.exists():
                    self._create()
                with self._rescuing(), closing(self._connect()) as connection, connection:
                    connection.execute(begin)
                    yield connection
            except NewerFormatError as error:
                refusal = NewerFormatError(error.version, str(self.path))
                raise StorageError(
                    joined(". ", str(refusal), tr("Upgrade, or use --data-dir"))
                ) from error
            except (sqlite3.Error, OSError) as error:
                raise self._cannot_save(files.cause_of(error)) from error

    def _cannot_save(self, cause: str) -> StorageError:
        return StorageError(
            tr("Nothing can be saved in {folder}: {cause}", folder=self.folder, cause=cause)
        )

    def _connect(self) -> sqlite3.Connection:
        files.check_header(self.path)
        for suffix in files.COMPANIONS:
            # One that was made while the database was read-only would keep it so.
            with suppress(OSError):
                files.companion(self.path, suffix).chmod(self.path.stat().st_mode)
        connection = files.connect(self.path)
        try:
            files.read_schema(connection)
            # EXTRA also waits for the journal's deletion, which is what commits.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
            connection.execute("PRAGMA foreign_keys = ON")
            # This takes in a write-ahead log, unless a program that uses it is still running.
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode = DELETE")
            if (version := format_of(connection)) < len(MIGRATIONS):
                self._upgrade(connection, version)
        except BaseException:
            connection.close()
            raise
        return connection

    def _upgrade(self, connection: sqlite3.Connection, version: int) -> None:
        files.check_whole(connection)
        with self._draft(connection) as backup:
            backup.replace(files.unused_name(self.path, f"backup-v{version}"))
        migrate(connection)

    @contextmanager
    def _draft(self, source: sqlite3.Connection) -> Iterator[Path]:
        """A whole copy on the disk, to be given its real name, so that none is ever half made."""
        draft = files.companion(self.path, f".{os.urandom(6).hex()}.draft")
        try:
            with closing(files.connect(draft, "mode=rwc")) as copy:
                copy.execute("PRAGMA fullfsync = ON")
                source.backup(copy)
            yield draft
        finally:
            with suppress(OSError):
                draft.unlink()

    def _create(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with closing(files.connect(None)) as blank:
            migrate(blank)
            with self._draft(blank) as draft:
                try:
                    # Unlike renaming, this never replaces what another process has just made.
                    self.path.hardlink_to(draft)
                except OSError:
                    if not self.path.exists():  # a disk that has no links
                        draft.rename(self.path)

    @contextmanager
    def _rescuing(self) -> Iterator[None]:
        opened = self.path.stat().st_ino
        try:
            yield
        except (DamagedError, sqlite3.DatabaseError) as error:
            if not files.is_damage(error):
                raise
            raise StorageError(self._set_aside(error, opened)) from error

    def _set_aside(self, cause: Exception, opened: int) -> str:
        """Keep the damaged file under another name, and put what can be rescued in its place."""
        from pyramid_solitaire.records.database.rescue import rescue

        damaged = tr("The saved games were damaged ({cause})", cause=cause)
        aside = files.unused_name(self.path, "damaged")
        try:
            rescued = rescue(self.path)
            with closing(rescued.database), self._draft(rescued.database) as draft:
                if self.path.stat().st_ino != opened:
                    self.notice = joined(
                        ". ", damaged, tr("Another copy of the game has set the file aside")
                    )
                    return self.notice
                self._keep_as(aside)
                draft.replace(self.path)
        except (sqlite3.Error, OSError) as error:
            return tr(
                "{path} is damaged ({cause}) and could not be set aside: {reason}. 'records "
                "export' saves what can still be read",
                path=self.path,
                cause=cause,
                reason=files.cause_of(error),
            )
        self.notice = joined(
            ". ", damaged, str(rescued), tr("The damaged file is kept as {path}", path=aside)
        )
        return self.notice

    def _keep_as(self, aside: Path) -> None:
        """Not by renaming, or for a moment another process would find no database and make one."""
        try:
            shutil.copyfile(self.path, aside)
        except OSError:
            aside.unlink(missing_ok=True)
            raise
        for suffix in files.COMPANIONS:
            with suppress(FileNotFoundError):
                files.companion(self.path, suffix).rename(files.companion(aside, suffix))
