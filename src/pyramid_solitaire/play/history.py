"""The records and the daily calendar, as the page and the command show them."""

from dataclasses import asdict
from datetime import date

from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.play.view import Json, deal_view, rules_label
from pyramid_solitaire.records import statistics
from pyramid_solitaire.records.database import Database
from pyramid_solitaire.records.saved import SavedGame, Source, open_game_ids

PAGE = 20


def _game_line(game: SavedGame, still_open: set[str]) -> Json:
    return {
        "id": game.id,
        "deal": deal_view(game),
        "started_ms": game.started_ms,
        "result": "won" if game.win else "playing" if game.id in still_open else "lost",
        "moves": len(game.played),
        "elapsed_ms": (game.win or game).elapsed_ms,
        "assisted": game.assisted,
    }


def rule_sets(database: Database) -> list[Rules]:
    with database.reading() as db:
        return statistics.rule_sets_played(db)


def records_view(
    database: Database, rules: Rules, source: Source | None = None, skip: int = 0
) -> Json:
    with database.reading() as db:
        summary = statistics.summary(db, rules, source)
        games = statistics.recent_games(db, rules, source, PAGE, skip)
        still_open = open_game_ids(db)
    return {
        **rules_label(rules),
        **asdict(summary),
        "recent": [_game_line(game, still_open) for game in games],
    }


def calendar_view(database: Database, rules: Rules) -> Json:
    with database.reading() as db:
        results = statistics.daily_results(db, rules)
    today = date.today()
    return {"today": today, "days": results, "streak": statistics.daily_streak(results, today)}
