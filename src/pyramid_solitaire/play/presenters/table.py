"""The game on the table, with all that the page shows around it."""

from sqlite3 import Connection
from typing import Literal

from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee, Status
from pyramid_solitaire.core.scoring.points import PAR_GAMES
from pyramid_solitaire.core.variants.rules import Rules, is_scored_against_par
from pyramid_solitaire.core.wording import tr, trn
from pyramid_solitaire.play.api.views import (
    ChallengeView,
    DealLabel,
    ParTotal,
    View,
    WinView,
)
from pyramid_solitaire.play.presenters.board import board_view, tracker
from pyramid_solitaire.play.presenters.daily import today_view
from pyramid_solitaire.play.presenters.rules import rules_view
from pyramid_solitaire.play.presenters.sharing import sharing
from pyramid_solitaire.play.settings import load_settings
from pyramid_solitaire.records import scores
from pyramid_solitaire.records.database.games import count_set_aside
from pyramid_solitaire.records.database.state import reviewed_ids
from pyramid_solitaire.records.history import statistics
from pyramid_solitaire.records.saved import SavedGame, Source

_PROVEN_WINNABLE = {Source.WINNABLE, Source.EASY, Source.MEDIUM, Source.HARD, Source.DAILY}


def deal_label(saved: SavedGame) -> DealLabel:
    is_winnable = saved.source in _PROVEN_WINNABLE
    return DealLabel(saved.deal.number, saved.source, saved.day, is_winnable, saved.deal.suited)


def challenge_view(saved: SavedGame, referee: Referee, position: Position) -> ChallengeView | None:
    if not saved.run:
        return None
    challenge = saved.run.challenge
    banked, deals_left = saved.run.banked()
    have = banked + challenge.earned(referee, position)
    status: Literal["playing", "won", "lost"]
    status = "won" if saved.win else "lost" if saved.run.lost else "playing"
    return ChallengeView(
        title=challenge.title,
        kind=challenge.kind,
        level=challenge.level,
        day=saved.day,
        have=have,
        need=challenge.goal,
        progress=tr("{have} of {goal}", have=have, goal=challenge.amount(challenge.goal)),
        deals_left=deals_left,
        board=len(saved.run.past) + 1,
        status=status,
    )


def par_total(db: Connection, rules: Rules) -> ParTotal | None:
    if not is_scored_against_par(rules):
        return None
    games = statistics.last_ended(db, rules, PAR_GAMES)
    return ParTotal(len(games), sum(map(scores.par_score, games)))


def _records_set(db: Connection, saved: SavedGame) -> list[str]:
    """Only the win that the records hold can set one, and only by beating every other game."""
    win = saved.win
    is_on_the_table = win and (win.line, win.elapsed_ms) == (saved.line, saved.elapsed_ms)
    if saved.started_ms is None or not is_on_the_table:
        return []
    best = statistics.bests(db, saved.rules, but=saved)
    is_richest = best.time_ms is not None and scores.points(saved) > (best.points or 0)
    beaten = {
        tr("Your best time!"): best.time_ms and saved.elapsed_ms // 1000 < best.time_ms // 1000,
        tr("Your fewest moves!"): best.moves and saved.cursor < best.moves,
        tr("Your most points!"): is_richest,
    }
    feats = [] if saved.assisted else [feat for feat, is_set in beaten.items() if is_set]
    streak = statistics.winning_streak(db, saved.rules)
    in_a_row = trn("{count} win in a row.", "{count} wins in a row.", streak)
    return [*feats, in_a_row] if streak > 1 else feats


def table_view(
    db: Connection, saved: SavedGame, referee: Referee, position: Position, revision: int
) -> View:
    board = board_view(referee, position, saved.line)
    challenge = challenge_view(saved, referee, position)
    decided = challenge is not None and challenge.status != "playing"
    if decided:
        board.legal, board.turn = [], None
    won = board.status is Status.WON and not challenge
    set_aside = count_set_aside(db, saved.id)
    return View(
        id=saved.board_id,
        revision=revision,
        rules=rules_view(saved.rules),
        deal=deal_label(saved),
        board=board,
        tracker=tracker(referee, position),
        can_undo=saved.attempts.can_undo and not decided,
        can_redo=saved.attempts.can_redo and not decided,
        can_restart=bool(saved.line) and not decided,
        elapsed_ms=saved.elapsed_ms,
        clock_runs=saved.begun and board.status is Status.PLAYING and not decided,
        under_way=saved.unfinished,
        counts_as_loss=saved.counts_as_loss,
        assisted=saved.assisted,
        peek_marks=saved.peek_marks,
        reviewed=saved.peek_marks and saved.board_id in reviewed_ids(db),
        set_aside=set_aside,
        parked=set_aside > 0,
        win=WinView(board.moves, saved.elapsed_ms, _records_set(db, saved)) if won else None,
        par_total=None if challenge else par_total(db, saved.rules),
        challenge=challenge,
        daily=today_view(db, saved),
        sharing=sharing(db, saved, board, challenge),
        settings=load_settings(db),
    )
