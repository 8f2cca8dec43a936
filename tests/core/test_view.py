"""What the player has seen, and that nothing drawn from it depends on the rest."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyramid_solitaire import Deal, Game, IllegalMoveError, Rules
from pyramid_solitaire.core.cards import DECK
from pyramid_solitaire.core.moves import removal
from tests.support import cards, games, played, with_unseen_in_order


def test_a_view_is_written_as_a_position():
    assert str(played("apophis", 1, "3c+Ts draw").view()).splitlines() == [
        "Jd",
        "2d 9h",
        "Jc 5d 7h",
        "7c 5h Kd Kc",
        "9s 5s Ad Qc Kh",
        "3h 2s Ks 9d Qd Js",
        "As Ah -- 4c 5c -- Qh",
        "Stock:" + " ??" * 21,
        "Waste 1: 4h",
        "Waste 2: Ac",
        "Waste 3: 4d",
        "Pass: 1",
        "Gone: 3c Ts",
    ]


def test_an_open_stock_shows_its_top_card_alone():
    view = played("microsoft", 1, "draw").view()
    assert view.stock == (*cards("Ac"), *["??"] * 22)
    assert (view.wastes, view.pass_number) == ((cards("4h"),), 1)


def test_after_a_recycle_the_whole_stock_has_been_seen():
    game = played("classic", 1, "draw " * 24 + "recycle")
    assert (game.view().stock, game.view().unseen) == (game.deal.cards[28:], ())


def test_a_deal_of_ranks_is_viewed_without_its_made_up_suits():
    game = Game(Rules.named(), Deal(Deal.numbered(1).cards, suited=False))
    assert str(game.view()).splitlines()[:2] == ["J", "2 9"]


@given(games)
def test_a_view_reads_back(game):
    view = game.view()
    assert ("??" in str(view)) == bool(view.unseen)
    if game.status != "won":
        assert Game.parse(game.rules, str(view)).view() == view


def refusal(game, card):
    try:
        game.referee.apply(game.position, removal(card))
    except IllegalMoveError as error:
        return str(error)


@given(games, st.integers())
def test_the_order_of_the_unseen_cards_changes_no_view_and_no_refusal(game, seed):
    view = game.view()
    order = random.Random(seed).sample(view.unseen, len(view.unseen))
    twin = with_unseen_in_order(game, order)
    assert twin.view() == view
    guessed, position = game.referee.guess(game.position, order)
    assert position == twin.position
    size = game.rules.layout.size
    assert guessed.deal.cards[:size] == twin.deal.cards[:size]
    assert [refusal(twin, card) for card in DECK] == [refusal(game, card) for card in DECK]


def test_a_view_cannot_be_changed():
    with pytest.raises(AttributeError):
        played("classic", 1, "").view().stock = ()
