"""What Share passes on: a link, and words that are of use to a friend without it."""

from datetime import date
from sqlite3 import Connection
from urllib.parse import urlencode

from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import joined, tr, trn
from pyramid_solitaire.play.api.views import Board, ChallengeView, Sharing
from pyramid_solitaire.play.links import query_for
from pyramid_solitaire.records.history import days
from pyramid_solitaire.records.history.puzzles import daily_puzzle_results
from pyramid_solitaire.records.saved import SavedGame

_MARKS: dict[days.Result, str] = {"won": "✓", "playing": "…", "tried": "✗", "waiting": "○"}
_NAMES: dict[days.Task, str] = {
    "deal": tr("The day's deal"),
    "easy": tr("Easy challenge"),
    "medium": tr("Medium challenge"),
    "hard": tr("Hard challenge"),
}


def _clock_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def _which_deal(saved: SavedGame) -> str:
    game = saved.rules.title
    if saved.deal.number:
        return tr("Pyramid Solitaire, {game}, deal {deal}.", game=game, deal=str(saved.deal.number))
    if saved.start:
        return tr("Pyramid Solitaire, {game}, an entered deal.", game=game)
    return tr("Pyramid Solitaire, {game}, the deal {cards}.", game=game, cards=saved.deal)


def _how_it_ended(saved: SavedGame, board: Board) -> str | None:
    if board.status is Status.WON:
        return trn(
            "I won in {count} move and {time}, for {points} points.",
            "I won in {count} moves and {time}, for {points} points.",
            board.moves,
            time=_clock_text(saved.elapsed_ms),
            points=board.points,
        )
    if board.status is Status.STUCK:
        return trn(
            "I got stuck with {count} card left, for {points} points.",
            "I got stuck with {count} cards left, for {points} points.",
            board.cards_left,
            points=board.points,
        )
    return None


def _about_challenge(saved: SavedGame, challenge: ChallengeView) -> tuple[str, str | None]:
    which = tr("Pyramid Solitaire, {game}: {goal}.", game=saved.rules.title, goal=challenge.title)
    results = {
        "won": tr("I did it."),
        "lost": tr("I reached {progress}.", progress=challenge.progress),
    }
    return which, results.get(challenge.status)


def _task_line(task: days.Task, best: days.Try | None, rules: Rules | None) -> str:
    """Neither the deal's number nor the moves that it took, which would tell how it goes."""
    rules = best.rules if best else rules
    win = best if best and best.result == "won" else None
    facts = joined(
        " · ",
        _NAMES[task],
        rules.title if rules and task == "deal" else None,
        _clock_text(win.elapsed_ms) if win else None,
        tr("Assisted") if win and win.assisted else None,
    )
    return joined(" ", _MARKS[best.result if best else "waiting"], facts)


def _day_results(db: Connection, day: date, rules: Rules | None) -> str:
    best = days.best_tries(days.tries_on(db, day))
    won = sum(each.result == "won" for each in best.values())
    lines = [f"Pyramid Solitaire · {day} · {won}/{len(days.TASKS)}"]
    lines += [_task_line(task, best.get(task), rules) for task in days.TASKS]
    if puzzle := daily_puzzle_results(db, day, day).get(day):
        lines.append(joined(" ", _MARKS[puzzle], tr("Puzzle of the day")))
    if day == date.today() and (streak := days.daily_streak(db, day)) > 1:
        lines.append(trn("Streak: {count} day", "Streak: {count} days", streak))
    return joined("\n", *lines)


def day_sharing(db: Connection, day: date, rules: Rules) -> Sharing:
    """A day's results, and a link to its deal: in the game that they name, or else in this one."""
    deal = days.best_tries(days.tries_on(db, day)).get("deal")
    rules = deal.rules if deal else rules
    query = urlencode({"rules": rules.name, "daily": day})
    return Sharing(f"?{query}", _day_results(db, day, rules))


def sharing(
    db: Connection, saved: SavedGame, board: Board, challenge: ChallengeView | None
) -> Sharing:
    if saved.day:
        rules = None if challenge else saved.rules
        return Sharing(query_for(saved), _day_results(db, saved.day, rules))
    if challenge:
        about, result = _about_challenge(saved, challenge)
    else:
        about, result = _which_deal(saved), _how_it_ended(saved, board)
    helped = tr("I had help.") if result and saved.assisted else None
    return Sharing(query_for(saved), joined(" ", about, result, helped))
