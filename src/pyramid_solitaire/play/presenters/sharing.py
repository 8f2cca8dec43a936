"""What Share passes on: a link, and words that are of use to a friend without it."""

from datetime import date

from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.wording import counted
from pyramid_solitaire.play.api.views import Board, ChallengeView, Sharing
from pyramid_solitaire.play.links import query_for
from pyramid_solitaire.records.saved import SavedGame


def _clock_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def _day_text(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _about_game(saved: SavedGame, board: Board) -> tuple[str, str | None]:
    deal = f"deal {saved.deal.number}" if saved.deal.number else "an entered deal"
    if saved.day:
        deal = f"the daily deal for {_day_text(saved.day)} ({deal})"
    elif not saved.deal.number and not saved.start:
        deal = f"the deal {saved.deal}"
    moves, left = counted(board.moves, "move"), counted(board.cards_left, "card")
    results = {
        Status.WON: f"I won in {moves} and {_clock_text(saved.elapsed_ms)}",
        Status.STUCK: f"I got stuck with {left} left",
    }
    result = results.get(board.status)
    return f"{saved.rules.title}, {deal}", result and f"{result}, for {board.points:,} points"


def _about_challenge(saved: SavedGame, challenge: ChallengeView) -> tuple[str, str | None]:
    which = saved.rules.title
    if saved.day:
        which = f"the {challenge.level} challenge for {_day_text(saved.day)}"
    results = {"won": "I did it", "lost": f"I reached {challenge.progress}"}
    return f"{which}: {challenge.title}", results.get(challenge.status)


def sharing(saved: SavedGame, board: Board, challenge: ChallengeView | None) -> Sharing:
    about, result = _about_challenge(saved, challenge) if challenge else _about_game(saved, board)
    ending = f" {result}{', with help' if saved.assisted else ''}." if result else ""
    return Sharing(query_for(saved), f"Pyramid Solitaire, {about}.{ending}")
