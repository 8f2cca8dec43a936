"""Which puzzle a request means, and the solver's job that makes it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from random import choice
from sqlite3 import Connection
from typing import NamedTuple
from urllib.parse import parse_qsl

from pyramid_solitaire.coach.patterns.lessons import LESSONS
from pyramid_solitaire.coach.puzzles.codes import code_of, puzzle_from_code
from pyramid_solitaire.coach.puzzles.making import SEEDS, daily_puzzle, puzzle_near
from pyramid_solitaire.coach.puzzles.puzzle import Puzzle, puzzle_of
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.play.links import Link, read_link
from pyramid_solitaire.play.new_games import check_day
from pyramid_solitaire.play.puzzles.progress import slips_due, standing_of
from pyramid_solitaire.play.puzzles.views import PuzzleRequest
from pyramid_solitaire.records.history.puzzles import PuzzleOrigin, PuzzleTry
from pyramid_solitaire.solver.budget import Budget


class Chosen(NamedTuple):
    puzzle: Puzzle
    origin: PuzzleOrigin
    day: date | None = None


Job = Callable[[Budget], Chosen]


def job_for(db: Connection, asked: PuzzleRequest, tries: list[PuzzleTry]) -> Job:
    if asked.link is not None:
        return _job_for_link(asked.link)
    if asked.day:
        check_day(asked.day)
        return partial(_of_the_day, asked.day)
    if asked.lesson:
        return partial(_made, PuzzleOrigin.LESSON, partial(puzzle_of, LESSONS[asked.lesson].game()))
    for code, rules in slips_due(db, tries).items() if asked.slip else ():
        if code != asked.after:
            return partial(_slip, rules, code)
    near = partial(puzzle_near, Rules.named(asked.game), standing_of(tries).rating, choice(SEEDS))
    return partial(_made, PuzzleOrigin.SEED, near)


def _job_for_link(query: str) -> Job:
    """`puzzle` is a code, or `today`. The rules and the day are written as in a deal's link."""
    code = dict(parse_qsl(query.removeprefix("?"))).get("puzzle", "")
    if code == "today":
        return partial(_of_the_day, date.today())
    link = read_link(query) or Link(Rules.named())
    if link.day:
        check_day(link.day, from_a_friend=True)
    return partial(_linked, link, code)


def _made(origin: PuzzleOrigin, make: Callable[[Budget], Puzzle], budget: Budget) -> Chosen:
    return Chosen(make(budget), origin)


def _of_the_day(day: date, budget: Budget) -> Chosen:
    return Chosen(daily_puzzle(day, budget), PuzzleOrigin.DAILY, day)


def _slip(rules: Rules, code: str, budget: Budget) -> Chosen:
    """Only the slip itself is asked about: much of the game may still lie ahead."""
    puzzle = puzzle_from_code(rules, code, budget)
    return Chosen(replace(puzzle, questions=puzzle.questions[:1]), PuzzleOrigin.SLIP)


def _linked(link: Link, code: str, budget: Budget) -> Chosen:
    """It counts for the day that it names only if it is that day's puzzle here too."""
    if link.day and link.rules == Rules.named():
        daily = _of_the_day(link.day, budget)
        if code_of(daily.puzzle) == code:
            return daily
    try:
        return Chosen(puzzle_from_code(link.rules, code, budget), PuzzleOrigin.LINK)
    except PyramidError as error:
        raise PyramidError(tr("The link cannot be opened: {cause}", cause=error)) from None
