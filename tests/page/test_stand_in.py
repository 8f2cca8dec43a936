"""The site's stand-in, under Node, against Python: every position of seeded random games."""

import json
import random
import subprocess
from datetime import date, timedelta
from pathlib import Path
from urllib.parse import urlencode

import pytest
from msgspec import convert, to_builtins

from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.browser.journal import Journal
from pyramid_solitaire.coach.deal_choice import daily_deal
from pyramid_solitaire.core.scoring.challenges import Challenge, Kind, Level
from pyramid_solitaire.core.variants.rules import GAMES, typed_house_rules
from pyramid_solitaire.core.wording import plain
from pyramid_solitaire.play.presenters.board import board_view, tracker
from pyramid_solitaire.play.presenters.rules import rules_view
from pyramid_solitaire.records.saved import Run, SavedGame, Source
from site_builder.page import openings
from tests.play.in_process import InProcess

DRIVER = Path(__file__).with_name("stand_in_driver.js")
TODAY = date.today()

#: These need the records or Python's words, and follow when Python has caught up.
LEFT_TO_PYTHON = ("rules", "sharing", "daily", "par_total", "notice")
WHY_STUCK = {"why_stuck": None, "stuck_cards": []}


@pytest.fixture(scope="module")
def winnable():
    return {name: openings.some_winnable(game.rules, 1) for name, game in GAMES.items()}


