"""Databases on disk, for the tests of their care."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from pyramid_solitaire import Deal, Rules
from pyramid_solitaire.records.attempts import Attempts
from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.records.database.folder import FILE_NAME
from pyramid_solitaire.records.database.games import save_game
from pyramid_solitaire.records.saved import SavedGame, Source

SAMPLES = Path(__file__).with_name("samples")
PAGE = 4096


def query(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def store_games(folder, number):
    """Add lost games, saved again and again as in play, and return the database's path."""
    with Database(folder).writing() as db:
        for deal in map(Deal.numbered, range(1, number + 1)):
            game = SavedGame(Rules.named(), deal, Source.NUMBERED, attempts=Attempts.of(("draw",)))
            game.started_ms = 10**12 + deal.number
            for _ in range(3):
                save_game(db, game)
    return folder / FILE_NAME


def ids_in(export):
    return {game["id"] for game in json.loads(export)["games"]}


def left_by_release_1(folder):
    """A database whose latest change, a game with an id of zeros, is only in the log beside it."""
    live = folder / "live.sqlite3"
    shutil.copy(SAMPLES / "v1.sqlite3", live)
    with closing(sqlite3.connect(live, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(f"UPDATE games SET id = '{'0' * 32}' WHERE win_line IS NOT NULL")
        for suffix in ("", "-wal", "-shm"):
            shutil.copy(f"{live}{suffix}", folder / f"{FILE_NAME}{suffix}")
    live.unlink()


@contextmanager
def read_only(folder):
    paths = [folder, *folder.iterdir()]
    for path in paths:
        path.chmod(0o555)
    try:
        yield
    finally:
        for path in paths:
            path.chmod(0o755)
