"""The records, the games in progress and exports, as the page and the command show them."""

from contextlib import suppress
from datetime import date

from msgspec import structs

from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.variants.rules import Rules, house_rules
from pyramid_solitaire.core.wording import joined, trn
from pyramid_solitaire.play.api.views import (
    ExportView,
    GameInProgress,
    GamesInProgress,
    PastGame,
    Records,
)
from pyramid_solitaire.play.presenters.board import cards_to_clear
from pyramid_solitaire.play.presenters.rules import rules_label
from pyramid_solitaire.play.presenters.table import challenge_view, deal_label, par_total
from pyramid_solitaire.records import scores
from pyramid_solitaire.records.database.games import unfinished_games
from pyramid_solitaire.records.database.state import current_id
from pyramid_solitaire.records.exchange.exporting import export_records
from pyramid_solitaire.records.history import statistics
from pyramid_solitaire.records.history.puzzles import all_tries
from pyramid_solitaire.records.history.slips import judged_games
from pyramid_solitaire.records.saved import SavedGame, Source
from pyramid_solitaire.records.storage import Storage

PAGE = 20


def _past_game(game: SavedGame) -> PastGame:
    return PastGame(
        id=game.id,
        deal=deal_label(game),
        started_ms=game.started_ms,
        result="won" if game.win else "playing" if game.in_progress else "lost",
        moves=len(scores.recorded_line(game)),
        points=scores.points(game),
        elapsed_ms=(game.win or game).elapsed_ms,
        assisted=game.assisted,
        clean=game.win is not None and game.win.clean and not game.assisted,
    )


def rule_sets(storage: Storage) -> list[Rules]:
    with storage.reading() as db:
        return statistics.rule_sets_played(db)


def records_view(
    storage: Storage, rules: Rules, source: Source | None = None, skip: int = 0
) -> Records:
    # Few visits need the puzzles' reader, so none waits for it to load.
    from pyramid_solitaire.play.puzzles.progress import slips_view, standing_of

    with storage.reading() as db:
        recent = statistics.recent_games(db, rules, source, PAGE, skip)
        summary, tries = statistics.summary(db, rules, source), all_tries(db)
        starts = [period.start for period in summary.progress]
        return Records(
            **structs.asdict(summary),
            name=rules.name,
            title=rules.title,
            house=house_rules(rules),
            par_total=par_total(db, rules),
            recent=list(map(_past_game, recent.games)),
            unreadable=recent.unreadable,
            rule_sets=list(map(rules_label, statistics.rule_sets_played(db))),
            slips=slips_view(db, list(judged_games(db, rules, source)), starts, tries),
            puzzles=standing_of(tries),
        )


def _in_progress(game: SavedGame, on_the_table: bool) -> GameInProgress:
    replayed = game.replay()
    referee, position = replayed.referee, replayed.position
    return GameInProgress(
        id=game.board_id,
        on_the_table=on_the_table,
        rules=rules_label(game.rules),
        deal=deal_label(game),
        challenge=challenge_view(game, referee, position),
        stuck=referee.status(position) is Status.STUCK,
        moves=game.cursor,
        cards_left=cards_to_clear(referee, position),
        elapsed_ms=game.elapsed_ms,
        changed_ms=game.attempts.current.played_ms,
        counts_as_loss=game.counts_as_loss,
    )


def games_in_progress(storage: Storage) -> GamesInProgress:
    with storage.reading() as db:
        games, current = unfinished_games(db), current_id(db)
    listed = []
    for game in games:
        with suppress(IllegalMoveError):  # damaged, and so no more use than one that is unreadable
            listed.append(_in_progress(game, game.id == current))
    return GamesInProgress(listed)


def export_view(storage: Storage) -> ExportView:
    text, games, unreadable, puzzles = export_records(storage)
    damage = trn(
        "{count} could not be read, so keep any earlier export.",
        "{count} could not be read, so keep any earlier export.",
        unreadable,
    )
    message = joined(
        " ",
        trn("{count} game exported.", "{count} games exported.", games),
        damage if unreadable else None,
        trn("{count} puzzle exported.", "{count} puzzles exported.", puzzles) if puzzles else None,
    )
    return ExportView(f"pyramid-records-{date.today()}.json", text, games, unreadable, message)
