"""A game: rules, a deal, the moves made, and a cursor into them."""

from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee, Status
from pyramid_solitaire.core.scoring.points import points
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.view import View


class Game:
    """A game in play, with unlimited undo and redo.

    `start`, `referee`, `position` and `positions` serve this package, and are not public.
    """

    def __init__(self, rules: Rules, deal: Deal, start: Position | None = None) -> None:
        self.referee = Referee(rules, deal, start)
        self._moves: list[Move] = []
        self._positions = [self.referee.start]
        self._cursor = 0

    @property
    def position(self) -> Position:
        return self._positions[self._cursor]

    @property
    def positions(self) -> list[Position]:
        """Every position from the start to the current one."""
        return self._positions[: self._cursor + 1]

    @property
    def rules(self) -> Rules:
        return self.referee.rules

    @property
    def deal(self) -> Deal:
        return self.referee.deal

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that led to the current position."""
        return tuple(self._moves[: self._cursor])

    @property
    def status(self) -> Status:
        return self.referee.status(self.position)

    @property
    def points(self) -> int:
        """The points earned since the deal, by every card that has gone."""
        return points(self.referee, self.position)

    def view(self) -> View:
        """What the player has seen. `str(view)` is the position, with `??` for each other card."""
        return self.referee.view(self.position)

    def legal_moves(self) -> list[Move]:
        """Every legal move: the removals, then any draw or recycle."""
        return self.referee.legal_moves(self.position)

    def play(self, move: Move | str) -> None:
        """Make a move, and forget any that were undone.

        Raises `NotationError` or `IllegalMoveError`, and then nothing has changed.
        """
        if isinstance(move, str):
            move = Move.parse(move)
        after = self.referee.apply(self.position, move)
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
