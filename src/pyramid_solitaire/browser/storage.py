"""The records as a SQLite file in the worker's memory. web/records/ keeps it in IndexedDB."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from pyramid_solitaire.core.wording import joined, tr
from pyramid_solitaire.records.storage import DamagedError, NewerFormatError, StorageError, migrate

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_REFUSED = tr(
    "This browser does not let the site store anything. You can play, but nothing"
    " is saved: your games end when this tab is closed or reloaded. To keep them,"
    " allow this site's data"
)


class BrowserStorage:
    """A transaction ends in memory. The worker holds back the answer until that is stored."""

    def __init__(self, path: Path, lasting: bool) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self.notice = None if lasting else _REFUSED

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction()

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction()

    def disconnect(self) -> None:
        """Forget what was read from the file, which is about to be rewritten."""
        if self._connection:
            self._connection.close()
        self._connection = None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connected() as connection:
                connection.execute("BEGIN")
                yield connection
        except NewerFormatError as error:
            raise StorageError(
                tr(
                    "The saved games are from a newer version of this site, and have not been "
                    "changed. Reload the page to get it"
                )
            ) from error
        except (sqlite3.Error, DamagedError) as error:
            if isinstance(error, DamagedError) or getattr(error, "sqlite_errorcode", 0) in _DAMAGE:
                raise StorageError(self._set_aside(error)) from error
            raise StorageError(
                tr("Nothing can be saved in this browser: {cause}", cause=error)
            ) from error

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            connection = sqlite3.connect(self._path, isolation_level=None)
            try:
                connection.row_factory = sqlite3.Row
                connection.text_factory = lambda text: text.decode(errors="replace")
                connection.execute("PRAGMA journal_mode = MEMORY")
                connection.execute("PRAGMA foreign_keys = ON")
                migrate(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _set_aside(self, cause: Exception) -> str:
        """Keep a copy of the damaged file, and write what can be rescued over it."""
        from pyramid_solitaire.records.database.rescue import rescue

        self.disconnect()
        rescued = rescue(self._path)
        self._path.with_suffix(".damaged").write_bytes(self._path.read_bytes())
        with closing(rescued.database):
            self._path.write_bytes(rescued.database.serialize())
        self.notice = joined(
            ". ", tr("The saved games were damaged ({cause})", cause=cause), str(rescued)
        )
        return self.notice
