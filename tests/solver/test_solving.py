"""`solve`: its lines and its limits."""

import signal
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from hypothesis import given

from pyramid_solitaire import Deal, Rules, solve
from pyramid_solitaire.core.errors import RulesError
from pyramid_solitaire.core.game import Game
from pyramid_solitaire.core.referee import Referee
from pyramid_solitaire.core.variants.layouts import Layout, pyramid
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.solver import lines
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.kernels.base import cells, masks
from pyramid_solitaire.solver.kernels.moves.steps import NOWHERE
from pyramid_solitaire.solver.kernels.pruning import relaxation
from pyramid_solitaire.solver.questions import Searcher
from pyramid_solitaire.solver.solving import solve_within
from tests.support import a_win, games, played

#: Unwinnable, and one of the slowest deals to prove so.
SLOW = Rules.named("classic", passes=2), 1588


@given(games)
def test_a_line_wins_from_any_position_with_no_idle_lap(game):
    before = game.moves
    solution = solve(game, memory_limit_mb=30)
    assert game.moves == before
    for move in solution.moves:
        game.play(move)
    assert (game.status == "won") == (solution.verdict == "winnable")
    trail = [position[:3] for position in game.positions[len(before) :]]
    assert len(set(trail)) == len(trail)


@pytest.mark.parametrize("limit", [{"time_limit": 0}, {"memory_limit_mb": 0.01}])
def test_a_limit_gives_unknown_and_spoils_nothing(limit):
    game = played(*SLOW, [])
    solution = solve(game, **limit)
    assert (solution.verdict, solution.moves) == ("unknown", ())
    assert solve(game).verdict == "unwinnable"


@pytest.mark.parametrize(
    "limit", [{"time_limit": -1}, {"time_limit": float("nan")}, {"memory_limit_mb": 0}]
)
def test_a_senseless_limit_is_refused(limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        solve(played("classic", 1, []), **limit)


def test_a_limit_during_shortest_gives_the_best_line_unproven():
    game = played("classic", 2, [])
    rough, best = solve(game, True, memory_limit_mb=0.02), solve(game, True)
    assert (rough.verdict, rough.shortest, best.shortest) == ("winnable", False, True)
    assert len(rough.moves) > len(best.moves)


def test_a_cancelled_search_stops_at_the_next_slice():
    looks = count(1)
    solution = solve_within(played(*SLOW, []), Budget(cancelled=lambda: next(looks) > 2))
    assert (solution.verdict, next(looks)) == ("unknown", 4)


def test_ctrl_c_ends_a_search_and_spoils_nothing():
    def press_it_once_under_way():
        if next(looks) == 2:
            signal.raise_signal(signal.SIGINT)

    looks, game = count(1), played(*SLOW, [])
    with pytest.raises(KeyboardInterrupt):
        solve_within(game, Budget(cancelled=press_it_once_under_way))
    assert solve(played("classic", 2, [])).verdict == "winnable"


def test_threads_do_not_disturb_each_other():
    games = [played("pyramid-28", number, []) for number in range(1, 120)]
    with ThreadPoolExecutor(4) as threads:
        together = [solution.moves for solution in threads.map(solve, games)]
    assert together == [solve(game).moves for game in games]


def test_a_won_game_needs_no_moves():
    solution = solve(played("classic", *a_win()))
    assert (solution.verdict, solution.moves) == ("winnable", ())


def test_a_vast_number_of_passes_is_as_good_as_unlimited():
    for number in range(1, 30):
        verdicts = {
            solve(played(Rules.named("king-tut", passes=p), number, [])).verdict
            for p in (10**30, 70_000, None)
        }
        assert len(verdicts) == 1


@pytest.mark.parametrize("name", GAMES)
def test_plain_python_is_the_same_search(name):
    for number in (1, 2, 3, a_win(name)[0]):
        game = played(name, number, [])
        plain, compiled = (solve_within(game, Budget(nodes=400, plain=p)) for p in (True, False))
        assert (plain.verdict, plain.moves) == (compiled.verdict, compiled.moves)


def test_colliding_hashes_change_no_verdict(monkeypatch):
    monkeypatch.setattr(masks, "scramble", lambda value: value % 7 << 60)
    for number in range(1, 13):
        game = played("eleven-triangle", number, [])
        assert solve_within(game, Budget(plain=True)).verdict == solve(game).verdict


def test_the_memo_is_wiped_when_its_epochs_wrap_round():
    def verdict_after_epoch(epoch, deal):
        referee = Referee(Rules.named("relaxed"), deal)
        with Searcher(referee) as previous:
            previous.workspace.words[cells.EPOCH] = epoch
        with Searcher(referee) as searcher:
            verdict = searcher.any_win(referee.start)
            assert searcher.workspace.words[cells.EPOCH] == 1
            return verdict

    # Two tableaus of the same cards, whose keys are therefore the same.
    lost = Deal.numbered(12)
    won = Deal((*lost.cards[27::-1], *lost.cards[28:]))
    last = relaxation.EPOCHS - 1
    assert verdict_after_epoch(last, lost) == "unwinnable"
    assert verdict_after_epoch(0, won) == "unwinnable", "without the wipe it should be misled"
    assert verdict_after_epoch(last, won) == "winnable"


def test_a_false_line_is_never_returned():
    game = played("classic", 2, [])
    referee, position = game.referee, game.position
    with Searcher(referee) as searcher:
        searcher.any_win(position)
        steps = searcher.steps()
    for broken in (steps[:-1], [NOWHERE, *steps]):
        with pytest.raises(RuntimeError, match="solver"):
            lines.winning_line(referee, position, broken, hidden_kings=True)


def test_the_passes_left_count_however_many_have_gone():
    rules = Rules.named("classic", passes=10**9)
    for number in range(1, 13):
        start = Referee(rules, Deal.numbered(number)).start._replace(pass_number=10**9)
        last_pass = Game(rules, Deal.numbered(number), start)
        one_pass = played(Rules.named("classic", passes=1), number, [])
        assert solve(last_pass).verdict == solve(one_pass).verdict


@pytest.mark.parametrize(
    "layout", [pyramid(8), Layout("flipped", "pyramid", pyramid(4).slots[::-1])]
)
def test_a_layout_that_the_tuned_search_cannot_hold_is_solved(layout):
    games = [played(Rules("other", layout, passes=1), number, []) for number in range(1, 9)]
    assert {solve(game).verdict for game in games} <= {"winnable", "unwinnable"}


def test_three_piles_that_the_kernels_cannot_hold_are_refused():
    with pytest.raises(RulesError, match="Waste 1 would reach 11 cards"):
        solve(played(Rules("deep", pyramid(6), draw=3, wastes=3), 1, []))


def test_the_longest_talon_is_solved():
    verdicts = {solve(played(Rules("tiny", pyramid(1)), n, []), True).shortest for n in range(1, 9)}
    assert verdicts == {True}
