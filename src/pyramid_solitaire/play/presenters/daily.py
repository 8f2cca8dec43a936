"""The calendar: each day's deal and challenges, and a badge for each month's work."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

from pyramid_solitaire.core.challenges import Challenge, Level
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.play.api.views import (
    Calendar,
    CalendarDay,
    DailyChallenge,
    DailyChallenges,
    Month,
)
from pyramid_solitaire.play.new_games import FIRST_DAY
from pyramid_solitaire.play.presenters.rules import rules_label
from pyramid_solitaire.records import days
from pyramid_solitaire.records.storage import Storage

#: The share of a month's deals and challenges that each badge takes.
_BADGES: dict[Literal["bronze", "silver", "gold", "perfect"], float] = {
    "bronze": 1 / 8,
    "silver": 3 / 8,
    "gold": 3 / 4,
    "perfect": 1,
}


def month_view(first: date, won: int) -> Month:
    length = 32 - (first + timedelta(31)).day
    possible = length * (1 + len(Level))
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
        first_day=FIRST_DAY,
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
