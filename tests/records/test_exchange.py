import json
import re
import tracemalloc
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyramid_solitaire.records.counting import MAX_MS
from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.records.exchange import importing, parsing
from pyramid_solitaire.records.exchange.exporting import export_records
from pyramid_solitaire.records.exchange.importing import import_records
from pyramid_solitaire.records.exchange.parsing import BadRecordsError
from pyramid_solitaire.records.storage import StorageError
from tests.play.in_process import InProcess
from tests.support import anything

SAMPLE = (Path(__file__).with_name("samples") / "export-v1.json").read_text()
WON, *_ = GAMES = json.loads(SAMPLE)["games"]


def document(*games, **top):
    return json.dumps({**json.loads(SAMPLE), "games": games, **top}).encode()


def exported(database):
    """The games of an export, in the fields that version 1 has."""
    games = json.loads(export_records(database).text)["games"]
    return [{field: game[field] for field in WON} for game in games]


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_round_trips_and_a_second_adds_nothing(database, encoding):
    assert (
        str(import_records(database, SAMPLE.encode(encoding))) == "3 games added, 0 already here."
    )
    assert (
        str(import_records(database, SAMPLE.encode(encoding))) == "0 games added, 3 already here."
    )
    assert exported(database) == GAMES


def test_a_game_won_since_the_last_export_is_brought_up_to_date_and_never_back(database):
    earlier = document({**WON, "win": None, "cursor": 3})
    counts = [vars(import_records(database, each)) for each in (earlier, document(WON), earlier)]
    assert [max(each, key=each.get) for each in counts] == ["added", "updated", "known"]
    assert exported(database) == [WON]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (SAMPLE.encode()[:-40], "not JSON"),
        (b'{"games": ' + b"[" * 100_000, "not JSON"),
        (b"[]", "not an export"),
        (document(WON, 7), "game 2: expected an object, got a whole number"),
        (document(WON, {}), 'game 2: missing "id"'),
        (document(WON, version=4), "version 4"),
        *(
            (document(GAMES[1], {**WON, **fault}), f"game 2.*{cause}")
            for fault, cause in [
                ({"moves": "Qd", "cursor": 1}, "still covered"),
                ({"moves": "fold"}, "not a move"),
                ({"win": {"moves": "draw", "elapsed_ms": 1}}, "do not win"),
                ({"cursor": 4000}, "cursor"),
                ({"number": 5}, "not those of deal 5"),
                ({"cards": "As"}, "52 cards"),
                ({"started_ms": 10**18}, "started_ms"),
                ({"source": "daily"}, "day"),
                ({"started_ms": None}, "started_ms"),
                ({"restarted": ["Qd"]}, "still covered"),
                ({"spare": [["Qd"]]}, "still covered"),
                ({"spare": [["draw", "draw"]]}, "more boards"),
                ({"other_attempts": [[0, 0, 0]]}, "does not match"),
                ({"restarted": ["draw " * 5001]}, "over 5,000 moves"),
                ({"colour": "red"}, 'there is no field "colour"'),
                ({"rules": {**WON["rules"], "draw": 3}}, "not those of classic"),
            ]
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_fault_and_changes_nothing(database, content, cause):
    before = export_records(database)
    with pytest.raises(BadRecordsError, match=cause):
        import_records(database, content)
    assert export_records(database) == before


@pytest.mark.parametrize(
    ("module", "limit"), [(importing, "MAX_IMPORT_BYTES"), (parsing, "MAX_IMPORT_GAMES")]
)
def test_a_file_past_a_limit_is_refused(database, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(BadRecordsError, match="over the limit"):
        import_records(database, SAMPLE.encode())


@pytest.mark.parametrize("scrap", [b"{}", b"0", b'{"rules": {}}', b"[]"])
def test_a_million_scraps_are_refused_before_they_are_built(database, scrap):
    content = document().replace(b"[]", b"[" + b",".join([scrap] * 10**6) + b"]")
    tracemalloc.start()
    with pytest.raises(BadRecordsError, match="game 1"):
        import_records(database, content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * len(content)


def copies(number):
    return [{**GAMES[1], "id": f"{index:032x}"} for index in range(number)]


def test_an_emoji_does_not_make_a_large_file_larger(database):
    content = document(*copies(20), note="x" * 10**7).replace(b"xx", "🂡".encode(), 1)
    tracemalloc.start()
    imported = import_records(database, content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (imported.added, peak < len(content) / 4) == (20, True)


@pytest.fixture
def between_batches(database, monkeypatch):
    """Make a batch of each game, and have something happen before each is stored."""

    def arrange(event):
        writing = database.writing

        @contextmanager
        def after_the_event():
            event()
            with writing() as db:
                yield db

        monkeypatch.setattr(importing, "_BATCH_BYTES", 1)
        monkeypatch.setattr(database, "writing", after_the_event)

    return arrange


def test_a_running_game_goes_on_during_an_import(database, between_batches):
    running = InProcess(database.folder)
    running.deal()
    between_batches(lambda: running.play("draw"))
    assert import_records(database, document(*copies(3))).added == 3
    assert running.view()["board"]["moves"] == 3


def test_an_import_that_the_disk_cuts_short_says_so_and_can_be_finished(database, between_batches):
    def fill_the_disk():
        if len(exported(database)) == 2:
            raise StorageError("The disk is full")

    between_batches(fill_the_disk)
    with pytest.raises(StorageError, match=r"full\. Only 2 of the 3 games"):
        import_records(database, document(*copies(3)))
    again = import_records(Database(database.folder), document(*copies(3)))
    assert str(again) == "1 game added, 2 already here."


def test_a_game_with_every_count_at_its_limit_can_be_played_on(tmp_path):
    app = InProcess(tmp_path)
    counts = dict.fromkeys(["changed_ms", "hints", "undos", "restarts", "attempt"], MAX_MS)
    game = {**WON, **counts, "win": None, "cursor": 3, "in_progress": True, "plays": {"": MAX_MS}}
    app.take_in(document(game, version=3))
    for name in ("resume", "undo", "hint", "restart", "undo"):
        app.do(name)
    assert (app.view()["id"], app.call("export_records")["unreadable"]) == (WON["id"], 0)


def test_another_game_under_a_known_id_is_added_beside_it(database):
    clash = document(WON, {**GAMES[1], "id": WON["id"]})
    assert [import_records(database, clash).added for _ in range(2)] == [2, 0]


def test_rules_that_lack_a_later_field_take_its_default(database):
    rules = {field: value for field, value in WON["rules"].items() if field != "overlap"}
    import_records(database, document({**WON, "rules": rules}))
    assert exported(database) == [WON]


@given(st.sampled_from([*WON, *WON["rules"]]), anything)
def test_any_value_in_any_field_is_imported_or_refused(database, field, value):
    fault = {field: value} if field in WON else {"rules": {**WON["rules"], field: value}}
    try:
        outcome = sum(vars(import_records(database, document({**WON, **fault}))).values()) == 1
    except BadRecordsError as error:
        outcome = str(error).isprintable() and not re.search(r"`|\b_[A-Z]", str(error))
    assert outcome
