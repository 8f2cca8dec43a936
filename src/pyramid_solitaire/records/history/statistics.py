"""Records, always derived from the saved games so that they cannot disagree with them."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby, pairwise, takewhile
from operator import itemgetter
from sqlite3 import Connection, Cursor
from typing import Literal, NamedTuple

from msgspec import Struct

from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.records.counting import MAX_MS
from pyramid_solitaire.records.database.games import Found, find_games, stored_rule_sets
from pyramid_solitaire.records.fields import FIRST_MS
from pyramid_solitaire.records.saved import SavedGame, Source

Unit = Literal["day", "week", "month", "year"]

_CHOSEN = (
    # The sign leaves SQLite to choose its index by the order that is asked for.
    f"rule_set = :rule_set AND started_ms IS NOT NULL"
    f" AND +started_ms BETWEEN {FIRST_MS} AND {MAX_MS}"
    " AND (:source IS NULL OR source = :source)"
)
_SETTLED = "(win_moves IS NOT NULL OR NOT in_progress)"
_LAST_ENDED_FIRST = "ORDER BY ended_ms DESC, started_ms DESC"


class Period(Struct):
    start: date
    played: int
    won: int


class Summary(Struct):
    played: int
    won: int
    win_rate: float | None
    streak: int
    best_streak: int
    best_ms: int | None
    fewest_moves: int | None
    best_points: int | None
    average_points: float | None
    unit: Unit
    progress: list[Period]


class Bests(NamedTuple):
    """Of the games that were not assisted."""

    time_ms: int | None
    moves: int | None
    points: int | None


def _choice(db: Connection, rules: Rules, source: Source | None = None) -> dict[str, object]:
    return {"rule_set": stored_rule_sets(db).get(rules), "source": source}


def rule_sets_played(db: Connection) -> list[Rules]:
    played = "SELECT 1 FROM games WHERE rule_set = ? AND started_ms IS NOT NULL"
    stored = stored_rule_sets(db).items()
    found = (rules for rules, number in stored if db.execute(played, (number,)).fetchone())
    return sorted(found, key=lambda rules: rules.title)


def bests(
    db: Connection, rules: Rules, source: Source | None = None, but: SavedGame | None = None
) -> Bests:
    row = db.execute(
        "SELECT min(win_ms), min(win_moves), max(points) FROM games"
        f" WHERE {_CHOSEN} AND {_SETTLED} AND NOT assisted"
        " AND rowid IS NOT (SELECT rowid FROM games WHERE id = :but)",
        {**_choice(db, rules, source), "but": but and but.id},
    ).fetchone()
    return Bests(*(best if isinstance(best, int) else None for best in row))


def _plain_rows(db: Connection, query: str, choice: dict[str, object]) -> Cursor:
    cursor = db.cursor()
    cursor.row_factory = None  # plain tuples are twice as quick, and there may be very many
    return cursor.execute(query, choice)


def _results(db: Connection, choice: dict[str, object]) -> Iterator[int]:
    """1 for a win and 0 for a loss, from the game that was won or ended last."""
    query = f"SELECT win_moves IS NOT NULL FROM games WHERE {_CHOSEN} AND {_SETTLED}"
    return map(itemgetter(0), _plain_rows(db, f"{query} {_LAST_ENDED_FIRST}", choice))


def winning_streak(db: Connection, rules: Rules) -> int:
    """The same as a summary's, read from the latest games alone."""
    return sum(takewhile(bool, _results(db, _choice(db, rules))))


def summary(db: Connection, rules: Rules, source: Source | None = None) -> Summary:
    """A game in progress counts as played, but has no result yet and no final points."""
    choice = _choice(db, rules, source)
    played, average = db.execute(
        f"SELECT count(*), avg(points) FILTER (WHERE {_SETTLED}) FROM games WHERE {_CHOSEN}", choice
    ).fetchone()
    begun = _plain_rows(
        db,
        f"SELECT started_ms, win_moves IS NOT NULL FROM games WHERE {_CHOSEN} AND {_SETTLED}"
        " ORDER BY 1",
        choice,
    ).fetchall()
    runs = [sum(run) for _, run in groupby(_results(db, choice))] or [0]
    best = bests(db, rules, source)
    unit, progress = _progress([row[0] for row in begun], [row[1] for row in begun])
    if played and not progress:
        # A tab that was open before an upgrade draws a chart once any game has been played.
        progress = [Period(date.today(), 0, 0)]
    return Summary(
        played=played,
        won=sum(runs),
        win_rate=sum(runs) / len(begun) if begun else None,
        streak=runs[0],
        best_streak=max(runs),
        best_ms=best.time_ms,
        fewest_moves=best.moves,
        best_points=best.points,
        average_points=average,
        unit=unit,
        progress=progress,
    )


def _progress(times: Sequence[int], results: Sequence[int]) -> tuple[Unit, list[Period]]:
    """Games by local day, week, month or year, whichever gives up to about 30 periods."""
    if not times:
        return "day", []
    first, last = (date.fromtimestamp(ms / 1000) for ms in (times[0], times[-1]))
    span = (last - first).days
    unit: Unit
    if span < 30:
        unit, starts = "day", [first + timedelta(n) for n in range(span + 1)]
    elif span < 200:
        monday = first - timedelta(first.weekday())
        unit, starts = (
            "week",
            [monday + timedelta(n) for n in range(0, (last - monday).days + 1, 7)],
        )
    elif span < 1000:
        months = range(12 * first.year + first.month - 1, 12 * last.year + last.month)
        unit, starts = "month", [date(n // 12, n % 12 + 1, 1) for n in months]
    else:
        unit, starts = "year", [date(year, 1, 1) for year in range(first.year, last.year + 1)]
    cuts = [
        bisect_left(times, 1000 * datetime.combine(day, time()).timestamp()) for day in starts[1:]
    ]
    spans = pairwise([0, *cuts, len(times)])
    return unit, [
        Period(day, end - first, sum(results[first:end]))
        for day, (first, end) in zip(starts, spans, strict=True)
    ]


def recent_games(
    db: Connection, rules: Rules, source: Source | None, limit: int, skip: int = 0
) -> Found:
    """From the game that was begun last."""
    return find_games(
        db,
        f"{_CHOSEN} ORDER BY started_ms DESC LIMIT :limit OFFSET :skip",
        {**_choice(db, rules, source), "limit": limit, "skip": skip},
    )


def last_ended(db: Connection, rules: Rules, limit: int) -> list[SavedGame]:
    where = f"{_CHOSEN} AND {_SETTLED} {_LAST_ENDED_FIRST} LIMIT :limit"
    return find_games(db, where, {**_choice(db, rules), "limit": limit}).games
