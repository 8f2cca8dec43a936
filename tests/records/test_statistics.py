from datetime import date, datetime, timedelta

import pytest

from pyramid_solitaire import Deal, Rules
from pyramid_solitaire.records.database.file import Database
from pyramid_solitaire.records.database.games import save_game
from pyramid_solitaire.records.history.days import daily_streak
from pyramid_solitaire.records.history.statistics import recent_games, summary
from pyramid_solitaire.records.saved import SavedGame, Source, Win

RULES = Rules.named()


@pytest.fixture
def db(tmp_path):
    with Database(tmp_path).writing() as connection:
        yield connection


def record(db, results, days_apart=1):
    for index, result in enumerate(results):
        when = datetime(2025, 3, 5, 23, 30) + timedelta(index * days_apart)
        win = Win(("draw",) * (60 - index), 9000 - index) if result != "L" else None
        game = SavedGame(
            RULES, Deal.numbered(index + 1), Source.ANY, win=win, assisted=result == "A"
        )
        game.started_ms = int(when.timestamp() * 1000)
        save_game(db, game)


def test_streaks_and_bests(db):
    record(db, "WWWLLWA")
    found = summary(db, RULES)
    assert (found.played, found.won, found.streak, found.best_streak) == (7, 5, 2, 3)
    assert (found.best_ms, found.fewest_moves) == (8995, 55)
    assert [game.deal.number for game in recent_games(db, RULES, None, 2, skip=1).games] == [6, 5]


@pytest.mark.parametrize(
    ("days_apart", "unit", "first"),
    [
        (1, "day", "2025-03-05"),
        (9, "week", "2025-03-03"),
        (60, "month", "2025-03-01"),
        (400, "year", "2025-01-01"),
    ],
)
def test_progress_puts_each_game_in_one_period(db, days_apart, unit, first):
    record(db, "WLWLWW", days_apart)
    found = summary(db, RULES)
    assert (found.unit, str(found.progress[0].start)) == (unit, first)
    assert [(p.played, p.won) for p in found.progress if p.played] == [
        (1, r == "W") for r in "WLWLWW"
    ]


@pytest.mark.parametrize(
    ("days", "streak"), [("WWW", 3), ("WW-", 2), ("WWL", 2), ("WLW", 1), ("W--", 0)]
)
def test_today_does_not_break_the_daily_streak(db, days, streak):
    for day, result in enumerate(days.replace("-", ""), 1):
        game = SavedGame(RULES, Deal.numbered(day), Source.DAILY, date(2026, 1, day))
        game.started_ms, game.win = 10**12, Win(("draw",), 1) if result == "W" else None
        save_game(db, game)
    assert daily_streak(db, date(2026, 1, 3)) == streak


@pytest.mark.parametrize("column", ["started_ms", "win_ms", "win_moves", "points", "day"])
@pytest.mark.parametrize("value", ["torn", -(2**62), 2**62, b"\xff"])
def test_nonsense_in_one_row_leaves_the_rest_to_be_counted(db, column, value):
    record(db, "WWW")
    db.execute(f"UPDATE games SET {column} = ? WHERE number = 2", (value,))
    assert summary(db, RULES).won >= 2
    assert len(recent_games(db, RULES, None, 9).games) >= 2
    assert daily_streak(db, date(2026, 1, 3)) == 0
