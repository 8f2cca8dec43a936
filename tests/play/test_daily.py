"""Daily deals, challenges, and the calendar that shows both."""

from datetime import date, timedelta

import pytest

from pyramid_solitaire.coach.deal_choice import daily_deal, difficulty_of
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.play.presenters.daily import month_view

DAY = "2026-01-01"


def start(app, level="easy"):
    return app.do("start_challenge", daily={"day": DAY, "level": level})


def follow_solution(app):
    played = app.view()["board"]["moves"]
    frames = app.do("peek_solution")["frames"]
    return app.play([frame["last_move"] for frame in frames[played + 1 :]])


def follow_peek_to_the_end(app):
    while (view := follow_solution(app))["challenge"]["status"] == "playing":
        app.do("next_board")
    return view


def win_daily(app, name, days_ago):
    app.do("new", rules={"name": name}, deal={"day": str(date.today() - timedelta(days_ago))})
    return follow_solution(app)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_peek_leads_to_each_challenges_goal_and_the_ordinary_records_know_nothing(app, level):
    start(app, level)
    won = follow_peek_to_the_end(app)
    assert (won["challenge"]["status"], won["board"]["legal"]) == ("won", [])
    assert won["challenge"]["have"] >= won["challenge"]["need"]
    assert app.refusal("undo") == "This challenge is over"
    assert app.figures("played", "rule_sets", name="microsoft") == [0, []]
    assert app.call("calendar", name="classic")["played"][DAY]["challenges"] == {level: "won"}


def test_a_board_given_up_keeps_what_it_earned_and_the_last_deal_loses(app):
    listed = app.call("challenges", day=DAY)["challenges"]
    assert {each["kind"] for each in listed} == {"boards", "points", "rank"}
    view = first = start(app, next(each["level"] for each in listed if each["kind"] == "points"))
    assert app.do("hint")["move"] in view["board"]["legal"]
    while not view["challenge"]["have"]:
        view = app.play(view["board"]["legal"][:1], view)
    deals = first["challenge"]["deals_left"]
    for left in reversed(range(deals)):
        view = app.do("next_board")
        assert (view["challenge"]["have"], view["challenge"]["deals_left"]) == (5, left)
        assert not view["can_undo"]
    assert (view["challenge"]["status"], view["under_way"]) == ("lost", False)
    assert "tried" in [each["result"] for each in app.call("challenges", day=DAY)["challenges"]]
    again = app.do("start_challenge", again=view["id"])
    assert (again["board"], again["challenge"]) == (first["board"], first["challenge"])


def test_a_challenge_lost_without_a_move_is_kept(app, elsewhere):
    for level in ("medium", "hard"):
        view = start(app, level)
        while view["challenge"]["status"] == "playing":
            view = app.do("next_board")
    app.link("?challenge=hard&kind=boards&need=1&deals=1&boards=1")
    assert app.do("next_board")["challenge"]["status"] == "lost"
    app.deal()
    assert elsewhere.take_in(app.exported()) == "3 games added, 0 already here."
    played = elsewhere.call("calendar", name="classic")["played"]
    assert played[DAY]["challenges"] == {"medium": "tried", "hard": "tried"}


def test_a_challenge_is_set_aside_exported_and_resumed(app, elsewhere):
    start(app, "hard")
    if follow_solution(app)["challenge"]["status"] == "playing":
        app.do("next_board")
    left = app.play("draw")
    app.link("?deal=5")
    assert start(app, "hard")["id"] == left["id"]
    elsewhere.take_in(app.exported())
    there = start(elsewhere, "hard")
    assert (there["board"], there["challenge"]) == (left["board"], left["challenge"])
    follow_peek_to_the_end(elsewhere)
    app.take_in(elsewhere.exported())
    assert app.view()["challenge"]["status"] == "won"


def test_an_import_cannot_claim_a_challenge_that_was_not_won(app, elsewhere):
    start(app)
    app.play("draw")
    forged = app.exported().replace(b'"win": null', b'"win": {"moves": "draw", "elapsed_ms": 1}')
    assert "challenge 1: it is marked as won" in elsewhere.send("import_records", forged).text


