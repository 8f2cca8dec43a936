"""What has been made of each day's deal and challenges."""

from collections import defaultdict
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Literal, NamedTuple, get_args

from pyramid_solitaire.core.scoring.challenges import Level
from pyramid_solitaire.core.variants.rules import Rules, typed_house_rules
from pyramid_solitaire.records.database.games import find_games, stored_rule_sets
from pyramid_solitaire.records.database.state import get_state, set_state
from pyramid_solitaire.records.saved import SavedGame, Source

FIRST_DAY = date(2000, 1, 1)

#: From the least to the most that can be said of something played more than once.
Result = Literal["waiting", "tried", "playing", "won"]
#: A day's four wins, in the order in which they are offered: its deal, and its challenges.
Task = Literal["deal", "easy", "medium", "hard"]
TASKS: tuple[Task, ...] = get_args(Task)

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


class Try(NamedTuple):
    """One game of a day's deal or challenge. Only a win has a time."""

    task: Task
    result: Result
    rules: Rules
    elapsed_ms: int
    assisted: bool


class OwnGame(NamedTuple):
    """What the player was playing before a daily. If it had no moves, only its rules are left."""

    id: str
    rules: dict[str, str]


def tries_on(db: Connection, day: date) -> list[Try]:
    """In the order in which they were won or ended, and then those in play, the latest last."""
    rows = db.execute(
        "SELECT CASE WHEN json_valid(challenge) THEN json_extract(challenge, '$.level')"
        " WHEN started_ms IS NOT NULL THEN 'deal' END,"
        " CASE WHEN win_moves IS NOT NULL THEN 'won'"
        " WHEN json_valid(challenge) AND json_extract(challenge, '$.lost') THEN 'tried'"
        " WHEN in_progress THEN 'playing' ELSE 'tried' END AS result,"
        " rule_set, CAST(win_ms AS INTEGER), assisted"
        " FROM games WHERE day = ? ORDER BY result = 'playing', ended_ms, rowid",
        (day.isoformat(),),
    ).fetchall()
    known = {number: rules for rules, number in stored_rule_sets(db).items()} if rows else {}
    return [
        Try(task, result, known[rule_set], ms or 0, bool(assisted))
        for task, result, rule_set, ms, assisted in rows
        if task in TASKS and rule_set in known
    ]


def best_tries(tries: list[Try]) -> dict[Task, Try]:
    """For each task that has been played, its first win, or else the most that can be said."""
    best_first = sorted(tries, key=lambda each: -_RESULTS.index(each.result))
    return {each.task: each for each in reversed(best_first)}


def own_game(db: Connection) -> OwnGame | None:
    return get_state(db, "own_game", OwnGame)


def note_own_game(db: Connection, game: SavedGame) -> None:
    """Remember a game that is leaving the table, unless it is a daily or part of a review."""
    if not game.day and game.source is not Source.PRACTICE:
        rules = {"name": game.rules.name, **typed_house_rules(game.rules)}
        set_state(db, "own_game", OwnGame(game.id, rules))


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
