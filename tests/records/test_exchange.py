import json
import re
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.records.exchange import importing
from pyramid_solitaire.records.exchange.exporting import export_records
from pyramid_solitaire.records.exchange.importing import BadRecordsError, import_records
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
        (document(WON, version=3), "version 3"),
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


@pytest.mark.parametrize("limit", ["MAX_IMPORT_BYTES", "MAX_IMPORT_GAMES"])
def test_a_file_past_a_limit_is_refused(database, monkeypatch, limit):
    monkeypatch.setattr(importing, limit, 2)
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
