import multiprocessing
import random
from datetime import date, datetime

import pytest

from pyramid_solitaire import Deal, DealError, Game, Rules, RulesError, solve
from pyramid_solitaire.coach.deal_choice import (
    Difficulty,
    NoDealError,
    choose_deal,
    daily_deal,
    ease,
)
from pyramid_solitaire.coach.figures import figures_for
from pyramid_solitaire.coach.survey import Tally, survey
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.solver.budget import Budget
from tests.support import SWEPT_GAMES, wander

CLASSIC = Rules.named()

#: The deals of 1 January 2027. Players share these, so no release may change them.
PINNED = {
    "classic": 1017348047,
    "relaxed": 1090598676,
    "pyramid-28": 128415574,
    "pyramid-21": 569239891,
    "par": 213197974,
    "traditional": 758334265,
    "apophis": 1130650338,
    "king-tut": 1789063734,
    "eleven-triangle": 423718421,
    "microsoft": 1731362278,
    "triangle": 1363990415,
    "giza": 1617493993,
    "thirteen": 1899397302,
    "seven": 980903808,
    "pharaohs": 46585874,
    "dozen": 970117471,
    "cheops": 624814843,
}


@pytest.mark.parametrize(
    "rules",
    [*(game.rules for game in GAMES.values()), Rules.named("par", passes=2)],
    ids=lambda r: r.title,
)
def test_each_difficulty_gives_a_winnable_numbered_deal_in_order_of_ease(rules):
    kinds = (Difficulty.HARD, Difficulty.MEDIUM, Difficulty.EASY, Difficulty.WINNABLE)
    deals = [choose_deal(rules, kind, chance=random.Random(1)) for kind in kinds]
    assert all(deal == Deal.numbered(deal.number) for deal in deals)
    assert {solve(Game(rules, deal)).verdict for deal in deals} == {"winnable"}
    assert ease(rules, deals[0]) < ease(rules, deals[1]) < ease(rules, deals[2])


def random_wins(deal, games):
    ends = (wander(Game(CLASSIC, deal), 200, seed, eager=True) for seed in range(games))
    return sum(game.status == "won" for game in ends)


def test_random_play_wins_easy_classic_deals_three_times_as_often_as_hard():
    chance = random.Random(2)
    easy, hard = (
        sum(random_wins(choose_deal(CLASSIC, kind, chance=chance), 5) for _ in range(30))
        for kind in (Difficulty.EASY, Difficulty.HARD)
    )
    assert easy >= max(3 * hard, 75)


def test_ease_agrees_with_random_play_on_the_engine():
    for deal in map(Deal.numbered, range(1, 9)):
        assert ease(CLASSIC, deal) == pytest.approx(random_wins(deal, 100), abs=20)


def test_rules_that_can_never_be_won_are_refused(monkeypatch):
    monkeypatch.setattr("pyramid_solitaire.coach.deal_choice.MOST_TRIES", 1000)
    with pytest.raises(NoDealError, match="No winnable deal"):
        choose_deal(Rules.named("pyramid-21", goal="deck"), Difficulty.WINNABLE)


def test_daily_deals_are_pinned():
    assert {name: daily_deal(name, date(2027, 1, 1)).number for name in GAMES} == PINNED


def test_a_daily_deal_is_the_same_in_plain_python_and_is_never_guessed():
    day = date(2027, 1, 1)
    assert daily_deal("classic", day, Budget(plain=True)).number == PINNED["classic"]
    assert solve(Game(CLASSIC, daily_deal("classic", day))).verdict == "winnable"
    with pytest.raises(NoDealError):
        daily_deal("classic", day, Budget(nodes=1))


def test_a_survey_is_the_same_for_any_number_of_jobs(caplog):
    one, two = (list(survey(CLASSIC, 450, seed=3, jobs=jobs)) for jobs in (1, 2))
    assert one == two
    assert (one[-1].deals, caplog.text) == (450, "")


@pytest.mark.parametrize(("overlap", "published"), [(False, 0.6687), (True, 0.8315)])
@pytest.mark.slow
def test_the_survey_agrees_with_the_published_rates(overlap, published):
    *_, tally = survey(Rules.named("relaxed", overlap=overlap), 6000, seed=1, jobs=1)
    assert tally.unknown == 0
    assert tally.interval[0] < published < tally.interval[1]


def test_the_interval_is_wilsons_and_allows_for_unknowns():
    assert Tally(100, 50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Tally(100, 50, 10).interval == (Tally(100, 50).interval[0], Tally(100, 60).interval[1])


def test_seeds_give_different_deals():
    tallies = {tuple(survey(Rules.named("relaxed"), 300, seed, jobs=1)) for seed in range(-2, 3)}
    assert len(tallies) == 5


@pytest.mark.parametrize("name", SWEPT_GAMES)
def test_the_shipped_rate_fits_a_fresh_survey(name):
    figures = figures_for(Rules.named(name))
    *_, tally = survey(Rules.named(name), 12 if name == "cheops" else 300, seed=5, jobs=1)
    assert figures["deals"] >= 1000
    assert tally.rate == pytest.approx(figures["winnable"] / figures["deals"], abs=0.09)


@pytest.mark.slow
def test_a_survey_outlives_a_worker(caplog):
    others = set(multiprocessing.active_children())
    tallies = survey(CLASSIC, 2500, seed=3, jobs=2)
    first = [next(tallies), next(tallies)]
    (set(multiprocessing.active_children()) - others).pop().kill()
    assert [*first, *tallies] == list(survey(CLASSIC, 2500, seed=3, jobs=1))
    assert "process died" in caplog.text
    assert set(multiprocessing.active_children()) <= others


def test_the_library_gives_the_daily_deal():
    for day in (date(2027, 1, 1), datetime(2027, 1, 1, 23, 59), "2027-01-01"):
        assert Deal.daily(CLASSIC, day).number == PINNED["classic"]
    with pytest.raises(RulesError, match="without house rules"):
        Deal.daily(Rules.named(passes=1), "2027-01-01")
    with pytest.raises(DealError, match="not a date"):
        Deal.daily(CLASSIC, "tomorrow")
