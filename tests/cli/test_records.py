"""The `records` command, when the data folder is not as it should be."""

import json
import resource

import pytest

from harness.hosts import without_privilege
from pyramid_solitaire.records.database.folder import FILE_NAME, files_set_aside
from tests.records.files import contents, ids_in, left_by_release_1, query, read_only, store_games
from tests.support import ask, command


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture
def records(folder):
    """It runs as a process only if it is given limits to run under."""

    def run(*words, **limits):
        return (command if limits else ask)("records", *words, "--data-dir", folder, **limits)

    return run


@pytest.fixture
def good_copy(folder, records, tmp_path):
    """An export of the folder's three games."""
    store_games(folder, 3)
    assert records("export", tmp_path / "games.json").returncode == 0
    return tmp_path / "games.json"


@pytest.mark.parametrize("length", [0, 5000])
def test_an_export_that_met_damage_replaces_nothing_then_or_later(
    folder, records, good_copy, length
):
    path, before = folder / FILE_NAME, good_copy.read_text()
    path.write_bytes(path.read_bytes()[:length])
    now = records("export", good_copy)
    assert "damaged" in records().stderr
    later = records("export", good_copy)
    for run in (now, later):
        assert (run.returncode, "damaged" in run.stderr, "not replaced" in run.stderr) == (
            2,
            True,
            True,
        )
    assert good_copy.read_text() == before

    assert "3 games added" in records("import", good_copy).stdout
    files_set_aside(path)[0].unlink()
    assert records("export", good_copy).returncode == 0
    assert ids_in(good_copy.read_text()) == ids_in(before)


def test_an_export_of_nothing_does_not_replace_one_of_something(folder, records, good_copy):
    (folder / FILE_NAME).unlink()
    assert "no games" in records("export", good_copy).stderr
    assert len(ids_in(good_copy.read_text())) == 3


def test_an_unreadable_game_costs_only_itself(folder, records, good_copy, tmp_path):
    query(folder / FILE_NAME, "UPDATE games SET cards = CAST(x'ff' AS TEXT) WHERE number = 2")
    run = records("export", tmp_path / "new.json", "--json")
    assert (run.returncode, "1 game could not be read" in run.stderr) == (0, True)
    assert json.loads(run.stdout) == {
        "file": str(tmp_path / "new.json"),
        "games": 2,
        "unreadable": 1,
    }
    assert ids_in((tmp_path / "new.json").read_text()) < ids_in(good_copy.read_text())
    assert records("export", good_copy).returncode == 2
    assert "Classic" in records().stdout
    assert list(contents(folder)) == [FILE_NAME]


def no_room():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


@pytest.mark.parametrize("left", [(), ("-wal",), ("-wal", "-shm")], ids=str)
def test_export_needs_neither_the_right_nor_the_room_to_write(folder, records, left):
    left_by_release_1(folder)
    for suffix in {"-wal", "-shm"} - set(left):
        (folder / f"{FILE_NAME}{suffix}").unlink()
    before = contents(folder)
    with read_only(folder):
        forbidden = records("export", "-", prefix=without_privilege())
        assert "Classic" in records(prefix=without_privilege()).stdout
    assert contents(folder) == before
    full = records("export", "-", preexec_fn=no_room)
    assert (forbidden.stderr, full.stderr, forbidden.stdout) == ("", "", full.stdout)
    assert ("0" * 32 in ids_in(full.stdout), len(ids_in(full.stdout))) == (bool(left), 3)


def test_an_export_that_cannot_be_written_leaves_the_earlier_one(records, good_copy):
    before = good_copy.read_text()
    run = records("export", good_copy, preexec_fn=no_room)
    assert (run.returncode, run.stderr.startswith("Cannot export")) == (2, True)
    assert good_copy.read_text() == before
    assert {path.name for path in good_copy.parent.iterdir()} == {"data", good_copy.name}


def test_a_tilde_is_the_home_folder_where_no_shell_has_said_so(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    store_games(tmp_path / "old", 2)
    monkeypatch.chdir(tmp_path)
    ask("records", "export", "~/games.json", "--data-dir", "~/old")
    run = ask("records", "import", "~/games.json", "--data-dir", "~/new")
    assert "2 games added" in run.stdout
    assert {path.name for path in tmp_path.iterdir()} == {"old", "new", "games.json"}


@pytest.mark.parametrize("action", ["export", "import"])
def test_a_file_name_sends_no_codes_to_the_terminal(records, tmp_path, action):
    run = records(action, tmp_path / "\x1b[2Jgames.json")
    assert "games.json" in run.stderr
    assert "\x1b" not in run.stderr
