"""Finding the position that a line leads to, without replaying what was replayed last time."""

from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.records.lines import Line, begins_with
from pyramid_solitaire.records.saved import SavedGame


class Replayer:
    """Keeps one `Game` in step with a line, so that a move costs the same however long that is.

    It is only a cache, checked against the stored game at each use. Use it inside a transaction,
    which keeps other threads out.
    """

    def __init__(self) -> None:
        self._dealt: object = None
        self._game: Game
        self._line: Line = ()

    def after(self, saved: SavedGame, line: Line) -> tuple[Referee, Position]:
        """Raises `IllegalMoveError` if the line cannot be played."""
        if self._dealt != (dealt := (saved.rules, saved.deal, saved.start)):
            self._dealt, self._game, self._line = dealt, saved.replay(()), ()
        made = self._undo_to_where_it_parts(line)
        try:
            for move in line[made:]:
                self._game.play(move)
                made += 1
        finally:
            self._line = line[:made]
        return self._game.referee, self._game.position

    def _undo_to_where_it_parts(self, line: Line) -> int:
        shared = min(len(line), len(self._line))
        if not begins_with(line, self._line[:shared]):
            shared = next(index for index in range(shared) if line[index] != self._line[index])
        for _ in self._line[shared:]:
            self._game.undo()
        return shared
