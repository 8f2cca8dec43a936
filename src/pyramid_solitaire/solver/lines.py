"""From the kernels' steps to moves, each one checked by the referee as it is made."""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate

from pyramid_solitaire.core.cards import DECK, KING, Card
from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.moves import DRAW, RECYCLE, Move, removal
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.kernels.steps import NOWHERE, STOCK_TOP, WASTE_TOP, parts_of

_KINGS = {card for card in DECK if card.rank == KING}


class _Replay:
    def __init__(self, referee: Referee, start: Position, hidden_kings: bool) -> None:
        self.referee = referee
        self.start = start
        self.line: list[Move] = []
        #: The talon's cards that the search did not see, and that go whenever they show.
        self.hidden = _KINGS.intersection(sum(start.wastes, start.stock)) if hidden_kings else set()

    def follow(self, steps: Iterable[int]) -> Position:
        referee, hidden, line, position = self.referee, self.hidden, self.line, self.start
        cards, remove, each = referee.deal.cards, referee.remove, referee.rules.draw
        unseen = STOCK_TOP + referee.rules.open_stock  # and the places after it
        for kings, turns, first, second in map(parts_of, steps):
            if first < WASTE_TOP:
                card = cards[first]
            else:
                _, stock, wastes, _ = position
                if turns * each > len(stock) or (
                    hidden and not hidden.isdisjoint(wastes[0][-1:] + stock[: turns + 1])
                ):
                    position = self._turn_stock(position, turns)
                elif turns:
                    position = referee.draw(position, turns)
                    line += [DRAW] * turns
                if first == NOWHERE:
                    continue
                if first >= unseen:
                    position = self._remove_when_last_shown(position.stock[first - STOCK_TOP])
                    continue
                if kings:
                    position = self._remove_kings(position, kings, first, second)
                card = _top(position, first)
            if second == NOWHERE:
                move = removal(card)
            else:
                other = cards[second] if second < WASTE_TOP else _top(position, second)
                move = removal(card, other)
            position = remove(position, move.cards)
            line.append(move)
        while hidden and not referee.is_won(position) and (last := self._for_hidden(position, 1)):
            position = self._play(position, last)
        return position

    def _turn_stock(self, position: Position, turns: int) -> Position:
        """Turns that may be more than a run of draws, by meeting a recycle or a hidden card."""
        while True:
            if self.hidden and (move := self._for_hidden(position, turns)):
                position = self._play(position, move)
            elif not turns:
                return position
            elif stock := position.stock:
                run = min(turns, -(-len(stock) // self.referee.rules.draw))
                for card in self.hidden.intersection(stock[:run]):
                    run = min(run, stock.index(card))
                position, turns = self.referee.draw(position, run), turns - run
                self.line += [DRAW] * run
            else:
                position, turns = self._play(position, RECYCLE), turns - 1

    def _for_hidden(self, position: Position, turns: int) -> Move | None:
        """The removal of a hidden card that shows, or with turns to go, the draw that shows one."""
        _, stock, (waste,), _ = position
        if waste and waste[-1] in self.hidden:
            return removal(waste[-1])
        if not stock or stock[0] not in self.hidden:
            return None
        if self.referee.rules.open_stock:
            return removal(stock[0])
        return DRAW if turns else None

    def _remove_kings(self, position: Position, kings: int, *places: int) -> Position:
        for place in places:
            while kings and place >= WASTE_TOP and (top := _top(position, place)) in _KINGS:
                position, kings = self._play(position, removal(top)), kings - 1
        return position

    def _remove_when_last_shown(self, king: Card) -> Position:
        """Go back for a King that the search put off, and play the line again without it."""
        referee = self.referee
        positions = enumerate(accumulate(self.line, referee.apply, initial=self.start))
        shown = [index for index, position in positions if king in referee.tops(position)]
        self.line.insert(shown[-1], removal(king))
        return reduce(referee.apply, self.line, self.start)

    def _play(self, position: Position, move: Move) -> Position:
        self.line.append(move)
        self.hidden.difference_update(move.cards)
        return self.referee.apply(position, move)


def _top(position: Position, place: int) -> Card:
    return position.stock[0] if place == STOCK_TOP else position.wastes[place - WASTE_TOP][-1]


def replayed(
    referee: Referee, position: Position, steps: Iterable[int], hidden_kings: bool = False
) -> tuple[tuple[Move, ...], Position]:
    """The moves of some steps, and the position that they lead to."""
    replay = _Replay(referee, position, hidden_kings)
    try:
        end = replay.follow(steps)
    except (IllegalMoveError, IndexError) as error:
        raise RuntimeError(f"The solver gave an illegal move for {referee.deal}") from error
    return tuple(replay.line), end


def winning_line(
    referee: Referee, position: Position, steps: Iterable[int], hidden_kings: bool
) -> tuple[Move, ...]:
    """The moves of a win. Raises rather than return a line that does not win."""
    line, end = replayed(referee, position, steps, hidden_kings)
    if not referee.is_won(end):
        raise RuntimeError(f"The solver's line does not win {referee.deal}")
    return line
