"""The other moves that a win could begin with, which saves a search for each.

A move is known here by the places of its cards. A turn of the stock has none.
"""

from collections.abc import Iterable

from pyramid_solitaire.core.cards import Card
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.solver.kernels.moves.steps import NOWHERE, STOCK_TOP, WASTE_TOP, parts_of


def places_of(referee: Referee, position: Position, move: Move) -> int:
    """A mask of places, for a legal move."""

    def place(card: Card) -> int:
        if (slot := referee.slot(position, card)) is not None:
            return slot
        piles = (number for number, pile in enumerate(position.wastes) if card in pile)
        return next((WASTE_TOP + number for number in piles), STOCK_TOP)

    return sum(1 << place(card) for card in move.cards)


def openings(steps: Iterable[int]) -> set[int]:
    """The moves that keep this win, if they are legal at its start.

    A removal within the tableau can be made sooner, since it only uncovers cards. It leaves the
    talon alone, so the first thing that the win does with the talon can come sooner too, unless
    Kings have to go first.
    """
    found, talon_touched = set(), False
    for kings, turns, first, second in map(parts_of, steps):
        places = (1 << first | 1 << second) & ~(1 << NOWHERE)
        if first < WASTE_TOP:
            found.add(places)
        elif not talon_touched:
            if turns or not kings:
                found.add(0 if turns else places)
            talon_touched = True
    return found
