"""Each rule of docs/rules.md, on staged positions."""

import pytest

from pyramid_solitaire import Deal, Game, IllegalMoveError, Move, Rules, RulesError
from pyramid_solitaire.core.moves import DRAW, RECYCLE
from pyramid_solitaire.core.variants.layouts import LAYOUTS, bits
from pyramid_solitaire.core.variants.rules import GAMES, rules_from_data, rules_to_data
from tests.support import cards, legal, played, staged

CLASSIC = Rules.named("classic")


def moves(referee, position):
    return sorted(map(str, referee.legal_moves(position)))


@pytest.mark.parametrize(
    "row",
    [
        "classic pyramid-7 thirteen 1 1 3 False False tableau",
        "relaxed pyramid-7 thirteen 1 1 None False False tableau",
        "pyramid-28 pyramid-7 thirteen 1 1 1 True False tableau",
        "pyramid-21 pyramid-6 thirteen 1 1 1 True False tableau",
        "par pyramid-7 thirteen 1 1 3 True False tableau",
        "traditional pyramid-7 thirteen 1 1 1 False True deck",
        "apophis pyramid-7 thirteen 3 3 3 False False tableau",
        "king-tut pyramid-7 thirteen 3 1 None False False tableau",
        "eleven-triangle triangle-7 eleven 3 3 1 False False tableau",
        "microsoft pyramid-7 thirteen 1 1 3 False True tableau",
        "triangle triangle-7 thirteen 1 1 3 False True deck",
        "giza giza thirteen 0 0 1 False False deck",
        "thirteen pyramid-7 thirteen 1 1 1 False True deck True",
        "seven seven thirteen 1 1 1 False True deck",
        "pharaohs pharaohs thirteen 0 0 1 False False deck",
        "dozen dozen twelve 0 0 1 False False deck",
        "cheops pyramid-7 near 1 1 1 False True deck",
    ],
)
def test_each_game_is_its_row(row):
    rules = Rules.named(row.split()[0])
    assert " ".join(map(str, rules_to_data(rules).values())) == row
    assert rules_from_data(rules_to_data(rules)) == rules


