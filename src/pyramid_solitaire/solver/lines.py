"""From the kernels' steps to moves, each one checked by the referee as it is made."""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate

from pyramid_solitaire.core.cards import DECK, KING, Card
from pyramid_solitaire.core.errors import IllegalMoveError
from pyramid_solitaire.core.moves import DRAW, RECYCLE, Move, removal
from pyramid_solitaire.core.position import Fields, Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.kernels.moves.steps import NOWHERE, STOCK_TOP, WASTE_TOP, parts_of

_KINGS = {card for card in DECK if card.rank == KING}


class _Replay:
    def __init__(self, referee: Referee, start: Position, hidden_kings: bool) -> None:
        self.referee = referee
        self.start = start
        self.line: list[Move] = []
        #: The talon's cards that the search did not see, and that go whenever they show.
        self.hidden = _KINGS.intersection(sum(start.wastes, start.stock)) if hidden_kings else set()

    def follow(self, steps: Iterable[int]) -> Position:
        referee, hidden, line = self.referee, self.hidden, self.line
        cards, remove, each = referee.deal.cards, referee.remove, referee.rules.draw
        unseen = STOCK_TOP + referee.rules.open_stock  # and the places after it
        position: Fields = self.start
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
                    position = self._remove_when_last_shown(_card_at(position, first))
                    continue
                if kings:
                    position = self._remove_kings(position, kings, first, second)
                card = _card_at(position, first)
            if second == NOWHERE:
                move = removal(card)
            else:
                other = cards[second] if second < WASTE_TOP else _card_at(position, second)
                move = removal(card, other)
            position = remove(position, move.cards)
            line.append(move)
        return self._finish(Position._make(position))

    def _finish(self, position: Position) -> Position:
        """With the deck as the goal, hidden cards may be all that is left."""
        while self.hidden and not self.referee.is_won(position):
            if not (move := self._for_hidden(position, turns=1)):
                break
            position = Position._make(self._play(position, move))
        return position

    def _turn_stock(self, position: Fields, turns: int) -> Fields:
        """Turns that may be more than a run of draws, by meeting a recycle or a hidden card."""
        referee, hidden, line = self.referee, self.hidden, self.line
        while True:
            _, stock, _, _ = position
            if hidden and (move := self._for_hidden(position, turns)):
                position = self._play(position, move)
            elif not turns:
                return position
            elif stock:
                run = min(turns, -(-len(stock) // referee.rules.draw))
                for card in hidden:
                    if card in stock[:run]:
                        run = stock.index(card)
                position, turns = referee.draw(position, run), turns - run
                line += [DRAW] * run
            else:
                position, turns = referee.recycle(position), turns - 1
                line.append(RECYCLE)

    def _for_hidden(self, position: Fields, turns: int) -> Move | None:
        """The removal of a hidden card that shows, or with turns to go, the draw that shows one."""
        _, stock, (waste,), _ = position
        if waste and waste[-1] in self.hidden:
            return removal(waste[-1])
        if not stock or stock[0] not in self.hidden:
            return None
        if self.referee.rules.open_stock:
            return removal(stock[0])
        return DRAW if turns else None

    def _remove_kings(self, position: Fields, kings: int, *places: int) -> Fields:
        for place in places:
            while kings and place >= WASTE_TOP and (top := _card_at(position, place)) in _KINGS:
                position, kings = self._play(position, removal(top)), kings - 1
        return position

    def _remove_when_last_shown(self, king: Card) -> Position:
        """Go back for a King that the search put off, and play the line again without it."""
        referee = self.referee
        positions = enumerate(accumulate(self.line, referee.apply, initial=self.start))
        shown = [index for index, position in positions if king in referee.tops(position)]
        self.line.insert(shown[-1], removal(king))
        return reduce(referee.apply, self.line, self.start)

    def _play(self, position: Fields, move: Move) -> Fields:
        """A draw, or the removal of a King."""
        self.line.append(move)
        if move is DRAW:
            return self.referee.draw(position)
        self.hidden.difference_update(move.cards)
        return self.referee.remove(position, move.cards)


def _card_at(position: Fields, place: int) -> Card:
    _, stock, wastes, _ = position
    return wastes[place - WASTE_TOP][-1] if place < STOCK_TOP else stock[place - STOCK_TOP]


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
