import json
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyramid_solitaire.records import exchange
from pyramid_solitaire.records.database import Database
from pyramid_solitaire.records.exchange import BadRecordsError, export_records, import_records
from tests.support import anything

SAMPLE = (Path(__file__).with_name("samples") / "export-v1.json").read_text()
WON, *_ = GAMES = json.loads(SAMPLE)["games"]


def document(*games, **top):
    return json.dumps({**json.loads(SAMPLE), "games": games, **top}).encode()


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_round_trips_and_a_second_adds_nothing(database, encoding):
    assert (
        str(import_records(database, SAMPLE.encode(encoding))) == "3 games added, 0 already here."
    )
    assert (
        str(import_records(database, SAMPLE.encode(encoding))) == "0 games added, 3 already here."
    )
    assert export_records(database) == SAMPLE


def test_a_game_won_since_the_last_export_is_brought_up_to_date_and_never_back(database):
    earlier = document({**WON, "win": None, "cursor": 3})
    counts = [vars(import_records(database, each)) for each in (earlier, document(WON), earlier)]
    assert [max(each, key=each.get) for each in counts] == ["added", "updated", "known"]
    assert json.loads(export_records(database))["games"] == [WON]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (SAMPLE.encode()[:-40], "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "not an export"),
        (document(WON, version=2), "version 2"),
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


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_GAMES"])
def test_a_file_past_a_limit_is_refused(database, monkeypatch, limit):
    monkeypatch.setattr(exchange, limit, 2)
    with pytest.raises(BadRecordsError, match=r"limit|at most"):
        import_records(database, SAMPLE.encode())


@given(st.sampled_from([*WON, *WON["rules"]]), anything)
def test_any_value_in_any_field_is_imported_or_refused(database, field, value):
    fault = {field: value} if field in WON else {"rules": {**WON["rules"], field: value}}
    try:
        outcome = sum(vars(import_records(database, document({**WON, **fault}))).values()) == 1
    except BadRecordsError as error:
        outcome = str(error).isprintable()
    assert outcome
