"""Hints, help that peeks, and reviews. In a challenge they work toward its goal."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from pyramid_solitaire.coach.challenges import advice as target_advice
from pyramid_solitaire.coach.challenges.advice import Progress
from pyramid_solitaire.coach.guide import guided_move
from pyramid_solitaire.coach.hints.choice import hint_within
from pyramid_solitaire.coach.hints.reasons import what_it_does
from pyramid_solitaire.coach.patterns.reasons import Lookout
from pyramid_solitaire.coach.review.findings import Finding, Review
from pyramid_solitaire.coach.review.games import last_winnable, never_winnable, review_within
from pyramid_solitaire.coach.solutions import solution_to_watch
from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.scoring.challenges import Kind
from pyramid_solitaire.core.wording import joined, tr, trn
from pyramid_solitaire.play.api.errors import StaleError
from pyramid_solitaire.play.api.requests import (
    AtRevision,
    MoveRequest,
    ReviewRequest,
    VerdictRequest,
)
from pyramid_solitaire.play.api.views import (
    FewestMoves,
    GuideStep,
    HintView,
    MoveWarning,
    Peek,
    ReviewView,
)
from pyramid_solitaire.play.presenters.board import frames
from pyramid_solitaire.play.presenters.rules import rules_view
from pyramid_solitaire.play.presenters.table import deal_label
from pyramid_solitaire.play.solver import Solver
from pyramid_solitaire.play.table import Table
from pyramid_solitaire.records.lines import line_of
from pyramid_solitaire.records.saved import SavedGame
from pyramid_solitaire.records.scores import recorded_line
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.solving import solve_within
from pyramid_solitaire.solver.verdict import Verdict

_Result = TypeVar("_Result")

SOLVER_SECONDS = 10.0

_VERDICTS = {
    Verdict.WINNABLE: tr("Yes: this game can still be won."),
    Verdict.UNWINNABLE: tr("No: this game cannot be won from here."),
    Verdict.UNKNOWN: tr("The solver has no answer for this position within its limits."),
}

#: For each finding, the page's name for it, its title, and the name of the line that goes with it.
_FINDINGS = {
    Finding.WON: ("won", tr("A win"), tr("The shorter win")),
    Finding.WINNABLE: ("still-winnable", tr("Still winnable"), tr("How to win")),
    Finding.NEVER: ("never-winnable", tr("Never winnable"), tr("The best line")),
    Finding.SLIP: ("slip", tr("A slip"), tr("What would have won")),
    Finding.LUCK: ("bad-luck", tr("Bad luck"), tr("What would have won")),
    Finding.UNKNOWN: ("unknown", tr("No answer"), ""),
}


def _progress(saved: SavedGame) -> Progress | None:
    run = saved.run
    if run is None:
        return None
    earned, deals_left = run.banked()
    return Progress(run.challenge, len(run.past), earned, deals_left + run.lost)


# The solver's jobs. Each takes a challenge's progress, or None in an ordinary game.


class _Way(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...]
    message: str


def _any_way(progress: Progress | None, game: Game, budget: Budget) -> _Way:
    if progress:
        plan = target_advice.plan(progress, game, budget)
        return _Way(plan.verdict, plan.line, plan.summary)
    solution = solve_within(game, budget)
    return _Way(solution.verdict, solution.moves, _VERDICTS[solution.verdict])


def _length_of_win(moves: int, shortest: bool) -> str:
    if shortest:
        return trn(
            "A win in {count} move from where you are, the fewest possible.",
            "A win in {count} moves from where you are, the fewest possible.",
            moves,
        )
    return trn(
        "A win in {count} move from where you are.",
        "A win in {count} moves from where you are.",
        moves,
    )


def _taken_back(moves: int, in_challenge: bool) -> str:
    if not moves and in_challenge:
        return tr("Nothing to take back: this challenge can still be won.")
    if not moves:
        return tr("Nothing to take back: this game can still be won.")
    return joined(
        " ",
        trn("Took back {count} move.", "Took back {count} moves.", moves),
        tr("The challenge can be won from here.")
        if in_challenge
        else tr("The game can be won from here."),
    )


def _best_way(progress: Progress | None, game: Game, budget: Budget) -> _Way:
    if progress:
        return _any_way(progress, game, budget)
    solution = solution_to_watch(game, budget)
    message = _VERDICTS[solution.verdict]
    if solution.moves:
        message = _length_of_win(len(solution.moves), solution.shortest)
    return _Way(solution.verdict, solution.moves, message)


def _last_chance(progress: Progress | None, game: Game, budget: Budget) -> int | None:
    if progress:
        return target_advice.last_possible(progress, game, budget)
    return last_winnable(game, budget)


def _review(progress: Progress | None, game: Game, budget: Budget) -> Review:
    if progress:
        return target_advice.review_board(progress, game, budget)
    found = review_within(game, budget)
    return target_advice.nearest(found, game, budget) if found.finding is Finding.NEVER else found


class Adviser:
    def __init__(self, table: Table, solver: Solver) -> None:
        self._table = table
        self._solver = solver

    async def hint(self, asked: AtRevision) -> HintView:
        saved = self._table.at(asked.revision)
        progress = _progress(saved)
        job = partial(hint_within, saved.replay(), aim=progress.aim if progress else None)
        advice = None if saved.is_over else await self._run(asked, job)
        if advice is None:
            return HintView(self._table.view(), None, tr("The game is over."))
        self._table.record_hint(saved.id)
        cards = list(map(str, advice.cards))
        return HintView(self._table.view(), str(advice.move), advice.reason, advice.pattern, cards)

    def warning(self, asked: MoveRequest) -> MoveWarning:
        """It uses seen cards only. A stranded card matters only where the aim is a win."""
        saved, move = self._table.at(asked.revision), Move.parse(asked.move)
        game = saved.replay()
        must_win = not saved.run or saved.run.challenge.kind is Kind.BOARDS
        lookout = Lookout(game.referee, game.position)
        if must_win and move in game.legal_moves() and (found := lookout.why_not(move)):
            return MoveWarning(found.sentence, found.pattern, list(map(str, found.cards)))
        return MoveWarning()

    async def guide(self, asked: AtRevision) -> GuideStep:
        """It looks at the stock, but only for the first moves, so the game is not assisted."""
        saved = self._table.at(asked.revision)
        move = None if saved.run else await self._run(asked, partial(guided_move, saved.replay()))
        return GuideStep(str(move) if move else None)

    async def verdict(self, asked: VerdictRequest) -> Peek:
        saved, way = await self._ask(asked, _any_way)
        if asked.indicator and not self._table.view().settings.indicator:
            raise StaleError
        return self._peeked(saved, way.verdict, way.message)

    async def winning_move(self, asked: AtRevision) -> Peek:
        saved, way = await self._ask(asked, _best_way)
        peek = self._peeked(saved, way.verdict, way.message)
        if way.line and way.verdict is Verdict.WINNABLE:
            peek.move = str(way.line[0])
            game = saved.replay()
            peek.reason = what_it_does(game.referee, game.position, way.line[0])
            lead = tr("Toward the goal.") if saved.run else tr("A winning move.")
            peek.message = joined(" ", lead, peek.reason)
        return peek

    async def solution(self, asked: AtRevision) -> Peek:
        saved, way = await self._ask(asked, _best_way)
        peek = self._peeked(saved, way.verdict, way.message)
        peek.frames = frames(saved.replay(saved.line + line_of(way.line)))
        return peek

    async def rewind(self, asked: AtRevision) -> Peek:
        """Go back to the last winnable position. The verdict is that of the start."""
        saved, last = await self._ask(asked, _last_chance)
        if last is None:
            return self._peeked(saved, Verdict.UNKNOWN, _VERDICTS[Verdict.UNKNOWN])
        if last < 0:
            lost = tr("The goal was out of reach before this board began.")
            never = never_winnable(saved.replay().referee)
            return self._peeked(saved, Verdict.UNWINNABLE, lost if saved.run else never)
        undone = saved.cursor - last
        peek = self._peeked(saved, Verdict.WINNABLE, _taken_back(undone, bool(saved.run)))
        peek.undone = undone
        if undone:
            peek.view = self._table.go_back(asked, last)
        return peek

    async def review(self, asked: ReviewRequest) -> ReviewView:
        """A review peeks, so it makes a game that is continued an assisted one."""
        saved, on_the_table = self._table.find(asked.game)
        as_it_stands = on_the_table and not asked.recorded
        game = saved.replay(saved.line if as_it_stands else recorded_line(saved))
        found = await self._solver.run(partial(_review, _progress(saved), game), SOLVER_SECONDS)
        if found.finding is not Finding.UNKNOWN:
            self._table.record_review(saved.id)
        better = saved.replay(line_of([*game.moves[: found.branch], *found.line]))
        name, title, better_label = _FINDINGS[found.finding]
        return ReviewView(
            view=self._table.view(),
            id=saved.board_id,
            rules=rules_view(saved.rules),
            deal=deal_label(saved),
            finding=name,
            title=title,
            summary=found.reason,
            pattern=found.pattern,
            cards=list(map(str, found.cards)),
            branch=found.branch,
            lost_at_branch=found.number is not None,
            better=str(found.better) if found.better else None,
            frames=frames(game),
            better_label=better_label,
            better_summary=found.how_near or found.reason,
            better_frames=frames(better) if found.line else [],
        )

    async def fewest_moves(self, asked: AtRevision) -> FewestMoves:
        saved = self._table.at(asked.revision)
        if saved.run or not saved.is_over:
            raise IllegalMoveError(tr("The fewest moves are told once the game is won"))
        found = await self._run(asked, partial(review_within, saved.replay()))
        return FewestMoves(found.fewest_moves or saved.cursor, found.fewest_proven)

    async def _ask(
        self, asked: AtRevision, job: Callable[[Progress | None, Game, Budget], _Result]
    ) -> tuple[SavedGame, _Result]:
        saved = self._table.at(asked.revision)
        return saved, await self._run(asked, partial(job, _progress(saved), saved.replay()))

    async def _run(self, asked: AtRevision, job: Callable[[Budget], _Result]) -> _Result:
        """Put a question about the table. Raises `StaleError` if it changes before the answer."""
        self._solver.follow(asked.revision)
        result = await self._solver.run(job, SOLVER_SECONDS, revision=asked.revision)
        self._table.at(asked.revision)
        return result

    def _peeked(self, saved: SavedGame, verdict: Verdict, message: str) -> Peek:
        if verdict is not Verdict.UNKNOWN:
            self._table.record_peek(saved.id)
        return Peek(self._table.view(), verdict, message)