@pytest.mark.parametrize(("name", "kind"), [("giza", "boards"), ("apophis", "rank")])
def test_a_practice_challenge_can_be_won(app, name, kind):
    view = app.do(
        "start_challenge", practice={"rules": {"name": name}, "kind": kind, "level": "easy"}
    )
    assert (view["rules"]["name"], view["challenge"]["kind"]) == (name, kind)
    assert follow_peek_to_the_end(app)["challenge"]["status"] == "won"


def test_one_streak_runs_across_games_and_today_does_not_break_it(app):
    for name, days_ago in [("classic", 4), ("giza", 2), ("par", 1), ("classic", 1)]:
        view = win_daily(app, name, days_ago)
    assert (view["daily"]["streak"], view["daily"]["result"]) == (2, "waiting")
    view = win_daily(app, "relaxed", 0)
    assert (view["daily"]["streak"], view["daily"]["result"]) == (3, "won")
    calendar = app.call("calendar", name="giza")
    assert (calendar["streak"], len(calendar["days"])) == (3, 1)
    assert sum(month["won"] for month in calendar["months"].values()) == 4


def day_of(app, name="classic", **how):
    return app.call("day", day=DAY, name=name, **how)


def test_a_days_deal_is_offered_in_the_game_where_it_is_in_play_with_its_difficulty(app):
    app.do("new", rules={"name": "relaxed"}, deal={"day": DAY})
    follow_solution(app)
    assert (day_of(app)["game"], day_of(app)["deal"]) == ("relaxed", "won")
    app.do("new", rules={"name": "giza"}, deal={"day": DAY})
    app.play(app.view()["board"]["legal"][:1])
    assert start(app)["daily"]["progress"][DAY] == {"won": ["deal"], "game": "giza"}
    assert (day_of(app)["game"], day_of(app)["deal"]) == ("giza", "playing")
    par = day_of(app, "par", chosen=True)
    assert (par["game"], par["deal"]) == ("par", "waiting")
    rules = Rules.named("par")
    assert par["difficulty"] == difficulty_of(rules, daily_deal("par", date.fromisoformat(DAY)))


def test_dailies_lead_back_to_the_players_own_game_or_its_rules(app):
    rules = {"name": "relaxed", "overlap": "true"}
    mine = app.do("new", rules=rules, deal={"number": 1})
    assert start(app)["daily"]["own_rules"] == mine["rules"]["choice"]
    start(app, "hard")
    assert app.do("leave_daily")["rules"] == mine["rules"]

    begun = app.play("draw")
    assert app.do("leave_daily")["id"] == begun["id"]
    app.do("new", rules={"name": "par"}, deal={"day": DAY})
    start(app)
    challenge = app.play("draw")
    back = app.do("leave_daily")
    assert (back["id"], back["board"]) == (begun["id"], begun["board"])
    assert start(app)["id"] == challenge["id"]
    assert app.do("give_up")["rules"] == mine["rules"]


def test_share_gives_the_days_results_and_no_number_card_or_count_of_moves(app):
    app.do("new", rules={"name": "giza"}, deal={"day": DAY})
    follow_solution(app)
    view = start(app, "medium")
    while view["challenge"]["status"] == "playing":
        view = app.do("next_board")
    start(app, "easy")
    shared = app.play("draw")["sharing"]
    assert shared["text"].splitlines() == [
        "Pyramid Solitaire · 2026-01-01 · 1/4",
        "✓ The day's deal · Giza · 0:00 · Assisted",
        "… Easy challenge",
        "✗ Medium challenge",
        "○ Hard challenge",
    ]
    assert shared["query"] == f"?daily={DAY}&challenge=easy"
    assert day_of(app)["sharing"] == {"text": shared["text"], "query": f"?rules=giza&daily={DAY}"}


@pytest.mark.parametrize(
    ("month", "won", "badge", "next_at"),
    [(2, 13, None, 14), (2, 14, "bronze", 42), (2, 112, "perfect", None), (1, 112, "gold", 124)],
)
def test_badges(month, won, badge, next_at):
    view = month_view(date(2026, month, 1), won)
    assert (view.badge, view.next_at) == (badge, next_at)
