"""Follow along: the draft's moves, the cards that it asks for, and its advice."""

import pytest

from pyramid_solitaire import Deal, hint
from pyramid_solitaire.core.variants.rules import GAMES
from tests.support import played

CARDS = str(Deal.numbered(1)).split()  # the bottom row is A A 3 4 5 T Q, and the stock starts 4 A 4
RANKS = [card[0] for card in CARDS]
THREE_AND_TEN = "0:23+0:26"


def table(app, slots=RANKS[:28], **fields):
    return app.call("edit_entry", slots=slots, **fields)["table"]


def asks(app, *slots, **fields):
    return [spot["cell"] for spot in table(app, *slots, **fields)["asks"]]


@pytest.mark.parametrize("name", GAMES)
def test_the_cards_on_show_are_enough_for_advice_in_every_game(app, name):
    view = played(name, 1, "").view()
    slots = [str(card).replace("??", "") for card in view.tableau + view.stock]
    edit = {"slots": slots, "rules": {"name": name}}
    shown, advice = table(app, **edit), app.call("advise_entry", **edit)
    assert (shown["asks"], shown["unseen"], advice["exact"]) == (
        [],
        len(view.unseen),
        not view.unseen,
    )
    assert advice["steps"][0]["moves"][0] in shown["legal"]


def test_the_advice_and_its_chance_are_those_of_hint_at_the_table(app):
    ours = hint(played("classic", 1, "3c+Ts draw"))
    advice = app.call("advise_entry", slots=CARDS[:29], moves=[THREE_AND_TEN, "draw"])
    cells = sorted(f"0:{CARDS.index(str(card))}" for card in ours.move.cards)
    assert advice["steps"][0]["moves"] == ["+".join(cells) or "draw"]
    assert advice["chance"] == pytest.approx(ours.candidates[ours.move], abs=0.011)


def test_it_asks_for_just_the_cards_that_have_turned_up(app):
    assert (asks(app), table(app)["next_ask"]) == ([], "0:28")
    assert asks(app, rules={"name": "microsoft"}) == asks(app, moves=["draw"]) == ["0:28"]
    threes = {"rules": {"name": "king-tut"}, "moves": ["draw"]}
    assert asks(app, **threes) == ["0:28", "0:29", "0:30"]
    assert asks(app, [*RANKS[:28], "", "", "4"], **threes) == []
    face_down = {"rules": {"name": "classic", "face_down": "yes"}, "moves": ["0:22+0:27"]}
    bottom_row = [""] * 21 + ["K", *RANKS[22:28]]
    assert asks(app, bottom_row, **face_down) == []
    face_down["moves"].append("0:21")
    assert asks(app, bottom_row, **face_down) == ["0:15"]


def test_a_mended_card_keeps_the_moves_that_still_fit(app):
    moves = ["draw", THREE_AND_TEN, "draw"]
    assert table(app, ["6", *RANKS[1:30]], moves=moves)["made"] == 3
    assert table(app, [*RANKS[:23], "6", *RANKS[24:30]], moves=moves)["made"] == 1
    assert app.call("entry")["moves"] == moves


def test_the_last_card_is_worked_out_and_the_line_is_exact_with_its_draws_collapsed(app):
    slots = [card[0] for card in str(Deal.numbered(2)).split()]
    assert not app.call("advise_entry", slots=slots[:49])["exact"]
    advice = app.call("advise_entry", slots=slots[:51])
    assert (advice["exact"], table(app, slots[:51])["stock"][-1]["face"]) == (True, slots[51])
    for step in advice["steps"]:
        draws = step["moves"].count("draw")
        assert step["text"].startswith(f"Draw ×{draws}, then") == (draws > 1)
    moves = [move for step in advice["steps"] for move in step["moves"]]
    assert not any(table(app, slots, moves=moves)["tableau"])
    assert app.call("advise_entry", slots=slots, moves=moves)["summary"] == "The game is won."
    assert app.figures("played") == [0]


def test_a_target_is_played_for_until_it_is_reached(app):
    edit = {"slots": RANKS[:28], "target": "3=1"}
    assert "The target is in reach" in app.call("advise_entry", **edit)["summary"]
    reached = app.call("advise_entry", **edit, moves=[THREE_AND_TEN])
    assert (reached["summary"], reached["steps"]) == ("The target has been reached.", [])


def test_a_tableau_in_mid_game_is_offered_the_longest_stock_that_it_could_have(app):
    slots = [*RANKS[:23], "--", *RANKS[24:28]]  # the 3 has gone, with a ten from the stock
    draft = app.call("edit_entry", slots=slots, pass_number=1)
    assert (draft["table"], draft["assumed"]) == (None, 23)
    assert app.call("advise_entry", slots=slots + ["??"] * 23, pass_number=1, target="points")[
        "steps"
    ]


def test_a_card_that_is_on_show_must_be_entered(app):
    refused = app.post("advise_entry", slots=RANKS[:27])
    assert refused.json()["error"] == "No card has been entered at row 7, card 7"
