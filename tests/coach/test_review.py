from itertools import count

import pytest

from pyramid_solitaire import Rules, hint, solve
from pyramid_solitaire.coach.review import last_winnable, review
from pyramid_solitaire.core.rules import GAMES
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from tests.support import a_loss, a_win, first_match, played


@pytest.mark.parametrize("name", GAMES)
def test_the_losing_move_is_exact_and_the_remedy_wins(name):
    number, moves = a_loss(name)
    found = review(played(name, number, moves), UNLIMITED)
    kept = moves[: found.branch]
    assert found.finding in ("slip", "bad-luck")
    assert f"lost at move {found.branch + 1}," in found.summary
    assert played(name, number, [*kept, *found.line]).status == "won"
    assert solve(played(name, number, moves[: found.branch + 1])).verdict == "unwinnable"
    assert last_winnable(played(name, number, moves), UNLIMITED) == found.branch


def test_with_every_card_in_view_a_loss_is_a_slip():
    assert review(played("giza", *a_loss("giza")), UNLIMITED).finding == "slip"


def test_a_slip_is_seen_even_with_the_stock_unseen():
    summaries = (
        review(first_match(played("classic", n, [])), UNLIMITED).summary for n in range(1, 60)
    )
    assert any("what you had seen pointed the other way" in summary for summary in summaries)


def test_following_the_hint_is_never_a_slip():
    findings = set()
    for number in range(50, 110):
        game = played("pyramid-21", number, [])
        if solve(game).moves:
            while advice := hint(game):
                game.play(advice.move)
            findings.add(review(game, UNLIMITED).finding)
    assert findings == {"won", "bad-luck"}


def test_a_hopeless_deal_is_nobodys_fault():
    number = next(n for n in count(1) if not solve(played("classic", n, [])).moves)
    game = first_match(played("classic", number, []))
    assert review(game, UNLIMITED).finding == "never-winnable"
    assert last_winnable(game, UNLIMITED) == -1


def test_a_game_left_early_could_still_be_won():
    number, line = a_win()
    found = review(played("classic", number, line[:9]), UNLIMITED)
    assert (found.finding, found.branch) == ("still-winnable", 9)


def test_a_win_is_compared_with_the_shortest():
    number, line = a_win("pyramid-21", passes=3)
    rules = Rules.named("pyramid-21", passes=3)
    best = solve(played(rules, number, []), shortest=True).moves
    assert len(best) < len(line)
    assert (
        f"shortest win takes {len(best)}." in review(played(rules, number, line), UNLIMITED).summary
    )
    assert "no shorter way." in review(played(rules, number, best), UNLIMITED).summary


def test_with_no_time_it_does_not_guess():
    assert review(played("classic", *a_loss()), Budget().within(0)).finding == "unknown"
