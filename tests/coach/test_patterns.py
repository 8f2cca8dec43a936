import random
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramid_solitaire import Deal, Game, Rules, hint, review, solve
from pyramid_solitaire.coach.patterns.proofs import prove_lost
from pyramid_solitaire.coach.patterns.reasons import Lookout
from pyramid_solitaire.coach.puzzles.endgames import endgame
from pyramid_solitaire.core.variants.rules import GAMES
from tests.support import cards, first_match, played, rule_sets, staged, wander

CLASSIC = Rules.named()


def lookout(game):
    return Lookout(game.referee, game.position)


def check_the_first_claim(rules, number, sees_all):
    """Play at random until a pattern shows, and have the solver try to win all the same."""
    game, chance = played(rules, number, []), random.Random(number)
    unseen = () if sees_all else game.view().unseen
    while not (proof := prove_lost(game.referee, game.position, unseen)):
        if game.status != "playing":
            return None
        moves = game.legal_moves()
        unseen = () if sees_all else game.view().unseen
        game.play(chance.choice(moves[:-1] if moves[1:] and chance.random() < 0.9 else moves))
    assert solve(game).verdict == "unwinnable", (number, proof)
    return proof.pattern


def check_a_win(rules, number):
    """No position on the way to a win may be called lost."""
    game = played(rules, number, solve(played(rules, number, [])).moves)
    if game.status == "won":
        for position in game.positions:
            assert prove_lost(game.referee, position, ()) is None


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("claims", [3, pytest.param(30, marks=pytest.mark.slow)])
def test_no_pattern_is_claimed_falsely(name, claims):
    rules = Rules.named(name)
    checked = (check_the_first_claim(rules, n, sees_all=n % 2) for n in range(1, 500))
    assert len(list(islice(filter(None, checked), claims))) == claims
    for number in range(1, claims // 2 + 1):
        check_a_win(rules, number)


@settings(max_examples=30)
@given(rule_sets, st.integers(1, 10**6), st.booleans())
def test_nor_under_house_rules(rules, number, sees_all):
    check_the_first_claim(rules, number, sees_all)
    check_a_win(rules, number)


@settings(max_examples=40)
@given(rule_sets, st.integers(0, 10**6))
def test_nor_in_endgames_where_time_and_the_waste_matter_most(rules, seed):
    chance = random.Random(seed)
    for _ in range(10):
        referee = endgame(rules, chance)
        game = wander(Game(rules, referee.deal, referee.start), chance.randrange(12), seed)
        if prove_lost(referee, game.position, ()):
            assert solve(game).verdict == "unwinnable"


@settings(max_examples=40)
@given(rule_sets, st.integers(1, 10**6), st.integers(0, 24), st.integers(0, 1000))
def test_a_warning_uses_and_names_only_the_cards_seen(rules, number, steps, seed):
    game = wander(played(rules, number, []), steps, seed, eager=True)
    unseen = game.view().unseen
    swaps = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
    twin = Deal(tuple(swaps.get(card, card) for card in game.deal.cards))
    warnings = lookout(game).stranding_moves()
    assert lookout(played(rules, twin, game.moves)).stranding_moves() == warnings
    for reason in warnings.values():
        assert not any(card in reason.cards or card.label in reason.sentence for card in unseen)


@pytest.mark.parametrize(
    ("tableau", "stock", "waste", "pattern", "words"),
    [
        (
            {0: "5d", 1: "8s"},
            "",
            "",
            "only-partner",
            "The 5♦ lies over or under every partner that it has left.",
        ),
        (
            {0: "8c", 1: "5d", 2: "5h"},
            "8s",
            "",
            "only-partner",
            "The 8♣ lies over or under every partner that it has left.",
        ),
        (
            {0: "Kc 8c Kd 5d 5h"},
            "8s 8h 5c",
            "",
            None,
            None,
        ),
        (
            {0: "Kc 8c 9c 4d", 5: "5h"},
            "",
            "",
            "blocked",
            "The 4♦ and 5♥ block each other, by covering the partners that they need.",
        ),
        (
            {0: "5d"},
            "",
            "8s 2c Jd",
            "buried",
            "The 5♦ has no partner to come, with the 8♠ buried in the waste.",
        ),
    ],
)
def test_a_pattern_in_words(tableau, stock, waste, pattern, words):
    found = Lookout(*staged_cards(tableau, stock, waste)).why_lost()
    assert (found and found.pattern, found and found.sentence) == (pattern, words)


def staged_cards(tableau, stock, waste):
    slots = {first + i: c for first, text in tableau.items() for i, c in enumerate(text.split())}
    return staged(CLASSIC, slots, stock, [waste], 3)


def test_the_only_partner_of_an_ace_over_three_queens():
    game = played("classic", 3, "Ks draw draw 6d+7c")
    advice = hint(game)
    only = "the Q♦ is the only partner that the A♦ can reach."
    assert advice.reason == f"Pair the A♦ and the Q♦: {only}"
    assert (advice.pattern, advice.cards[:2]) == ("only-partner", cards("Ad Qd"))
    assert list(map(str, lookout(game).stranding_moves())) == ["As+Qd", "Ac+Qd"]

    game.play("As+Qd")
    found = review(game)
    assert (found.finding, found.number, found.pattern) == ("slip", 5, "only-partner")
    assert found.reason == f"Move 5 was a slip: {only}"
    assert set(found.cards) == set(cards("Ad Qd Qh Qs Qc"))
    assert lookout(game).stranding_moves() == {}


def test_a_stuck_game_names_the_card_that_matters():
    found = lookout(first_match(played("classic", 4, []))).why_stuck()
    assert (found.pattern, found.cards) == ("only-partner", cards("Ah Qc"))


@pytest.mark.parametrize("name", GAMES)
def test_every_stuck_game_has_a_reason_about_cards_in_play(name):
    ends = [first_match(played(name, number, [])) for number in range(1, 7)]
    for game in (game for game in ends if game.status == "stuck"):
        found = lookout(game).why_stuck()
        assert found.cards[0].label in found.sentence
        assert not set(found.cards) & {card for move in game.moves for card in move.cards}


@pytest.mark.slow
def test_patterns_explain_three_in_four_of_a_random_matchers_slips():
    patterns = Counter()
    for number in range(1, 400):
        game = Game(CLASSIC, Deal.numbered(number))
        if solve(game).moves and wander(game, 200, number, eager=True).status == "stuck":
            found = review(game)
            patterns[found.pattern] += found.finding == "slip"
    assert patterns[None] <= patterns.total() / 4
