"""The share of deals that a rule set lets one win."""

import logging
import math
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.solver.batches import count_verdicts
from pyramid_solitaire.solver.processes import (
    MOST_WORKERS,
    SPAWN,
    end_pool,
    settle_as_child,
    starting_children,
)
from pyramid_solitaire.solver.verdict import Verdict

_BATCH = 100
#: The batches that each job may be ahead of the running total.
_AHEAD = 8
_Z = 1.959964

_Work = Callable[[range], Counter[Verdict]]


@dataclass(frozen=True)
class Tally:
    deals: int = 0
    winnable: int = 0
    unknown: int = 0

    @property
    def rate(self) -> float:
        return self.winnable / self.deals if self.deals else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, widened so that it holds whichever way the unknowns fall."""
        if not self.deals:
            return 0.0, 1.0
        low, high = self._wilson(self.winnable, -1), self._wilson(self.winnable + self.unknown, 1)
        return max(0.0, low), min(1.0, high)

    def _wilson(self, wins: int, side: int) -> float:
        spread = _Z * math.sqrt(wins * (self.deals - wins) / self.deals + _Z**2 / 4)
        return (wins + _Z**2 / 2 + side * spread) / (self.deals + _Z**2)


def _solve_batch(rules: Rules, seed: int, indexes: range) -> Counter[Verdict]:
    """Each index has a uniform shuffle of its own.

    Numbered deals would not do: they are a few billion orders from a weak generator.
    """
    return count_verdicts(rules, [f"survey {seed} {index}" for index in indexes])


def survey(rules: Rules, deals: int, seed: int, jobs: int) -> Generator[Tally]:
    """Running totals, ending with the whole survey's.

    Each covers the first so many deals, never just the quickest, so stopping early is unbiased.
    """
    total: Counter[Verdict] = Counter()
    with closing(_solve_batches(partial(_solve_batch, rules, seed), deals, jobs)) as batches:
        for verdicts in batches:
            total += verdicts
            yield Tally(total.total(), total[Verdict.WINNABLE], total[Verdict.UNKNOWN])


def _solve_batches(work: _Work, deals: int, jobs: int) -> Generator[Counter[Verdict]]:
    def batches(first: int) -> Iterator[range]:
        return (range(start, min(start + _BATCH, deals)) for start in range(first, deals, _BATCH))

    # The first batch runs here, so that rules which the solver refuses are refused at once.
    yield work(next(batches(0)))
    done = _BATCH
    if (jobs := min(jobs, MOST_WORKERS, (deals - 1) // _BATCH)) > 1:
        pool = ProcessPoolExecutor(jobs, SPAWN, settle_as_child)
        try:
            for verdicts in _in_order(pool, work, batches(done), ahead=_AHEAD * jobs):
                done += _BATCH
                yield verdicts
        except BrokenProcessPool:
            logging.getLogger(__name__).warning("A solver process died. Going on in this one alone")
        finally:
            end_pool(pool)
    yield from map(work, batches(done))


def _in_order(
    pool: ProcessPoolExecutor, work: _Work, batches: Iterator[range], ahead: int
) -> Iterator[Counter[Verdict]]:
    """Like `pool.map`, but that would queue every batch of a vast survey before it began."""
    waiting: deque[Future[Counter[Verdict]]] = deque()
    for batch in batches:
        with starting_children():
            waiting.append(pool.submit(work, batch))
        if len(waiting) == ahead:
            yield waiting.popleft().result()
    yield from (future.result() for future in waiting)
