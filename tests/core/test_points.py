"""Points, the par score, targets and challenges, as the rules define them."""

from dataclasses import replace

import pytest
from hypothesis import given

from pyramid_solitaire import Deal, Rules
from pyramid_solitaire.core.errors import NotationError, RulesError
from pyramid_solitaire.core.scoring.challenges import Challenge, Kind, Level
from pyramid_solitaire.core.scoring.points import par_score, points, row_points
from pyramid_solitaire.core.scoring.targets import Target, target_in_words, value_in_words, value_of
from pyramid_solitaire.core.variants.layouts import LAYOUTS
from tests.support import games, staged

CLASSIC = Rules.named("classic")
ROWS = (500, 250, 150, 100, 75, 50, 25)
ACES = Challenge(CLASSIC, Kind.RANK, Level.EASY, 12, 1, 2, (7, 9))


def test_rows_pay_from_the_top_down():
    assert row_points(LAYOUTS["pyramid-7"]) == row_points(LAYOUTS["triangle-7"]) == ROWS
    assert row_points(LAYOUTS["pyramid-6"]) == ROWS[:6]
    assert row_points(LAYOUTS["giza"]) == (*ROWS, 0, 0, 0)


@pytest.mark.parametrize(
    ("name", "most"),
    [("classic", 1290), ("giza", 1290), ("pyramid-21", 1265), ("eleven-triangle", 1280)],
)
def test_the_whole_deck_pays_the_most(name, most):
    assert points(*staged(Rules.named(name), {})) == most


@given(games)
def test_values_agree_with_a_count_of_the_moves(game):
    here = game.referee, game.position
    gone = {card for move in game.moves for card in move.cards}
    places = list(zip(game.rules.layout.slots, game.deal.cards, strict=False))
    standing = {slot.row for slot, card in places if card not in gone}
    rows = sum(ROWS[row] for row in {slot.row for slot, _ in places} - standing if row < 7)
    removals = sum(bool(move.cards) for move in game.moves)
    assert value_of(Target("points"), *here) == 5 * removals + rows
    assert value_of(Target("cards"), *here) == sum(card in gone for _, card in places)
    assert value_of(Target("Q"), *here) == sum(card.rank == 12 for card in gone)


@pytest.mark.parametrize(("pass_number", "score"), [(1, 48), (2, 33), (3, 18), (4, -2)])
def test_a_win_scores_its_bonus_less_the_cards_left(pass_number, score):
    rules = Rules.named("par", passes=4)
    assert par_score(*staged(rules, {}, "5c", ("8c",), pass_number)) == score
    assert par_score(*staged(rules, {0: "Kc"}, "5c", ("8c",), pass_number)) == -3


@pytest.mark.parametrize(
    ("text", "notation", "words"),
    [
        ("points", "points", "the most points"),
        (" Points = 1,290 ", "points=1290", "at least 1,290 points"),
        ("cards=1", "cards=1", "at least 1 tableau card"),
        ("a", "A", "the most Aces"),
        ("10=3", "T=3", "at least 3 Tens"),
        ("sixes", "6", "the most Sixes"),
        ("King=0", "K=0", "at least 0 Kings"),
    ],
)
def test_a_target_is_read_as_people_write_it(text, notation, words):
    target = Target.parse(text)
    assert (str(target), target_in_words(target)) == (notation, words)
    assert Target.parse(notation) == target


@pytest.mark.parametrize("text", ["", "win", "1", "As", "=3", "A2"])
def test_an_unknown_target_is_refused(text):
    with pytest.raises(NotationError, match="is not a target: write points, cards or a rank"):
        Target.parse(text)


@pytest.mark.parametrize("amount", ["", "-1", "2.5", "1,2", "x", "3=3", "9" * 5000])
def test_a_bad_amount_is_refused(amount):
    with pytest.raises(NotationError, match="amount is a whole number"):
        Target.parse(f"points={amount}")


def test_a_challenge_says_its_goal():
    assert ACES.title == "Remove 12 Aces in 2 deals"
    other = replace(ACES, kind=Kind.POINTS, rank=None, goal=2400)
    assert other.title == "Earn 2,400 points in 2 deals"
    assert replace(other, kind=Kind.BOARDS, goal=1, deals=1).title == "Clear 1 board in 1 deal"
    assert value_in_words(ACES.target, 1) == "1 Ace"


def test_a_board_earns_by_the_kind_of_challenge():
    won, unfinished = staged(CLASSIC, {}, "Ac Qc"), staged(CLASSIC, {0: "Kc"})
    boards = replace(ACES, kind=Kind.BOARDS, rank=None)
    assert (ACES.earned(*won), ACES.earned(*unfinished)) == (3, 4)
    assert (boards.earned(*won), boards.earned(*unfinished)) == (1, 0)
    assert replace(boards, kind=Kind.POINTS).earned(*won) == 1285


def test_the_boards_go_on_past_the_chosen_ones_and_never_change():
    numbers = [7, 9, 1327217894, 506952132]
    assert [ACES.board(index) for index in range(4)] == list(map(Deal.numbered, numbers))


@pytest.mark.parametrize(
    "fault",
    [{"goal": 0}, {"deals": 0}, {"boards": ()}, {"boards": (0,)}, {"rank": 14}, {"kind": "points"}],
)
def test_a_challenge_that_makes_no_sense_is_refused(fault):
    with pytest.raises(RulesError):
        replace(ACES, **fault)
