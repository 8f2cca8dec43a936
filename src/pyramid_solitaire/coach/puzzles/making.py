"""Where puzzles come from: a seed, the date, or a slip of the player's own."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from random import Random
from typing import NamedTuple

from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb
from pyramid_solitaire.coach.puzzles.endgames import endgame, has_talon, pick
from pyramid_solitaire.coach.puzzles.puzzle import (
    Fork,
    NoPuzzleError,
    Puzzle,
    can_win,
    fork_at,
    refutations,
    worked_out,
)
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.questions import Searcher

#: No more than a 32-bit Python, like the site's, can take the length of.
SEEDS = range(2**31 - 1)

_FEWEST_CARDS = 6
#: Endgames to try for the kind of answer that is wanted, before any kind will do, and in all.
_PATIENCE = 600
_MOST_ENDGAMES = 5_000

#: A puzzle within so many points of the player's rating is near enough.
_NEAR = 150
_CANDIDATES = 4

#: The positions that are looked through for one in which a slip has a single right answer.
_MOST_POSITIONS = 300


class _Answer(NamedTuple):
    """What a blind rule could tell of the right move. Each kind gets its share, so none pays."""

    is_pair: bool
    uncovers_most: bool = False
    is_listed_last: bool = False  #: of the pairs: furthest to the right, or with the waste


_PAIRS = [_Answer(True, most, last) for most in (False, True) for last in (False, True)]
_PAIRS_AND_TURNS = _PAIRS * 3 + [_Answer(is_pair=False)] * 4


def seeds_from(seed: int) -> Iterator[int]:
    """An endless series, in which the kinds of answer come in no order that could be learnt."""
    chance = Random(seed)
    while True:
        yield pick(chance, SEEDS)


def seeded_puzzle(rules: Rules, seed: int, budget: Budget = UNLIMITED) -> Puzzle:
    """The same on every device. Raises `NoPuzzleError` if the rules or the budget allow none."""
    chance = Random(seed)
    kinds = _PAIRS_AND_TURNS if has_talon(rules) else _PAIRS
    wanted = kinds[seed % len(kinds)]
    for tries in range(_MOST_ENDGAMES):
        with Searcher(endgame(rules, chance), budget) as searcher:
            for position, fork in _only_moves(searcher, chance):
                if tries > _PATIENCE or _answer_of(searcher.referee, position, fork) == wanted:
                    wrong = refutations(searcher.referee, position, fork.losing)
                    if all(refutation.pattern for refutation in wrong.values()):
                        return worked_out(searcher, position)
    raise NoPuzzleError(tr("No puzzle of {game} was found", game=rules.title))


def puzzle_near(rules: Rules, rating: int, seed: int, budget: Budget = UNLIMITED) -> Puzzle:
    """The first of a few puzzles that is near a rating, or else the nearest of them."""
    made = []
    for each in islice(seeds_from(seed), _CANDIDATES):
        made.append(seeded_puzzle(rules, each, budget))
        if abs(made[-1].rating - rating) <= _NEAR:
            break
    return min(made, key=lambda puzzle: abs(puzzle.rating - rating))


def daily_puzzle(day: date, budget: Budget = UNLIMITED) -> Puzzle:
    """Everyone's puzzle for a day, in Classic. Its seed is one that `seeds_from` never gives."""
    return seeded_puzzle(Rules.named(), SEEDS.stop + next(seeds_from(day.toordinal())), budget)


def slip_puzzle(game: Game, number: int, budget: Budget = UNLIMITED) -> Puzzle | None:
    """The move of this number, from 1, as the tempting one in a puzzle; None if it makes none.

    Where several moves would have won, some are played first, so long as the slip stays one.
    """
    slip, waiting = game.moves[number - 1], [game.positions[number - 1]]
    looked_at: set[Position] = set()
    with Searcher(game.referee, budget) as searcher:
        if not can_win(searcher, waiting[0]):
            return None
        while waiting and len(looked_at) < _MOST_POSITIONS:
            position = waiting.pop()
            if position in looked_at or slip not in game.referee.legal_moves(position):
                continue
            looked_at.add(position)
            fork = fork_at(searcher, position)
            if slip in fork.losing and fork.has_only_move:
                return worked_out(searcher, position)
            if slip in fork.losing:
                waiting += [game.referee.apply(position, move) for move in reversed(fork.winning)]
    return None


def _only_moves(searcher: Searcher, chance: Random) -> Iterator[tuple[Position, Fork]]:
    """On one random way to win: where there is a choice of pairs, no King, and one right move."""
    referee = searcher.referee
    position = referee.start
    if not can_win(searcher, position):
        return
    while position.tableau.bit_count() >= _FEWEST_CARDS:
        moves = referee.legal_moves(position)
        sizes = [len(move.cards) for move in moves]
        if sizes.count(2) > 1 and 1 not in sizes:
            fork = fork_at(searcher, position)
            if fork.has_only_move:
                yield position, fork
            move = pick(chance, [move for move in fork.winning if move.cards] or fork.winning)
        else:
            winning = (m for m in moves[:-1] if can_win(searcher, referee.apply(position, m)))
            move = next(winning, moves[-1])
        position = referee.apply(position, move)


def _answer_of(referee: Referee, position: Position, fork: Fork) -> _Answer:
    (move,) = fork.winning
    if not move.cards:
        return _Answer(is_pair=False)
    *_, last = referee.removals(position)
    return _Answer(True, move == by_rule_of_thumb(referee, position)[0], move == last)
