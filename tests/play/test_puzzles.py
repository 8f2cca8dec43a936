"""Puzzles, lessons and slips through the app's calls."""

import json
from datetime import date, timedelta

import pytest

from pyramid_solitaire import Deal, Game, Rules, review
from pyramid_solitaire.play.puzzles import progress
from pyramid_solitaire.records.history.puzzles import daily_puzzle_results
from tests.support import SWEPT_GAMES, a_win

DAY = "2026-03-01"


def tried(app, solved, **asked):
    puzzle = app.call("puzzle", **asked)
    return puzzle, app.call("puzzle_result", ticket=puzzle["ticket"], solved=solved)


def lose(app, number):
    """Take the first legal move for a while, and then give the game up."""
    game = Game(Rules.named(), Deal.numbered(number))
    while game.status == "playing" and len(game.moves) < 26:
        game.play(game.legal_moves()[0])
    app.deal("classic", number, list(map(str, game.moves)))
    app.deal()
    return game


def find_slips(app):
    while app.call("find_slips")["judged"]:
        pass
    return app.records()["slips"]


@pytest.mark.parametrize("game", SWEPT_GAMES)
def test_a_puzzle_runs_to_a_win_and_answers_every_other_move(app, game):
    steps = app.call("puzzle", game=game)["steps"]
    assert (steps[-1]["board"]["status"], bool(steps[0]["wrong"])) == ("won", True)
    assert all(wrong["title"] and wrong["cards"] for wrong in steps[0]["wrong"].values())
    for step in steps:
        assert "??" not in step["board"]["stock_order"]
        assert not step["wrong"] or {step["move"], *step["wrong"]} == {*step["board"]["legal"]}


def test_puzzles_leave_the_table_as_it_was(app):
    before = app.deal(moves="draw")
    tried(app, True)
    assert app.view() == before


def test_only_the_first_try_at_a_puzzle_is_rated(app):
    puzzle, missed = tried(app, False)
    assert (puzzle["rated"], missed["standing"]["rating"]) == (True, 1200 + missed["points"])
    assert missed["points"] < 0
    assert app.call("puzzle_result", ticket=puzzle["ticket"], solved=True) == missed
    again, solved = tried(app, True, link=puzzle["sharing"]["query"])
    assert (again["rated"], solved) == (False, {**missed, "points": 0})


def test_a_run_lasts_until_a_miss_and_lessons_leave_it_be(app):
    tried(app, True)
    tried(app, False, lesson="buried")
    assert tried(app, True)[1]["standing"]["run"] == 2
    tried(app, False)
    standing = app.records()["puzzles"]
    assert [standing[name] for name in ("tried", "run", "best_run")] == [3, 0, 2]


def test_a_link_opens_the_same_puzzle_elsewhere(app, elsewhere):
    puzzle = app.call("puzzle", game="king-tut")
    assert elsewhere.call("puzzle", link=puzzle["sharing"]["query"])["steps"] == puzzle["steps"]


def test_the_puzzle_of_the_day_counts_for_its_day_by_link_too(app, elsewhere):
    query = app.call("puzzle", day=DAY)["sharing"]["query"]
    tried(elsewhere, False, link=query)
    tried(elsewhere, True, day=DAY)
    tried(elsewhere, True, link="?puzzle=today")
    tried(elsewhere, True, link=query.replace(DAY, "2026-03-02"))
    with elsewhere.database.reading() as db:
        assert daily_puzzle_results(db) == {date.fromisoformat(DAY): "tried", date.today(): "won"}


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"link": "?puzzle=sBt"}, "cut short"),
        ({"link": "?puzzle="}, "cut short"),
        ({"link": "?puzzle=sss__D_3"}, "cannot be opened"),
        ({"link": "?puzzle=sBt__D_3&rules=chess"}, "cannot be opened"),
        ({"day": str(date.today() + timedelta(1))}, "to today"),
    ],
)
def test_a_bad_request_for_a_puzzle_is_refused_with_its_cause(app, asked, cause):
    refused = app.send("puzzle", asked)
    assert (refused.status_code, cause in refused.json()["error"]) == (422, True), refused.text


def test_an_illegal_move_gets_the_referees_reason(app):
    ticket = app.call("puzzle", lesson="only-partner")["ticket"]
    refused = app.send("puzzle_board", {"ticket": ticket, "moves": ["As+Qc"]})
    assert "still covered" in refused.json()["error"]


