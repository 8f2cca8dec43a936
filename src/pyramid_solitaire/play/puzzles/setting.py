"""A puzzle as the page plays it. It holds every answer, so no move waits for the app."""

import os
from collections.abc import Iterator
from itertools import pairwise
from urllib.parse import urlencode

from pyramid_solitaire.coach.patterns.lessons import LESSONS
from pyramid_solitaire.coach.puzzles.codes import code_of, game_from_code
from pyramid_solitaire.coach.puzzles.puzzle import Puzzle, Refutation
from pyramid_solitaire.core.variants.rules import Rules, typed_house_rules
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.play.api.requests import rules_chosen
from pyramid_solitaire.play.api.views import Board, Sharing
from pyramid_solitaire.play.presenters.board import board_view, frames
from pyramid_solitaire.play.presenters.rules import rules_view
from pyramid_solitaire.play.presenters.table import deal_label
from pyramid_solitaire.play.puzzles.choosing import job_for
from pyramid_solitaire.play.puzzles.progress import standing_of
from pyramid_solitaire.play.puzzles.views import (
    PuzzleMoves,
    PuzzleRequest,
    PuzzleStep,
    PuzzleTicket,
    PuzzleView,
    WrongMove,
)
from pyramid_solitaire.play.solver import Solver
from pyramid_solitaire.records.history.puzzles import PuzzleOrigin, all_tries
from pyramid_solitaire.records.lines import line_of
from pyramid_solitaire.records.saved import SavedGame, Source
from pyramid_solitaire.records.storage import Storage

_SECONDS = 20.0

_TITLES = {PuzzleOrigin.DAILY: tr("Puzzle of the day"), PuzzleOrigin.SLIP: tr("Your own slip")}
_TASK = tr("Only one move keeps the win. Find it.")
_SLIP_TASK = tr("You lost a game here. Find the one move that keeps the win.")
_LESSON_AFTER = dict(pairwise(LESSONS))


async def set_puzzle(storage: Storage, solver: Solver, asked: PuzzleRequest) -> PuzzleView:
    with storage.reading() as db:
        tries = all_tries(db)
        job = job_for(db, asked, tries)
    puzzle, origin, day = await solver.run(job, _SECONDS)
    rules, code = rules_view(puzzle.referee.rules), code_of(puzzle)
    ticket = PuzzleTicket(
        id=os.urandom(16).hex(),
        rules=dict(rules.choice),
        code=code,
        origin=origin,
        day=day,
        rating=puzzle.rating,
    )
    view = PuzzleView(
        ticket=ticket,
        title=_TITLES.get(origin, tr("Puzzle")),
        task=_SLIP_TASK if origin is PuzzleOrigin.SLIP else _TASK,
        rules=rules,
        deal=deal_label(SavedGame(puzzle.referee.rules, puzzle.referee.deal, Source.PRACTICE)),
        steps=list(_steps(puzzle)),
        rated=origin.is_rated and all(each.code != code for each in tries),
        standing=standing_of(tries),
        sharing=_sharing(puzzle.referee.rules, ticket),
        next_lesson=None,
    )
    if origin is PuzzleOrigin.LESSON and asked.lesson:
        lesson = LESSONS[asked.lesson]
        view.title, view.task = lesson.title, lesson.idea
        view.next_lesson = _LESSON_AFTER.get(asked.lesson)
    return view


def board_after(asked: PuzzleMoves) -> Board:
    game = game_from_code(rules_chosen(asked.ticket.rules), asked.ticket.code)
    for move in asked.moves:
        game.play(move)
    return board_view(game.referee, game.position, line_of(game.moves))


def _steps(puzzle: Puzzle) -> Iterator[PuzzleStep]:
    game = puzzle.game()
    for move in puzzle.line:
        game.play(move)
    asked = {question.index: question.wrong for question in puzzle.questions}
    along = zip(frames(game), game.positions, (*line_of(puzzle.line), None), strict=True)
    for index, (board, position, right) in enumerate(along):
        wrong = {str(move): _wrong_move(why) for move, why in asked.get(index, {}).items()}
        board.stock_order = list(map(str, position.stock))
        yield PuzzleStep(board, right, wrong)


def _wrong_move(why: Refutation) -> WrongMove:
    title = LESSONS[why.pattern].title if why.pattern else None
    return WrongMove(title, why.reason, list(map(str, why.cards)))


def _sharing(rules: Rules, ticket: PuzzleTicket) -> Sharing:
    fields = {"puzzle": ticket.code, "rules": rules.name, **typed_house_rules(rules)}
    if day := ticket.day:
        text = tr("Pyramid Solitaire, the puzzle for {day}. Only one move wins.", day=day)
        return Sharing(f"?{urlencode({**fields, 'daily': day})}", text)
    text = tr("Pyramid Solitaire, a puzzle in {game}. Only one move wins.", game=rules.title)
    return Sharing(f"?{urlencode(fields)}", text)
