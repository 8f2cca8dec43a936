from itertools import count

import pytest

from pyramid_solitaire import Rules, hint, solve
from pyramid_solitaire.coach.review.games import last_winnable, review_within
from pyramid_solitaire.coach.solutions import solution_to_watch
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.solver.budget import UNLIMITED, Budget
from tests.support import a_loss, a_win, first_match, played


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """A loaded machine must not run a search for the shortest win out of time."""
    monkeypatch.setattr("pyramid_solitaire.coach.review.games.SHORTEST_SECONDS", None)
    monkeypatch.setattr("pyramid_solitaire.coach.solutions.SHORTENING_SECONDS", None)


@pytest.mark.parametrize("name", GAMES)
def test_the_losing_move_is_exact_and_the_remedy_wins(name):
    number, moves = a_loss(name)
    found = review_within(played(name, number, moves), UNLIMITED)
    kept = moves[: found.branch]
    assert found.finding in ("slip", "luck")
    assert found.reason.startswith(f"Move {found.number} was")
    assert (found.number, found.better) == (found.branch + 1, found.line[0])
    assert played(name, number, [*kept, *found.line]).status == "won"
    assert solve(played(name, number, moves[: found.branch + 1])).verdict == "unwinnable"
    assert last_winnable(played(name, number, moves), UNLIMITED) == found.branch


def test_with_every_card_in_view_a_loss_is_a_slip():
    assert review_within(played("giza", *a_loss("giza")), UNLIMITED).finding == "slip"


def test_a_slip_is_seen_even_with_the_stock_unseen():
    summaries = (
        review_within(first_match(played("classic", n, [])), UNLIMITED).reason for n in range(1, 60)
    )
    assert any("by the cards you had seen" in summary for summary in summaries)


@pytest.mark.slow
def test_following_the_hint_is_never_a_slip():
    findings = set()
    for number in range(50, 110):
        game = played("pyramid-21", number, [])
        if solve(game).moves:
            while advice := hint(game):
                game.play(advice.move)
            findings.add(review_within(game, UNLIMITED).finding)
    assert findings == {"won", "luck"}


def test_a_hopeless_deal_is_nobodys_fault():
    number = next(n for n in count(1) if not solve(played("classic", n, [])).moves)
    game = first_match(played("classic", number, []))
    assert review_within(game, UNLIMITED).finding == "never"
    assert last_winnable(game, UNLIMITED) == -1


def test_a_game_left_early_could_still_be_won():
    number, line = a_win()
    found = review_within(played("classic", number, line[:9]), UNLIMITED)
    assert (found.finding, found.branch) == ("winnable", 9)


def test_a_win_is_compared_with_the_shortest():
    number, line = a_win("pyramid-21", passes=3)
    rules = Rules.named("pyramid-21", passes=3)
    best = solve(played(rules, number, []), shortest=True).moves
    assert len(best) < len(line)
    assert (
        f"shortest win takes {len(best)}."
        in review_within(played(rules, number, line), UNLIMITED).reason
    )
    assert "no shorter way." in review_within(played(rules, number, best), UNLIMITED).reason


def test_with_no_time_it_does_not_guess():
    assert review_within(played("classic", *a_loss()), Budget().within(0)).finding == "unknown"


def test_a_review_gives_the_fewest_moves_and_says_if_they_are_proven():
    game = played("classic", *a_win())
    found, rushed = review_within(game, UNLIMITED), review_within(game, Budget(nodes=1))
    assert (found.fewest_moves, found.fewest_proven) == (
        len(solve(played("classic", game.deal, []), shortest=True).moves),
        True,
    )
    assert (rushed.fewest_moves, rushed.fewest_proven) == (len(game.moves), False)


def test_the_line_to_watch_is_the_shortest_or_else_the_first_found():
    game = played("classic", a_win()[0], [])
    best, rushed = solution_to_watch(game, UNLIMITED), solution_to_watch(game, Budget(nodes=60))
    assert (len(best.moves), best.shortest) == (len(solve(game, shortest=True).moves), True)
    assert (rushed.moves, rushed.shortest) == (solve(game).moves, False)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_may_start_from_any_position(name):
    def from_move(number, moves, first):
        before = played(name, number, moves[:first])
        game = Game(before.rules, before.deal, before.position)
        for move in moves[first:]:
            game.play(move)
        return game

    number, line = a_win(name)
    fewest = len(solve(played(name, number, line[:-9]), shortest=True).moves)
    assert review_within(from_move(number, line, len(line) - 9), UNLIMITED).fewest_moves == fewest
    late = from_move(number, line[:-9], len(line) - 9)
    assert hint(late) == hint(played(name, number, line[:-9]))

    number, moves = a_loss(name)
    last = last_winnable(played(name, number, moves), UNLIMITED)
    assert last_winnable(from_move(number, moves, last), UNLIMITED) == 0
    assert (
        "This position was lost before"
        in review_within(from_move(number, moves, last + 1), UNLIMITED).reason
    )
