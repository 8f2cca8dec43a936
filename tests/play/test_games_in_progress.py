"""Only New deal, Change game and Give up end a live game."""

from datetime import date, timedelta

import pytest

from pyramid_solitaire import Deal
from tests.support import a_loss, a_win

DAY = "2026-01-01"
SETTING_ASIDE = {
    "link": lambda app: app.link("?rules=par&deal=5"),
    "link with no deal": lambda app: app.link("?rules=relaxed"),
    "daily": lambda app: app.do("new", rules={}, deal={"day": DAY}),
    "entered": lambda app: app.do("new", rules={}, deal={"slots": str(Deal.numbered(9)).split()}),
    "challenge": lambda app: app.do("start_challenge", daily={"day": DAY, "level": "easy"}),
}


def result(app):
    return next(game["result"] for game in app.records()["recent"] if game["deal"]["number"] == 1)


@pytest.mark.parametrize("visit", SETTING_ASIDE)
def test_a_game_that_is_set_aside_outlasts_anything_done_in_the_next(app, visit):
    app.deal(moves="3c+Ts")
    left = app.do("move", move="draw", elapsed_ms=7000)
    SETTING_ASIDE[visit](app)
    app.play("draw")
    app.do("hint")
    app.deal("giza")
    assert (result(app), [game["id"] for game in app.in_progress()]) == ("playing", [left["id"]])
    back = app.do("resume", game=left["id"])
    assert (back["board"], back["elapsed_ms"], back["set_aside"]) == (left["board"], 7000, 0)


def test_practice_sets_a_game_aside_and_is_set_aside_in_its_turn(app):
    number, line = a_loss()
    lost = app.deal("classic", number, line)["id"]
    live = app.deal("par", moves="draw")["id"]
    practice = app.do("play_on", game=lost, moves=line[:2])["id"]
    app.link("?deal=7")
    assert [game["id"] for game in app.in_progress()] == [practice, live]


def test_giving_up_is_a_loss_whether_on_the_table_or_not(app):
    aside = app.deal(moves="draw")["id"]
    app.link("?deal=2")
    table = app.play("draw")["id"]
    assert app.do("give_up", game=aside)["id"] == table
    assert app.do("give_up")["id"] != table
    assert [game["result"] for game in app.records()["recent"]] == ["lost", "lost"]
    assert (app.in_progress(), app.refusal("resume")) == ([], "No such game is waiting")


@pytest.mark.parametrize("way", ["calendar", "link", "daily link", "records"])
def test_going_to_a_game_in_progress_resumes_it(app, way):
    app.do("new", rules={}, deal={"day": DAY})
    daily = app.play("draw draw")
    app.link("?rules=par&deal=5")
    back = {
        "calendar": lambda: app.do("new", rules={}, deal={"day": DAY}),
        "link": lambda: app.link(f"?rules=classic&deal={daily['deal']['number']}"),
        "daily link": lambda: app.link(daily["sharing"]["query"]),
        "records": lambda: app.do("play_on", game=daily["id"], moves=["draw", "draw"]),
    }[way]()
    assert (back["id"], back["board"], app.figures("played")) == (daily["id"], daily["board"], [1])


def test_a_game_with_nothing_to_go_back_to_is_not_kept_waiting(app):
    app.deal()
    app.link(f"?deal={a_win()[0]}")
    app.play(a_win()[1])
    assert app.link("?deal=3")["set_aside"] == 0


def test_a_stuck_game_that_is_left_is_ended(app):
    assert app.deal("classic", *a_loss())["board"]["status"] == "stuck"
    assert (app.link("?rules=par&deal=3")["set_aside"], app.in_progress()) == (0, [])
    assert [game["result"] for game in app.records()["recent"]] == ["lost"]


def test_a_deal_that_is_called_off_leaves_the_table_alone(app):
    before = app.deal(moves="draw")
    app.solver.meanwhile = lambda: app.do("cancel")
    late = app.post("new", rules={}, deal={"difficulty": "hard"})
    assert (late.status_code, app.view()["board"], result(app)) == (409, before["board"], "playing")


def test_an_unfinished_game_travels_by_export_and_comes_back_up_to_date(app, elsewhere):
    number, line = a_win()
    game = app.deal("classic", number, line[:5])["id"]
    first = app.exported()
    elsewhere.take_in(first)
    elsewhere.do("resume", game=game)
    further = elsewhere.play(line[5:9])
    app.call("clock", game=game, elapsed_ms=600_000)
    stale = app.view()["revision"]
    assert app.take_in(elsewhere.exported()) == "0 games added, 1 updated, 0 already here."
    assert app.view()["board"] == further["board"]
    assert app.send("move", {"revision": stale, "move": "draw"}).status_code == 409
    assert app.take_in(first) == "0 games added, 1 already here."
    app.play(line[9:])
    elsewhere.link("?deal=3")
    elsewhere.take_in(app.exported())
    assert (elsewhere.figures("played", "won"), elsewhere.in_progress()) == ([1, 1], [])


def test_looking_at_an_old_copy_does_not_make_it_the_later_one(app, elsewhere):
    game = app.deal(moves="draw")["id"]
    elsewhere.take_in(app.exported())
    elsewhere.do("resume")
    further = elsewhere.play("draw draw")["board"]
    app.link("?deal=3")
    app.do("resume", game=game)
    app.do("peek_verdict")
    elsewhere.take_in(app.exported())
    app.take_in(elsewhere.exported())
    assert [each.view()["board"] for each in (app, elsewhere)] == [further, further]
    assert app.view()["assisted"]


def test_a_game_given_up_elsewhere_is_given_up_here(app, elsewhere):
    app.deal(moves="draw")
    elsewhere.take_in(app.exported())
    app.deal()
    elsewhere.take_in(app.exported())
    assert (result(elsewhere), elsewhere.in_progress()) == ("lost", [])


@pytest.mark.parametrize(
    "damage", ["moves = 'Qd'", "cards = 'torn'", "cursor = 'x'", "restarted = '{'", "rule_set = 99"]
)
def test_one_unreadable_game_costs_only_itself(app, damage):
    app.deal("classic", *a_win())
    broken = app.deal(moves="draw")["id"]
    app.sql("INSERT INTO rule_sets VALUES (99, 'torn')")
    app.sql(f"UPDATE games SET {damage} WHERE id = ?", broken)
    export = app.call("export_records")
    assert (export["games"], export["unreadable"]) == (1, 1)
    assert (app.view()["id"] != broken, app.view()["set_aside"], app.in_progress()) == (True, 0, [])
    assert (app.figures("won"), app.database.notice) == ([1], None)


def test_rules_with_no_winnable_deal_get_a_shuffle_that_says_so(app):
    view = app.do("new", rules={"name": "pyramid-21", "goal": "deck"}, deal={"difficulty": "easy"})
    assert (view["deal"]["source"], view["deal"]["winnable"]) == ("any", False)


@pytest.mark.parametrize(
    ("house", "days", "cause"), [({}, 1, "to today"), ({"passes": 9}, 0, "house rules")]
)
def test_a_daily_deal_has_its_bounds(app, house, days, cause):
    day = str(date.today() + timedelta(days))
    assert cause in app.refusal("new", rules=house, deal={"day": day})
