"""What to do next in a followed game: Hint's move while cards are unknown, then a whole line."""

from collections.abc import Iterator, Sequence
from functools import partial

from pyramid_solitaire.coach.hints.aims import Aim
from pyramid_solitaire.coach.hints.choice import hint_within
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import DRAW, Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Status
from pyramid_solitaire.core.scoring.targets import Target, value_of
from pyramid_solitaire.core.wording import joined, percent, tr, trc
from pyramid_solitaire.play.entry.draft import followed
from pyramid_solitaire.play.entry.solution import SECONDS, best_line
from pyramid_solitaire.play.entry.views import EntryEdit
from pyramid_solitaire.play.follow.followed import Followed
from pyramid_solitaire.play.follow.views import Advice, AdvisedStep
from pyramid_solitaire.play.solver import Solver
from pyramid_solitaire.records.history.solutions_seen import note_solution_seen
from pyramid_solitaire.records.storage import Storage
from pyramid_solitaire.solver.budget import Budget


async def advise(storage: Storage, solver: Solver, edit: EntryEdit) -> Advice:
    target = Target.parse(edit.target) if edit.target else None
    play = followed(storage, edit)
    advice = await solver.run(partial(advice_for, play, target, edit.must_win), SECONDS)
    if advice.exact and advice.steps:
        note_solution_seen(storage, play.game.deal)
    return advice


def advice_for(play: Followed, target: Target | None, must_win: bool, budget: Budget) -> Advice:
    game = play.game
    if game.status is Status.WON:
        return Advice(tr("The game is won."), [], exact=True)
    if not game.deal.unknown:
        summary, line = best_line(game, target, must_win, budget)
        return Advice(summary, list(_steps(play, line)), exact=True)
    target = None if must_win else target  # while cards are unknown, the win comes first
    if target and _is_reached(game, target):
        return Advice(tr("The target has been reached."), [], exact=False)
    hint = hint_within(game, budget, Aim(target) if target else None)
    if hint is None:
        return Advice(tr("No move is left."), [], exact=False)
    share = hint.candidates[hint.move]
    chance = share and min(max(share, 0.01), 0.99)  # guesses make nothing certain
    return Advice(_odds(target, chance), list(_steps(play, [hint.move])), False, chance)


def _is_reached(game: Game, target: Target) -> bool:
    """Nothing is claimed where it would rest on a guess at the cards that had gone before."""
    view = game.view()
    if target.at_least is None or (target.name != "cards" and view.unseen_gone):
        return False
    return value_of(target, game.referee, game.position) >= target.at_least


def _odds(target: Target | None, chance: float) -> str:
    share = percent(chance)
    if target is None:
        if not chance:
            return tr("No guess at the unseen cards can be won from here.")
        return tr("It can be won in {share} of guesses at the unseen cards.", share=share)
    if target.at_least is None:
        return tr("No move does better in {share} of guesses at the unseen cards.", share=share)
    if not chance:
        return tr("No guess at the unseen cards reaches the target.")
    return tr("The target is in reach in {share} of guesses at the unseen cards.", share=share)


def _steps(play: Followed, line: Sequence[Move]) -> Iterator[AdvisedStep]:
    referee, position = play.game.referee, play.game.position
    draws = 0
    for number, move in enumerate(line, 1):
        before, position = position, referee.apply(position, move)
        if move == DRAW:
            draws += 1
            if number == len(line):
                yield AdvisedStep(_only_draws(draws), "", ["draw"] * draws)
        else:
            moves = ["draw"] * draws + [play.written(move)]
            yield AdvisedStep(_text(play, draws, move), _where(play, before, move), moves)
            draws = 0


def _only_draws(draws: int) -> str:
    return tr("Draw ×{times}", times=draws) if draws > 1 else trc("verb", "Draw")


def _text(play: Followed, draws: int, move: Move) -> str:
    cards = joined(" + ", *map(play.name, sorted(move.cards)))
    if draws > 1 and cards:
        # Translators: {cards} are those to remove, as in "5 + 8" or "K".
        return tr("Draw ×{times}, then {cards}", times=draws, cards=cards)
    if draws > 1:
        return tr("Draw ×{times}, then recycle", times=draws)
    if draws:
        return tr("Draw, then {cards}", cards=cards) if cards else tr("Draw, then recycle")
    if len(move.cards) == 1:
        return tr("Take the {card}", card=cards)
    return cards or trc("verb", "Recycle")


def _where(play: Followed, position: Position, move: Move) -> str:
    """The places of those of a move's cards that could be taken for another."""
    referee = play.game.referee
    in_reach = {card for other in referee.removals(position) for card in other.cards}
    names = list(map(play.name, in_reach))
    alike = [card for card in sorted(move.cards) if names.count(play.name(card)) > 1]
    places = (
        tr("{card} ({place})", card=play.name(card), place=referee.place(position, card))
        for card in alike
    )
    return joined(", ", *places)
