"""A game: rules, a deal, the moves made, and a cursor into them."""

from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.points import points
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee, Status
from pyramid_solitaire.core.rules import Rules


class Game:
    """A game in play, with unlimited undo and redo."""

    def __init__(self, rules: Rules, deal: Deal) -> None:
        self._begin(Referee(rules, deal))

    @staticmethod
    def parse(rules: Rules, text: str | bytes) -> "Game":
        """Read a deal, or a position in mid-play. Raises `DealError`, naming what is wrong."""
        from pyramid_solitaire.notation.reader import read_one

        return game_from(rules, *read_one(text, rules).start())

    def _begin(self, referee: Referee) -> None:
        self._referee = referee
        self._moves: list[Move] = []
        self._positions = [referee.start]
        self._cursor = 0

    @property
    def rules(self) -> Rules:
        return self._referee.rules

    @property
    def deal(self) -> Deal:
        return self._referee.deal

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that led to the current position."""
        return tuple(self._moves[: self._cursor])

    @property
    def status(self) -> Status:
        return self._referee.status(self._positions[self._cursor])

    @property
    def points(self) -> int:
        """The points earned since the deal, by every card that has gone."""
        return points(self._referee, self._positions[self._cursor])

    def legal_moves(self) -> list[Move]:
        """Every legal move: the removals, then any draw or recycle."""
        return self._referee.legal_moves(self._positions[self._cursor])

    def play(self, move: Move | str) -> None:
        """Make a move, and forget any that were undone.

        Raises `NotationError` or `IllegalMoveError`, and then nothing has changed.
        """
        if isinstance(move, str):
            move = Move.parse(move)
        after = self._referee.apply(self._positions[self._cursor], move)
        self._moves[self._cursor :] = [move]
        self._cursor += 1
        self._positions[self._cursor :] = [after]

    def undo(self) -> Move | None:
        """Take back one move and return it; None at the start."""
        if self._cursor == 0:
            return None
        self._cursor -= 1
        return self._moves[self._cursor]

    def redo(self) -> Move | None:
        """Make the last undone move again and return it; None if there is none."""
        if self._cursor == len(self._moves):
            return None
        self._cursor += 1
        return self._moves[self._cursor - 1]

    def __repr__(self) -> str:
        return f"<Game of {self.rules.title}, {self.status} after {self._cursor} moves>"


# Functions, not methods, so that referees and positions stay out of the public library.


def game_from(rules: Rules, deal: Deal, start: Position | None) -> Game:
    """A game that begins at `start`, which undo cannot pass. None is the fresh deal."""
    game = Game.__new__(Game)
    game._begin(Referee(rules, deal, start))
    return game


def referee_and_position(game: Game) -> tuple[Referee, Position]:
    """A game's referee and its current position."""
    return game._referee, game._positions[game._cursor]


def positions(game: Game) -> list[Position]:
    """Every position from the start to the current one."""
    return game._positions[: game._cursor + 1]