@pytest.fixture(scope="module")
def stand_in(node, winnable):
    """Plays some games, and gives for each its journal's entries and every view."""
    days = [TODAY + timedelta(n) for n in range(3)]
    built = {
        "openings": openings.openings(winnable),
        "supplements": {
            name: openings.supplement(game.rules, TODAY, [daily_deal(name, d).number for d in days])
            for name, game in GAMES.items()
        },
    }

    def play(games):
        seeded = [{"seed": seed, "steps": 0, **game} for seed, game in enumerate(games, 1)]
        given = json.dumps(to_builtins({**built, "games": seeded}, enc_hook=plain))
        done = subprocess.run([node, DRIVER], input=given, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return play


def link(rules, **fields):
    return "?" + urlencode({"rules": rules.name, **typed_house_rules(rules), **fields})


def replayed(app, entries, first=0):
    journal = {"id": "one", "first": first, "entries": entries, "saved": None}
    return app.catch_up(convert(journal, Journal)).standing


def as_json(value):
    return json.loads(json.dumps(to_builtins(value, enc_hook=plain)))


def comparable(view):
    view = {name: value for name, value in view.items() if name not in LEFT_TO_PYTHON}
    win = view["win"] and view["win"] | {"records": []}
    return view | {"board": view["board"] | WHY_STUCK, "win": win}


def assert_agrees(played, app=None):
    """Replay a journal an entry at a time, and compare each view. Gives Python's last."""
    app, entries, views = app or openings.app_in_memory(), played["entries"], played["views"]
    opening = len(entries) - len(views) + 1
    view = as_json(replayed(app, entries[:opening]).view)
    assert views[0]["rules"] == view["rules"]
    assert views[0]["sharing"]["query"] == view["sharing"]["query"]
    assert comparable(views[0]) == comparable(view)
    for number, shown in enumerate(views[1:], opening):
        view = as_json(replayed(app, [entries[number]], number).view)
        assert comparable(shown) == comparable(view), entries[: number + 1]
    return view


def random_games(stand_in, rule_sets, **how):
    numbers = random.Random(5).sample(range(1, 2**31), len(rule_sets))
    links = (link(rules, deal=number) for rules, number in zip(rule_sets, numbers, strict=True))
    return stand_in([{"link": each, **how} for each in links])


def assert_positions_agree(stand_in, rule_sets):
    """Whole games against the referee alone, which is far quicker than the app."""
    endings = set()
    games = random_games(stand_in, rule_sets, steps=150, forward=True)
    for rules, played in zip(rule_sets, games, strict=True):
        dealt, *views = played["views"]
        assert dealt["rules"] == as_json(rules_view(rules))
        game, line = Game(rules, Deal.numbered(dealt["deal"]["number"])), ()
        for view in views:
            line += (view["board"]["last_move"],)
            game.play(line[-1])
            board = as_json(board_view(game.referee, game.position, line))
            assert view["board"] == board | WHY_STUCK, (rules, game.deal, line)
            assert view["tracker"] == as_json(tracker(game.referee, game.position))
        endings.add(game.status)
    assert "stuck" in endings


def test_every_game_agrees_under_some_house_rules(stand_in):
    chance = random.Random(3)
    some = (chance.sample(openings.variants(game.rules), 2) for game in GAMES.values())
    assert_positions_agree(stand_in, [rules for pair in some for rules in pair])


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_game_agrees_under_every_choice_of_house_rules(stand_in, name):
    assert_positions_agree(stand_in, openings.variants(Rules.named(name)))


def test_every_game_agrees_through_undo_redo_and_restart(stand_in):
    played = random_games(stand_in, [game.rules for game in GAMES.values()], steps=40)
    for each in played:
        assert_agrees(each)
    calls = {entry["call"] for each in played for entry in each["entries"]}
    assert calls == {"deal", "move", "undo", "redo", "restart"}


def test_a_win_agrees_in_every_game_and_so_does_undoing_it(stand_in, winnable):
    games = []
    for name, (number,) in winnable.items():
        rules = Rules.named(name)
        line = list(map(str, solve(Game(rules, Deal.numbered(number))).moves))
        games.append({"link": link(rules, deal=number), "line": [*line, "undo", "redo"]})
    for played in stand_in(games):
        assert assert_agrees(played)["board"]["status"] == "won"


def test_it_plays_on_from_a_challenge_or_an_entered_position(stand_in):
    rules = Rules.named("relaxed")
    midway = Game(rules, Deal.numbered(1))
    for move in ("As+Qh", "draw", "draw"):
        midway.play(move)
    tables = [SavedGame(rules, midway.deal, Source.ENTERED, start=midway.position)]
    for kind, goal, rank in ((Kind.POINTS, 40, None), (Kind.RANK, 3, 1), (Kind.BOARDS, 1, None)):
        run = Run(Challenge(rules, kind, Level.EASY, goal, rank, 2, (1,)))
        tables.append(SavedGame(rules, midway.deal, Source.CHALLENGE, run=run))
    apps = [openings.app_in_memory() for _ in tables]
    for app, saved in zip(apps, tables, strict=True):
        app._lay(saved)
    games = [{"standing": replayed(app, []), "steps": 150} for app in apps]
    ends = list(map(assert_agrees, stand_in(games), apps))
    assert [end["challenge"]["status"] for end in ends[1:3]] == ["won", "won"]


def test_a_link_opens_the_same_game_as_in_python_or_is_left_to_it(stand_in, tmp_path):
    cards = str(Deal.numbered(9)).replace(" ", "")
    dealt = [
        "?deal=7&utm_source=chat",
        f"?deal={cards}",
        "?rules=par&passes=3&overlap=false&deal=2147483647",
        "?rules=giza&passes=2&deal=5",
        "?daily=today",
        f"?rules=apophis&daily={TODAY + timedelta(1)}",
    ]
    left = [
        *("?deal=0", "?deal=2147483648", "?deal=x", f"?deal={cards[:-2]}{cards[:2]}"),
        *("?rules=nothing", "?passes=0&deal=1", "?daily=2026-02-30", "?daily=today&deal=1"),
        *("?daily=today&passes=1", f"?daily={TODAY + timedelta(2)}", "?challenge=easy"),
    ]
    played = stand_in([{"link": query} for query in (*dealt, *left)])
    assert [each["views"] for each in played[len(dealt) :]] == [None] * len(left)
    for index, query in enumerate(dealt):
        ours, theirs = assert_agrees(played[index]), InProcess(tmp_path / str(index)).link(query)
        for key in ("rules", "deal", "board"):
            assert ours[key] == theirs[key]
        assert played[index]["views"][0]["notice"] == theirs["notice"]


def test_cards_that_lie_face_down_are_never_named(stand_in):
    app = openings.app_in_memory()
    app._lay(SavedGame(Rules.named(), Deal.numbered(1), Source.NUMBERED))
    standing = as_json(replayed(app, []))
    face_up = standing["view"]
    standing["view"] = face_up | {"rules": face_up["rules"] | {"face_down": True}}
    ((_, *views),) = (each["views"] for each in stand_in([{"standing": standing, "steps": 60}]))
    for view in views:
        held = [each for each in view["board"]["tableau"] if each]
        assert all((each["card"] == "??") == bool(each["covered_by"]) for each in held)
        shown = [each["card"] for each in held if not each["covered_by"]]
        assert {card for each in held for card in each["covered_by"]} <= {"??", *shown}
        assert sum(rank["tableau"] for rank in view["tracker"]) == len(shown)
    assert any(view["board"]["available"][0] not in face_up["board"]["available"] for view in views)
