"""A puzzle, and how one is worked out from a position."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb
from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.coach.patterns.reasons import Lookout
from pyramid_solitaire.coach.puzzles.ratings import chance_of_finding, rating_of
from pyramid_solitaire.coach.wording import named
from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.view import View
from pyramid_solitaire.core.wording import tr
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.verdict import Verdict


class NoPuzzleError(PyramidError):
    """The position is no puzzle, or none was found within the solver's limits."""


class Refutation(NamedTuple):
    """Why a move is wrong. Where no pattern proves it, the solver has."""

    reason: str
    pattern: Pattern | None = None
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Question:
    """An only-move. `wrong` has every other legal move, the most tempting first."""

    index: int  #: of its move in the puzzle's line
    position: Position
    move: Move
    wrong: dict[Move, Refutation]


@dataclass(frozen=True)
class Puzzle:
    """The player finds each question's move, and the rest of `line` is played for them.

    It holds every answer, so playing it needs no solver.
    """

    referee: Referee
    line: tuple[Move, ...]  #: a whole win
    questions: tuple[Question, ...]
    rating: int

    @property
    def move(self) -> Move:
        return self.line[0]

    @property
    def pattern(self) -> Pattern | None:
        """What the most tempting wrong first move falls into."""
        return next(iter(self.questions[0].wrong.values())).pattern

    def game(self) -> Game:
        return Game(self.referee.rules, self.referee.deal, self.referee.start)

    def view(self, position: Position | None = None) -> View:
        """A position of the puzzle, or else its start, with every card on show."""
        position = position or self.referee.start
        dealt = enumerate(self.referee.deal.cards[: self.referee.rules.layout.size])
        tableau = tuple(card if position.tableau >> slot & 1 else None for slot, card in dealt)
        return replace(
            self.referee.view(position), tableau=tableau, stock=position.stock, unseen=()
        )


class Fork(NamedTuple):
    """The legal moves of a position by their verdicts, the most tempting first."""

    winning: list[Move]
    losing: list[Move]

    @property
    def has_only_move(self) -> bool:
        return len(self.winning) == 1 and bool(self.losing)


def can_win(searcher: Searcher, position: Position) -> bool:
    """An undecided position is an error: passing over it would tie puzzles to a device's speed."""
    verdict = Verdict.WINNABLE if searcher.referee.is_won(position) else searcher.any_win(position)
    if verdict is Verdict.UNKNOWN:
        raise NoPuzzleError(tr("The solver has no puzzle to give within its limits"))
    return verdict is Verdict.WINNABLE


def fork_at(searcher: Searcher, position: Position) -> Fork:
    """The position must be winnable, so that its last move need not be tried if no other wins."""
    referee, fork = searcher.referee, Fork([], [])
    moves = by_rule_of_thumb(referee, position)
    for move in moves:
        must_win = move is moves[-1] and not fork.winning
        wins = must_win or can_win(searcher, referee.apply(position, move))
        (fork.winning if wins else fork.losing).append(move)
    return fork


def puzzle_of(game: Game, budget: Budget = UNLIMITED) -> Puzzle:
    """The puzzle in a game's position. Raises `NoPuzzleError` unless just one move wins."""
    with Searcher(game.referee, budget) as searcher:
        position = game.position
        if not (can_win(searcher, position) and fork_at(searcher, position).has_only_move):
            raise NoPuzzleError(tr("This is not a puzzle: exactly one move must keep the win"))
        return worked_out(searcher, position)


def worked_out(searcher: Searcher, start: Position) -> Puzzle:
    """The puzzle at a position that has an only-move.

    A later only-move is asked unless it ends the game, or its rivals are all removals that the
    player has turned down before.
    """
    referee, position = searcher.referee, start
    line: list[Move] = []
    questions: list[Question] = []
    turned_down: set[Move] = set()
    chance = 1.0
    while not referee.is_won(position):
        fork = fork_at(searcher, position)
        move = fork.winning[0]
        after = referee.apply(position, move)
        is_new = not turned_down.issuperset(fork.losing) and not referee.is_won(after)
        if fork.has_only_move and (is_new or not line):
            wrong = refutations(referee, position, fork.losing)
            questions.append(Question(len(line), position, move, wrong))
            turned_down.update(each for each in fork.losing if each.cards)
            chance *= chance_of_finding(searcher, position, move)
        line.append(move)
        position = after
    # The answer rests on every card, so none may lie face down.
    begun = Referee(replace(referee.rules, face_down=False), referee.deal, start)
    return Puzzle(begun, tuple(line), tuple(questions), rating_of(chance))


def refutations(referee: Referee, position: Position, moves: list[Move]) -> dict[Move, Refutation]:
    lookout = Lookout(referee, position, sees_all=True)

    def refutation(move: Move) -> Refutation:
        if found := lookout.why_not(move):
            return Refutation(found.sentence, found.pattern, found.cards)
        if move.cards:
            return Refutation(
                tr(
                    "No way of playing wins after taking the {cards}.",
                    cards=named(referee.deal, move.cards),
                )
            )
        return Refutation(tr("No way of playing wins after turning the stock here."))

    return {move: refutation(move) for move in moves}