def test_the_lessons_follow_each_other_and_are_ticked_off(app):
    lessons, pattern = app.call("lessons")["lessons"], "only-partner"
    for lesson in lessons:
        puzzle, _ = tried(app, pattern != "blocked", lesson=pattern)
        assert lesson["title"] in [wrong["title"] for wrong in puzzle["steps"][0]["wrong"].values()]
        pattern = puzzle["next_lesson"]
    left = [each["pattern"] for each in app.call("lessons")["lessons"] if not each["solved"]]
    assert (pattern, left) == (None, ["blocked"])


def test_slips_are_counted_as_review_finds_them_and_come_back_until_solved(app, monkeypatch):
    reviews = [review(lose(app, number)) for number in (2, 6, 8, 17)]
    patterns = [found.pattern for found in reviews if found.finding == "slip"]
    slips = find_slips(app)
    assert (slips["games"], slips["periods"][-1]["slips"]) == (4, len(patterns))
    assert {each["pattern"]: each["slips"] for each in slips["patterns"]} == {
        pattern: patterns.count(pattern) for pattern in patterns
    }
    assert slips["due"] > 1
    missed, result = tried(app, False, slip=True)
    assert (missed["ticket"]["origin"], result["points"]) == ("slip", 0)
    for _ in range(slips["due"] - 1):
        assert tried(app, True, slip=True)[0]["ticket"]["origin"] == "slip"
    assert app.call("puzzle", slip=True)["ticket"]["origin"] == "seed"
    monkeypatch.setattr(progress, "_REST_MS", -1000)
    code = missed["ticket"]["code"]
    assert app.call("puzzle", slip=True)["ticket"]["code"] == code
    assert app.call("puzzle", slip=True, after=code)["ticket"]["origin"] == "seed"


def test_a_game_in_play_is_not_judged_and_a_damaged_one_is_passed_over(app):
    lose(app, 17)
    app.play("draw")
    app.sql("UPDATE games SET moves = 'Ks Ks', cursor = 2 WHERE number = 17")
    assert (find_slips(app)["games"], app.view()["assisted"]) == (0, False)


def test_a_win_is_clean_without_help(app):
    number, line = a_win()
    app.deal("classic", number, line)
    app.deal("classic", number, line[:1])
    app.do("undo")
    app.play(line)
    assert [game["clean"] for game in app.records()["recent"]] == [False, True]


def test_clearing_leaves_only_the_settings_and_an_export_brings_it_all_back(app):
    app.call("change_settings", theme="light")
    lose(app, 17)
    app.play("draw")
    app.link("?rules=relaxed&deal=2")
    app.play("draw")
    tried(app, True)
    app.sql("""INSERT INTO state VALUES ('solutions_seen', '["A"]')""")
    export, standing = app.exported(), app.records()["puzzles"]
    view = app.do("clear_records")
    assert (view["rules"]["name"], view["settings"]["theme"]) == ("relaxed", "light")
    emptied = json.loads(app.exported())
    assert emptied["games"] == emptied["puzzles"] == app.in_progress() == []
    assert app.sql("SELECT value FROM state WHERE key = 'solutions_seen'") == [("[]",)]
    assert app.take_in(export) == "3 games added, 0 already here. 1 puzzle added."
    assert app.records()["puzzles"] == standing


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [("rating", -1, '"rating"'), ("day", DAY, "has a day"), ("id", "x", '"id"')],
)
def test_a_bad_try_stops_an_import(app, elsewhere, field, value, cause):
    tried(app, True)
    tried(app, True)
    export = json.loads(app.exported())
    export["puzzles"][1][field] = value
    error = elsewhere.send("import_records", export).json()["error"]
    assert ("puzzle 2" in error, cause in error.replace("'", '"')) == (True, True), error
    assert elsewhere.records()["puzzles"]["tried"] == 0


def test_two_tries_under_one_id_merge_alike_in_either_order(app, elsewhere):
    tried(app, True)
    edited = app.exported().replace(b'"solved":true', b'"solved":false')
    elsewhere.take_in(edited)
    elsewhere.take_in(app.exported())
    app.take_in(edited)
    assert app.exported() == elsewhere.exported()