@pytest.mark.parametrize(
    ("layout", "size", "covers"),
    [
        ("pyramid-7", 28, {0: [1, 2], 4: [7, 8], 20: [26, 27], 21: []}),
        ("pyramid-6", 21, {14: [19, 20], 15: []}),
        ("triangle-7", 28, {0: [7], 1: [7, 8], 6: [12], 25: [27], 26: [27], 27: []}),
        ("giza", 52, {20: [26, 27], 27: [], 28: [36], 43: [51], 44: []}),
        ("seven", 35, {20: [26, 27], 27: [], 28: [], 34: []}),
        ("dozen", 52, {27: [], 28: [34], 45: [51], 46: []}),
        ("pharaohs", 52, {0: [1, 2], 2: [], 3: [4, 5], 30: [], 31: [32, 33], 46: []}),
    ],
)
def test_what_covers_what(layout, size, covers):
    assert LAYOUTS[layout].size == size
    assert {slot: list(bits(LAYOUTS[layout].covered_by[slot])) for slot in covers} == covers


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        ({"passes": 0}, "passes"),
        ({"passes": True}, "passes"),
        ({"passes": "3"}, "passes"),
        ({"overlap": "no"}, "overlap"),
        ({"goal": "all"}, "tableau or deck"),
        ({"draw": 3}, "no house rule"),
    ],
)
def test_bad_house_rules_are_named(house, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.named("classic", **house)


def test_an_unknown_game_lists_the_games():
    with pytest.raises(RulesError, match=r"klondike.*classic.*giza"):
        Rules.named("klondike")


def test_the_title_names_house_rules():
    assert Rules.named("par", passes=None, goal="deck").title == (
        "Par Pyramid (unlimited passes, clear all 52)"
    )


def test_thirteen_pairs_and_kings_go_alone():
    table = staged(CLASSIC, {21: "Ac", 22: "Qh", 23: "Ks", 24: "6d", 25: "7d", 26: "Kd", 27: "6c"})
    assert moves(*table) == ["6c+7d", "6d+7d", "Ac+Qh", "Kd", "Ks"]


def test_eleven_pairs_court_cards_with_their_like():
    row = dict(enumerate(["Ac", "Th", "Ks", "Kd", "Qd", "Jc", "2c"]))
    table = staged(Rules.named("eleven-triangle"), row, wastes=("Jh", "", ""))
    assert moves(*table) == ["Ac+Th", "Jc+Jh", "Kd+Ks"]


def test_only_the_top_waste_card_plays_and_it_uncovers_the_next():
    referee, position = staged(CLASSIC, {0: "2c", 26: "5c", 27: "8d"}, "5s", ("5d 8s",))
    assert moves(referee, position) == ["5c+8d", "5c+8s", "draw"]
    assert moves(referee, referee.apply(position, Move.parse("8s+5c"))) == ["5d+8d", "draw"]


def test_an_open_stock_card_plays_with_tableau_or_waste():
    table = staged(Rules.named("microsoft"), {0: "8c"}, "5s 5h", ("8s",))
    assert moves(*table) == ["5s+8c", "5s+8s", "draw"]


@pytest.mark.parametrize(
    ("tableau", "allowed"),
    [
        ({0: "5c", 1: "8c"}, True),
        ({0: "5c", 1: "8c", 2: "2d"}, False),
        ({0: "5c", 1: "8c", 3: "2d"}, False),
        ({0: "5c", 1: "2d", 27: "8c"}, False),
    ],
)
def test_overlap_needs_an_uncovered_card_that_alone_covers(tableau, allowed):
    assert ("5c+8c" in moves(*staged(Rules.named("par"), tableau))) == allowed
    assert "5c+8c" not in moves(*staged(CLASSIC, tableau))


def test_draw_three_puts_the_third_on_top_and_takes_fewer_at_the_end():
    referee, position = staged(Rules.named("king-tut"), {0: "Ac"}, "2c 3c 4c 5c")
    position = referee.apply(position, DRAW)
    assert position.wastes == (cards("2c 3c 4c"),)
    assert referee.apply(position, DRAW).wastes == (cards("2c 3c 4c 5c"),)


def test_three_piles_fill_in_order_pair_together_and_recycle_from_the_third():
    referee, position = staged(Rules.named("apophis"), {0: "Ac"}, "2c 3c 4c 5c 9c", ("", "", ""))
    position = referee.apply(referee.apply(position, DRAW), DRAW)
    assert position.wastes == (cards("2c 5c"), cards("3c 9c"), cards("4c"))
    assert moves(referee, position) == ["4c+9c", "recycle"]
    assert referee.apply(position, RECYCLE).stock == cards("4c 3c 9c 2c 5c")


@pytest.mark.parametrize("size", [1, 24])
def test_three_passes_are_two_recycles_of_any_waste(size):
    referee, position = staged(
        CLASSIC, {0: "Ac"}, " ".join(str(Deal.numbered(1)).split()[28:][:size])
    )
    stock = position.stock
    for pass_number in (1, 2, 3):
        assert position[1:] == (stock, ((),), pass_number)
        for _ in stock:
            assert RECYCLE not in referee.legal_moves(position)
            position = referee.apply(position, DRAW)
        if pass_number < 3:
            position = referee.apply(position, RECYCLE)
    with pytest.raises(IllegalMoveError, match="last pass"):
        referee.apply(position, RECYCLE)


def test_an_empty_waste_cannot_be_recycled():
    referee, position = staged(CLASSIC, {0: "Ac"})
    with pytest.raises(IllegalMoveError, match="both empty"):
        referee.apply(position, RECYCLE)


def test_the_goal_decides_the_win_and_a_win_ends_play():
    referee, position = staged(CLASSIC, {}, "Kc")
    assert (referee.status(position), moves(referee, position)) == ("won", [])
    with pytest.raises(IllegalMoveError, match="already won"):
        referee.apply(position, DRAW)
    referee, position = staged(Rules.named("traditional"), {}, "Kc")
    assert referee.status(position) == "playing"
    assert referee.status(referee.apply(position, Move.parse("Kc"))) == "won"


def test_a_hopeless_stock_is_stuck_only_from_the_second_pass():
    relaxed = Rules.named("relaxed")
    referee, position = staged(relaxed, {0: "Ac"}, "2c 3c")
    assert referee.status(position) == "playing"
    referee, position = staged(relaxed, {0: "Ac"}, "2c 3c", pass_number=2)
    assert (referee.status(position), moves(referee, position)) == ("stuck", ["draw"])


def test_the_last_draw_does_not_end_a_game_with_a_removal():
    referee, position = staged(CLASSIC, {0: "Ac"}, "Qc", pass_number=3)
    assert referee.status(referee.apply(position, DRAW)) == "playing"


@pytest.mark.parametrize(
    ("name", "before", "move", "reason"),
    [
        ("classic", "", "Ks", "The K♠ is still covered by the 3♣ and the 4♣"),
        ("classic", "3c+Ts", "Qd+As", "The Q♦ is still covered by the 5♣"),
        ("classic", "", "4c+5c", "5 and 4 make 9, not 13"),
        ("classic", "", "5c", "The 5♣ cannot go alone: it pairs with any 8"),
        ("classic", "", "5c+8h", "The 8♥ is still in the stock"),
        ("classic", "draw draw draw", "Ac+Qh", "The A♣ is under the 4♦ in the waste"),
        ("classic", "3c+Ts", "3c+Ts", "The 3♣ has already been removed"),
        ("classic", "", "5c+5c", "A card cannot pair with itself"),
        ("classic", "", "recycle", "The stock still has cards: draw them before you recycle"),
        ("classic", "draw " * 24, "draw", "The stock is empty: recycle the waste first"),
        ("giza", "", "draw", "This game has no stock"),
        ("eleven-triangle", "draw", "Qh+4d", "A Q pairs only with another Q"),
        ("eleven-triangle", "draw", "Ac+4d", "4 and A make 5, not 11"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(name, before, move, reason):
    game = played(name, 1, before)
    was = game.moves, legal(game)
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(move)
    assert str(refusal.value) == reason
    assert (game.moves, legal(game)) == was


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_removed_automatically(name):
    game = Game(Rules.named(name), Deal.numbered(5))
    assert (game.moves, game.status) == ((), "playing")
