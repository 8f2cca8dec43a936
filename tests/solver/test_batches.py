"""A batch gives the verdicts that asking one at a time would."""

import random
from collections import Counter
from functools import reduce

import pytest
from hypothesis import assume, given, settings

from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.solver import questions
from pyramid_solitaire.solver.batches import count_verdicts, guessed_orders, weigh_moves
from pyramid_solitaire.solver.budget import Budget
from pyramid_solitaire.solver.kernels.batches import deals
from pyramid_solitaire.solver.questions import Searcher
from tests.support import SWEPT_GAMES, games, played


def shuffled(seed):
    cards = list(DECK)
    random.Random(seed).shuffle(cards)
    return Deal(tuple(cards))


def test_the_kernels_shuffle_as_python_does():
    for seed in map(str, range(50)):
        count_verdicts(Rules.named("relaxed"), ["another", seed])
        with Searcher(played("relaxed", 1, []).referee) as searcher:  # the same workspace
            cards = searcher.workspace.words[deals.CARDS : deals.CARDS + len(DECK)]
            assert tuple(cards) == shuffled(seed).cards


@pytest.mark.parametrize("name", SWEPT_GAMES)
def test_deals_are_counted_by_their_verdicts(name, monkeypatch):
    rules, seeds = Rules.named(name), [f"seed {number}" for number in range(60)]
    expected = Counter(solve(Game(rules, shuffled(seed))).verdict for seed in seeds)
    monkeypatch.setattr(questions, "_COMPILED_SLICE", 97)  # so that it pauses in every state
    assert count_verdicts(rules, seeds) == expected
    assert len(expected) == 2 or name in ("pharaohs", "cheops")  # nearly all lost, and won


@pytest.mark.parametrize("size", [0, 251])
def test_a_batch_that_does_not_fit_is_refused(size):
    with pytest.raises(ValueError, match="1 to 250 deals"):
        count_verdicts(Rules.named(), ["seed"] * size)


def weighed(game, budget=Budget(), nodes=300, best_only=False):  # noqa: B008
    limits = {"nodes_a_search": 10**6, "nodes_in_all": nodes, "best_only": best_only}
    with Searcher(game.referee, budget) as searcher:
        return weigh_moves(searcher, game.position, game.legal_moves(), **limits)


@settings(max_examples=60)
@given(games)
def test_a_move_keeps_just_the_guesses_that_can_be_won_after_it(game):
    assume(game.legal_moves() and not game.rules.pairing.has_choices)  # those may stay unknown
    referee, view = game.referee, game.view()
    tried, winnable, kept = weighed(game)
    orders = guessed_orders(view)[:tried]
    guesses = [referee.guess(game.position, [view.unseen[i] for i in order]) for order in orders]

    def wins(guessed, position, *moves):
        with Searcher(guessed) as searcher:
            return searcher.any_win(reduce(guessed.apply, moves, position)) == "winnable"

    assert winnable == [n for n, guess in enumerate(guesses) if wins(*guess)]
    for move, found in zip(game.legal_moves(), kept, strict=True):
        assert found == {index for index, n in enumerate(winnable) if wins(*guesses[n], move)}


def test_a_straggler_is_given_up_and_its_count_stays_where_it_was():
    cut_short = 0
    for number in range(1, 9):
        game = played("pyramid-28", number, [])
        whole, quick = (weighed(game, nodes=20_000, best_only=only) for only in (False, True))
        shared = set(range(min(len(whole.winnable), len(quick.winnable))))
        for all_kept, kept in zip(whole.kept, quick.kept, strict=True):
            assert kept & shared <= all_kept
            cut_short += kept & shared < all_kept & shared
    assert cut_short


@pytest.mark.parametrize("name", ["classic", "king-tut", "apophis"])
def test_plain_python_weighs_moves_alike(name):
    game = played(name, 2, [])
    assert weighed(game, Budget(plain=True), nodes=100) == weighed(game, nodes=100)


def test_with_no_time_nothing_is_left_over_from_an_earlier_batch():
    game = played("classic", 2, [])
    assert weighed(game).winnable
    assert weighed(game, Budget().within(0)) == (0, [], [set()] * len(game.legal_moves()))
