"""How good each move looks for a target, to someone who has not seen every card."""

from dataclasses import dataclass
from itertools import islice

from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb, guesses, knows_all
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.scoring.targets import Target, perfect_value
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.reaching import reach_position

# Effort is counted in nodes, not seconds, so that a position always gets the same answer.
_GUESSES = 16
_NODES_A_GUESS = 1_500
_NODES_KNOWING_ALL = 100_000


@dataclass(frozen=True)
class Aim:
    """A target. In a challenge, clearing the board short of it also earns another board."""

    target: Target
    clearing_pays: bool = False


@dataclass(frozen=True)
class Prospects:
    """For each move, the most tempting first, what can follow it under each guess."""

    worths: dict[Move, list[int]]
    enough: int | None  #: the least worth that meets the target's amount, if it has one

    def shares(self) -> dict[Move, float]:
        """Of the guesses, those in which a move keeps the amount, or else the most there is."""
        bars = [self.enough or max(each) for each in zip(*self.worths.values(), strict=True)]
        return {
            move: sum(worth >= bar for worth, bar in zip(worths, bars, strict=True)) / len(bars)
            for move, worths in self.worths.items()
        }

    @property
    def best(self) -> list[Move]:
        """The moves that tie for first."""
        most = max(map(sum, self.worths.values()))
        return [move for move, worths in self.worths.items() if sum(worths) == most]


def prospects(searcher: Searcher, position: Position, aim: Aim) -> Prospects:
    """Play every legal move toward the target under several guesses at the unseen cards."""
    referee, target = searcher.referee, aim.target
    exact = knows_all(referee, position)
    searcher.budget = searcher.budget.with_nodes(_NODES_KNOWING_ALL if exact else _NODES_A_GUESS)
    a_board = perfect_value(target, referee)
    # Meeting the amount is worth more than any line that falls short, with its free board.
    enough = None if target.at_least is None else 2 * a_board + 1

    def worth(start: Position) -> int:
        line = reach_position(searcher, start, target)
        if enough and line.value >= (target.at_least or 0):
            return enough
        if aim.clearing_pays:
            cleared = line if line.wins else reach_position(searcher, start, target, must_win=True)
            if cleared.wins:
                return cleared.value + a_board
        return line.value

    worths: dict[Move, list[int]] = {move: [] for move in by_rule_of_thumb(referee, position)}
    for guessed, start in islice(guesses(referee, position), 1 if exact else _GUESSES):
        searcher.turn_to(guessed)
        for move, found in worths.items():
            found.append(worth(guessed.apply(start, move)))
    searcher.turn_to(referee)
    return Prospects(worths, enough)
