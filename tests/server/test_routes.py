"""The calls over HTTP: what bad requests get, and that a tab outlives an upgrade."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramid_solitaire import Deal
from tests.support import anything

RELEASE_1 = json.loads(Path(__file__).with_name("release-1.json").read_text(encoding="utf-8"))


def holds(now, then):
    """Whether an answer has all that an earlier release's had. "*" stands for any value."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(k in now and holds(now[k], then[k]) for k in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return then in ("*", now)


def test_the_requests_of_release_1_get_the_answers_that_it_gave(server):
    """The sample is what version 1.0 was asked and answered, less what varies or was wrong."""
    for request, body, status, answer in RELEASE_1:
        view = server.view()
        known = {"revision": view["revision"], "game": view["id"]}
        body = body and {key: known.get(key, value) for key, value in body.items()}
        got = server.http.request(*request.split(), json=body)
        now = got.json()
        if request == "GET /api/setup":  # later games follow those that it had
            del now["games"][len(answer["games"]) :]
        assert (got.status_code, holds(now, answer)) == (status, True), (request, got.text)


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (b"{", 422, "JSON"),
        (b'{"move": "draw"}', 422, "revision"),
        (b'{"revision": 1, "move": "draw"}', 409, "moved on"),
        (b'{"revision": 1, "move": "fold"}', 422, '"fold" is not a move'),
    ],
    ids=["syntax", "field", "stale", "move"],
)
def test_a_bad_request_gets_a_clear_refusal(server, content, status, words):
    answer = server.http.post(
        "/api/move", content=content, headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == status
    assert words in answer.json()["error"]


BODIES = {
    **{
        f"POST {path}": {"revision": 0, "elapsed_ms": 5}
        for path in (
            "undo",
            "redo",
            "restart",
            "resume",
            "hint",
            "peek/verdict",
            "peek/move",
            "peek/solution",
            "peek/rewind",
        )
    },
    "POST move": {"revision": 0, "move": "draw"},
    "POST new": {
        "revision": 0,
        "rules": {"name": "par", "passes": 2},
        "deal": {"number": 2},
        "park": False,
    },
    "POST new ": {"revision": 0, "rules": {}, "deal": {"day": "2026-01-01"}},
    "POST new  ": {"revision": 0, "rules": {}, "deal": {"slots": str(Deal.numbered(3)).split()}},
    "POST play-on": {"revision": 0, "game": "", "moves": ["draw"]},
    "POST clock": {"game": "", "elapsed_ms": 1},
    "POST review": {"game": ""},
    "POST records/import": {"format": "pyramid-solitaire-records", "version": 1, "games": []},
    "PUT entry": {"text": "Qd", "slots": ["Q", ""]},
    "PUT entry ": {"text": "Qd"},
    "PATCH settings": {"theme": "dark", "difficulty": "easy"},
    "POST follow_link": {"revision": 0, "query": "?rules=par&deal=3&passes=2"},
    "POST give_up": {"revision": 0, "game": ""},
    "POST next_board": {"revision": 0},
    "POST start_challenge": {"revision": 0, "daily": {"day": "2026-01-01", "level": "easy"}},
    "POST start_challenge ": {"revision": 0, "again": ""},
    "POST describe_rules": {"rules": {"name": "giza", "overlap": True}},
    "POST records": {"rules": {"passes": "unlimited"}, "source": "daily", "skip": 0},
    "POST challenges": {"day": "2026-01-01"},
}


def mutated(data, value):
    """A request with one part, at any depth, replaced."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 5)) == 5:
        return data.draw(anything)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value = value.copy()
    value[key] = mutated(data, value[key])
    return value


@settings(max_examples=3 * settings().max_examples)
@given(st.sampled_from(list(BODIES)), st.data())
def test_no_body_brings_a_server_error(server, route, data):
    view = server.view()
    known = {"revision": view["revision"], "game": view["id"]}
    body = mutated(data, {key: known.get(key, value) for key, value in BODIES[route].items()})
    method, path = route.split()
    headers = {"Content-Type": "application/json"}
    answer = server.http.request(method, f"/api/{path}", content=json.dumps(body), headers=headers)
    if answer.status_code != 200:
        assert answer.is_client_error
        assert not re.search(r"`\w|\$\.|\b_[A-Z]", re.sub('".*"', "", answer.json()["error"]))


@given(
    st.sampled_from(
        [
            "/api/records",
            "/api/calendar",
            "/",
            "/static/%00",
            "/static/%2e%2e/app.py",
            "/static/" + "a" * 300,
        ]
    ),
    st.dictionaries(
        st.sampled_from(["name", "passes", "goal", "source", "skip", "key"]),
        st.text() | st.integers(),
    ),
)
def test_no_address_brings_a_server_error(server, path, query):
    status = server.http.get(path, params=query).status_code
    assert status == 404 if path.startswith("/static") else status in (200, 422)
