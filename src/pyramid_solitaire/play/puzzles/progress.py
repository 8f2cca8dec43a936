"""How the player is getting on: the rating, the lessons solved, and their slips."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, time
from sqlite3 import Connection

from pyramid_solitaire.coach.patterns.lessons import LESSONS
from pyramid_solitaire.coach.puzzles.codes import code_at, game_from_code
from pyramid_solitaire.coach.puzzles.ratings import standing_after
from pyramid_solitaire.core.variants.rules import Rules, rules_to_data
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.play.api.requests import rules_chosen
from pyramid_solitaire.play.api.views import PatternCount, PuzzleStanding, SlipPeriod, Slips
from pyramid_solitaire.play.puzzles.views import LessonLabel, Lessons, PuzzleResult, RatingChange
from pyramid_solitaire.records.counting import next_moment, now_ms
from pyramid_solitaire.records.exchange.checks import check_try
from pyramid_solitaire.records.history.puzzles import (
    PuzzleOrigin,
    PuzzleTry,
    add_try,
    all_tries,
    rated_results,
)
from pyramid_solitaire.records.history.slips import Judged, judged_games
from pyramid_solitaire.records.storage import Storage

#: A slip that was missed again comes back after this long: the next day, at about the same time.
_REST_MS = 20 * 3_600_000


def standing_of(tries: Iterable[PuzzleTry]) -> PuzzleStanding:
    return PuzzleStanding(**vars(standing_after(rated_results(tries))))


def note_result(storage: Storage, result: PuzzleResult) -> RatingChange:
    """A ticket's first result stands, so asking twice is safe."""
    ticket, rules = result.ticket, rules_chosen(result.ticket.rules)
    game_from_code(rules, ticket.code)
    with storage.writing() as db:
        tries = all_tries(db)
        others = [each for each in tries if each.id != ticket.id]
        if len(others) == len(tries):
            tried = PuzzleTry(
                id=ticket.id,
                tried_ms=next_moment(tries[-1].tried_ms if tries else 0),
                rules=rules_to_data(rules),
                code=ticket.code,
                origin=ticket.origin,
                day=ticket.day,
                rating=ticket.rating,
                solved=result.solved,
            )
            check_try(tried)
            add_try(db, tried)
            tries.append(tried)
    standing = standing_of(tries)
    return RatingChange(standing, standing.rating - standing_of(others).rating)


def slips_due(db: Connection, tries: list[PuzzleTry]) -> dict[str, Rules]:
    """By their puzzles' codes, the latest first. Each comes back until it is solved."""
    rested = now_ms() - _REST_MS
    put_by = {each.code for each in tries if each.solved or each.tried_ms > rested}
    return {
        slip.code: game.rules
        for game in judged_games(db)
        for slip in game.slips
        if slip.code and slip.code not in put_by
    }


def slips_view(
    db: Connection, games: list[Judged], starts: list[date], tries: list[PuzzleTry]
) -> Slips:
    """`starts` are the first days of the periods to count by."""
    periods = [SlipPeriod(start, 0, 0) for start in starts]
    cuts = [1000 * datetime.combine(day, time()).timestamp() for day in starts[1:]]
    for game in games if periods else ():
        period = periods[bisect_right(cuts, game.started_ms)]
        period.games += 1
        period.slips += len(game.slips)
    known = {str(pattern): pattern for pattern in LESSONS}
    counts = Counter(known.get(slip.pattern or "") for game in games for slip in game.slips)
    patterns = [
        PatternCount(pattern, LESSONS[pattern].title if pattern else tr("Other slips"), slips)
        for pattern, slips in counts.most_common()
    ]
    patterns.sort(key=lambda count: count.pattern is None)
    return Slips(len(games), counts.total(), periods, patterns, len(slips_due(db, tries)))


def lessons_view(storage: Storage) -> Lessons:
    with storage.reading() as db:
        tries = [
            each for each in all_tries(db) if each.solved and each.origin is PuzzleOrigin.LESSON
        ]
    solved = {each.code for each in tries}
    return Lessons(
        [
            LessonLabel(pattern, lesson.title, lesson.idea, code_at(lesson.game()) in solved)
            for pattern, lesson in LESSONS.items()
        ]
    )
