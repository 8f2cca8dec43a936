"""Nothing is lost: the real server and database, under abuse."""

import multiprocessing
import random
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

from harness.hosts import HttpHost, Server, without_privilege
from pyramid_solitaire.play.app import App
from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.records.database.folder import FILE_NAME, files_set_aside
from pyramid_solitaire.server.app import create_app
from pyramid_solitaire.server.listening import listen
from pyramid_solitaire.server.serving import serve
from pyramid_solitaire.server.solver_process import SolverProcess
from tests.play.in_process import InProcess
from tests.records.files import contents, left_by_release_1, query, read_only, store_games
from tests.support import ask, command

# Starting the command a hundred times would spend a minute on imports.
FORKING = multiprocessing.get_context("forkserver")
FORKING.set_forkserver_preload([__name__, "anyio._backends._asyncio", "h11"])


def serve_folder(folder, listener):
    serve(create_app(App(Database(folder), SolverProcess())), listener, lambda: None)


def forked_server(folder):
    with listen(0, lan=False) as listener:
        process = FORKING.Process(target=serve_folder, args=(folder, listener), daemon=True)
        process.start()
        return process, HttpHost(listener.getsockname()[1])


@pytest.mark.parametrize("kills", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_killing_the_server_at_random_moments_loses_no_acknowledged_move(tmp_path, kills):
    chance = random.Random(kills)
    acknowledged = InProcess(tmp_path).deal("relaxed", 1, "draw")  # its servers have no solver
    process, server = forked_server(tmp_path)
    for _ in range(kills):
        timer = threading.Timer(chance.uniform(0.002, 0.04), process.kill)
        timer.start()
        with suppress(httpx.TransportError), closing(server.http):
            while True:
                board, revision = acknowledged["board"], acknowledged["revision"]
                elapsed = acknowledged["elapsed_ms"] + 7
                acknowledged = server.call(
                    "move", revision=revision, elapsed_ms=elapsed, move=board["turn"]
                )
        timer.join()
        process.join()
        process, server = forked_server(tmp_path)
        found = server.view()
        # The move in flight may have been stored without being acknowledged.
        extra = found["revision"] - acknowledged["revision"]
        assert found == acknowledged or (extra, found["board"]["moves"] - board["moves"]) == (1, 1)
        acknowledged = server.play([found["board"]["turn"]], found)
    process.kill()
    assert acknowledged["board"]["moves"] > kills
    with Server(tmp_path) as started:
        assert started.view() == acknowledged
    assert query(tmp_path / FILE_NAME, "PRAGMA integrity_check") == [("ok",)]
    assert files_set_aside(tmp_path / FILE_NAME) == []


def test_repeats_and_a_second_program_never_double_a_move(server):
    view = server.deal("relaxed")
    with Server(server.folder) as second, ThreadPoolExecutor(6) as threads:
        for made in range(1, 21):
            body = {"revision": view["revision"], "move": "draw"}
            sent = [threads.submit(each.send, "move", body) for each in [server, second] * 3]
            winner, *stale = sorted((each.result() for each in sent), key=lambda a: a.status_code)
            view = winner.json()
            assert view["board"]["moves"] == made
            assert [(each.status_code, each.json()["view"]) for each in stale] == [(409, view)] * 5


def test_closing_the_terminal_stops_the_game_and_leaves_one_file(own_server):
    own_server.deal(moves="draw")
    assert (own_server.stop(signal.SIGHUP), own_server.process.returncode) == ("", 0)
    assert list(contents(own_server.folder)) == [FILE_NAME]
    assert query(own_server.folder / FILE_NAME, "SELECT moves FROM games") == [("draw",)]


def test_a_full_disk_is_reported_and_claims_nothing(server):
    before = server.deal(moves="draw")
    with server.disk_full():
        refused = server.post("move", move="draw")
        assert refused.status_code == 507
        assert "disk is full" in refused.json()["error"]
        assert server.view() == before
        assert server.call("export_records")["games"] == 1
    assert server.play("draw")["board"]["moves"] == 2


def test_saving_works_again_once_the_database_is_writable(tmp_path):
    left_by_release_1(tmp_path)
    for suffix in ("-wal", "-shm"):
        (tmp_path / f"{FILE_NAME}{suffix}").chmod(0o444)
    with Server(tmp_path, prefix=without_privilege()) as server:
        before = server.deal(moves="draw")
        for path, mode in ((tmp_path / FILE_NAME, 0o444), (tmp_path, 0o555)):
            path.chmod(mode)
            assert "read-only" in server.post("move", move="draw").json()["error"]
            assert server.view() == before
            path.chmod(mode | 0o200)
            before = server.play("draw")
    assert before["board"]["moves"] == 3


@pytest.mark.parametrize("has_database", [True, False])
def test_a_read_only_folder_is_reported(tmp_path, has_database):
    if has_database:
        store_games(tmp_path, 1)
    before = contents(tmp_path)
    with read_only(tmp_path):
        run = command(
            "--data-dir", tmp_path, "--no-browser", "--port", 0, prefix=without_privilege()
        )
    assert run.returncode == 2
    assert run.stderr.startswith(f"Nothing can be saved in {tmp_path}: the folder is read-only")
    assert contents(tmp_path) == before


def test_the_player_is_told_of_damage_and_plays_on(tmp_path):
    path = store_games(tmp_path, 3)
    path.write_bytes(bytes(16) + path.read_bytes()[16:])
    with Server(tmp_path) as server:
        (aside,) = files_set_aside(path)
        assert aside.name in server.banner
        assert aside.name in server.call("setup")["notice"]
        assert server.records()["played"] == 3
        assert server.deal(moves="draw")["board"]["moves"] == 1


def test_a_newer_database_is_refused(tmp_path):
    query(store_games(tmp_path, 1), "PRAGMA user_version = 99")
    run = ask("--data-dir", tmp_path, "--no-browser", "--port", 0)
    assert (run.returncode, "newer" in run.stderr, "--data-dir" in run.stderr) == (2, True, True)
