from datetime import date, timedelta

import pytest

from pyramid_solitaire import Deal, Rules
from pyramid_solitaire.records.counting import now_ms
from pyramid_solitaire.records.database.games import save_game
from pyramid_solitaire.records.saved import SavedGame, Source
from tests.support import a_win

PRACTICE = "?rules=classic&challenge=easy&kind=points&need=900&deals=2&boards=1-2"
OPENINGS = [
    (
        "new",
        {"rules": {"name": "par", "passes": "unlimited", "goal": "deck"}, "deal": {"number": 7}},
    ),
    ("new", {"rules": {"passes": 1000, "overlap": True}, "deal": {"difficulty": "any"}}),
    ("new", {"rules": {"name": "giza"}, "deal": {"day": "2026-02-03"}}),
    ("new", {"rules": {"name": "triangle"}, "deal": {"slots": str(Deal.numbered(9)).split()}}),
    ("start_challenge", {"daily": {"day": "2026-01-01", "level": "hard"}}),
    ("start_challenge", {"practice": {"rules": {"goal": "deck"}, "kind": "rank", "level": "easy"}}),
    (
        "start_challenge",
        {"practice": {"rules": {"name": "par"}, "kind": "points", "level": "easy"}},
    ),
]


@pytest.mark.parametrize(("name", "request_"), OPENINGS)
def test_a_shared_link_opens_the_same_thing_for_a_friend(app, elsewhere, name, request_):
    mine = app.do(name, **request_)
    theirs = elsewhere.link(mine["sharing"]["query"] + "&utm_source=chat")
    for part in ("rules", "board", "challenge"):
        assert theirs[part] == mine[part]
    assert theirs["deal"]["day"] == mine["deal"]["day"]


def test_the_shared_words_name_the_game_the_deal_and_the_result(app):
    number, line = a_win()
    app.deal("classic", number, line[:-1])
    won = app.do("move", move=line[-1], elapsed_ms=70_000)
    assert won["sharing"]["text"] == (
        f"Pyramid Solitaire, Classic, deal {number}. "
        f"I won in {len(line)} moves and 1:10, for {won['board']['points']:,} points."
    )


def win(app):
    moves = [frame["last_move"] for frame in app.do("peek_solution")["frames"][1:]]
    return app.do("play_on", game=app.view()["id"], moves=moves)


def test_a_friend_who_is_a_day_behind_is_told_so_and_the_win_counts(app):
    today, tomorrow = date.today(), date.today() + timedelta(1)
    assert app.link(f"?daily={today - timedelta(1)}")["notice"] is None
    win(app)
    view = app.link(f"?daily={tomorrow}")
    assert (view["deal"]["day"], "tomorrow" in view["notice"]) == (str(tomorrow), True)
    assert (win(app)["daily"]["streak"], app.call("calendar", name="classic")["streak"]) == (2, 2)


@pytest.mark.parametrize("since", ["", "new", "restart", "restart new"])
def test_a_link_to_a_daily_that_is_won_shows_the_win(app, since):
    app.link("?daily=2026-01-01")
    won = win(app)
    if "restart" in since:
        app.do("restart")
    if "new" in since:
        app.deal("par", moves="draw")
    view = app.link("?daily=2026-01-01")
    assert (view["id"], "already won" in view["notice"]) == (won["id"], True)
    assert view["board"]["status"] == ("playing" if since == "restart" else "won")
    assert (app.figures("played", "won"), view["set_aside"]) == ([1, 1], "new" in since)
    assert app.link("?rules=par&daily=2026-01-01")["notice"] is None


def test_a_link_to_a_practice_challenge_in_progress_resumes_it(app):
    app.link(PRACTICE)
    left = app.play("draw")
    app.link("?deal=9")
    assert app.link(PRACTICE)["id"] == left["id"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?deal=1&passes=0", 'passes must be a whole number from 1 up, or unlimited, not "0"'),
        ("?deal=1&overlap=maybe", 'overlap must be true or false, not "maybe"'),
        ("?deal=1&goal=%1b", 'goal must be tableau or deck, not "\\x1b"'),
        ("?rules=golf", 'no game "golf"'),
        ("?deal=one", '"one", is not a number'),
        ("?deal=0", "from 1 to 2147483647"),
        ("?daily=soon", '"soon", is not a date'),
        ("?daily=2999-01-01", "to today"),
        ("?daily=2026-01-01&deal=4", "both a deal and a day"),
        ("?challenge=epic", "none of easy, medium and hard"),
        (PRACTICE.partition("&deals")[0], 'lacks "deals" and "boards"'),
        (PRACTICE.replace("points", "luck"), "none of boards, points and rank"),
        (PRACTICE.replace("points", "rank"), "cannot have the rank"),
        (PRACTICE.replace("900", "9" * 30), "too large"),
        (PRACTICE.replace("deals=2", "deals=101"), "limited to 100 boards"),
        (f"{PRACTICE}-", "is not a number"),
        (f"{PRACTICE}-0", "no deal"),
    ],
)
def test_a_bad_link_names_its_fault_and_changes_nothing(app, query, cause):
    app.deal(moves="draw")
    assert cause in app.refusal("follow_link", query=query)


def test_a_link_that_names_nothing_leaves_the_table_as_it_is(app):
    assert app.deal(moves="draw") == app.link("?utm_source=chat")


def test_giza_has_no_passes_but_games_stored_with_them_stay(app):
    with app.database.writing() as db:
        rules = Rules.named("giza", passes=3)
        save_game(db, SavedGame(rules, Deal.numbered(1), Source.ANY, started_ms=now_ms()))
    assert app.link("?rules=giza&passes=3&open_stock=true&deal=1")["rules"]["title"] == "Giza"
    (stored,) = app.records()["rule_sets"]
    assert (stored["title"], app.records(**stored["choice"])["played"]) == ("Giza (3 passes)", 1)


def test_a_game_of_a_thousand_passes_can_be_shown(app, elsewhere):
    app.deal(moves="draw", passes=1000)
    elsewhere.take_in(app.exported())
    (stored,) = elsewhere.records()["rule_sets"]
    assert elsewhere.records(**stored["choice"])["played"] == 1
