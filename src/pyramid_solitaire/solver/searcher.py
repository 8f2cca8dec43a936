"""The Python side of the kernels: it writes questions into their buffer and runs them in slices."""

from array import array
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from pyramid_solitaire.core.cards import KING, Card
from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.position import Position
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.rules import Goal
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.compiler import PLAIN, fastest_kernels
from pyramid_solitaire.solver.kernels import memory as at
from pyramid_solitaire.solver.kernels import three_piles
from pyramid_solitaire.solver.kernels.nodes import NODE_WORDS
from pyramid_solitaire.solver.verdict import Verdict

_VERDICTS = {at.WON: Verdict.WINNABLE, at.EXHAUSTED: Verdict.UNWINNABLE}

#: Nodes between looks at the clock: a few milliseconds either way.
_COMPILED_SLICE = 8192
_PLAIN_SLICE = 32

#: Links between nodes have 31 bits.
_MOST_WORDS = 2**31 - 1

#: A buffer that a search has filled past this is given back, not kept for the next one.
_KEPT_WORDS = at.ARENA + 2**22

_RANKS = [Card(card).rank for card in range(52)]
_spare_buffers: deque[Any] = deque(maxlen=2)


def _ranks(cards: Iterable[Card]) -> list[int]:
    return [_RANKS[card] for card in cards]


def _take_buffer(words: int) -> Any:
    """A buffer that no other search is using. Its zeroed pages cost nothing until touched."""
    with suppress(IndexError):
        if len(buffer := _spare_buffers.pop()) >= words:
            return buffer
    import numpy as np  # only now, to keep it out of the game's start-up

    return np.zeros(words, np.int64)


class Searcher:
    """Answers questions about positions of one tableau. Use it in a `with` block.

    Only the tableau's cards are taken from the deal. The stock and the waste come with each
    position, so a caller may ask about orders of the stock other than the real one.
    """

    def __init__(
        self, referee: Referee, budget: Budget = UNLIMITED, pruning: int = at.ALL_PRUNING
    ) -> None:
        self.referee = referee
        self.budget = budget
        self.pruning = pruning
        #: Nodes expanded by every search so far.
        self.nodes = 0
        self._kernels = PLAIN if budget.plain else fastest_kernels()
        self._limit = min(at.ARENA + NODE_WORDS + int(budget.memory_mb * 2**17), _MOST_WORDS)
        self._buffer = buffer = _take_buffer(self._limit)
        self._words = memoryview(buffer).cast("B").cast("q")
        self._memory: Any = buffer if self._kernels.compiled else self._words
        self._most_used = 0
        self._write_rules()

    def __enter__(self) -> "Searcher":
        return self

    def __exit__(self, *_: object) -> None:
        if self._most_used <= _KEPT_WORDS:
            _spare_buffers.append(self._buffer)

    @property
    def compiled(self) -> bool:
        return self._kernels.compiled

    @property
    def hides_kings(self) -> bool:
        """Whether a search for any win leaves the talon's Kings out.

        STOCK_KINGS: drawn singly, a King can be removed whenever it is in the way, and doing so
        changes nothing else. Drawn in threes, removing it shifts every later draw.
        """
        alone = not self.referee.partners[KING]
        return alone and self.referee.rules.draw == 1 and bool(self.pruning & at.STOCK_KINGS)

    def any_win(self, position: Position, nodes: float | None = None) -> Verdict:
        """Whether the position can be won. If so, `steps` gives the way."""
        self._ask(position, self.pruning, 0, self.hides_kings)
        return self._run(nodes)

    def shortest_win(self, position: Position, under: int) -> Verdict:
        """Whether it can be won in under so many moves. If so, `steps` gives the fewest."""
        self._ask(position, self.pruning, min(under, at.MOST_COST), hide_kings=False)
        verdict = self._run(None)
        return Verdict.UNKNOWN if under > at.MOST_COST and verdict != "winnable" else verdict

    def steps(self) -> list[int]:
        """The steps of the win just found."""
        return self._words[at.LINE : at.LINE + self._words[at.LINE_LENGTH]].tolist()[::-1]

    def play_out(self, position: Position, games: int) -> tuple[int, int]:
        """The wins and the removals in so many games of simple play, the same every time."""
        self._ask(position, 0, 0, hide_kings=False)
        return self._kernels.play_out(self._memory, games)

    def _run(self, nodes: float | None) -> Verdict:
        allowed = self.budget.nodes if nodes is None else min(nodes, self.budget.nodes)
        size = _COMPILED_SLICE if self.compiled else _PLAIN_SLICE
        self._kernels.begin(self._memory)
        outcome = at.RUNNING
        while outcome == at.RUNNING and allowed > 0 and not self.budget.is_over:
            outcome = self._kernels.advance(self._memory, int(min(size, allowed)))
            allowed -= size
            self._most_used = max(self._most_used, self._words[at.USED])
        self.nodes += self._words[at.EXPANDED]
        return _VERDICTS.get(outcome, Verdict.UNKNOWN)

    def _write(self, offset: int, values: Sequence[int]) -> None:
        self._words[offset : offset + len(values)] = array("q", values)

    def _write_rules(self) -> None:
        rules, layout = self.referee.rules, self.referee.rules.layout
        self._write(
            at.DRAW,
            [
                rules.draw,
                rules.wastes,
                rules.open_stock,
                rules.overlap,
                rules.goal is Goal.DECK,
                self._endless,
                layout.size,
                *self.referee.partners,
                *layout.covered_by,
            ],
        )
        self._write(at.TABLEAU_RANK, _ranks(self.referee.deal.cards[: layout.size]))
        self._kernels.prepare(self._memory)

    @property
    def _endless(self) -> bool:
        passes = self.referee.rules.passes
        return passes is None or passes > 2 * at.MOST_RECYCLES

    def _ask(self, position: Position, pruning: int, ceiling: int, hide_kings: bool) -> None:
        passes = self.referee.rules.passes
        spare = 1 if passes is None or self._endless else passes - position.pass_number
        stock = _ranks(position.stock)
        piles = [_ranks(pile) for pile in position.wastes]
        if len(piles) == 3:
            talon: list[int] = []
            (a, b), cursor = _lanes(piles, stock), 0
        else:
            waste = piles[0] if piles else []
            talon = waste + stock
            cursor = len(waste)
            if hide_kings:
                talon = [rank for rank in talon if rank != KING]
                cursor -= waste.count(KING)
            a, b = (1 << len(talon)) - 1, 0
        root = [position.tableau, a, b, spare << 6 | cursor]
        self._write(at.PRUNING, [pruning, ceiling, self._limit, *root, len(talon), *talon])


def _lanes(piles: list[list[int]], stock: list[int]) -> tuple[int, int]:
    if 3 * max(map(len, piles)) + len(stock) > three_piles.MOST_CARDS:
        raise RulesError(f"With three piles the solver takes a stock of {three_piles.MOST_CARDS}")
    lanes = (0, 0, 0)
    for rank in reversed(stock):
        lanes = three_piles.put_on(lanes, rank)
    x, y, z = (sum(rank << 4 * i for i, rank in enumerate(reversed(pile))) for pile in piles)
    return three_piles.pack((x, y, z), lanes, len(stock))
