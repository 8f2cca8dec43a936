"""Choosing a numbered deal: winnable, of some difficulty, or the deal of the day."""

import hashlib
import random
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from datetime import date
from enum import StrEnum
from itertools import count, islice
from statistics import quantiles

from pyramid_solitaire.coach.figures import figures_for
from pyramid_solitaire.core.deal import MAX_DEAL_NUMBER, Deal
from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.rules import Rules
from pyramid_solitaire.core.wording import long_day, tr, trn
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.solving import solve_position, solve_within
from pyramid_solitaire.solver.verdict import Verdict

PLAYOUTS = 100
#: Candidates in a row that may fail before a rule set is given up on.
MOST_TRIES = 20_000
#: A candidate that is undecided after this many nodes is passed over for the next.
_NODES = 10_000
_PLAIN_NODES = 300
_HOUSE_SAMPLE = 30
_DAILY_PLAYOUTS = 1000


class Difficulty(StrEnum):
    ANY = "any"
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class NoDealError(PyramidError):
    """No deal of the kind asked for was found."""


_house_bands: dict[Rules, list[float]] = {}


def ease(rules: Rules, deal: Deal, budget: Budget = UNLIMITED) -> float:
    """How many of `PLAYOUTS` games of simple play win; the fraction is how far they get."""
    referee = Referee(rules, deal)
    with Searcher(referee, budget) as searcher:
        wins, removals = searcher.play_out(referee.start, PLAYOUTS)
    return wins + removals / (52 * PLAYOUTS)


def winnable_deals(rules: Rules, numbers: Iterable[int], budget: Budget) -> Iterator[Deal]:
    """Those of the numbered deals for which a win was found and replayed."""
    misses = 0
    for number in numbers:
        if budget.is_over or misses == MOST_TRIES:
            raise NoDealError(
                trn(
                    "No winnable deal of {game} was found in {count} try",
                    "No winnable deal of {game} was found in {count} tries",
                    misses,
                    game=rules.title,
                )
            )
        referee = Referee(rules, Deal.numbered(number))
        with Searcher(referee, budget) as searcher:
            searcher.budget = budget.with_nodes(_NODES if searcher.compiled else _PLAIN_NODES)
            verdict = solve_position(searcher, referee.start).verdict
        misses += 1
        if verdict is Verdict.WINNABLE:
            misses = 0
            yield referee.deal


def random_numbers(chance: random.Random | None = None) -> Iterator[int]:
    chance = chance or random.SystemRandom()
    while True:
        yield chance.randint(1, MAX_DEAL_NUMBER)


def measure_bands(rules: Rules, sample: int, budget: Budget = UNLIMITED) -> list[float]:
    """The two values of ease that cut a rule set's winnable deals into thirds."""
    deals = islice(winnable_deals(rules, random_numbers(random.Random(0)), budget), sample)
    return [round(cut, 4) for cut in quantiles((ease(rules, d, budget) for d in deals), n=3)]


def difficulty_of(rules: Rules, deal: Deal, budget: Budget = UNLIMITED) -> Difficulty:
    """The third of its game's winnable deals that a winnable deal falls in."""
    figures = figures_for(rules)
    if not figures and rules not in _house_bands:
        _house_bands[rules] = measure_bands(rules, _HOUSE_SAMPLE, budget)
    band = bisect_right(
        figures["bands"] if figures else _house_bands[rules], ease(rules, deal, budget)
    )
    return (Difficulty.HARD, Difficulty.MEDIUM, Difficulty.EASY)[band]


def choose_deal(
    rules: Rules,
    difficulty: Difficulty,
    budget: Budget = UNLIMITED,
    chance: random.Random | None = None,
) -> Deal:
    """A random numbered deal. Raises `NoDealError` if the rules or the budget allow none."""
    numbers = random_numbers(chance)
    if difficulty is Difficulty.ANY:
        return Deal.numbered(next(numbers))
    for deal in islice(winnable_deals(rules, numbers, budget), MOST_TRIES):
        if difficulty is Difficulty.WINNABLE or difficulty_of(rules, deal, budget) is difficulty:
            return deal
    raise NoDealError(tr("No deal of {game} was found at that difficulty", game=rules.title))


def _by_simple_play(rules: Rules, deal: Deal, budget: Budget) -> Verdict | None:
    """None if no game of simple play wins, which proves nothing."""
    if budget.is_over:
        return Verdict.UNKNOWN
    referee = Referee(rules, deal)
    with Searcher(referee, budget) as searcher:
        wins, _ = searcher.play_out(referee.start, _DAILY_PLAYOUTS)
    return Verdict.WINNABLE if wins else None


def daily_deal(name: str, day: date, budget: Budget = UNLIMITED) -> Deal:
    """The first winnable deal in a sequence fixed by the game and the date. This never changes.

    An undecided candidate is an error: skipping it would tie the answer to the solver's speed.
    Where a rank has a choice of partners, some deals stay undecided. There the daily is the first
    that one of a fixed series of games of simple play wins.
    """
    rules = Rules.named(name)
    for attempt in count():
        digest = hashlib.sha256(f"{name} {day.isoformat()} {attempt}".encode()).digest()
        deal = Deal.numbered(int.from_bytes(digest[:8], "big") % MAX_DEAL_NUMBER + 1)
        if rules.pairing.has_choices:
            verdict = _by_simple_play(rules, deal, budget)
        else:
            verdict = solve_within(Game(rules, deal), budget).verdict
        if verdict is Verdict.WINNABLE:
            return deal
        if verdict is Verdict.UNKNOWN:
            break
    raise NoDealError(
        tr(
            "The solver has not found the daily deal for {day} yet. Try again shortly",
            day=long_day(day),
        )
    )
