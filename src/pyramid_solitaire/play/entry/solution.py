"""The solver's answer for entered cards that are all known."""

from functools import partial

from pyramid_solitaire.coach.solutions import solution_to_watch
from pyramid_solitaire.coach.summaries import best_in_words, solution_in_words
from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.scoring.targets import Target, target_in_words, value_of
from pyramid_solitaire.core.wording import joined, tr
from pyramid_solitaire.notation.steps import steps
from pyramid_solitaire.play.entry.draft import followed
from pyramid_solitaire.play.entry.views import EntryEdit, EntrySolution
from pyramid_solitaire.play.presenters.board import frames
from pyramid_solitaire.play.presenters.rules import rules_view
from pyramid_solitaire.play.solver import Solver
from pyramid_solitaire.records.history.solutions_seen import note_solution_seen
from pyramid_solitaire.records.storage import Storage
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.reaching import reach_within
from pyramid_solitaire.solver.verdict import Verdict

SECONDS = 20.0


def best_line(
    game: Game, target: Target | None, must_win: bool, budget: Budget
) -> tuple[str, tuple[Move, ...]]:
    """A summary and a line. Where no win exists, the line goes as far as any can."""
    if target:
        best = reach_within(game, target, budget, True, must_win)
        already = value_of(target, game.referee, game.position)
        return best_in_words(target, best, True, must_win, already), best.moves
    found = solution_to_watch(game, budget)
    if found.verdict is not Verdict.UNWINNABLE:
        return solution_in_words(found, found.shortest), found.moves
    nearest, line = best_line(game, Target("cards"), False, budget)
    return joined(" ", tr("It cannot be won."), nearest), line


async def solve_entry(storage: Storage, solver: Solver, edit: EntryEdit) -> EntrySolution:
    """The line as frames, which is how a tab that was opened with version 2 asks for it."""
    target = Target.parse(edit.target) if edit.target else None
    play = followed(storage, edit, whole=True)
    game, rules = play.game, play.game.rules
    summary, line = await solver.run(partial(best_line, game, target, edit.must_win), SECONDS)
    if line:
        note_solution_seen(storage, game.deal)
    captions = list(steps(game, line, play.name, fold_draws=False))
    for move in line:
        game.play(move)
    title = target_in_words(target) if target else "solution"
    suitless = [str(card) for card in DECK if card not in play.with_suits]
    return EntrySolution(
        rules_view(rules), title[0].upper() + title[1:], summary, frames(game), captions, suitless
    )
