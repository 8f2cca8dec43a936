"""The number of lines of play to a fixed depth, by the referee and by a second, plain reading.

`PlainGame` shares nothing with the engine but the shuffle: it has its own table of the games, and
finds what covers a card from rows and columns.
"""

from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple

import pytest

from pyramid_solitaire import Deal, Rules
from pyramid_solitaire.core.variants.rules import GAMES
from tests.support import a_win, played

PYRAMID, TRIANGLE = (1, 2, 3, 4, 5, 6, 7), (7, 6, 5, 4, 3, 2, 1)


class PlainGame(NamedTuple):
    rows: tuple = PYRAMID
    total: int = 13
    draw: int = 1
    piles: int = 1
    passes: float = 3
    overlap: bool = False
    open_stock: bool = False
    all_cards: bool = False
    clear_rows: tuple = (6,)  #: those that the next row does not cover

    def start(self, deal):
        cards = str(deal).split()
        places = [(r, c) for r, length in enumerate(self.rows) for c in range(length)]
        tableau = frozenset(zip(places, cards, strict=False))
        return tableau, tuple(cards[len(places) :]), ((),) * self.piles, 1

    def over(self, row, column):
        if self.rows == TRIANGLE:
            return [(row + 1, column - 1), (row + 1, column)]
        if row in self.clear_rows or row + 1 == len(self.rows):
            return []
        is_wider = self.rows[row + 1] > self.rows[row]
        return [(row + 1, column), (row + 1, column + is_wider)][: 1 + is_wider]

    def go_together(self, *cards):
        ranks = ["A23456789TJQK".index(card[0]) + 1 for card in cards]
        if self.total is None:
            return len(ranks) == 2 and abs(ranks[0] - ranks[1]) <= 1
        if self.total == 12 and sorted(ranks) == [12, 13]:
            return True
        if self.total == 11 and len(ranks) == 2 and max(ranks) > 10:
            return ranks[0] == ranks[1]
        return sum(ranks) == self.total and (self.total == 13 or len(ranks) == 2)

    def moves(self, state):
        """Each legal move's notation, with the state that it leads to."""
        tableau, stock, piles, trip = state
        if not tableau and not (self.all_cards and (stock or any(piles))):
            return {}
        at = dict(tableau)
        covers = {card: [at[p] for p in self.over(*place) if p in at] for place, card in tableau}
        free = [card for card, above in covers.items() if not above]
        hand = free + [pile[-1] for pile in piles if pile] + list(stock[: self.open_stock])
        sets = [*combinations(hand, 1), *combinations(hand, 2)]
        if self.overlap:
            sets += [(card, *up) for card, up in covers.items() if len(up) == 1 and up[0] in free]
        found = {
            "+".join(sorted(gone)): (
                frozenset(item for item in tableau if item[1] not in gone),
                tuple(card for card in stock if card not in gone),
                tuple(tuple(card for card in pile if card not in gone) for pile in piles),
                trip,
            )
            for gone in sets
            if self.go_together(*gone)
        }
        if stock:
            dealt = [pile + stock[: self.draw][i :: self.piles] for i, pile in enumerate(piles)]
            found["draw"] = tableau, stock[self.draw :], tuple(dealt), trip
        elif any(piles) and trip < self.passes:
            turned = tuple(card for pile in piles[::-1] for card in pile)
            found["recycle"] = tableau, turned, ((),) * self.piles, trip + 1
        return found


ENDLESS = float("inf")
ONE_PASS = PlainGame(passes=1, open_stock=True, all_cards=True)
NO_STOCK = PlainGame(draw=0, piles=0, passes=1, all_cards=True)

#: Each game, with its lines of up to `DEPTH` moves: from deal 1, and from its last three draws.
COUNTS = {
    "classic": (PlainGame(), 1_227, 5_163),
    "relaxed": (PlainGame(passes=ENDLESS), 1_227, 5_163),
    "pyramid-28": (PlainGame(passes=1, overlap=True), 1_227, 1_739),
    "pyramid-21": (PlainGame(PYRAMID[:6], passes=1, overlap=True), 3_798, 74),
    "par": (PlainGame(overlap=True), 1_227, 5_163),
    "traditional": (PlainGame(passes=1, open_stock=True, all_cards=True), 2_292, 2_911),
    "apophis": (PlainGame(draw=3, piles=3), 22_317, 126_417),
    "king-tut": (PlainGame(draw=3, passes=ENDLESS), 5_047, 7_237),
    "eleven-triangle": (PlainGame(TRIANGLE, total=11, draw=3, piles=3, passes=1), 20, 261),
    "microsoft": (PlainGame(open_stock=True), 2_292, 10_490),
    "triangle": (PlainGame(TRIANGLE, open_stock=True, all_cards=True), 54, 17),
    "giza": (
        PlainGame((*PYRAMID, 8, 8, 8), draw=0, piles=0, passes=1, all_cards=True),
        25_700_432,
        25_700_432,
    ),
    "thirteen": (ONE_PASS, 2_292, 2_911),
    "seven": (ONE_PASS._replace(rows=(*PYRAMID, 7)), 1_117_057, 3_388_810),
    "pharaohs": (
        NO_STOCK._replace(rows=(1, 2, *PYRAMID, *PYRAMID[:6]), clear_rows=(1, 8)),
        28_282,
        28_282,
    ),
    "dozen": (NO_STOCK._replace(rows=(*PYRAMID, 6, 6, 6, 6), total=12), 320_579, 320_579),
    "cheops": (ONE_PASS._replace(total=None), 1_321_893, 1_464_958),
}
DEPTH = 9


def lines_by_depth(start, successors):
    layer, counts = Counter([start]), []
    for _ in range(DEPTH):
        following = Counter()
        for state, ways in layer.items():
            for after in successors(state):
                following[after] += ways
        layer = following
        counts.append(layer.total())
    return counts


@cache
def agreed_counts(name, number, moves):
    plain = COUNTS[name][0]
    state = plain.start(Deal.numbered(number))
    for move in moves:
        state = plain.moves(state)[move]
    game = played(name, number, moves)
    referee, position = game.referee, game.position
    counts = lines_by_depth(
        position, lambda p: [referee.apply(p, m) for m in referee.legal_moves(p)]
    )
    assert counts == lines_by_depth(state, lambda state: plain.moves(state).values())
    return counts


@pytest.mark.parametrize("name", GAMES)
def test_move_tree_counts(name):
    plain, from_the_deal, round_the_stock = COUNTS[name]
    draws = (52 - Rules.named(name).layout.size) // plain.draw - 3 if plain.draw else 0
    assert sum(agreed_counts(name, 1, ())) == from_the_deal
    assert sum(agreed_counts(name, 1, ("draw",) * draws)) == round_the_stock


@pytest.mark.parametrize("name", GAMES)
def test_move_trees_agree_across_a_win(name):
    number, line = a_win(name)
    assert agreed_counts(name, number, tuple(line[:-6]))[5] > 0
