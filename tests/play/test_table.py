"""Moves, history and the clock, and what the records make of them."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramid_solitaire import Deal
from pyramid_solitaire.core.referee import Referee
from tests.play.in_process import InProcess
from tests.support import a_loss, a_win


def win(app, ms, line=None):
    number, shortest = a_win()
    *moves, last = line or shortest
    app.deal("classic", number, moves)
    return app.do("move", move=last, elapsed_ms=ms)


@pytest.mark.parametrize(("name", "seen"), [("classic", 29), ("microsoft", 30), ("king-tut", 31)])
def test_no_face_down_card_is_sent(app, name, seen):
    app.deal(name, 1, "draw")
    sent = app.send("game", {}).text + app.post("hint").text
    assert set(re.findall(r'"([2-9ATJQK][cdhs])"', sent)) == set(
        str(Deal.numbered(1)).split()[:seen]
    )


def test_a_covered_card_is_refused_and_nothing_changes(app):
    app.deal()
    assert app.refusal("move", move="Ks") == "The K♠ is still covered by the 3♣ and the 4♣"


def test_a_game_counts_from_its_first_move_and_is_lost_only_when_left(app):
    app.deal("classic", *a_win())
    app.deal()
    assert app.figures("played", "streak") == [1, 1]
    app.play("draw")
    assert app.figures("played", "won", "streak") == [2, 1, 1]
    app.deal()
    assert app.figures("played", "won", "win_rate", "streak", "best_streak") == [2, 1, 0.5, 0, 1]


def test_streaks_follow_the_order_in_which_games_were_won_or_ended(app):
    number, line = a_win()
    app.do("play_on", game=app.deal(number=number)["id"], moves=line)
    aside = app.deal(number=number + 1, moves="draw")["id"]
    for streak in (2, 3):
        won = app.do("play_on", game=app.link(f"?deal={number}")["id"], moves=line)
        assert won["win"]["records"] == [f"{streak} wins in a row."]
    app.do("give_up", game=aside)
    assert app.figures("streak", "best_streak") == [0, 3]


def test_an_unfinished_game_has_no_rate_and_shows_the_attempt_on_the_table(app):
    app.deal(moves="3c+Ts Ah+Qh")
    played, rate, (today,) = app.figures("played", "win_rate", "progress")
    assert (played, rate, today["played"]) == (1, None, 0)
    app.do("restart")
    assert [(game["moves"], game["points"]) for game in app.records()["recent"]] == [(0, 0)]
    app.deal()
    assert [(game["moves"], game["points"]) for game in app.records()["recent"]] == [(2, 10)]


@pytest.mark.parametrize("step", ["hint", "undo", "restart", "peek_verdict", None])
def test_a_win_is_clean_unless_help_came_before_it(app, step):
    number, line = a_win()
    app.deal("classic", number, line[:1])
    if step:
        app.do(step)
    app.play(line[app.view()["board"]["moves"] :])
    app.do("undo")
    (game,) = json.loads(app.exported())["games"]
    assert (game.get("clean", False), "restarts" in game) == (step is None, step == "restart")


@pytest.mark.parametrize("watched", ["before it is dealt", "once it is dealt"])
def test_an_entered_deal_whose_solution_was_watched_is_assisted(app, watched):
    number, line = a_win()
    slots = str(Deal.numbered(number)).split()
    steps = [
        lambda: app.call("solve_entry", slots=slots),
        lambda: app.do("new", rules={}, deal={"slots": slots}),
    ]
    for step in steps if watched == "before it is dealt" else reversed(steps):
        step()
    assert app.play(line)["assisted"]
    assert app.figures("won", "fewest_moves") == [1, None]
    assert not app.deal(number=number + 1)["assisted"]


def test_a_deal_entered_without_suits_stays_so(app, elsewhere):
    app.do("new", rules={}, deal={"slots": [card[0] for card in str(Deal.numbered(1)).split()]})
    app.play("draw")
    elsewhere.take_in(app.exported())
    assert json.loads(elsewhere.exported())["games"][0]["suited"] is False


def test_a_game_counts_once_whatever_is_undone_or_restarted(app):
    line = a_win()[1]
    win(app, 61_000)
    for name in ("undo", "redo", "restart"):
        app.do(name, elapsed_ms=99_000)
    app.play(line)
    app.do("restart")
    app.deal()
    assert app.figures("played", "won", "best_ms", "fewest_moves") == [1, 1, 61_000, len(line)]


def test_each_set_of_house_rules_has_its_own_records(app):
    app.deal(moves="draw", passes=2)
    app.deal(moves="draw", passes=3)
    app.deal("relaxed", moves="draw")
    queries = [{}, {"passes": 2}, {"name": "relaxed"}, {"passes": "unlimited"}, {"source": "daily"}]
    assert [app.records(**query)["played"] for query in queries] == [1, 1, 1, 0, 0]


def test_undo_takes_back_a_restart_and_redo_makes_it_again(app):
    first = app.deal(moves="3c+Ts Ah+Qh draw")["board"]
    app.do("restart")
    second = app.play("draw draw")["board"]
    assert [app.do("undo")["board"]["moves"] for _ in range(3)] == [1, 0, 3]
    assert app.view()["board"] == first
    assert [app.do("redo")["board"]["moves"] for _ in range(3)] == [0, 1, 2]
    assert (app.view()["board"], app.view()["can_redo"]) == (second, False)


@settings(max_examples=15)
@given(st.lists(st.sampled_from(["move", "move", "undo", "redo", "restart"]), max_size=20))
def test_undo_always_leads_back_to_the_deal_and_redo_returns(app, actions):
    view = dealt = app.deal()
    for name in actions:
        if name == "move":
            view = app.play(view["board"]["legal"][:1], view)
        elif view[f"can_{name}"]:
            view = app.do(name)
    reached, undone = view["board"], 0
    while view["can_undo"]:
        view, undone = app.do("undo"), undone + 1
    assert view["board"] == dealt["board"]
    for _ in range(undone):
        view = app.do("redo")
    assert view["board"] == reached


def test_a_move_replays_nothing_however_long_the_game(app, monkeypatch):
    app.deal("relaxed", moves=(["draw"] * 24 + ["recycle"]) * 4 + ["3c+Ts"])
    applied, apply = [], Referee.apply
    monkeypatch.setattr(Referee, "apply", lambda *given: applied.append(1) or apply(*given))
    app.play("draw")
    app.do("undo")
    assert len(applied) == 1


def test_a_move_made_by_another_process_is_seen(app, tmp_path):
    app.deal(moves="3c+Ts Ah+Qh")
    other = InProcess(tmp_path / "here")
    other.do("undo")
    assert other.play("As+Qh")["board"] == app.view()["board"]


def test_only_beating_every_other_game_is_a_record(app):
    assert win(app, 31_000)["win"]["records"] == []
    assert win(app, 31_900)["win"]["records"] == ["2 wins in a row."]
    assert win(app, 30_000)["win"]["records"] == ["Your best time!", "3 wins in a row."]


def test_a_replayed_deal_speaks_of_the_attempt_on_the_table(app):
    line = a_win()[1]
    win(app, 50_000)
    game = win(app, 31_000)["id"]
    app.do("restart")
    app.play(line[:3])
    assert len(app.call("review", game=game)["frames"]) == 4
    assert app.call("review", game=game, recorded=True)["finding"] == "won"
    app.play(line[3:-1])
    again = app.do("move", move=line[-1], elapsed_ms=70_000)
    assert again["win"] == {"moves": len(line), "elapsed_ms": 70_000, "records": []}
    assert app.do("fewest_moves")["moves"] <= len(line)


@pytest.mark.parametrize(
    "name", ["peek_verdict", "peek_move", "peek_solution", "peek_rewind", "review"]
)
def test_a_game_that_peeked_wins_but_sets_no_record(app, name):
    number, line = a_win()
    view = app.deal("classic", number)
    assert view["peek_marks"]
    about = {"game": view["id"]} if name == "review" else {"revision": view["revision"]}
    assert not app.call(name, **about)["view"]["peek_marks"]
    app.play(line)
    assert app.figures("won", "best_ms", "fewest_moves", "best_points") == [1, None, None, None]


def test_a_screen_that_missed_the_indicator_being_turned_off_marks_nothing(app):
    app.deal()
    stale = app.post("peek_verdict", indicator=True)
    assert (stale.status_code, stale.json()["view"]["assisted"]) == (409, False)
    app.call("change_settings", indicator=True)
    assert app.do("peek_verdict", indicator=True)["view"]["assisted"]


@pytest.mark.parametrize("way_on", ["undo", "restart"])
def test_reviewing_a_stuck_game_marks_it_only_once_it_is_played_on(app, way_on):
    view = app.call("review", game=app.deal("classic", *a_loss())["id"])["view"]
    assert (view["reviewed"], view["assisted"]) == (True, False)
    view = app.do(way_on)
    assert (view["reviewed"], view["assisted"]) == (False, True)


def test_a_loss_that_is_reviewed_and_left_is_not_assisted(app):
    app.call("review", game=app.deal("classic", *a_loss())["id"])
    assert not app.deal()["reviewed"]
    assert [game["assisted"] for game in app.records()["recent"]] == [False]


def test_only_a_move_that_strands_a_card_is_warned_of_and_that_marks_nothing(app):
    number, moves = a_loss()
    slip = app.call("review", game=app.deal("classic", number, moves)["id"])
    before = app.deal("classic", number, moves[: slip["branch"]])
    warning = app.do("warning", move=moves[slip["branch"]])
    assert (warning["pattern"], warning["cards"]) == ("only-partner", slip["cards"])
    assert [app.do("warning", move=each)["reason"] for each in ("draw", "Ac+Ad")] == [None, None]
    assert app.view() == before


def test_the_order_of_the_stock_is_told_only_as_far_as_it_has_been_seen(app):
    assert app.deal(moves="draw")["board"]["stock_order"] == ["??"] * 23
    assert app.deal(open_stock=True)["board"]["stock_order"] == ["4h", *["??"] * 23]
    drawn = app.deal(moves=["draw"] * 24)["board"]["wastes"][0]
    assert app.play("recycle")["board"]["stock_order"] == drawn


def test_reviewing_a_win_does_not_taint_it(app):
    review = app.call("review", game=app.deal("classic", *a_win())["id"])
    assert (review["finding"], review["view"]["assisted"]) == ("won", False)


def test_a_deal_that_could_never_be_won_says_how_near_the_player_came(app):
    review = app.call("review", game=app.deal("pyramid-28", 1, "3c+Ts")["id"])
    assert review["finding"] == "never-winnable"
    assert review["summary"].count(".") == 1
    most = int(re.search(r"You cleared 2; (\d+) was the most", review["better_summary"])[1])
    assert review["better_frames"][-1]["cards_left"] == 28 - most


def test_playing_on_from_a_past_loss_changes_no_record(app):
    lost = app.deal("classic", *a_loss())["id"]
    app.deal()
    moves = [frame["last_move"] for frame in app.call("review", game=lost)["better_frames"][1:]]
    view = app.do("play_on", game=lost, moves=moves)
    assert (view["board"]["status"], view["deal"]["source"]) == ("won", "practice")
    assert app.figures("played", "won") == [1, 0]


def test_the_clock_never_runs_backwards_or_before_the_first_move(app):
    game = app.deal()["id"]

    def report(ms):
        return app.call("clock", game=game, elapsed_ms=ms)["elapsed_ms"]

    assert report(500) == 0
    app.play("draw")
    assert [report(9000), report(100)] == [9000, 9000]


def test_points_follow_the_position_into_the_records(app):
    assert app.deal(moves="3c+Ts Ah+Qh")["board"]["points"] == 10
    assert app.do("undo")["board"]["points"] == 5
    assert app.figures("best_points", "average_points") == [None, None]
    won = app.deal("classic", *a_win())["board"]
    assert (won["paid_rows"], won["points"] > 1150) == (list(range(7)), True)
    assert app.figures("best_points", "average_points") == [won["points"], (won["points"] + 5) / 2]


def test_par_is_totalled_over_the_last_six_games_that_ended(app):
    app.deal("par", moves="3c+Ts Ah+Qh")
    for _ in range(7):
        view = app.deal("par", moves="3c+Ts")
    assert (view["board"]["par_score"], view["par_total"]) == (-50, {"games": 6, "total": -300})
    assert app.deal()["par_total"] is None


def test_a_stored_setting_that_means_nothing_spoils_no_other(app):
    app.sql("""INSERT INTO state VALUES ('settings', '{"theme": "pink", "sound": true}')""")
    assert (app.view()["settings"]["theme"], app.view()["settings"]["sound"]) == ("dark", True)
    assert '"speed"' in app.send("change_settings", {"speed": "warp"}).json()["error"]
