"""Where the database lives, what lies beside it, and how SQLite's errors are read."""

import os
import sqlite3
import sys
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from urllib.parse import quote

from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.records.database.schema import MIGRATIONS
from pyramid_solitaire.records.storage import DamagedError, NewerFormatError

FILE_NAME = "pyramid.sqlite3"

#: SQLite's own files. The journal lasts for one write; the others may lie beside format 1.
COMPANIONS = ("-journal", "-wal", "-shm")

_FOLDER_NAME = "pyramid-solitaire"
_MAGIC = b"SQLite format 3\0"
_BUSY_SECONDS = 5


def data_folders() -> list[Path]:
    """The default folder, then any other in which this player has a database."""
    if sys.platform != "darwin":
        from platformdirs import user_data_path

        return [user_data_path(_FOLDER_NAME, appauthor=False)]
    # Some versions of platformdirs obey XDG_DATA_HOME on macOS, so games may be in either place.
    bases = ["~/Library/Application Support", os.environ.get("XDG_DATA_HOME"), "~/.local/share"]
    folders = [Path(base, _FOLDER_NAME).expanduser().resolve() for base in bases if base]
    in_use = {folder for folder in folders if (folder / FILE_NAME).exists()}
    return sorted(in_use, key=_last_written, reverse=True) or folders[:1]


def _last_written(folder: Path) -> float:
    return max(path.stat().st_mtime for path in folder.glob(f"{FILE_NAME}*"))


def companion(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def unused_name(path: Path, purpose: str) -> Path:
    stem = f"{path.stem}-{purpose}-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_stem(f"{stem}-{number}" if number else stem) for number in count())
    return next(name for name in names if not name.exists())


def files_set_aside(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{path.stem}-damaged-*{path.suffix}"))


def _uri_path(path: Path) -> str:
    """Unlike `Path.as_uri`, this never names a host, which SQLite refuses for a Windows share."""
    text = quote(os.fsencode(path.absolute().as_posix()), safe="/:")
    return text if text.startswith("/") else f"/{text}"


def connect(path: Path | None, options: str = "mode=rw") -> sqlite3.Connection:
    """A connection to a file that exists, or with None to a new database in memory."""
    name = f"file://{_uri_path(path)}?{options}" if path else ":memory:"
    connection = sqlite3.connect(name, _BUSY_SECONDS, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    # Damaged text makes one game unreadable, not the whole query.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return connection


def connect_untouched(path: Path) -> sqlite3.Connection:
    """A connection that writes nothing, not even beside the file, and so can take no lock."""
    if not companion(path, "-wal").exists():
        return connect(path, "immutable=1")
    connection = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    # In this mode the log's index is kept in memory.
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def check_header(path: Path) -> None:
    """Judge a file before SQLite, which may write to it, has it open."""
    with path.open("rb") as file:
        header = file.read(100)
    if not header:
        raise DamagedError(tr("the file is empty"))
    if len(header) < 100 or not header.startswith(_MAGIC):
        raise DamagedError(tr("it is not a database"))
    if (version := int.from_bytes(header[60:64], "big", signed=True)) > len(MIGRATIONS):
        raise NewerFormatError(version)
    if version < 1:
        raise DamagedError(tr("it holds another program's data"))


def read_schema(connection: sqlite3.Connection) -> None:
    try:
        connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged text
        raise DamagedError(tr("its list of tables is garbled")) from None


def check_whole(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedError(tr("it failed its integrity check"))


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 255


def is_damage(error: Exception) -> bool:
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, DamagedError) or error_code(error) in codes


def cause_of(error: Exception) -> str:
    """Why a file could not be used, in a player's words."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return tr("it is a file, not a folder")
    causes = {
        sqlite3.SQLITE_FULL: tr("the disk is full"),
        sqlite3.SQLITE_IOERR: tr("the disk is full or failing"),
        sqlite3.SQLITE_READONLY: tr("the folder is read-only, or the database in it is"),
        sqlite3.SQLITE_CANTOPEN: tr("the folder is read-only or cannot be opened"),
        sqlite3.SQLITE_BUSY: tr("another program is holding the database"),
    }
    return str(causes.get(error_code(error)) or getattr(error, "strerror", None) or error)
