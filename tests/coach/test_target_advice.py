"""Peeking and reviewing toward a goal."""

from dataclasses import replace
from datetime import date

import pytest

from pyramid_solitaire import Game, Rules
from pyramid_solitaire.coach.challenges.advice import (
    Progress,
    last_possible,
    nearest,
    plan,
    review_board,
)
from pyramid_solitaire.coach.challenges.making import daily_challenges
from pyramid_solitaire.coach.review.findings import Finding, Review
from pyramid_solitaire.core.scoring.challenges import Challenge, Kind, Level
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from pyramid_solitaire.solver.reaching import reach
from tests.support import a_loss, first_match, played

CLASSIC = Rules.named("classic")
SPENT = Budget(deadline=0)
HOPELESS = Review(Finding.NEVER, "This deal could never be won.")
LOST = [8, 12]  # deals that cannot be won


def starting(kind, goal, deals, *boards, rank=None):
    return Progress(Challenge(CLASSIC, kind, Level.HARD, goal, rank, deals, boards), 0, 0, deals)


def most(number, target="points", must_win=False):
    return reach(played(CLASSIC, number, []), target, must_win=must_win).value


@pytest.mark.parametrize("day", [date(2027, 1, 1), date(2027, 1, 3)], ids=str)
def test_following_the_plan_meets_the_goal(day):
    for challenge in daily_challenges(day, UNLIMITED):
        progress = Progress(challenge, 0, 0, challenge.deals)
        while progress.needed:
            assert progress.deals_left
            game = Game(challenge.rules, challenge.board(progress.board))
            found = plan(progress, game, UNLIMITED)
            assert found.verdict == "winnable"
            game = played(game.rules, game.deal, found.line)
            earned = progress.earned + challenge.earned(game.referee, game.position)
            cleared = game.status == "won"
            ending = "goal" if earned >= challenge.goal else "clear" if cleared else "give-up"
            assert found.ending == ending
            deals = progress.deals_left - (not cleared)
            progress = Progress(challenge, progress.board + 1, earned, deals)


def test_later_boards_count_to_the_last_point():
    won, _ = a_loss()
    boards = (LOST[0], won, LOST[1])
    total = most(LOST[0]) + most(won, must_win=True) + most(LOST[1])
    game = played(CLASSIC, LOST[0], [])
    found = plan(starting(Kind.POINTS, total, 2, *boards), game, UNLIMITED)
    assert (found.verdict, found.ending) == ("winnable", "give-up")
    assert f"Play this board to {most(LOST[0])} points, then give it up." in found.summary
    for progress in (
        starting(Kind.POINTS, total + 1, 2, *boards),
        starting(Kind.POINTS, most(LOST[0]) + 1, 1, *boards),
    ):
        assert plan(progress, game, UNLIMITED).verdict == "unwinnable"
        assert last_possible(progress, game, UNLIMITED) == -1
        assert review_board(progress, game, UNLIMITED).finding == "never"


def test_a_board_that_cannot_be_cleared_is_given_up_at_once():
    progress = starting(Kind.BOARDS, 1, 2, LOST[0], a_loss()[0])
    found = plan(progress, played(CLASSIC, LOST[0], []), UNLIMITED)
    assert (found.verdict, found.line, found.ending) == ("winnable", (), "give-up")
    assert found.summary.endswith("This board has no more to give, so give it up.")


def test_a_line_stops_at_the_goal():
    number, _ = a_loss()
    game = played(CLASSIC, number, [])
    found = plan(starting(Kind.RANK, 1, 1, number, rank=1), game, UNLIMITED)
    assert (found.ending, found.line) == ("goal", reach(game, "A=1", shortest=True).moves)


def test_a_review_names_the_move_that_lost_the_goal():
    number, moves = a_loss()
    progress, game = starting(Kind.POINTS, 1200, 1, number), played(CLASSIC, number, moves)
    last = last_possible(progress, game, UNLIMITED)
    assert reach(played(CLASSIC, number, moves[:last]), "points=1200").value >= 1200
    assert reach(played(CLASSIC, number, moves[: last + 1]), "points=1200").value < 1200
    found = review_board(progress, game, UNLIMITED)
    assert found.finding in ("slip", "luck")
    assert found.reason.startswith(f"Move {last + 1} was")
    mended = played(CLASSIC, number, [*moves[: found.branch], *found.line])
    assert review_board(progress, mended, UNLIMITED).reason == "You met the goal on this board."


def test_a_review_of_a_board_that_kept_the_goal():
    number, moves = a_loss()
    progress = starting(Kind.BOARDS, 2, 1, number, number)
    stopped = review_board(progress, played(CLASSIC, number, moves[:1]), UNLIMITED)
    assert (stopped.finding, stopped.branch) == ("winnable", 1)
    cleared = played(CLASSIC, number, [*moves[:1], *stopped.line])
    assert review_board(progress, cleared, UNLIMITED).finding == "won"


def test_no_time_gives_no_answer():
    number, moves = a_loss()
    progress, game = starting(Kind.POINTS, 2000, 2, number), played(CLASSIC, number, moves[:2])
    assert plan(progress, game, SPENT).verdict == "unknown"
    assert last_possible(progress, game, SPENT) is None
    assert review_board(progress, game, SPENT).finding == "unknown"
    assert "the solver found no way to clear more" in nearest(HOPELESS, game, SPENT).reason


def test_an_endless_challenge_is_undecided_and_not_lost():
    progress = starting(Kind.BOARDS, 10**9, 10**9, 1)
    budget = replace(UNLIMITED, cancelled=iter([False] * 200 + [True] * 200).__next__)
    assert plan(progress, played(CLASSIC, 1, []), budget).verdict == "unknown"


def cleared(game):
    return 28 - game.position.tableau.bit_count()


def test_a_lost_deal_says_how_near_the_player_came():
    games = (first_match(played(CLASSIC, number, [])) for number in LOST)
    game = next(game for game in games if cleared(game) < most(game.deal.number, "cards"))
    found, best = nearest(HOPELESS, game, UNLIMITED), most(game.deal.number, "cards")
    assert found.reason.endswith(f"won: you cleared {cleared(game)}; {best} was the most possible.")
    better = played(CLASSIC, game.deal, found.line)
    assert (found.finding, found.branch, cleared(better)) == ("never", 0, best)
    again = nearest(HOPELESS, better, UNLIMITED)
    assert again.reason.endswith(f"won: you cleared {best}, which was the most possible.")
    assert not again.line


def test_cards_that_had_gone_before_a_position_was_entered_are_not_the_players():
    before = played(CLASSIC, LOST[0], first_match(played(CLASSIC, LOST[0], [])).moves[:20])
    assert cleared(before)
    entered = Game(CLASSIC, before.deal, before.position)
    assert "You cleared 0" in nearest(HOPELESS, entered, UNLIMITED).how_near
