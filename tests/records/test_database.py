"""The one file: upgrading it, restoring it, and rescuing games from it."""

import os
import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from pyramid_solitaire.records.database import file as database
from pyramid_solitaire.records.database import folder as database_files
from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.records.database.folder import FILE_NAME, data_folders, files_set_aside
from pyramid_solitaire.records.database.schema import MIGRATIONS
from pyramid_solitaire.records.database.snapshot import Snapshot
from pyramid_solitaire.records.exchange.exporting import export_records
from pyramid_solitaire.records.storage import StorageError
from tests.records.files import (
    PAGE,
    SAMPLES,
    contents,
    ids_in,
    left_by_release_1,
    query,
    store_games,
)

GAMES = 120


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The bytes of a database whose games fill many pages."""
    return store_games(tmp_path_factory.mktemp("sound"), GAMES).read_bytes()


def exported(storage):
    return ids_in(export_records(storage).text)


def game_pages(data):
    """Where each page of games starts, and how many it holds."""
    pages = {start: data[start : start + PAGE] for start in range(PAGE, len(data), PAGE)}
    return {
        start: int.from_bytes(page[3:5])
        for start, page in pages.items()
        if page[0] == 13 and b"numbereddraw" in page
    }


def overwritten(data, start, junk):
    return (data[:start] + junk + data[start + len(junk) :])[: len(data)]


def test_every_write_is_in_the_one_file_and_flushed(tmp_path):
    store_games(tmp_path, 3)
    assert list(contents(tmp_path)) == [FILE_NAME]
    with Database(tmp_path).writing() as db:
        names = ("journal_mode", "synchronous", "fullfsync")
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == ["delete", 3, 1]


def test_a_backup_restored_over_an_open_database_stands(tmp_path):
    path, running = store_games(tmp_path, 3), Database(tmp_path)
    backup = path.read_bytes()
    store_games(tmp_path, 20)
    assert len(exported(running)) == 23
    path.write_bytes(backup)
    assert len(exported(running)) == 3


def test_the_log_of_release_1_is_taken_in(tmp_path):
    left_by_release_1(tmp_path)
    assert "0" * 32 in exported(Database(tmp_path))
    (backup,) = tmp_path.glob("pyramid-backup-v1-*")
    assert set(contents(tmp_path)) == {FILE_NAME, backup.name}
    assert ("0" * 32,) in query(backup, "SELECT id FROM games")


@pytest.mark.parametrize("links", [True, False])
def test_programs_that_start_together_share_one_new_database(tmp_path, monkeypatch, links):
    def refuse(*_):
        raise PermissionError

    if not links:
        monkeypatch.setattr("pathlib.Path.hardlink_to", refuse)
    with ThreadPoolExecutor(6 if links else 1) as threads:
        assert [each.notice for each in threads.map(Database, [tmp_path] * 6)] == [None] * 6
    assert list(contents(tmp_path)) == [FILE_NAME]


def test_a_folder_of_any_name_will_do(tmp_path):
    folder = tmp_path / "a b?c#d%20é"
    store_games(folder, 1)
    assert (len(exported(Snapshot(folder))), list(tmp_path.iterdir())) == (1, [folder])


@pytest.mark.parametrize("opener", [Database, Snapshot])
def test_a_newer_database_is_refused_untouched(tmp_path, opener):
    query(store_games(tmp_path, 1), "PRAGMA user_version = 99")
    before = contents(tmp_path)
    with pytest.raises(StorageError, match=r"newer.*format 99"):
        opener(tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("works", [True, False])
def test_a_migration_backs_up_first_and_is_all_or_nothing(tmp_path, works):
    path = store_games(tmp_path, 2)
    version, games = len(MIGRATIONS), query(path, "SELECT * FROM games")
    MIGRATIONS.append(("ALTER TABLE games ADD note", "SELECT 1" if works else "SELECT nonsense"))
    try:
        with suppress(StorageError):
            Database(tmp_path)
    finally:
        MIGRATIONS.pop()
    (backup,) = tmp_path.glob(f"pyramid-backup-v{version}-*.sqlite3")
    assert query(backup, "SELECT * FROM games") == games
    assert query(path, "PRAGMA user_version") == [(version + works,)]
    assert query(path, "SELECT * FROM games") == [(*game, *[None] * works) for game in games]


def cut_in_half(data):
    end = len(data) // PAGE // 2 * PAGE
    return data[:end], sum(held for start, held in game_pages(data).items() if start < end)


def two_pages_of_games_lost(data):
    hit = list(game_pages(data).items())[2:5:2]
    for start, _ in hit:
        data = overwritten(data, start, bytes(PAGE))
    return data, GAMES - sum(held for _, held in hit)


DAMAGE = {
    "emptied": lambda data: (b"", 0),
    "foreign": lambda data: (b"not a database" * 1000, 0),
    "cut to a stump": lambda data: (data[:5000], 0),
    "cut in half": cut_in_half,
    "pages lost": two_pages_of_games_lost,
    "header lost": lambda data: (overwritten(data, 0, bytes(100)), GAMES),
    "schema garbled": lambda data: (overwritten(data, 3000, b"\xff" * 1000), GAMES),
    "schema not text": lambda data: (
        data.replace(b"CREATE TABLE games", b"CREATE \xffABLE games"),
        GAMES,
    ),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_kept_whole_and_its_readable_games_play_on(tmp_path, sound, kind):
    damaged, readable = DAMAGE[kind](sound)
    (tmp_path / FILE_NAME).write_bytes(damaged)
    looked_at = Snapshot(tmp_path)
    assert (len(exported(looked_at)), contents(tmp_path)) == (readable, {FILE_NAME: damaged})
    assert "damaged" in looked_at.notice

    opened = Database(tmp_path)
    (aside,) = files_set_aside(opened.path)
    assert (aside.read_bytes(), exported(opened)) == (damaged, exported(looked_at))
    assert aside.name in opened.notice
    assert f"{readable or 'No'} games could be rescued" in opened.notice
    if kind == "pages lost":
        assert f"{GAMES - readable} could not" in opened.notice
    assert Database(tmp_path).notice is None


def test_a_damaged_file_of_release_1_is_rescued_and_upgraded(tmp_path):
    whole = (SAMPLES / "v1.sqlite3").read_bytes()
    (tmp_path / FILE_NAME).write_bytes(whole)
    before = export_records(Snapshot(tmp_path))
    index = query(
        tmp_path / FILE_NAME, "SELECT rootpage FROM sqlite_master WHERE name LIKE '%counted'"
    )
    (tmp_path / FILE_NAME).write_bytes(overwritten(whole, (index[0][0] - 1) * PAGE, bytes(PAGE)))
    opened = Database(tmp_path)
    assert (export_records(opened), bool(opened.notice)) == (before, True)


@pytest.mark.parametrize("seed", range(12))
def test_a_scribble_costs_only_the_games_on_its_page(tmp_path, sound, seed):
    chance = random.Random(seed)
    start, held = chance.choice(list(game_pages(sound).items()))
    offset = chance.choice([0, 8, chance.randrange(PAGE)])
    junk = chance.randbytes(chance.randint(1, PAGE - offset))
    (tmp_path / FILE_NAME).write_bytes(overwritten(sound, start + offset, junk))
    assert GAMES - held <= export_records(Database(tmp_path)).games <= GAMES


def test_damage_in_a_large_file_is_mended_when_it_is_met(tmp_path, sound, monkeypatch):
    monkeypatch.setattr(database, "_CHECKED_BYTES", 0)
    damaged, readable = two_pages_of_games_lost(sound)
    (tmp_path / FILE_NAME).write_bytes(damaged)
    opened = Database(tmp_path)
    with pytest.raises(StorageError, match="kept as"):
        exported(opened)
    assert len(exported(opened)) == readable


def test_another_programs_database_is_set_aside(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("CREATE TABLE recipes (name TEXT)")
    assert "another program's data" in Database(tmp_path).notice


def test_on_macos_games_are_found_in_either_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(database_files.sys, "platform", "darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    apples, xdgs = (
        tmp_path / base / "pyramid-solitaire" for base in ("Library/Application Support", "xdg")
    )
    assert data_folders() == [apples]
    os.utime(store_games(xdgs, 1), (1, 1))
    assert data_folders() == [xdgs]
    store_games(apples, 1)
    assert data_folders() == [apples, xdgs]
    shutil.rmtree(xdgs)
    assert data_folders() == [apples]
