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
        self._first_face_down = STOCK_TOP + referee.rules.open_stock
        self._hidden = _KINGS.intersection(sum(start.wastes, start.stock) if hidden_kings else ())

    def follow(self, steps: Iterable[int]) -> None:
        """This loop is much of an easy verdict's time, so it makes the plain removals itself."""
        dealt, remove, line = self.referee.deal.cards, self.referee.remove, self.line
        for kings, turns, first, second in map(parts_of, steps):
            if first < WASTE_TOP:
                card = dealt[first]
            elif (shown := self._bring_up(first, second, turns, kings)) is not None:
                card = shown
            else:
                continue
            if second == NOWHERE:
                move = removal(card)
            else:
                move = removal(card, dealt[second] if second < WASTE_TOP else self._card_at(second))
            self.position = remove(self.position, move)
            line.append(move)
        if self._hidden:  # with the deck as the goal, they may be all that is left
            self._remove_hidden_kings(may_draw=True)

    def _bring_up(self, first: int, second: int, turns: int, kings: int) -> Card | None:
        """Make a step's talon card available. None if that leaves the step nothing to remove."""
        position, hidden = self.position, self._hidden
        if turns * self.referee.rules.draw > len(position.stock) or (
            hidden and not hidden.isdisjoint(position.wastes[0][-1:] + position.stock[: turns + 1])
        ):  # it meets a recycle or a hidden King
            self._turn_stock(turns)
        elif turns:
            self.position = self.referee.draw(position, turns)
            self.line += [DRAW] * turns
        if kings:
            self._remove_kings_on(first, second, kings)
        if first < self._first_face_down:
            return self._card_at(first)
        if first != NOWHERE:
            self._remove_where_last_shown(self._card_at(first))
        return None

    def _card_at(self, place: int) -> Card:
        """For a place in the talon."""
        if place < STOCK_TOP:
            return self.position.wastes[place - WASTE_TOP][-1]
        return self.position.stock[place - STOCK_TOP]

    def _turn_stock(self, turns: int) -> None:
        """Make so many draws and recycles, and remove each hidden King that shows on the way."""
        while True:
            if self._hidden:
                self._remove_hidden_kings(may_draw=turns > 0)
            if not turns:
                return
            if self.position.stock:
                turns -= self._draw_up_to(turns)
            else:
                self.position = self.referee.recycle(self.position)
                self.line.append(RECYCLE)
                turns -= 1

    def _draw_up_to(self, most: int) -> int:
        """Draw until the stock runs out or a hidden King is next, and say how many times."""
        stock, each = self.position.stock, self.referee.rules.draw
        draws = most if most * each <= len(stock) else (len(stock) + each - 1) // each
        for king in self._hidden.intersection(stock[:draws]):
            draws = min(draws, stock.index(king))
        self.position = self.referee.draw(self.position, draws)
        self.line += [DRAW] * draws
        return draws

    def _remove_hidden_kings(self, may_draw: bool) -> None:
        """Those that show, and with `may_draw` those that a draw would show."""
        while self.position.tableau or not self.referee.is_won(self.position):
            stock, waste = self.position.stock, self.position.wastes[0]
            is_next = stock and stock[0] in self._hidden
            if waste and waste[-1] in self._hidden:
                self._remove_king(waste[-1])
            elif is_next and self.referee.rules.open_stock:
                self._remove_king(stock[0])
            elif is_next and may_draw:
                self.position = self.referee.draw(self.position)
                self.line.append(DRAW)
            else:
                return

    def _remove_king(self, king: Card) -> None:
        move = removal(king)
        self.position = self.referee.remove(self.position, move)
        self.line.append(move)
        self._hidden.discard(king)

    def _remove_kings_on(self, first: int, second: int, kings: int) -> None:
        for place in (first, second):
            while kings and place >= WASTE_TOP and (top := self._card_at(place)) in _KINGS:
                self._remove_king(top)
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
