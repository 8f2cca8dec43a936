"""What is stored and counted, through the real server."""

import re
from datetime import date, timedelta

import pytest

from pyramid_solitaire import Deal
from tests.support import a_loss, a_win


def figures(server, *names, **query):
    records = server.records(**query)
    return [records[name] for name in names]


@pytest.mark.parametrize(("name", "seen"), [("classic", 29), ("microsoft", 30), ("king-tut", 31)])
def test_no_face_down_card_is_sent(server, name, seen):
    server.deal(name, 1, "draw")
    sent = server.http.get("/api/game").text + server.post("hint").text
    assert set(re.findall(r'"([2-9ATJQK][cdhs])"', sent)) == set(
        str(Deal.numbered(1)).split()[:seen]
    )


def test_a_covered_card_is_refused_and_nothing_changes(server):
    before = server.deal()
    refused = server.post("move", move="Ks")
    assert refused.status_code == 422
    assert refused.json() == {"error": "The K♠ is still covered by the 3♣ and the 4♣"}
    assert server.view() == before


def test_a_game_counts_from_its_first_move_and_is_lost_only_when_left(server):
    server.deal("classic", *a_win())
    server.deal()
    assert figures(server, "played", "streak") == [1, 1]
    server.play("draw")
    assert figures(server, "played", "won", "streak") == [2, 1, 1]
    server.deal()
    assert figures(server, "played", "won", "win_rate", "streak", "best_streak") == [
        2,
        1,
        0.5,
        0,
        1,
    ]


def test_a_game_counts_once_whatever_is_undone_or_restarted(server):
    number, line = a_win()
    server.deal("classic", number, line[:-1])
    server.post("move", move=line[-1], elapsed_ms=61_000)
    for path in ("undo", "redo", "restart"):
        server.post(path, elapsed_ms=99_000).raise_for_status()
    server.play(line)
    server.post("restart")
    server.deal()
    assert figures(server, "played", "won", "best_ms", "fewest_moves") == [1, 1, 61_000, len(line)]


def test_each_set_of_house_rules_has_its_own_records(server):
    server.deal(moves="draw", passes=2)
    server.deal(moves="draw", passes=3)
    server.deal("relaxed", moves="draw")
    queries = [{}, {"passes": 2}, {"name": "relaxed"}, {"passes": "unlimited"}, {"source": "daily"}]
    assert [server.records(**query)["played"] for query in queries] == [1, 1, 1, 0, 0]


@pytest.mark.parametrize(
    "path", ["peek/verdict", "peek/move", "peek/solution", "peek/rewind", "review"]
)
def test_a_game_that_peeked_wins_but_sets_no_record(server, path):
    number, line = a_win()
    view = server.deal("classic", number)
    about = {"game": view["id"]} if path == "review" else {"revision": view["revision"]}
    server.http.post(f"/api/{path}", json=about).raise_for_status()
    server.play(line)
    assert figures(server, "won", "best_ms", "fewest_moves") == [1, None, None]


def test_reviewing_a_win_does_not_taint_it(server):
    view = server.deal("classic", *a_win())
    review = server.http.post("/api/review", json={"game": view["id"]}).json()
    assert (review["finding"], review["view"]["assisted"]) == ("won", False)


def test_playing_on_from_a_past_loss_changes_no_record(server):
    lost = server.deal("classic", *a_loss())["id"]
    server.deal()
    review = server.http.post("/api/review", json={"game": lost}).json()
    moves = [frame["last_move"] for frame in review["better_frames"][1:]]
    view = server.post("play-on", game=lost, moves=moves).json()
    assert (view["board"]["status"], view["deal"]["source"]) == ("won", "practice")
    assert figures(server, "played", "won") == [1, 0]


def test_a_parked_game_is_lost_only_by_a_move_in_the_linked_one(server):
    server.deal(moves="draw")
    for number in (5, 6):
        server.post("new", rules={"name": "par"}, deal={"number": number}, park=True)
    assert server.records()["recent"][0]["result"] == "playing"
    server.play("draw")
    assert server.records()["recent"][0]["result"] == "lost"
    assert server.post("resume").status_code == 422


def test_the_clock_never_runs_backwards_or_before_the_first_move(server):
    game = server.deal()["id"]

    def report(ms):
        return server.http.post("/api/clock", json={"game": game, "elapsed_ms": ms}).json()[
            "elapsed_ms"
        ]

    assert report(500) == 0
    server.play("draw")
    assert [report(9000), report(100)] == [9000, 9000]


def test_rules_with_no_winnable_deal_get_a_shuffle_that_says_so(server):
    view = server.post(
        "new", rules={"name": "pyramid-21", "goal": "deck"}, deal={"difficulty": "easy"}
    )
    assert view.json()["deal"] | {"number": 0} == {
        "number": 0,
        "source": "any",
        "day": None,
        "winnable": False,
    }


@pytest.mark.parametrize(
    ("house", "days", "cause"), [({}, 2, "to today"), ({"passes": 9}, 0, "house rules")]
)
def test_a_daily_deal_has_its_bounds(server, house, days, cause):
    refused = server.post("new", rules=house, deal={"day": str(date.today() + timedelta(days))})
    assert cause in refused.json()["error"]
