from collections import Counter
from datetime import date
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramid_solitaire import Game, Rules, review, solve
from pyramid_solitaire.coach.hints.odds import by_rule_of_thumb
from pyramid_solitaire.coach.patterns.lessons import LESSONS
from pyramid_solitaire.coach.patterns.proofs import Pattern
from pyramid_solitaire.coach.puzzles.codes import code_of, puzzle_from_code
from pyramid_solitaire.coach.puzzles.making import (
    daily_puzzle,
    puzzle_near,
    seeded_puzzle,
    slip_puzzle,
)
from pyramid_solitaire.coach.puzzles.puzzle import NoPuzzleError, puzzle_of
from pyramid_solitaire.coach.puzzles.ratings import Standing, standing_after
from pyramid_solitaire.core.variants.rules import GAMES
from pyramid_solitaire.solver.budget import Budget
from tests.support import played, rule_sets

CLASSIC = Rules.named()


@cache
def classic_puzzles():
    return [seeded_puzzle(CLASSIC, seed) for seed in range(16)]


def check(puzzle):
    """Each question, read back from its text, has just the one winning move."""
    rules = puzzle.referee.rules
    for question in puzzle.questions:
        game = Game.parse(rules, str(puzzle.view(question.position)))
        assert set(game.legal_moves()) == {question.move, *question.wrong}
        assert puzzle.line[question.index] == question.move
        for move in game.legal_moves():
            game.play(move)
            assert (solve(game).verdict == "winnable") == (move == question.move)
            game.undo()
    game = puzzle.game()
    for move in puzzle.line:
        game.play(move)
    assert game.status == "won"
    reopened = puzzle_from_code(rules, code_of(puzzle))
    assert (reopened.view(), reopened.questions) == (puzzle.view(), puzzle.questions)
    assert reopened.rating == puzzle.rating


@pytest.mark.parametrize("name", GAMES)
def test_one_move_wins_and_a_tempting_pair_has_its_pattern(name):
    puzzle = seeded_puzzle(Rules.named(name), 1)
    check(puzzle)
    wrong = puzzle.questions[0].wrong
    assert any(len(move.cards) == 2 for move in wrong)
    assert all(why.pattern and why.cards for why in wrong.values())


@pytest.mark.slow
@settings(max_examples=15)
@given(rule_sets, st.integers(0, 10**9))
def test_under_house_rules_too(rules, seed):
    check(seeded_puzzle(rules, seed))


def test_no_blind_rule_solves_most_puzzles():
    right = Counter()
    for puzzle in classic_puzzles():
        moves = puzzle.game().legal_moves()
        tempting = by_rule_of_thumb(puzzle.referee, puzzle.referee.start)[0]
        rules = {"first": moves[0], "last": moves[-2], "draw": moves[-1], "thumb": tempting}
        right.update(name for name, move in rules.items() if move == puzzle.move)
    assert len(right) == 4
    assert max(right.values()) <= 0.55 * len(classic_puzzles())


def test_puzzles_differ_and_some_go_on_to_later_only_moves():
    puzzles = classic_puzzles()
    assert len(set(map(code_of, puzzles))) == len(puzzles)
    longest = max(puzzles, key=lambda puzzle: len(puzzle.questions))
    assert len(longest.questions) > 2
    check(longest)
    assert longest.rating > min(puzzle.rating for puzzle in puzzles) + 400


def test_a_seed_and_a_day_give_the_same_puzzle_everywhere():
    assert code_of(classic_puzzles()[1]) == "PMi-rg---x----F-----o_OY_VjH_3"
    assert code_of(daily_puzzle(date(2027, 1, 1))) == "UAGzBw-t-s----v_rHaE_qpD_3"
    with pytest.raises(NoPuzzleError):
        seeded_puzzle(CLASSIC, 1, Budget(deadline=0))


def test_puzzles_follow_the_players_rating():
    easy, hard = (
        [puzzle_near(CLASSIC, rating, s).rating for s in (1, 2)] for rating in (700, 2000)
    )
    assert sum(easy) + 400 < sum(hard)


def test_a_released_code_opens_the_same_cards():
    opened = puzzle_from_code(CLASSIC, "sBt__D_3")
    assert opened.view() == puzzle_of(LESSONS[Pattern.ONLY_PARTNER].game()).view()


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("classic", "sBt__D", "cut short"),
        ("classic", "s" * 10**6, "cut short"),
        ("classic", "sBt__B_3", "twice"),
        ("classic", "sBt__D_4", "no pass 4"),
        ("classic", "sBt__D_1", "exactly one move"),
        ("apophis", "sBt__D_3", "do not fit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_code_is_refused(name, code, words):
    with pytest.raises(NoPuzzleError, match=words):
        puzzle_from_code(Rules.named(name), code)


def test_a_slip_comes_back_as_the_tempting_move():
    game = played("classic", 3, "Ks draw draw 6d+7c As+Qd")
    puzzle = slip_puzzle(game, review(game).number)
    check(puzzle)
    assert puzzle.questions[0].wrong[game.moves[-1]].pattern == "only-partner"
    assert slip_puzzle(game, 1) is None


@pytest.mark.parametrize("pattern", Pattern)
def test_each_pattern_has_a_lesson_that_shows_it(pattern):
    puzzle = puzzle_of(LESSONS[pattern].game())
    check(puzzle)
    assert puzzle.pattern is pattern


def test_a_rating_moves_by_surprise_and_settles():
    new, settled = Standing(), Standing(tried=50)
    assert (new.after(1200, True).rating, new.after(1200, False).rating) == (1280, 1120)
    assert [settled.after(rating, True).rating for rating in (400, 1200, 1600)] == [
        1201,
        1216,
        1229,
    ]
    standing = standing_after((1200, solved) for solved in (True, True, False, True))
    assert (standing.tried, standing.run, standing.best_run) == (4, 1, 2)
