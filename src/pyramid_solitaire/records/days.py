"""What has been made of each day's deal and challenges."""

from collections import defaultdict
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Literal, NamedTuple

from pyramid_solitaire.core.challenges import Level
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.records.database.games import find_games, stored_rule_sets
from pyramid_solitaire.records.saved import SavedGame

#: From the least to the most that can be said of something played more than once.
Result = Literal["waiting", "tried", "playing", "won"]

_RESULTS: tuple[Result, ...] = ("waiting", "tried", "playing", "won")
_RESULT = "max(CASE WHEN win_moves IS NOT NULL THEN 3 WHEN {playing} THEN 2 ELSE 1 END)"
_DAYS = "day BETWEEN :first AND :last AND day = date(day, '+0 days') AND day >= '1970'"


class Daily(NamedTuple):
    day: date
    which: Rules | Level  #: its deal in a game, or its challenge of a level

    def is_played_in(self, game: SavedGame) -> bool:
        which = game.run.challenge.level if game.run else game.rules
        return (game.day, which) == self

    def first_win(self, db: Connection) -> SavedGame | None:
        found = find_games(db, "day = :day ORDER BY ended_ms", {"day": self.day.isoformat()})
        return next((game for game in found.games if game.win and self.is_played_in(game)), None)


def deal_results(
    db: Connection, rules: Rules | None = None, first: date = date.min, last: date = date.max
) -> dict[date, Result]:
    """Each day whose deal has been played: in one game, or else in any."""
    rows = db.execute(
        f"SELECT day, {_RESULT.format(playing='in_progress')} FROM games"
        f" WHERE {_DAYS} AND started_ms IS NOT NULL AND (:any OR rule_set = :rule_set) GROUP BY 1",
        {
            "first": first.isoformat(),
            "last": last.isoformat(),
            "any": rules is None,
            "rule_set": rules and stored_rule_sets(db).get(rules),
        },
    )
    return {date.fromisoformat(day): _RESULTS[result] for day, result in rows}


def challenge_results(
    db: Connection, first: date = date.min, last: date = date.max
) -> dict[date, dict[str, Result]]:
    """Each day whose challenges have been played, with the result of each level that has."""
    playing = "in_progress AND NOT json_extract(challenge, '$.lost')"
    rows = db.execute(
        f"SELECT day, json_extract(challenge, '$.level'), {_RESULT.format(playing=playing)}"
        f" FROM games WHERE {_DAYS} AND json_valid(challenge) GROUP BY 1, 2",
        {"first": first.isoformat(), "last": last.isoformat()},
    )
    days: dict[date, dict[str, Result]] = defaultdict(dict)
    for day, level, result in rows:
        days[date.fromisoformat(day)][level] = _RESULTS[result]
    return dict(days)


def daily_streak(db: Connection, today: date) -> int:
    """Days in a row whose deal was won, in any game. Today does not break it while it is open.

    Tomorrow's deal counts too, since a friend in another time zone can send it.
    """
    rows = db.execute(
        f"SELECT DISTINCT day FROM games WHERE {_DAYS}"
        " AND started_ms IS NOT NULL AND win_moves IS NOT NULL ORDER BY day DESC",
        {"first": date.min.isoformat(), "last": (today + timedelta(1)).isoformat()},
    )
    streak, last = 0, today
    for (text,) in rows:
        day = date.fromisoformat(text)
        if last - day > timedelta(1):
            break
        streak, last = streak + 1, min(day, today)
    return streak
