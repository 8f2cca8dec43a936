"""Nothing is lost: the real server and database, under abuse."""

import random
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

from pyramid_solitaire.records import database
from pyramid_solitaire.records.database import FILE_NAME, Database, StorageError
from pyramid_solitaire.records.exchange import export_records
from pyramid_solitaire.records.schema import MIGRATIONS
from tests.harness import Server, without_privilege
from tests.support import command

SAMPLES = Path(__file__).with_name("samples")


def ask(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def folder(tmp_path):
    """A data folder that holds the newest sample database."""
    shutil.copy(SAMPLES / f"v{len(MIGRATIONS)}.sqlite3", tmp_path / FILE_NAME)
    return tmp_path


@pytest.mark.parametrize("seed", range(4))
def test_killing_the_server_at_25_random_moments_loses_no_acknowledged_move(own_server, seed):
    chance, server = random.Random(seed), own_server
    acknowledged = server.deal("relaxed", seed + 1, "draw")
    for _ in range(25):
        timer = threading.Timer(chance.uniform(0.01, 0.12), server.process.kill)
        timer.start()
        with suppress(httpx.TransportError):
            while True:
                board = acknowledged["board"]
                body = {
                    "revision": acknowledged["revision"],
                    "elapsed_ms": acknowledged["elapsed_ms"] + 7,
                }
                answer = server.http.post("/api/move", json={**body, "move": board["turn"]})
                acknowledged = answer.raise_for_status().json()
        timer.join()
        server.kill()
        server.start()
        found = server.view()
        # The move in flight may have been stored without being acknowledged.
        extra = found["revision"] - acknowledged["revision"]
        assert found == acknowledged or (extra, found["board"]["moves"] - board["moves"]) == (1, 1)
        acknowledged = found
    assert acknowledged["board"]["moves"] > 25
    assert ask(server.folder / FILE_NAME, "PRAGMA integrity_check") == [("ok",)]


def test_repeats_and_a_second_program_never_double_a_move(own_server):
    view = own_server.deal("relaxed")
    with Server(own_server.folder) as second, ThreadPoolExecutor(6) as threads:
        for made in range(1, 21):
            body = {"revision": view["revision"], "move": "draw"}
            sent = [
                threads.submit(s.http.post, "/api/move", json=body)
                for s in [own_server, second] * 3
            ]
            winner, *stale = sorted((each.result() for each in sent), key=lambda a: a.status_code)
            view = winner.json()
            assert view["board"]["moves"] == made
            assert [(each.status_code, each.json()["view"]) for each in stale] == [(409, view)] * 5


def test_programs_that_start_together_share_one_new_database(tmp_path):
    with ThreadPoolExecutor(3) as threads:
        runs = threads.map(lambda _: command("records", "--data-dir", tmp_path), range(3))
    assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 3
    assert list(contents(tmp_path)) == [FILE_NAME]


def test_a_full_disk_is_reported_and_claims_nothing(own_server):
    before = own_server.deal(moves="draw")
    with own_server.disk_full():
        refused = own_server.post("move", move="draw")
        assert refused.status_code == 507
        assert "disk is full" in refused.json()["error"]
        assert own_server.view() == before
    assert own_server.play("draw")["board"]["moves"] == 2


@pytest.mark.parametrize("has_database", [True, False])
def test_a_read_only_folder_is_reported(folder, has_database):
    if not has_database:
        (folder / FILE_NAME).unlink()
    before = contents(folder)
    folder.chmod(0o555)
    run = command("--data-dir", folder, "--no-browser", "--port", 0, prefix=without_privilege())
    folder.chmod(0o755)
    assert run.returncode == 2
    assert run.stderr.startswith(f"Nothing can be saved in {folder}: the folder is read-only")
    assert contents(folder) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[:5000],
        lambda data: data[:4096] + bytes(range(256)) * 64 + data[4096 + 256 * 64 :],
    ],
    ids=["foreign", "cut short", "scribbled on"],
)
def test_a_damaged_database_is_set_aside_whole(folder, damage):
    damaged = damage((folder / FILE_NAME).read_bytes())
    (folder / FILE_NAME).write_bytes(damaged)
    with Server(folder) as server:
        (aside,) = folder.glob("pyramid-damaged-*.sqlite3")
        assert aside.read_bytes() == damaged
        assert aside.name in server.banner
        assert aside.name in server.http.get("/api/setup").json()["notice"]
        assert server.deal(moves="draw")["board"]["moves"] == 1


def test_damage_found_during_play_is_set_aside_too(own_server):
    own_server.deal(moves="draw")
    ask(own_server.folder / FILE_NAME, "UPDATE games SET moves = 'Ks'")
    assert "kept as" in own_server.http.get("/api/game").json()["error"]
    assert own_server.view()["board"]["moves"] == 0
    (aside,) = own_server.folder.glob("pyramid-damaged-*.sqlite3")
    assert ask(aside, "SELECT moves FROM games") == [("Ks",)]


def test_a_newer_database_is_refused_untouched(folder):
    ask(folder / FILE_NAME, "PRAGMA user_version = 99")
    before = contents(folder)
    run = command("--data-dir", folder, "--no-browser", "--port", 0)
    assert (run.returncode, "newer" in run.stderr, contents(folder)) == (2, True, before)


@pytest.mark.parametrize("works", [True, False])
def test_a_migration_backs_up_first_and_is_all_or_nothing(folder, monkeypatch, works):
    version, games = len(MIGRATIONS), ask(folder / FILE_NAME, "SELECT * FROM games")
    step = ("ALTER TABLE games ADD note TEXT", "SELECT 1" if works else "SELECT nonsense")
    monkeypatch.setattr(database, "MIGRATIONS", [*MIGRATIONS, step])
    with suppress(StorageError):
        Database(folder).close()
    (backup,) = folder.glob(f"pyramid-backup-v{version}-*.sqlite3")
    assert ask(backup, "SELECT * FROM games") == games
    assert ask(folder / FILE_NAME, "PRAGMA user_version") == [(version + works,)]
    assert ask(folder / FILE_NAME, "SELECT * FROM games") == [(*g, *[None] * works) for g in games]


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_the_sample_of_every_version_opens_whole(tmp_path, version):
    shutil.copy(SAMPLES / f"v{version}.sqlite3", tmp_path / FILE_NAME)
    with Server(tmp_path) as server:
        view, records = server.view(), server.records()
        assert (view["rules"]["title"], view["elapsed_ms"]) == ("Apophis (clear all 52)", 4000)
        assert (view["board"]["moves"], view["can_redo"]) == (1, True)
        assert [game["result"] for game in records["recent"]] == ["lost", "won"]
        assert server.http.get("/api/setup").json()["settings"]["theme"] == "light"
        assert server.http.get("/api/entry").json()["slots"][:3] == ["Qd", "T", "1x"]
    with closing(Database(tmp_path)) as opened:
        assert export_records(opened) == (SAMPLES / "export-v1.json").read_text()
