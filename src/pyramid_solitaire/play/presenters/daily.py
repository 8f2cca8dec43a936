"""Each day's deal and challenges, the calendar of them, and a badge for each month's work."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Literal

from pyramid_solitaire.coach.deal_choice import Difficulty
from pyramid_solitaire.core.scoring.challenges import Challenge
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.play.api.views import (
    Calendar,
    CalendarDay,
    DailyChallenge,
    DailyChallenges,
    DayProgress,
    DayView,
    Month,
    Today,
)
from pyramid_solitaire.play.presenters.rules import rules_label
from pyramid_solitaire.play.presenters.sharing import day_sharing
from pyramid_solitaire.records.history import days
from pyramid_solitaire.records.history.puzzles import daily_puzzle_results
from pyramid_solitaire.records.saved import SavedGame
from pyramid_solitaire.records.storage import Storage

#: The share of a month's deals and challenges that each badge takes.
_BADGES: dict[Literal["bronze", "silver", "gold", "perfect"], float] = {
    "bronze": 1 / 8,
    "silver": 3 / 8,
    "gold": 3 / 4,
    "perfect": 1,
}


def _progress(tries: list[days.Try]) -> DayProgress:
    best = days.best_tries(tries)
    won = [task for task in days.TASKS if task in best and best[task].result == "won"]
    in_play = [each for each in tries if (each.task, each.result) == ("deal", "playing")]
    deal = in_play[-1] if in_play else best.get("deal")
    return DayProgress(won, deal.rules.name if deal else None)


def today_view(db: Connection, on_the_table: SavedGame) -> Today:
    today = date.today()
    tries = {day: days.tries_on(db, day) for day in {today, on_the_table.day or today}}
    deal = days.best_tries(tries[today]).get("deal")
    own = days.own_game(db) if on_the_table.day else None
    return Today(
        day=today,
        result=deal.result if deal else "waiting",
        streak=days.daily_streak(db, today),
        progress={day: _progress(tries[day]) for day in sorted(tries)},
        own_rules=own.rules if own else None,
    )


def game_taken_up(storage: Storage, day: date) -> str | None:
    with storage.reading() as db:
        return _progress(days.tries_on(db, day)).game


def day_view(storage: Storage, day: date, rules: Rules, difficulty: Difficulty | None) -> DayView:
    with storage.reading() as db:
        deal = days.deal_results(db, rules, day, day).get(day, "waiting")
        puzzle = daily_puzzle_results(db, day, day).get(day, "waiting")
        return DayView(day, rules.name, difficulty, deal, puzzle, day_sharing(db, day, rules))


def month_view(first: date, won: int) -> Month:
    length = 32 - (first + timedelta(31)).day
    possible = length * len(days.TASKS)
    needs = {badge: math.ceil(share * possible) for badge, share in _BADGES.items()}
    earned = [badge for badge, need in needs.items() if won >= need]
    next_at = next((need for need in needs.values() if won < need), None)
    return Month(won, possible, earned[-1] if earned else None, next_at)


def calendar_view(storage: Storage, rules: Rules) -> Calendar:
    today = date.today()
    last = today + timedelta(1)  # a friend's link can be for tomorrow
    with storage.reading() as db:
        this_game = days.deal_results(db, rules, last=last)
        any_game = days.deal_results(db, last=last)
        challenges = days.challenge_results(db, last=last)
        streak = days.daily_streak(db, today)
    played = {
        day: CalendarDay(
            this_game.get(day, "waiting"), any_game.get(day, "waiting"), challenges.get(day, {})
        )
        for day in sorted(any_game.keys() | challenges.keys())
    }
    wins = Counter({today.replace(day=1): 0})
    for day, results in played.items():
        wins[day.replace(day=1)] += [results.any_deal, *results.challenges.values()].count("won")
    return Calendar(
        today=today,
        first_day=days.FIRST_DAY,
        streak=streak,
        days={day: result == "won" for day, result in this_game.items()},
        played=played,
        months={first.isoformat()[:7]: month_view(first, won) for first, won in wins.items()},
    )


def challenges_view(storage: Storage, day: date, set_for: Sequence[Challenge]) -> DailyChallenges:
    with storage.reading() as db:
        results = days.challenge_results(db, day, day).get(day, {})
    listed = [
        DailyChallenge(each.title, each.kind, each.level, results.get(each.level, "waiting"))
        for each in set_for
    ]
    return DailyChallenges(day, rules_label(set_for[0].rules), listed)
