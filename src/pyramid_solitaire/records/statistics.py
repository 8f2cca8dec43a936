"""Records, always derived from the saved games so that they cannot disagree with them."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby, pairwise, takewhile
from sqlite3 import Connection
from typing import Literal, NamedTuple

from msgspec import Struct

from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.records.database.games import Found, find_games, stored_rule_sets
from pyramid_solitaire.records.fields import FIRST_MS
from pyramid_solitaire.records.saved import MAX_MS, SavedGame, Source

Unit = Literal["day", "week", "month", "year"]

_CHOSEN = (
    f"rule_set = :rule_set AND started_ms BETWEEN {FIRST_MS} AND {MAX_MS}"
    " AND (:source IS NULL OR source = :source)"
)
_SETTLED = "(win_moves IS NOT NULL OR NOT in_progress)"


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


def winning_streak(db: Connection, rules: Rules) -> int:
    """The same as a summary's, read from the latest games alone."""
    rows = db.execute(
        f"SELECT win_moves IS NOT NULL FROM games WHERE {_CHOSEN} AND {_SETTLED}"
        " ORDER BY started_ms DESC",
        _choice(db, rules),
    )
    return sum(takewhile(bool, (won for (won,) in rows)))


def summary(db: Connection, rules: Rules, source: Source | None = None) -> Summary:
    """A game in progress counts as played, but is no loss yet and has no final points."""
    choice = _choice(db, rules, source)
    cursor = db.cursor()
    cursor.row_factory = None  # plain tuples are twice as quick, and there may be very many
    rows = cursor.execute(
        f"SELECT started_ms, win_moves IS NOT NULL, {_SETTLED} FROM games WHERE {_CHOSEN}"
        " ORDER BY 1",
        choice,
    ).fetchall()
    (average,) = db.execute(
        f"SELECT avg(points) FROM games WHERE {_CHOSEN} AND {_SETTLED}", choice
    ).fetchone()
    results = [row[1] for row in rows]
    runs = [sum(run) for _, run in groupby(won for _, won, settled in rows if settled)] or [0]
    best = bests(db, rules, source)
    unit, progress = _progress([row[0] for row in rows], results)
    return Summary(
        played=len(rows),
        won=sum(results),
        win_rate=sum(results) / len(rows) if rows else None,
        streak=runs[-1],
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
    db: Connection,
    rules: Rules,
    source: Source | None,
    limit: int,
    skip: int = 0,
    settled: bool = False,
) -> Found:
    """Newest first. With `settled`, only those that have been won or left."""
    return find_games(
        db,
        f"{_CHOSEN} AND {_SETTLED if settled else 1}"
        " ORDER BY started_ms DESC LIMIT :limit OFFSET :skip",
        {**_choice(db, rules, source), "limit": limit, "skip": skip},
    )
