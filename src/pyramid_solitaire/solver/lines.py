"""From the kernels' steps to moves, each one checked by the referee as it is made."""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate

from pyramid_solitaire.core.cards import DECK, KING, Card
from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.moves import DRAW, RECYCLE, Move, removal
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.kernels.moves.steps import NOWHERE, STOCK_TOP, WASTE_TOP, parts_of

_KINGS = {card for card in DECK if card.rank == KING}


class _Replay:
    """A line as it is made. A step spells out most of its moves, but Kings go in three more ways.

    - A hidden King was left out of the search (HIDDEN_KINGS). It goes whenever it shows.
    - Kings that lie on a step's cards are only counted (KINGS_PUT_OFF). They go first.
    - A King that was put off until after a recycle goes where it last showed, in the pass before.
    """

    def __init__(self, referee: Referee, start: Position, hidden_kings: bool) -> None:
        self.referee = referee
        self.start = self.position = start
        self.line: list[Move] = []
        self._dealt = referee.deal.cards
        self._first_face_down = STOCK_TOP + referee.rules.open_stock
        self._hidden = (
            _KINGS.intersection(sum(start.wastes, start.stock)) if hidden_kings else set()
        )

    def follow(self, steps: Iterable[int]) -> None:
        for kings, turns, first, second in map(parts_of, steps):
            if first >= WASTE_TOP and (turns or self._hidden):
                self._turn_stock(turns)
            if kings:
                self._remove_kings_on(first, second, kings)
            if first < self._first_face_down:
                self._remove_at(first, second)
            elif first != NOWHERE:
                self._remove_where_last_shown(self._card_at(first))
        self._remove_last_hidden_kings()

    def _card_at(self, place: int) -> Card:
        if place < WASTE_TOP:
            return self._dealt[place]
        if place < STOCK_TOP:
            return self.position.wastes[place - WASTE_TOP][-1]
        return self.position.stock[place - STOCK_TOP]

    def _remove_at(self, first: int, second: int) -> None:
        card = self._card_at(first)
        move = removal(card) if second == NOWHERE else removal(card, self._card_at(second))
        self.position = self.referee.remove(self.position, move)
        self.line.append(move)

    def _play(self, move: Move) -> None:
        self.position = self.referee.apply(self.position, move)
        self.line.append(move)
        self._hidden.difference_update(move.cards)

    def _turn_stock(self, turns: int) -> None:
        """Make so many draws and recycles, and remove each hidden King that shows on the way."""
        while True:
            if self._hidden and (move := self._move_for_hidden_king(may_draw=turns > 0)):
                self._play(move)
            elif not turns:
                return
            elif self.position.stock:
                turns -= self._draw_up_to(turns)
            else:
                self._play(RECYCLE)
                turns -= 1

    def _draw_up_to(self, most: int) -> int:
        """Draw until the stock runs out or a hidden King is next, and say how many times."""
        stock, each = self.position.stock, self.referee.rules.draw
        draws = most if most * each <= len(stock) else (len(stock) + each - 1) // each
        for king in self._hidden:
            if king in stock[:draws]:
                draws = stock.index(king)
        self.position = self.referee.draw(self.position, draws)
        self.line += [DRAW] * draws
        return draws

    def _move_for_hidden_king(self, may_draw: bool) -> Move | None:
        """The removal of one that shows, or else the draw that shows one."""
        stock, waste = self.position.stock, self.position.wastes[0]
        if waste and waste[-1] in self._hidden:
            return removal(waste[-1])
        if not stock or stock[0] not in self._hidden:
            return None
        if self.referee.rules.open_stock:
            return removal(stock[0])
        return DRAW if may_draw else None

    def _remove_last_hidden_kings(self) -> None:
        """With the deck as the goal, they may be all that is left."""
        while self._hidden and not self.referee.is_won(self.position):
            if not (move := self._move_for_hidden_king(may_draw=True)):
                return
            self._play(move)

    def _remove_kings_on(self, first: int, second: int, kings: int) -> None:
        for place in (first, second):
            while kings and place >= WASTE_TOP and (top := self._card_at(place)) in _KINGS:
                self._play(removal(top))
                kings -= 1

    def _remove_where_last_shown(self, king: Card) -> None:
        """Go back for a King that was put off, and play the rest of the line without it."""
        referee = self.referee
        positions = enumerate(accumulate(self.line, referee.apply, initial=self.start))
        shown = [index for index, position in positions if king in referee.tops(position)]
        self.line.insert(shown[-1], removal(king))
        self.position = reduce(referee.apply, self.line, self.start)


def replayed(
    referee: Referee, position: Position, steps: Iterable[int], hidden_kings: bool = False
) -> tuple[tuple[Move, ...], Position]:
    """The moves of some steps, and the position that they lead to."""
    replay = _Replay(referee, position, hidden_kings)
    try:
        replay.follow(steps)
    except (IllegalMoveError, IndexError) as error:
        raise RuntimeError(f"The solver gave an illegal move for {referee.deal}") from error
    return tuple(replay.line), replay.position


def winning_line(
    referee: Referee, position: Position, steps: Iterable[int], hidden_kings: bool
) -> tuple[Move, ...]:
    """The moves of a win. Raises rather than return a line that does not win."""
    line, end = replayed(referee, position, steps, hidden_kings)
    if not referee.is_won(end):
        raise RuntimeError(f"The solver's line does not win {referee.deal}")
    return line
