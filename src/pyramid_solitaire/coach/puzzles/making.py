"""Where puzzles come from: a seed, the date, or a slip of the player's own."""

from collections.abc import Iterator
from datetime import date
from enum import Enum, auto
from itertools import islice
from random import Random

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
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.questions import Searcher

SEEDS = range(2**32)

_FEWEST_CARDS = 6
#: Endgames to try for the kind of answer that is wanted, before any kind will do, and in all.
_PATIENCE = 1_000
_MOST_ENDGAMES = 5_000

#: A puzzle within so many points of the player's rating is near enough.
_NEAR = 150
_CANDIDATES = 4

#: The positions that are looked through for one in which a slip has a single right answer.
_MOST_POSITIONS = 300


class _Answer(Enum):
    """Each kind is as likely as the others, so that no blind rule does better than guessing."""

    TEMPTING_PAIR = auto()
    OTHER_PAIR = auto()
    TURN = auto()


def seeds_from(seed: int) -> Iterator[int]:
    chance = Random(seed)
    while True:
        yield pick(chance, SEEDS)


def seeded_puzzle(rules: Rules, seed: int, budget: Budget = UNLIMITED) -> Puzzle:
    """The same on every device. Raises `NoPuzzleError` if the rules or the budget allow none."""
    chance = Random(seed)
    wanted = pick(chance, [a for a in _Answer if a is not _Answer.TURN or has_talon(rules)])
    for tries in range(_MOST_ENDGAMES):
        with Searcher(endgame(rules, chance), budget) as searcher:
            for position, fork in _forks_to_a_win(searcher, chance):
                answer = _answer_of(searcher, position, fork)
                if answer is wanted or (answer and tries > _PATIENCE):
                    wrong = refutations(searcher.referee, position, fork.losing)
                    if all(refutation.pattern for refutation in wrong.values()):
                        return worked_out(searcher, position)
    raise NoPuzzleError(f"No puzzle of {rules.title} was found")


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
    return seeded_puzzle(Rules.named(), SEEDS.stop + day.toordinal(), budget)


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


def _forks_to_a_win(searcher: Searcher, chance: Random) -> Iterator[tuple[Position, Fork]]:
    """The positions of one random way to win, while enough of the tableau is left."""
    referee = searcher.referee
    position = referee.start
    if not can_win(searcher, position):
        return
    while position.tableau.bit_count() >= _FEWEST_CARDS:
        fork = fork_at(searcher, position)
        yield position, fork
        removals = [move for move in fork.winning if move.cards]
        position = referee.apply(position, pick(chance, removals or fork.winning))


def _answer_of(searcher: Searcher, position: Position, fork: Fork) -> _Answer | None:
    """None unless there is one right move, a choice of pairs, and no King to take first."""
    removals = [move for move in fork.winning + fork.losing if move.cards]
    if not fork.has_only_move or len(removals) < 2 or any(len(m.cards) == 1 for m in removals):
        return None
    (move,) = fork.winning
    if not move.cards:
        return _Answer.TURN
    is_tempting = move == by_rule_of_thumb(searcher.referee, position)[0]
    return _Answer.TEMPTING_PAIR if is_tempting else _Answer.OTHER_PAIR
