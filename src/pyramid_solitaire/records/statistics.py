"""Records, always derived from the saved games so that they cannot disagree with them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import groupby, pairwise
from sqlite3 import Connection
from typing import Literal

from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.records.saved import (
    SELECT_GAMES,
    SavedGame,
    Source,
    game_from_row,
    open_game_ids,
    rules_from_text,
    rules_text,
)

Unit = Literal["day", "week", "month", "year"]

_COUNTED = "started_ms IS NOT NULL AND rule_set = (SELECT id FROM rule_sets WHERE rules = :rules)"
_CHOSEN = f"{_COUNTED} AND (:source IS NULL OR source = :source)"


@dataclass(frozen=True)
class Period:
    start: date
    played: int
    won: int


@dataclass(frozen=True)
class Summary:
    played: int
    won: int
    win_rate: float | None
    streak: int
    best_streak: int
    best_ms: int | None
    fewest_moves: int | None
    unit: Unit
    progress: list[Period]


def rule_sets_played(db: Connection) -> list[Rules]:
    rows = db.execute(
        "SELECT rules FROM rule_sets WHERE EXISTS"
        " (SELECT 1 FROM games WHERE rule_set = rule_sets.id AND started_ms IS NOT NULL)"
    )
    return sorted((rules_from_text(text) for (text,) in rows), key=lambda rules: rules.title)


def summary(db: Connection, rules: Rules, source: Source | None = None) -> Summary:
    choice = {"rules": rules_text(rules), "source": source}
    cursor = db.cursor()
    cursor.row_factory = None  # plain tuples are twice as quick, and there may be very many
    rows = cursor.execute(
        f"SELECT started_ms, win_moves IS NOT NULL, rowid FROM games WHERE {_CHOSEN} ORDER BY 1",
        choice,
    ).fetchall()
    best_ms, fewest = db.execute(
        f"SELECT min(win_ms), min(win_moves) FROM games WHERE {_CHOSEN} AND NOT assisted", choice
    ).fetchone()
    still_open = {
        row[0]
        for game_id in open_game_ids(db)
        for row in db.execute("SELECT rowid FROM games WHERE id = ?", (game_id,))
    }
    results = [row[1] for row in rows]
    settled = (won for _, won, rowid in rows if won or rowid not in still_open)
    runs = [sum(run) for _, run in groupby(settled)] or [0]
    rate = sum(results) / len(rows) if rows else None
    unit, progress = _progress([row[0] for row in rows], results)
    return Summary(
        len(rows), sum(results), rate, runs[-1], max(runs), best_ms, fewest, unit, progress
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
        Period(day, b - a, sum(results[a:b])) for day, (a, b) in zip(starts, spans, strict=True)
    ]


def recent_games(
    db: Connection, rules: Rules, source: Source | None, limit: int, skip: int = 0
) -> list[SavedGame]:
    """Newest first."""
    rows = db.execute(
        f"{SELECT_GAMES} WHERE {_CHOSEN} ORDER BY started_ms DESC LIMIT :limit OFFSET :skip",
        {"rules": rules_text(rules), "source": source, "limit": limit, "skip": skip},
    )
    return list(map(game_from_row, rows))


def daily_results(db: Connection, rules: Rules) -> dict[date, bool]:
    """For each day whose deal has been played, whether it has ever been won."""
    rows = db.execute(
        f"SELECT day, count(win_moves) FROM games WHERE {_COUNTED} AND day IS NOT NULL GROUP BY 1",
        {"rules": rules_text(rules)},
    )
    return {date.fromisoformat(day): wins > 0 for day, wins in rows}


def daily_streak(results: dict[date, bool], today: date) -> int:
    """Days won in a row up to today, which does not break the run while it is still open."""
    last = today if results.get(today) else today - timedelta(1)
    streak = 0
    while results.get(last - timedelta(streak)):
        streak += 1
    return streak
