"""Many verdicts from one question to the kernels: a survey's deals, or guesses at unseen cards."""

import math
import random
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress, count
from typing import NamedTuple

from pyramid_solitaire.core.cards import DECK, Card
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.gone import ways_to_have_gone
from pyramid_solitaire.core.moves import Move
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.view import View
from pyramid_solitaire.solver.kernels.batches import deals, guesses
from pyramid_solitaire.solver.kernels.moves.steps import STOCK_TOP, WASTE_TOP
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.verdict import Verdict

#: Where ranks have a choice of partners, a few deals would each fill the memory and stay unknown.
_NODES_WITH_CHOICES = 200_000


def count_verdicts(rules: Rules, seeds: Sequence[str]) -> Counter[Verdict]:
    """How many deals have each verdict. No line is read back, so none is replayed.

    Each deal is the deck as `random.Random(seed).shuffle` leaves it. The kernels do the shuffling,
    which in Python takes longer than most of the searches.
    """
    if not 0 < len(seeds) <= deals.MOST_DEALS:
        raise ValueError(f"A batch holds 1 to {deals.MOST_DEALS} deals, not {len(seeds)}")
    size = deals.DRAWS * deals.DRAW_BITS // 8
    chance = array("q", b"".join([random.Random(seed).randbytes(size) for seed in seeds]))
    referee = Referee(rules, Deal(DECK))
    nodes = _NODES_WITH_CHOICES if rules.pairing.has_choices else math.inf
    with Searcher(referee) as searcher:
        searcher.ask_for_any_win(referee.start, nodes)
        searcher.workspace.write(deals.DEALS, (len(seeds), 0, 0, 0))
        searcher.workspace.words[deals.CHANCE : deals.CHANCE + len(chance)] = chance
        searcher.run(deals.survey_deals)
        won, lost = searcher.workspace.words[deals.WINNABLE : deals.UNWINNABLE + 1]
    unknown = len(seeds) - won - lost
    return Counter({Verdict.WINNABLE: won, Verdict.UNWINNABLE: lost, Verdict.UNKNOWN: unknown})


class Weighing(NamedTuple):
    tried: int  #: how many guesses, from the first
    winnable: list[int]  #: the numbers of those that can be won
    kept: list[set[int]]  #: for each move, the indexes in `winnable` of those that it keeps so


def guessed_orders(view: View) -> list[bytes]:
    """A fixed series of guesses at the order of the unseen cards, each as their indexes.

    Any of them that have gone come last, and can be paired off.
    """
    return _ending_in_gone(view) if view.unseen_gone else _shuffles(len(view.unseen))


@lru_cache(maxsize=4)
def _ending_in_gone(view: View) -> list[bytes]:
    ways = ways_to_have_gone(view.rules.pairing, view.gone, view.unseen, view.unseen_gone)
    return [
        bytes(sorted(order, key=[card in gone for card in view.unseen].__getitem__))
        for order, gone in zip(_shuffles(len(view.unseen)), ways, strict=False)
    ]


@cache
def _shuffles(size: int) -> list[bytes]:
    chance, order, orders = random.Random(size), list(range(size)), []
    for _ in range(guesses.MOST_GUESSES):
        chance.shuffle(order)
        orders.append(bytes(order))
    return orders


@lru_cache(maxsize=len(DECK))
def _as_words(orders: bytes) -> "array[int]":
    return array("q", iter(orders))


def weigh_moves(
    searcher: Searcher,
    position: Position,
    moves: Sequence[Move],
    *,
    nodes_a_search: int,
    nodes_in_all: int,
    best_only: bool,
) -> Weighing:
    """Solve some legal moves under the `guessed_orders` of the unseen cards, which are sorted.

    With `best_only`, a move that falls far behind is given up, and its count stays where it was.
    """
    real, workspace = searcher.referee, searcher.workspace
    view = real.view(position)
    unseen, orders = view.unseen, _as_words(b"".join(guessed_orders(view)))
    referee, position = real.guess(position, unseen)
    searcher.turn_to(referee)
    searcher.ask_for_any_win(position, nodes_a_search)
    question = len(moves), nodes_in_all, best_only, view.has_face_down, len(unseen), 0, 0, *unseen
    workspace.write(guesses.MOVES, question)
    workspace.words[guesses.ORDERS : guesses.ORDERS + len(orders)] = orders
    workspace.write(guesses.record_of(0) + guesses.POSITION, searcher.spelled(position))
    for number, move in enumerate(moves, 1):
        after = searcher.spelled(referee.apply(position, move))
        workspace.write(guesses.record_of(number), (_places(referee, position, move), True, *after))
    searcher.run(guesses.weigh_moves)
    searcher.turn_to(real)

    def by_winnable_guess(start: int) -> list[int]:
        return list(workspace.words[start : start + workspace.words[guesses.WINNABLE]])

    records = map(guesses.record_of, range(1, len(moves) + 1))
    kept = [set(compress(count(), by_winnable_guess(at + guesses.KEEPS))) for at in records]
    return Weighing(
        workspace.words[guesses.TRIED], by_winnable_guess(guesses.WINNABLE_GUESSES), kept
    )


def _places(referee: Referee, position: Position, move: Move) -> int:
    """The mask of the places of a legal move's cards."""

    def place(card: Card) -> int:
        if (slot := referee.slot(position, card)) is not None:
            return slot
        piles = (number for number, pile in enumerate(position.wastes) if card in pile)
        return next((WASTE_TOP + number for number in piles), STOCK_TOP)

    return sum(1 << place(card) for card in move.cards)
