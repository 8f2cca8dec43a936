"""Making challenges."""

import random
from datetime import date, timedelta
from itertools import count

import pytest

from pyramid_solitaire import Game, Rules, solve
from pyramid_solitaire.coach.challenges.making import daily_challenges, practice_challenge
from pyramid_solitaire.coach.deal_choice import NoDealError
from pyramid_solitaire.core.scoring.challenges import Kind, Level
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.reaching import reach
from tests.support import SWEPT_GAMES, first_match, played

DAY = date(2027, 1, 1)


def is_met(challenge, play):
    """Whether the goal is met by a player who gives a board up where `play` leaves it."""
    earned, deals = 0, challenge.deals
    for index in count():
        game = play(Game(challenge.rules, challenge.board(index)))
        earned += challenge.earned(game.referee, game.position)
        deals -= game.status != "won"
        if earned >= challenge.goal or not deals:
            return earned >= challenge.goal
    raise AssertionError


def best_play(challenge):
    def play(game):
        line = solve(game).moves
        if challenge.target:
            amount = 1265 if challenge.kind == "points" else 4
            line = reach(game, f"{challenge.target}={amount}", must_win=bool(line)).moves
        return played(game.rules, game.deal, line)

    return play


@pytest.mark.parametrize("day", [DAY + timedelta(n) for n in range(12)], ids=str)
def test_a_day_has_one_of_each_kind_from_easy_to_hard(day):
    three = daily_challenges(day, UNLIMITED)
    assert [challenge.level for challenge in three] == ["easy", "medium", "hard"]
    assert {challenge.kind for challenge in three} == set(Kind)
    assert {challenge.rules for challenge in three} == {Rules.named("microsoft")}
    assert all(is_met(challenge, best_play(challenge)) for challenge in three)
    assert [is_met(challenge, first_match) for challenge in three] == [True, False, False]


PINNED = {
    "2026-12-25": [
        ("Clear 2 boards in 3 deals", (2116775319, 491235227)),
        ("Remove 8 Jacks in 2 deals", (84584844, 707286005, 1220319471)),
        ("Earn 3,900 points in 2 deals", (742539693, 98924377, 2114016057, 490457617)),
    ],
    "2027-03-01": [
        ("Clear 1 board in 2 deals", (628348949, 428328800)),
        ("Remove 9 Aces in 2 deals", (860230183, 1919815553, 588586440)),
        (
            "Earn 4,000 points in 3 deals",
            (822568819, 1400573345, 1228520590, 1784376467, 969958179),
        ),
    ],
    "2030-07-16": [
        ("Remove 4 Eights in 2 deals", (1059621963, 814201684)),
        ("Clear 2 boards in 1 deal", (2047727387, 828167493)),
        ("Earn 5,300 points in 2 deals", (1525083511, 142655887, 506042458, 49694142, 489038535)),
    ],
}


@pytest.mark.parametrize("day", PINNED)
def test_a_day_never_changes(day):
    three = daily_challenges(date.fromisoformat(day), UNLIMITED)
    assert [(challenge.title, challenge.boards) for challenge in three] == PINNED[day]


def test_a_slower_solver_gives_the_same_day_or_none():
    answers = set()
    for nodes in (5, 100, 1000, 100_000):
        try:
            answers.add(daily_challenges(DAY, Budget(nodes=nodes)))
        except NoDealError as error:
            answers.add(str(error))
    refusal = "The solver has not found the challenges for 1 January 2027 yet. Try again shortly"
    assert answers == {daily_challenges(DAY, UNLIMITED), refusal}


@pytest.mark.parametrize("name", SWEPT_GAMES)
def test_every_game_has_practice(name):
    rules, chance = Rules.named(name), random.Random(name)
    for kind, level in zip(chance.sample(list(Kind), 3), Level, strict=True):
        challenge = practice_challenge(rules, kind, level, UNLIMITED, chance)
        assert (challenge.rules, challenge.kind, challenge.level) == (rules, kind, level)
        assert is_met(challenge, best_play(challenge))
        assert level != "hard" or not is_met(challenge, first_match)


def test_a_game_that_is_never_won_has_points_to_earn_but_no_boards():
    rules, chance = Rules.named("king-tut", passes=1, goal="deck"), random.Random(1)
    challenge = practice_challenge(rules, Kind.POINTS, Level.HARD, UNLIMITED, chance)
    assert is_met(challenge, best_play(challenge))
    with pytest.raises(NoDealError, match="No such challenge was found for King Tut"):
        practice_challenge(rules, Kind.BOARDS, Level.HARD, UNLIMITED, chance)


def test_practice_stops_when_its_time_is_up():
    with pytest.raises(NoDealError, match="No such challenge"):
        practice_challenge(Rules.named(), Kind.RANK, Level.EASY, Budget(deadline=0))
