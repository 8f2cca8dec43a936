import pickle
import random
from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramid_solitaire import Deal, Rules, hint, solve
from pyramid_solitaire.core.variants.rules import GAMES
from tests.support import a_loss, a_win, first_match, games, legal, played, rule_sets, wander


def follow(game):
    """Follow hints to the end, giving each before it is played."""
    for _ in range(1000):
        advice = hint(game)
        if advice is None:
            return
        yield advice
        game.play(advice.move)
    pytest.fail("the hints went round in circles")


@settings(max_examples=30)
@given(rule_sets, st.integers(1, 10**6), st.integers(0, 14), st.integers(0, 1000))
def test_reordering_the_unseen_stock_never_changes_the_hint(rules, number, steps, seed):
    game = wander(played(rules, number, []), steps, seed)
    position = game.position
    hidden = list(position.stock[rules.open_stock :]) if position.pass_number == 1 else []
    random.Random(seed).shuffle(hidden)
    twin = Deal((*game.deal.cards[: 52 - len(hidden)], *hidden))
    assert hint(played(rules, twin, game.moves)) == hint(game)


@settings(max_examples=20)
@given(games)
def test_a_hint_is_legal_until_the_game_is_over(game):
    advice = hint(game)
    assert (advice is None) == (game.status != "playing")
    assert advice is None or advice.move in game.legal_moves()


def test_there_is_no_hint_for_a_won_or_stuck_game():
    assert [hint(played("classic", *end)) for end in (a_win(), a_loss())] == [None, None]


@pytest.mark.parametrize("name", ["relaxed", "king-tut", "apophis", "triangle"])
@pytest.mark.parametrize("numbers", [[1], pytest.param([2, 3, 4, 5], marks=pytest.mark.slow)])
def test_following_hints_ends_even_with_unlimited_passes(name, numbers):
    for number in numbers:
        game = played(Rules.named(name, passes=None), number, [])
        assert list(follow(game))
        assert game.status != "playing"


def test_a_free_king_comes_first_and_then_the_match_that_uncovers_most():
    assert hint(played("classic", 2, [])).reason == "Take the K♠: a King goes alone."
    assert (
        hint(played("relaxed", 1, "3c+Ts Ah+Qh 2s+Js")).reason == "Nothing pairs just now, so draw."
    )
    assert hint(played("relaxed", 1, "Ah+Qh")).reason == (
        "Pair the 3♣ and the 10♠: that uncovers the 2♠ and J♠."
    )


def test_a_hint_can_be_to_recycle():
    advice = hint(played("classic", 1, "3c+Ts Ah+Qh 2s+Js" + " draw" * 24))
    assert advice.reason == "Nothing pairs just now, so recycle the waste."


def test_a_card_that_is_kept_for_its_only_partner_is_never_spent_on_another():
    promises = 0
    for number in (2, 3):
        game, promised = played("classic", number, []), []
        hopeless = not solve(game).moves
        for advice in [] if hopeless else follow(game):
            assert advice.reason.count(".") == 1
            if "is the only partner" in advice.reason:
                promised.append(set(advice.cards[:2]))
            taken = set(advice.move.cards)
            assert all(taken == pair for pair in promised if taken & pair)
        promises += len(promised)
    assert promises


def test_candidates_are_every_legal_move_with_its_share_of_wins():
    game = played("classic", 3, "Ks draw draw 6d+7c")
    advice = hint(game)
    shares = {str(move): share for move, share in advice.candidates.items()}
    assert sorted(shares) == legal(game)
    assert list(shares.values()) == sorted(shares.values(), reverse=True)
    assert shares["As+Qd"] == 0 < 0.5 < shares["Ad+Qd"] <= 1
    assert pickle.loads(pickle.dumps(hint(game))).candidates == advice.candidates


def test_with_every_card_seen_a_candidate_wins_or_does_not():
    game = played("giza", a_win("giza")[0], [])
    for move, share in hint(game).candidates.items():
        assert share == bool(solve(played("giza", game.deal, [move])).moves)


@pytest.mark.slow
def test_a_hint_for_a_target_gets_more_of_it():
    def aces(number, target):
        game = played("pyramid-28", number, [])
        while advice := hint(game, target):
            game.play(advice.move)
        return sum(card.rank == 1 for move in game.moves for card in move.cards)

    assert sum(aces(n, "A") - aces(n, None) for n in (1, 2, 3)) > 0


def test_a_hint_for_a_target_does_not_peek_either():
    game = played("classic", 1, [])
    twin = played("classic", Deal(game.deal.cards[:28] + game.deal.cards[:27:-1]), [])
    advice, same = hint(game, "Q=3"), hint(twin, "Q=3")
    assert (advice, advice.candidates) == (same, same.candidates)


def test_a_deal_given_in_ranks_is_hinted_in_ranks():
    ranks = " ".join(str(card)[0] for card in Deal.numbered(2).cards)
    assert hint(played("classic", Deal.parse(ranks), [])).reason == "Take the K: a King goes alone."


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "par", "giza"])
def test_hints_win_far_more_often_than_the_first_match(name):
    winnable = list(islice((n for n in count(1) if solve(played(name, n, [])).moves), 15))
    hinted = [played(name, number, []) for number in winnable]
    for game in hinted:
        list(follow(game))
    hasty = [first_match(played(name, number, [])) for number in winnable]
    wins, hasty_wins = (sum(game.status == "won" for game in each) for each in (hinted, hasty))
    assert wins >= 14 > hasty_wins


@pytest.mark.parametrize("name", GAMES)
def test_asking_leaves_the_game_alone(name):
    game = played(name, 3, [])
    assert hint(game) == hint(game)
    assert game.moves == ()
