"""What a player stored with any release opens, whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pyramid_solitaire.records.database.folder import FILE_NAME
from pyramid_solitaire.records.database.schema import MIGRATIONS
from pyramid_solitaire.records.exchange.exporting import VERSION
from tests.play.in_process import InProcess

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def opened(tmp_path):
    """The app on a copy of a sample database, after any statements have been run on that."""

    def open_sample(name, *statements):
        shutil.copy(SAMPLES / f"{name}.sqlite3", tmp_path / FILE_NAME)
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
            for statement in statements:
                db.execute(statement)
        return InProcess(tmp_path)

    return open_sample


def assert_holds(app, version):
    sample = json.loads((SAMPLES / f"export-v{version}.json").read_text(encoding="utf-8"))
    export = json.loads(app.exported())
    for part in sample.keys() & {"games", "challenges", "puzzles"}:
        pairs = zip(export[part], sample[part], strict=True)
        assert [{field: now[field] for field in then} for now, then in pairs] == sample[part]


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_each_version_of_the_database_opens_with_every_game(opened, version):
    app = opened(f"v{version}")
    assert_holds(app, version)
    assert app.play("draw")["under_way"]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_each_version_of_the_export_imports_whole(tmp_path, version):
    app = InProcess(tmp_path)
    app.take_in((SAMPLES / f"export-v{version}.json").read_bytes())
    assert_holds(app, version)


def test_version_1_keeps_its_table_settings_and_draft_and_gains_points(opened):
    app = opened("v1")
    view = app.view()
    assert (view["board"]["moves"], view["can_redo"], view["elapsed_ms"]) == (1, True, 4000)
    assert (view["settings"]["theme"], app.call("entry")["slots"][:3]) == (
        "light",
        ["Qd", "T", "1x"],
    )
    points = [game["points"] for game in app.records()["recent"]]
    assert (min(points) > 0, app.records()["average_points"]) == (True, sum(points) / 2)


def test_a_game_parked_by_version_1_is_in_progress(opened):
    app = opened("v1-parked")
    assert (app.view()["deal"]["number"], app.records(name="relaxed")["played"]) == (5, 1)
    app.play("draw")
    assert app.do("resume")["board"]["discard"] == ["3c", "Ts", "Ah", "Qh"]


def test_an_unreadable_game_does_not_stop_an_upgrade(opened):
    app = opened("v1", "UPDATE games SET moves = 'torn', win_line = NULL WHERE number = 2")
    export = app.call("export_records")
    assert (export["games"], export["unreadable"], app.database.notice) == (2, 1, None)


def test_a_rule_set_stored_before_a_field_existed_is_still_the_same_rule_set(opened):
    app = opened("v2", "UPDATE rule_sets SET rules = json_remove(rules, '$.goal')")
    app.deal(moves="draw")
    assert app.figures("played", "won") == [2, 1]


def test_version_2_gains_streaks_in_order_of_ending_and_clean_wins(opened):
    """It won, set a game aside, won twice (once after an Undo), and gave the other up."""
    app = opened("v2-streak")
    assert app.figures("played", "won", "streak", "best_streak") == [4, 3, 0, 3]
    export = app.exported()
    clean = [game.get("clean", False) for game in json.loads(export)["games"]]
    assert clean == [True, False, True, False]
    assert app.take_in(export) == "0 games added, 4 already here."


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_an_upgraded_database_learns_nothing_from_its_own_old_export(opened, version):
    app = opened(f"v{version}")
    view, export = app.view(), (SAMPLES / f"export-v{version}.json").read_bytes()
    assert (app.take_in(export).startswith("0 games added, 3 already"), app.view()) == (True, view)


def test_version_2_keeps_its_challenge_and_a_restart_that_undo_can_take_back(opened):
    app = opened("v2")
    assert app.view()["challenge"]["progress"] == "1,290 of 1,800 points"
    app.do("resume")
    assert [app.do("undo")["board"]["moves"] for _ in range(2)] == [0, 2]
