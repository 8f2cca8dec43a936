"""The share of deals that a rule set lets one win."""

import math
import random
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.deal import Deal
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.rules import Rules
from pyramid_solitaire.solver.processes import SPAWN, ignore_interrupts, starting_children
from pyramid_solitaire.solver.solving import solve
from pyramid_solitaire.solver.verdict import Verdict

_BATCH = 100
_Z = 1.959964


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


def survey_deal(seed: int, index: int) -> Deal:
    """A uniform shuffle of its own for each index.

    Numbered deals would not do: they are a few billion orders from a weak generator.
    """
    cards = list(DECK)
    random.Random(f"survey {seed} {index}").shuffle(cards)
    return Deal(tuple(cards))


def _solve_batch(rules: Rules, seed: int, indexes: range) -> Counter[Verdict]:
    return Counter(solve(Game(rules, survey_deal(seed, index))).verdict for index in indexes)


def survey(rules: Rules, deals: int, seed: int, jobs: int) -> Generator[Tally]:
    """Running totals, ending with the whole survey's.

    Each covers the first so many deals, never just the quickest, so stopping early is unbiased.
    """
    work = partial(_solve_batch, rules, seed)
    batches = (range(start, min(start + _BATCH, deals)) for start in range(0, deals, _BATCH))
    # The first batch runs here, so that the kernels are compiled once and not by every job.
    total = work(next(batches))

    def tally() -> Tally:
        return Tally(total.total(), total[Verdict.WINNABLE], total[Verdict.UNKNOWN])

    yield tally()
    jobs = min(jobs, (deals - 1) // _BATCH)
    with ExitStack() as stack:
        results: Iterator[Counter[Verdict]] = map(work, batches)
        if jobs > 1:
            with starting_children():
                pool = stack.enter_context(SPAWN.Pool(jobs, ignore_interrupts))
            results = pool.imap(work, batches)
        for verdicts in results:
            total += verdicts
            yield tally()
