"""Points and the par score. Both follow from a position alone."""

from functools import cache

from pyramid_solitaire.core.cards import SUITS, Card
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.layouts import Layout, bits

#: What a removal pays, whether of a pair or of a lone card.
REMOVAL_POINTS = 5
#: What a win adds to the par score, by the pass that it came in.
PAR_BONUS = {1: 50, 2: 35, 3: 20}
#: Par is a total of zero over this many games.
PAR_GAMES = 6

_ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)


@cache
def row_masks(layout: Layout) -> tuple[int, ...]:
    """For each row from the top, the mask of its slots."""
    masks = [0] * (layout.slots[-1].row + 1)
    for index, slot in enumerate(layout.slots):
        masks[slot.row] |= 1 << index
    return tuple(masks)


@cache
def row_points(layout: Layout) -> tuple[int, ...]:
    """For each row from the top, what it pays when it is emptied. Only the tallest block pays."""
    tallest = max(layout.block_rows, key=len)
    pays = dict(zip(tallest, _ROW_POINTS, strict=False))
    return tuple(pays.get(row, 0) for row in range(len(row_masks(layout))))


def cards_in_play(referee: Referee, position: Position) -> list[Card]:
    """Every card that has not been removed."""
    tableau = [referee.deal.cards[slot] for slot in bits(position.tableau)]
    return [*tableau, *position.stock, *(card for pile in position.wastes for card in pile)]


def removed_by_rank(referee: Referee, position: Position) -> list[int]:
    """How many cards of each rank have been removed. Index 0 is unused."""
    removed = [0] + [len(SUITS)] * 13
    for card in cards_in_play(referee, position):
        removed[card.rank] -= 1
    return removed


def points(referee: Referee, position: Position) -> int:
    """The points for every removal and every emptied row since the deal."""
    removed = removed_by_rank(referee, position)
    partners = referee.rules.pairing.partners
    alone = sum(count for rank, count in enumerate(removed) if not partners[rank])
    removals = alone + (sum(removed) - alone) // 2
    layout = referee.rules.layout
    rows = zip(row_masks(layout), row_points(layout), strict=True)
    return REMOVAL_POINTS * removals + sum(pay for row, pay in rows if not row & position.tableau)


def par_score(referee: Referee, position: Position) -> int:
    """The score of Par Pyramid if play ends here: a bonus for a win, less the cards left."""
    bonus = PAR_BONUS.get(position.pass_number, 0) if referee.is_won(position) else 0
    return bonus - position.cards_left
