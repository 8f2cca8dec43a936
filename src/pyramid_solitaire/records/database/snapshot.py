"""The records as they stand, copied into memory, for reading where nothing can be written."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from pyramid_solitaire.records.database import folder as files
from pyramid_solitaire.records.database.rescue import rescue
from pyramid_solitaire.records.storage import DamagedError, StorageError, migrate


class Snapshot:
    """Needs no room on the disk and no right to write. A damaged file is left where it is."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / files.FILE_NAME
        #: Set if the file is damaged, and these are only the games that could be rescued.
        self.notice: str | None = None
        try:
            self._copy = self._read()
        except (sqlite3.Error, OSError) as error:
            raise StorageError(f"{self.path} cannot be read: {files.cause_of(error)}") from error

    def close(self) -> None:
        self._copy.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        yield self._copy

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        raise StorageError(f"{self.path} is open only for reading")

    def _read(self) -> sqlite3.Connection:
        try:
            copy = self._copy_whole() if self.path.exists() else files.connect(None)
            files.check_whole(copy)
            migrate(copy)
        except (DamagedError, sqlite3.DatabaseError) as error:
            if not files.is_damage(error):
                raise
            rescued = rescue(self.path)
            self.notice = f"{self.path} is damaged ({error}). {rescued}"
            return rescued.database
        return copy

    def _copy_whole(self) -> sqlite3.Connection:
        files.check_header(self.path)
        try:
            return self._copy_with(files.connect)
        except sqlite3.OperationalError as error:
            if files.error_code(error) == sqlite3.SQLITE_BUSY:
                raise
            # A log or a journal cannot be taken in without writing. Nor can anyone else write.
            return self._copy_with(files.connect_untouched)

    def _copy_with(self, connect: Callable[[Path], sqlite3.Connection]) -> sqlite3.Connection:
        copy = files.connect(None)
        with closing(connect(self.path)) as source:
            # Taking the lock here bounds the wait for it; the backup alone would wait for ever.
            source.execute("BEGIN")
            files.read_schema(source)
            source.backup(copy)
        return copy
