"""The solver as WebAssembly gives the answers that it gives natively, move for move."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial

import pytest

from harness.tabs import Remote, Tab
from pyramid_solitaire import Deal, Game, Rules
from pyramid_solitaire.coach.challenges.making import daily_challenges
from pyramid_solitaire.coach.deal_choice import daily_deal
from pyramid_solitaire.coach.hints.choice import hint_within
from pyramid_solitaire.coach.puzzles.making import daily_puzzle
from pyramid_solitaire.core.scoring.targets import Target
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.reaching import reach_within
from pyramid_solitaire.solver.solving import solve_within

DAYS = [date(2026, 1, 1) + timedelta(53 * step) for step in range(5)]


@pytest.fixture(scope="module")
def tab(browser, site_url):
    with browser.new_context() as context:
        yield Tab(context.new_page(), site_url).open()


def agreed(tab, jobs):
    """The jobs' results, which must be the same in both hosts."""

    def untimed(result):
        return replace(result, seconds=0) if hasattr(result, "seconds") else result

    native = [untimed(job(Budget())) for job in jobs]
    assert list(map(untimed, tab.search(jobs))) == native
    return native


def games(name, count):
    """The first can be won, which in some games few can."""
    deals = [daily_deal(name, DAYS[0]), *map(Deal.numbered, range(1, count))]
    return [Game(Rules.named(name), deal) for deal in deals]


#: Some of Cheops's questions fill the memory and stay open, so it is asked only easy ones.
SETTLED = [name for name in GAMES if name != "cheops"]


def test_cheops_agrees_on_dailies_hints_and_wins(tab):
    assert agreed(tab, [partial(daily_deal, "cheops", day) for day in DAYS])
    assert all(agreed(tab, [partial(hint_within, game) for game in games("cheops", 2)]))
    found = agreed(tab, [partial(solve_within, game) for game in games("cheops", 20)])
    assert all(each.moves for each in found)


@pytest.mark.parametrize("name", SETTLED)
def test_verdicts_and_lines_agree_on_200_deals_and_shortest_lines_on_50(tab, name):
    found = agreed(tab, [partial(solve_within, game) for game in games(name, 200)])
    assert {each.verdict for each in found} == {"winnable", "unwinnable"}
    found = agreed(tab, [partial(solve_within, game, shortest=True) for game in games(name, 50)])
    assert all(each.shortest for each in found if each.moves)


@pytest.mark.parametrize("name", SETTLED)
def test_targets_hints_and_daily_deals_agree(tab, name):
    targets = [Target.parse(text) for text in ("points", "cards", "A", "7=2")]
    jobs = [partial(reach_within, game, targets[i % 4]) for i, game in enumerate(games(name, 8))]
    assert all(best.proven for best in agreed(tab, jobs))
    agreed(tab, [partial(hint_within, game) for game in games(name, 3)])
    assert len(set(agreed(tab, [partial(daily_deal, name, day) for day in DAYS]))) == len(DAYS)


def test_daily_challenges_agree(tab):
    assert len(set(agreed(tab, [partial(daily_challenges, day) for day in DAYS]))) == len(DAYS)


def test_puzzles_agree(tab):
    jobs = [partial(daily_puzzle, day) for day in DAYS]
    made = zip(tab.search(jobs), (job() for job in jobs), strict=True)
    assert all((a.questions, a.rating) == (b.questions, b.rating) for a, b in made)


def test_an_error_in_a_job_comes_back_as_itself(tab):
    (error,) = tab.search([Remote("lambda budget: int('ten')")])
    assert isinstance(error, ValueError)
